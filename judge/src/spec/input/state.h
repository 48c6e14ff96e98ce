#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "spec/model/model.h"

namespace judge::spec {

// A broken constraint.
struct Fault {
    Place origin = kNone;
    int var = kNone;  // kNone for a whole list
};

// What is known of an input so far. Whatever reads or writes an input goes through one of these,
// so that all agree on what is valid: set a value, ask for its fault, then commit it.
class State {
  public:
    // What a constraint remembers of one input.
    struct Memory {
        virtual ~Memory() = default;
    };

    // The bounds of one element, as in `A[1] = 0`.
    struct Pin {
        Int position = 0;  // from 0
        Interval range;
    };

    explicit State(const Model& model);

    const Model& model() const { return model_; }
    Wide value(int var) const { return values_[var]; }
    std::string_view text(int var) const { return lists_[var].text; }
    Wide evaluate(ExprId expr) const { return model_.exprs.evaluate(expr, values_); }
    PatternScope pattern_scope() const { return {model_.exprs, values_}; }
    Int count(int loop) const { return counts_[loop]; }
    Int position(int loop) const { return positions_[loop]; }  // from 0
    // How many values a variable has had in its group, and the last in its innermost loop.
    Int taken(int var) const { return lists_[var].taken; }
    std::optional<Int> previous(int var) const { return lists_[var].previous; }
    // The committed values in its group, if some constraint's scope lists it.
    const std::vector<Int>& recorded(int var) const { return lists_[var].recorded; }
    const std::vector<std::string>& recorded_texts(int var) const { return lists_[var].texts; }
    template <typename Own>
    Own& memory(const Constraint& constraint) const {
        std::unique_ptr<Memory>& memory = memories_[constraint.slot];
        if (!memory) memory.reset(new Own);
        return static_cast<Own&>(*memory);
    }
    // What a variable's settled rules allow, all through the present run of its loop.
    const Interval& settled(int var) const { return lists_[var].settled; }
    // The totals that a tally of the present group may come to.
    Interval goal(int tally) const;

    void begin_loop(int loop, Int count);
    void begin_item(int loop, Int position) {
        positions_[loop] = position;
        values_[model_.loops[loop].index] = position + 1;
    }
    std::optional<Fault> end_loop(int loop);

    void set(int var, Int number) { values_[var] = number; }
    // The text must live until it is committed.
    void set_text(int var, std::string_view text);
    std::optional<Fault> fault(int var);
    void commit(int var);

    // For writers, who know every count beforehand (feasible_range.cpp).

    // What a variable's own rules allow here.
    Interval bounds(int var);
    // What they allow all through the present run of its loop, and of single elements in it.
    const Interval& lasting_bounds(int var) const { return lists_[var].lasting; }
    const std::vector<Pin>& pins(int var) const { return lists_[var].pins; }
    // Its bounds, less the values after which the input could not be finished.
    Interval range(int var);
    // Sets a number that lies within `range`, and says whether it may stand.
    bool admits(int var, Int number);
    // Sets the admissible number nearest to `wish`, if there is one close by.
    bool set_near(int var, Int wish, Interval range);
    Alternatives open_alternatives(const Node& choice) const;
    // How many more times a variable will be read in `group`, after this once.
    Interval remaining(int var, int group) const;
    // Every variable's value, if it is read before `var`; else its whole range.
    std::vector<Interval> known_before(int var) const;

  private:
    struct List {
        Int taken = 0;
        std::optional<Int> previous;
        std::vector<Int> recorded;
        std::string_view text;
        std::vector<std::string> texts;
        std::vector<std::vector<Int>> gathered;  // by loop
        Interval settled;
        Interval lasting;
        std::vector<Pin> pins;
    };

    void settle(int var);
    std::span<const Int> elements_of(const Rule& rule) const;
    bool applies(const Rule& rule) const;
    bool holds(const Rule& rule) const;
    std::optional<Fault> broken_rule(int var);
    void load_partners(const Var& var);
    Wide addend(const Tally& tally) const;
    Interval allowed_by(const Rule& rule, int var, Interval range) const;
    Interval leave_room_in_tally(int var, int tally, Interval range) const;

    const Model& model_;
    std::vector<Wide> values_;
    std::vector<List> lists_;
    std::vector<Int> counts_;
    std::vector<Int> positions_;
    std::vector<Interval> goals_;
    std::vector<bool> is_started_;  // of a minimum or maximum
    mutable std::vector<std::unique_ptr<Memory>> memories_;
};

}  // namespace judge::spec
