#pragma once

// What a statement says of the cells of a grid.

#include "statement/knowledge.h"

namespace judge::statement {

// "1 is a house" gives that kind of cell a noun.
void learn_cell_nouns(Knowledge& known, const Clause& clause);

// The kind of cell that "the number of houses" or "the number of 2s" counts. Else empty.
std::string cell_counted_in(const Knowledge& known, std::span<const Token> topic);

// Each is false if the input has no grid that it could be about.
bool learn_cell_count(Knowledge& known, const Clause& clause, const std::string& cell,
                      const std::string& bound);
bool learn_of_cells(Knowledge& known, const Clause& clause, const std::string& constraint);

}  // namespace judge::statement
