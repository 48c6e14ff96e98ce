#pragma once

#include "statement/knowledge.h"

namespace judge::statement {

// Reads the clauses' bounds, alphabets and promises, and notes the sentences that it cannot.
void learn_facts(Knowledge& known, const std::vector<Clause>& clauses);

}  // namespace judge::statement
