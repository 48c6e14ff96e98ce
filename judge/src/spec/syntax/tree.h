#pragma once

// A spec as it is written. Nothing here knows what a name stands for, or which constraints exist.

#include <bitset>
#include <optional>
#include <string>
#include <vector>

#include "spec/expression.h"
#include "spec/syntax/source.h"

namespace judge::spec::syntax {

inline constexpr int kMaxPlaces = 18;

struct Term {
    enum class Kind {
        kNumber,     // `digits`, of which `places` stand after the point
        kName,       // `text`; the parts are its subscripts
        kQuoted,     // `text`
        kOperation,  // `op` on two parts; -x is 0 - x
        kBars,       // |part|
        kCall,       // text(parts)
        kTuple,      // (parts); a single one is a term in brackets
        kSet,        // {parts}
    };

    Kind kind = Kind::kNumber;
    Place place = 0;
    std::string text;
    std::vector<Term> parts;
    Op op = Op::kNumber;
    Wide digits = 0;
    int places = 0;
    int depth = 0;

    // Empty unless it is a name without subscripts.
    std::string_view word() const {
        return kind == Kind::kName && parts.empty() ? text : std::string_view();
    }
};

struct Pattern {
    enum class Kind { kLetter, kSequence, kEither, kRepeat };

    Kind kind = Kind::kSequence;
    Place place = 0;
    std::bitset<256> letters;  // all that it can hold
    std::vector<Pattern> parts;
    std::vector<Term> counts;  // of kRepeat: the fewest, and the most if there is one
};

enum class Relation { kNothing, kLess, kAtMost, kEqual, kUnequal, kAtLeast, kGreater };

// Terms with commas between them, and what stands before the first.
struct Clause {
    Relation relation = Relation::kNothing;
    std::vector<Term> terms;
};

// A line after `where`. `1 <= a, b < N` has three clauses, and so has `x, y in {1, 2}`.
struct Statement {
    Place place = 0;
    Place end = 0;
    std::vector<Clause> clauses;
    std::optional<Pattern> pattern;  // what follows `matches`
    bool only_generates = false;

    // Empty unless that clause is there, and is one word with no relation before it.
    std::string_view word(std::size_t clause) const;
    // Where that clause stands, or should have.
    Place place_of(std::size_t clause) const;
};

// Punctuation that a format may hold, and that stands in the input just as it is written.
inline constexpr std::string_view kMarks = ",;/()[]{}";

struct Item {
    enum class Kind { kName, kLiteral, kMark, kArray };

    Kind kind = Kind::kName;
    Place place = 0;
    std::string text;       // of an array: what stands between two of its items
    bool is_glued = false;  // no space comes before it
    std::optional<Term> length;
    std::optional<std::string> sentinel;  // empty if nothing marks the array's end
    std::vector<Item> body;               // one item of an array
};

struct Line {
    Place place = 0;
    std::vector<Item> items;
};

// A line of the format in each of its forms, or else a repeat of its body.
struct Part {
    Place place = 0;
    std::vector<Line> forms;
    std::optional<Term> count;
    std::optional<std::string> sentinel;  // empty for the end of the file
    bool is_block = false;
    std::vector<Part> body;
};

struct Tree {
    std::vector<Part> format;
    std::vector<Statement> statements;
};

// Throws if the text is malformed.
Tree parse_tree(const Source& source);

}  // namespace judge::spec::syntax
