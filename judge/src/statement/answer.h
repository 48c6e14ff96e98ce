#pragma once

#include "statement/knowledge.h"

namespace judge::statement {

// Learns from sentences such as "the answer fits in 32 bits", and takes them out of `clauses`.
void take_answer_bounds(Knowledge& known, std::vector<Clause>& clauses);

// Large enough to be about a type's range, as a promise about the answer is.
bool is_large_bound(const Token& token);

}  // namespace judge::statement
