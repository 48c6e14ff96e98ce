#pragma once

// A parsed spec. The format is a tree of nodes; the constraints hang on the variables and loops.
// Whatever an expression can mention is a variable: a loop's position and a sum are too, and a
// string stands for its length.

#include <optional>
#include <string>
#include <vector>

#include "base/message.h"
#include "spec/expression.h"
#include "spec/model/pattern.h"

namespace judge::spec {

// A place in the spec, for messages.
struct Origin {
    int line = 0;
    int column = 0;
    std::string text;
};

// One bit for each alternative of a line.
using Alternatives = std::uint32_t;
inline constexpr Alternatives kEveryAlternative = ~Alternatives{0};

struct Node {
    enum class Kind { kValue, kLiteral, kLine, kChoice, kLoop };

    Kind kind = Kind::kLine;
    int id = kNone;  // a value's variable, a loop, or the origin of a line or choice
    std::string literal;
    std::vector<Node> children;
};

// A comparison. It is checked at its subject, the last of its variables to be read.
struct Rule {
    enum class Form { kLower, kUpper, kOther, kUnequal };

    Form form = Form::kOther;
    ExprId excess = kNone;  // at most zero; for kUnequal, not zero
    ExprId bound = kNone;   // of the subject, for kLower and kUpper
    int origin = kNone;
    int each = kNone;         // an earlier list, for every element of which it must hold
    ExprId when = kNone;      // it applies only where this is zero...
    bool unless = false;      // ...or only where it is not
    bool is_derived = false;  // it follows from others, and spares a generator dead ends
    bool is_settled = false;  // its bound is known before its subject's loop begins

    bool is_plain() const { return each == kNone && when == kNone; }
};

// A sum, count, minimum or maximum.
struct Tally {
    enum class Kind { kSum, kMatches, kMin, kMax };

    Kind kind = Kind::kSum;
    int source = kNone;  // the variable whose every value adds to it
    ExprId term = kNone;
    Int match = 0;      // the number or character that kMatches counts
    int group = kNone;  // the loop that it spans; kNone for the letters of one string

    bool operator==(const Tally&) const = default;
};

struct Var {
    enum class Kind { kNumber, kText, kIndex, kTally };

    std::string name;
    Kind kind = Kind::kNumber;
    int origin = kNone;
    int order = 0;      // of reading
    int loop = kNone;   // the innermost around it
    int group = kNone;  // the loop that makes a list of it; for a grid, the one over its rows
    int choice = kNone;
    Alternatives alternatives = kEveryAlternative;
    bool is_hidden = false;  // counts lines that end at a sentinel, and is not written
    bool ends_line = true;
    Interval range;  // holds every value that it can ever take

    int places = 0;  // a decimal is kept as a whole number of its last place
    bool has_exact_places = true;
    std::vector<Int> allowed;  // sorted; empty if any will do
    std::optional<Pattern> pattern;
    bool has_spaces = false;
    int direction = 0;  // 1 if sorted upwards, -1 if downwards
    bool is_strict = false;
    Tally tally;

    // The origins of constraints that it is under, or kNone.
    int values_at = kNone;  // `allowed` or `pattern`
    int sorted_at = kNone;
    int multiples_at = kNone;
    int permutation_at = kNone;
    int symmetric_at = kNone;
    int balanced_at = kNone;

    std::vector<Rule> rules;
    std::vector<int> partners;  // earlier lists that its rules read element by element
    std::vector<int> tallies;   // that mention it
    std::vector<int> keys;      // that it completes
    bool is_recorded = false;   // later checks need all of its list
    bool is_free = false;       // any value within its bounds is valid
    bool is_steady = true;      // its bounds are the same all through its list

    // What it means, as far as the spec shows.
    bool is_size = false;      // a count or a length
    bool is_domain = false;    // the number of vertices, or the like
    bool is_grid = false;      // cells, or rows of characters
    bool opens_range = false;  // the l of `l <= r`
    bool closes_range = false;
    int domain = kNone;    // the N of `1 <= x <= N`
    int outer_of = kNone;  // it counts this loop, which holds further sizes
    int graph = kNone;     // it is an end of this graph's edges
    int dimensions = 1;    // how many sizes multiply with this one

    bool is_value() const { return kind == Kind::kNumber && !is_size && !is_domain; }
    // A list of weights, prices or the like: no positions, and more than a few kinds.
    bool is_amounts() const {
        return is_value() && loop != kNone && domain == kNone && !opens_range && !closes_range &&
               range.size() > 4;
    }
};

struct Loop {
    enum class Kind { kArray, kLines, kBlock };

    Kind kind = Kind::kArray;
    int origin = kNone;
    int parent = kNone;
    ExprId count = kNone;
    int index = kNone;     // the variable `i`
    int hidden = kNone;    // the count's variable, if the loop ends at a sentinel
    std::string sentinel;  // empty for the end of the file
    int end_order = 0;
    Alternatives alternatives = kEveryAlternative;
    bool is_flat = false;      // an item is only whole numbers, each anywhere in settled bounds
    std::vector<int> members;  // the variables whose loop or group this is
    std::vector<int> tallies;

    // Spaces count at the start of a line: " ." is not the sentinel ".".
    bool ends_at(std::string_view line) const;
};

// Values, or tuples of them, that may not repeat. Keys that share a pool may not repeat each other.
struct Key {
    std::vector<int> vars;
    int pool = 0;
    int group = kNone;  // the loop whose start empties the pool
    int origin = kNone;
    bool is_unordered = false;
};

struct Graph {
    int from = kNone;
    int to = kNone;
    ExprId first_vertex = kNone;
    ExprId last_vertex = kNone;
    int origin = kNone;  // kNone if the lines only look like edges
    int connected_at = kNone;
    int acyclic_at = kNone;
    bool is_tree = false;
    bool is_simple = false;
    bool allows_loops = true;
    bool allows_repeats = true;
    bool has_queries = false;  // its lines are of several kinds
    int direction = 0;         // 1 if from < to, -1 if from > to
};

struct Model {
    fs::path path;
    std::vector<Origin> origins;
    Expressions exprs;
    std::vector<Node> format;
    std::vector<Var> vars;
    std::vector<Loop> loops;
    std::vector<Key> keys;
    std::vector<Graph> graphs;

    bool is_only_for_reading = false;  // and so may leave bounds open
    bool has_only_scalars = false;
    bool cannot_dead_end = false;  // once its first loop has begun
    // Estimates for the smallest and the largest input. A cell is a number or a character.
    Int fewest_cells = 0;
    Int most_cells = 0;
    Int most_bytes = 0;

    // Whether `outer` is `inner` or stands around it. kNone is the whole input.
    bool encloses(int outer, int inner) const;
    int parent_of(int loop) const { return loop == kNone ? kNone : loops[loop].parent; }
    bool reads_before(int a, int b) const;
    // The last of an expression's variables to be read; kNone for a constant.
    int last_var(ExprId expr) const;
    // Whether the expression's value is known before `loop` begins.
    bool is_known_before(ExprId expr, int loop) const;
    std::vector<Interval> ranges() const;

    [[noreturn]] void fail(int origin, const Message& cause) const;
};

}  // namespace judge::spec
