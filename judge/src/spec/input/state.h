#pragma once

#include <optional>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "spec/model/model.h"

namespace judge::spec {

// A broken constraint.
struct Fault {
    int origin = kNone;
    int var = kNone;  // kNone for a whole list
};

// What is known of an input so far. Whatever reads or writes an input goes through one of these,
// so that all agree on what is valid: set a value, ask for its fault, then commit it.
class State {
  public:
    explicit State(const Model& model);

    const Model& model() const { return model_; }
    Wide value(int var) const { return values_[var]; }
    Wide evaluate(ExprId expr) const { return model_.exprs.evaluate(expr, values_); }
    PatternScope pattern_scope() const { return {model_.exprs, values_}; }
    Int count(int loop) const { return counts_[loop]; }
    Int position(int loop) const { return positions_[loop]; }  // from 0
    // How many values a variable has had in its group, and the last in its innermost loop.
    Int taken(int var) const { return lists_[var].taken; }
    std::optional<Int> previous(int var) const { return lists_[var].previous; }
    Int pool_size(int key) const { return std::ssize(pools_[model_.keys[key].pool]); }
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
    // The same, less the values after which the input could not be finished.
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
        Interval settled;
    };

    void settle(int var);
    bool applies(const Rule& rule) const;
    bool holds(const Rule& rule) const;
    std::optional<Fault> broken_rule(int var);
    int broken_list_rule(int var) const;
    void load_partners(const Var& var);
    std::optional<Int> mirror_image(int var) const;
    std::uint64_t key_of(const Key& key) const;
    Wide addend(const Tally& tally) const;
    Interval allowed_by(const Rule& rule, int var, Interval range) const;
    Interval leave_room_in_order(int var, Interval range) const;
    Interval leave_room_in_tally(int var, int tally, Interval own, Interval range) const;

    const Model& model_;
    std::vector<Wide> values_;
    std::vector<List> lists_;
    std::vector<Int> counts_;
    std::vector<Int> positions_;
    std::vector<Interval> goals_;
    std::vector<bool> is_started_;  // of a minimum or maximum
    std::vector<std::unordered_set<std::uint64_t>> pools_;
};

}  // namespace judge::spec
