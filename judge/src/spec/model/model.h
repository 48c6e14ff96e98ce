#pragma once

// What a spec means. The format is a tree of nodes; the constraints hang on the variables and
// loops. Only the analysis writes a model.

#include <memory>

#include "spec/model/constraint.h"
#include "spec/model/var.h"

namespace judge::spec {

struct Node {
    enum class Kind { kValue, kLiteral, kLine, kChoice, kLoop };

    Kind kind = Kind::kLine;
    int id = kNone;  // a value's variable, a loop, or the place of a line or choice
    std::string literal;
    std::vector<Node> children;
    bool is_glued = false;  // no space comes before it
    bool is_mark = false;   // a literal that needs none after it either
    std::size_t words = 0;  // of a line: how many of its first children are one whole word each
};

struct Loop {
    enum class Kind { kArray, kLines, kBlock };

    Kind kind = Kind::kArray;
    Place origin = kNone;
    int parent = kNone;
    ExprId count = kNone;
    int index = kNone;     // the variable `i`
    int hidden = kNone;    // the count's variable, if the loop ends at a sentinel
    std::string sentinel;  // empty for the end of the file, or of the array
    int end_order = 0;
    Alternatives alternatives = kEveryAlternative;
    std::string separator = " ";  // between the items of an array
    std::string marks;            // the punctuation on an array's line

    // Written with the variables' `uses`.
    std::vector<int> members;  // the variables whose loop or group this is
    std::vector<int> tallies;
    std::vector<int> gathers;                  // the variables that are gathered in it
    std::vector<const Constraint*> starts;     // whose scope this is
    std::vector<const Constraint*> completes;  // that can be checked at its end

    bool is_flat = false;  // an item is only whole numbers, each anywhere in settled bounds

    // Whether this line, or in an array this rest of a line, is the sentinel and no item.
    // Spaces count at the start: " ." is not the sentinel ".".
    bool ends_at(std::string_view text) const;
};

// Two columns that are edges, and what shapes they may take.
struct Graph {
    int from = kNone;
    int to = kNone;
    ExprId first_vertex = kNone;
    ExprId last_vertex = kNone;
    Place origin = kNone;  // kNone if the lines only look like edges
    bool is_connected = false;
    bool is_acyclic = false;
    bool is_simple = false;
    bool allows_loops = true;
    bool allows_repeats = true;
    bool has_queries = false;  // its lines are of several kinds
    int direction = 0;         // 1 if from < to, -1 if from > to
};

struct Model {
    Source source;
    Expressions exprs;
    std::vector<Node> format;
    std::vector<Var> vars;
    std::vector<Loop> loops;
    std::vector<Graph> graphs;
    std::vector<std::unique_ptr<const Constraint>> constraints;
    Interval answer;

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

    [[noreturn]] void fail(Place origin, const Message& cause) const { source.fail(origin, cause); }
};

}  // namespace judge::spec
