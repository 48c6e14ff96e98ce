#pragma once

// Times of day, such as 23:59.

#include "statement/knowledge.h"

namespace judge::statement {

// Gives each value that the samples show as a clock its form, and takes out the clauses that only
// say how far hours, minutes and seconds run.
void take_clocks(Knowledge& known, std::vector<Clause>& clauses);

}  // namespace judge::statement
