#pragma once

#include <bitset>
#include <string>
#include <string_view>
#include <vector>

#include "spec/expression.h"

namespace judge::spec {

inline constexpr std::string_view kOpeningBrackets = "([{<";
inline constexpr std::string_view kClosingBrackets = ")]}>";

// What `matches` takes. Unlike a regular expression, its counts may depend on the input.
struct Pattern {
    enum class Kind { kLetters, kSequence, kEither, kRepeat };

    Kind kind = Kind::kSequence;
    std::vector<Pattern> parts;
    std::string letters;  // all that it can hold, sorted
    std::bitset<256> letter_set;
    ExprId fewest = kNone;  // repeats, of kLetters and kRepeat
    ExprId most = kNone;
    ExprId shortest = kNone;  // lengths
    ExprId longest = kNone;

    void set_letters(const std::bitset<256>& all);
    bool has(char letter) const { return letter_set[static_cast<unsigned char>(letter)]; }
};

// Gives a pattern's counts their present values.
struct PatternScope {
    const Expressions& exprs;
    const std::vector<Wide>& values;

    Interval repeats(const Pattern& pattern) const;
    Interval lengths(const Pattern& pattern) const;
};

bool matches(const Pattern& pattern, std::string_view text, const PatternScope& scope);

// Makes the decisions that a pattern leaves open.
class Speller {
  public:
    virtual ~Speller() = default;
    virtual Int pick(Int lo, Int hi) = 0;
    virtual char letter(const Pattern& letters, std::size_t position) = 0;
};

// Appends a match whose length is `length`, or near it if the pattern has gaps.
void spell(const Pattern& pattern, Int length, const PatternScope& scope, Speller& speller,
           std::string& out);

}  // namespace judge::spec
