#pragma once

// What is taken for the range of a value that the statement does not bound.

#include "statement/knowledge.h"

namespace judge::statement {

// Statements seldom say that the number of a thing is at most the count of such things.
void assume_indices(Knowledge& known);

// A constraint for `only generate`; empty if nothing is safe to assume.
std::string assume_range(Knowledge& known, const Value& value);

}  // namespace judge::statement
