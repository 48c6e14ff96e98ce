#pragma once

#include "statement/knowledge.h"

namespace judge::statement {

// The spec's lines for sentences such as "the answer fits in 32 bits", which leave `clauses`.
std::set<std::string> take_answer_bounds(const Knowledge& known, std::vector<Clause>& clauses);

// Large enough to be about a type's range, as a promise about the answer is.
bool is_large_bound(const Token& token);

}  // namespace judge::statement
