#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/integers.h"

// An input is a list of choices. Whatever knows a problem's valid inputs can read one into choices
// and draw one from them, and that is all that the reducer and the guided search ask of it.
namespace judge::choices {

inline constexpr int kNone = -1;

// In the order of reading: each value, each list's count, and each line's alternative.
struct Choices {
    static constexpr std::int16_t kCount = -1;
    static constexpr std::int16_t kAlternative = -2;

    std::vector<std::int16_t> tags;  // a site, or one of the above
    std::vector<Int> values;         // for a string, its place in `texts`
    std::vector<std::string> texts;

    Int size() const { return std::ssize(tags); }
};

// Where values are chosen, such as N, or every A. A string stands for its length.
struct Site {
    std::string name;  // empty if it is not a value of the input
    Interval range;
    int places = 0;  // a decimal is kept as a whole number of its last place
    bool is_number = false;
    std::string letters;  // of a string
    bool has_fixed_length = false;
    bool is_listed = false;

    // What it means, as far as that is known. Each of these only helps to find a smaller input.
    bool is_size = false;    // a count or a length
    bool is_domain = false;  // the number of vertices, or the like
    int domain = kNone;      // the N of `1 <= x <= N`
    int counted_by = kNone;  // the size of its list
    bool is_permutation = false;
    int kinds_counted = 0;  // of lines, where it adds to another size to count them

    bool is_text() const { return !letters.empty(); }
    bool is_amount() const { return is_number && !is_size && !is_domain && domain == kNone; }
};

// Two sites that are the ends of edges.
struct EdgeList {
    int from = kNone;
    int to = kNone;
    int vertex_count = kNone;
    int list = kNone;  // as Cut::masked_list names it
    Int fewest = 0;
    int direction = 0;  // 1 if from < to, -1 if from > to
    bool is_connected = false;
    bool is_simple = false;
    bool allows_loops = true;
    bool allows_repeats = true;
    bool has_queries = false;  // its lines are of several kinds, and only some are edges
};

// Which items go when a size has been lowered.
struct Cut {
    Int cell = kNone;  // of that size
    Int at = 0;
    Int length = 1;
    int alternative = kNone;  // only lines of this kind go, and `at` counts only them
    bool renumbers = false;   // positions that point past the cut move up with their items

    int masked_list = kNone;  // this list loses the items in `mask` instead
    std::vector<bool> mask;
};

// The set of a problem's valid inputs.
class InputModel {
  public:
    virtual ~InputModel() = default;

    // None if the input is not valid.
    virtual std::optional<Choices> read(std::string_view input) const = 0;
    // It mends what an edit broke: lists that are too long lose items, and values move to the
    // nearest that is allowed. None if that is not enough.
    virtual std::optional<std::string> draw(const Choices& choices, const Cut& cut) const = 0;

    std::vector<Site> sites;
    std::vector<EdgeList> edge_lists;
    // Whatever it reads is meant to be valid. A validator may allow more than its statement does.
    bool is_strict = false;
};

}  // namespace judge::choices
