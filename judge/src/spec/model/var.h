#pragma once

// Whatever an expression can mention is a variable: a loop's position and a sum are too, and a
// string stands for its length. Each part of a variable is written by one pass of the analysis.

#include <optional>
#include <string>
#include <vector>

#include "spec/model/calendar.h"
#include "spec/model/pattern.h"
#include "spec/syntax/source.h"

namespace judge::spec {

class Constraint;

// One bit for each alternative of a line.
using Alternatives = std::uint32_t;
inline constexpr Alternatives kEveryAlternative = ~Alternatives{0};

// A comparison. It is checked at its subject, the last of its variables to be read.
struct Rule {
    enum class Form { kLower, kUpper, kOther, kUnequal };

    Form form = Form::kOther;
    ExprId excess = kNone;  // at most zero; for kUnequal, not zero
    ExprId bound = kNone;   // of the subject, for kLower and kUpper
    Place origin = kNone;
    int each = kNone;         // an earlier list, for every element of which it must hold...
    int each_in = kNone;      // ...that was read in this loop
    ExprId when = kNone;      // it applies only where this is zero...
    bool unless = false;      // ...or only where it is not
    ExprId position = kNone;  // the 1 of `A[1]`, which is the subject or else `each`
    bool is_derived = false;  // it follows from others, and spares a generator dead ends
    bool is_settled = false;  // its bound is known before its subject's loop begins

    bool is_plain() const { return each == kNone && when == kNone; }
};

// A comparison of strings. It hangs on the later one.
struct TextRule {
    enum class Against { kWord, kLatest, kParallel, kEach, kPrevious };

    Against against = Against::kWord;  // which strings of `other`
    int other = kNone;
    std::string word;
    bool may_be_less = false;
    bool may_be_equal = false;
    bool may_be_greater = false;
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

// Where it stands in the format.
struct Declaration {
    enum class Kind { kValue, kIndex, kTally };

    std::string name;
    Kind kind = Kind::kValue;
    Place origin = kNone;
    int order = 0;      // of reading
    int loop = kNone;   // the innermost around it
    int group = kNone;  // the loop that makes a list of it; for a grid, the one over its rows
    int choice = kNone;
    Alternatives alternatives = kEveryAlternative;
    bool is_hidden = false;  // counts items that end at a sentinel, and is not written
    bool ends_line = true;
    Tally tally;
    std::string marks;  // the punctuation at which its text ends, as it does at a space
};

// How it is written. Only input/value_text.cpp turns a number into text and back.
struct TextForm {
    enum class Kind { kInteger, kDecimal, kMoment, kString };

    Kind kind = Kind::kInteger;
    Place origin = kNone;
    int places = 0;  // a decimal is kept as a whole number of its last place
    bool has_exact_places = true;
    bool has_spaces = false;
    Calendar calendar;  // of a time or a date
};

// What it may be. Constraints only ever add to this or narrow it, so none can undo another.
struct Values {
    Interval range;  // holds every value that it can ever take
    std::vector<Rule> rules;
    std::vector<TextRule> text_rules;
    std::vector<Int> allowed;            // sorted; empty if any will do
    std::vector<Pattern> patterns;       // it matches them all
    std::vector<std::vector<int>> keys;  // the tuples that it ends, which never repeat
    int direction = 0;                   // 1 if sorted upwards, -1 if downwards
    bool is_strict = false;
    bool is_permutation = false;
    bool is_chained = false;  // each value is made from the one before
    bool is_balanced = false;
};

// What must be done when it is read or written.
struct Uses {
    std::vector<const Constraint*> constraints;  // that have a say in each value
    std::vector<const Constraint*> completes;    // that can be checked once it is read
    std::vector<const Constraint*> repairers;
    std::vector<int> partners;     // earlier lists that its rules read element by element
    std::vector<int> tallies;      // that mention it
    std::vector<int> gathered_in;  // the loops that later rules name as `each_in`
    bool is_recorded = false;      // later checks need all of its list
    bool is_free = false;          // any value within its bounds is valid
    bool is_steady = true;         // its bounds are the same all through its list
};

// What it seems to mean. This only steers; no check depends on it.
struct Role {
    bool is_size = false;      // a count or a length
    bool is_domain = false;    // the number of vertices, or the like
    bool raises_size = false;  // a later size must grow with it
    bool is_grid = false;      // cells, or rows of characters
    bool opens_range = false;  // the l of `l <= r`
    bool closes_range = false;
    int domain = kNone;               // the N of `1 <= x <= N`
    int outer_of = kNone;             // it counts this loop, which holds further sizes
    int graph = kNone;                // it is an end of this graph's edges
    int dimensions = 1;               // how many sizes multiply with this one
    std::optional<Pattern> spelling;  // strings are made from this
};

struct Var : Declaration {
    TextForm form;
    Values values;
    Uses uses;
    Role role;

    bool is_text() const { return form.kind == TextForm::Kind::kString; }
    bool is_number() const { return kind == Kind::kValue && !is_text(); }
    bool is_value() const { return is_number() && !role.is_size && !role.is_domain; }
    // No value of it comes twice in its list.
    bool is_distinct() const {
        return values.is_strict || std::any_of(values.keys.begin(), values.keys.end(),
                                               [](const auto& key) { return key.size() == 1; });
    }
    // A list of weights, prices or the like: no positions, and more than a few kinds.
    bool is_amounts() const {
        return is_value() && loop != kNone && role.domain == kNone && !role.opens_range &&
               !role.closes_range && values.range.size() > 4;
    }
};

}  // namespace judge::spec
