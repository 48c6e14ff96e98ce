#pragma once

#include "statement/knowledge.h"

namespace judge::statement {

// "(1 <= x_i <= 9)" after a line whose values have no names gives them one.
void name_by_formulas(Knowledge& known, const std::vector<Clause>& clauses);

// The values that the formula bounds.
Values values_in(const Knowledge& known, const Token& formula);

// "(A < B)" in a story may be about the input, if the samples agree.
void note_relations(Knowledge& known, const Token& formula);

// False if it speaks of something that is not in the input.
bool learn_formula(Knowledge& known, const Token& formula, const Clause& clause);

}  // namespace judge::statement
