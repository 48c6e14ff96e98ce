#pragma once

#include "spec/generate/grid_pattern.h"
#include "spec/generate/letters.h"
#include "spec/generate/numbers.h"
#include "spec/generate/planning.h"
#include "spec/generate/sizes.h"
#include "spec/input/writer.h"
#include "spec/spec.h"

namespace judge::spec {

// One try at the input that a recipe describes. It only wishes for values: the state moves each
// wish to the nearest value that the constraints allow.
class Generator : public Writer {
  public:
    Generator(const Model& model, const Recipe& recipe);

  private:
    // How the present list of one variable is being filled.
    struct Source {
        bool is_ready = false;
        NumberList numbers;
        std::optional<GridPattern> grid;
        std::vector<Int> plan;           // all its cells, where they must be chosen together
        bool is_queue = false;           // a planned value that may not stand is passed over
        std::vector<std::string> texts;  // of a sorted list
        Int next = 0;
        int echo_chance = 0;
        Wide ceiling = kInfinity;  // spreads a bounded sum over the list
    };

    bool choose_number(int var, Interval allowed) override;
    bool choose_text(int var, Interval lengths, std::string& text) override;
    int choose_alternative(const Node& choice, Alternatives open) override;
    bool may_retry() override;
    bool enter_loop(const Node& loop) override;
    bool pour(int var, Int position, std::span<Int> values) override;

    Int wish_of_scalar(int var, Interval range);
    Int wish_of_lone_scalar(Interval range);
    bool is_high_corner(int var) const;
    Int wish_of_element(int var, Interval range);
    Int wish_of_moment(const Var& var, Int wish, Interval range);
    Int wish_of_retry(Int wish, Interval range, Int misses);
    bool choose_from_queue(int var, Interval range);
    Alternatives due_alternatives(const Node& choice, Alternatives open);

    // generator_texts.cpp
    bool text_stands(int var, Interval lengths, const std::string& text);
    bool draw_row(int var, Int columns, std::string& text);
    // The more draws have been in vain, the farther it strays from the case's style.
    bool draw_text(int var, Interval lengths, Int misses, std::string& text);
    void prepare_sorted_texts(int var, Interval lengths);
    void move_within_bounds(int var, Interval lengths, std::string& text);
    void leave_room_for_later_texts(int var, Interval lengths, std::string& text);

    // generator_lists.cpp
    NumberStyle style_of_list(int var);
    void prepare_numbers(int var);
    void plan_numbers(int var, Interval range);
    void prepare_rows(int var, Int columns);
    void mend(int var, std::vector<Int>& cells, int group, const std::function<Int()>& any_value);
    Int cells_of(const Var& var) const;
    // A set of allowed values is drawn from by rank.
    static Interval ranks_of(const Var& var, Interval range);
    static Int value_of(const Var& var, Int rank);

    const CaseProfile& profile_;
    Int size_;
    std::optional<std::uint64_t> corner_;
    Random random_;
    NumberStyle style_;  // what most lists of this case have
    Planning planning_;
    SizePlanner sizes_;
    Letterer letterer_;
    std::vector<Source> sources_;
    std::vector<Int> weights_;  // of alternatives; empty if they come one kind after another
    std::vector<Int> recent_;   // values that later ones may repeat
    int last_var_ = kNone;
    Int last_length_ = 0;  // of a string
};

struct Generation {
    std::optional<Place> dead_end;  // if no input was made: what stood in the way
    std::optional<Place> obstacle;  // the latest dead end, even if a later try got past it
    bool is_resized = false;        // the recipe's size had to be given up
};

// Like generate(), but says how it went.
Generation generate_or_blame(const Model& model, Recipe recipe, const Sink& sink,
                             Deadline deadline = kNoDeadline);

}  // namespace judge::spec
