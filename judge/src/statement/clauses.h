#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "statement/formula.h"
#include "statement/phrasings.h"
#include "statement/statement.h"

namespace judge::statement {

struct Token {
    Meaning meaning = Meaning::kText;
    std::string text;                     // the phrasing's argument
    std::vector<Comparison> comparisons;  // of a formula
    bool is_aside = false;                // in brackets
};

enum class Section { kInput, kLimits, kDescription, kOutput };

struct Clause {
    std::vector<Token> tokens;
    Section section = Section::kInput;
    std::string sentence;  // as it was written
    int line = -1;         // the line that was described last
    bool describes_line = false;

    bool is_about_input() const { return section <= Section::kLimits; }
    bool has(Meaning meaning) const {
        return std::ranges::find(tokens, meaning, &Token::meaning) != tokens.end();
    }
};

// Applies the phrasings: to the input section first, and the output section last.
std::vector<Clause> clauses_of(const Statement& statement);

// A_i and A_j are both A.
std::string without_index(const std::string& name);

}  // namespace judge::statement
