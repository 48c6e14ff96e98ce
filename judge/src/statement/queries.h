#pragma once

// Lines whose first value says what kind of query they are, where no form is drawn for each kind.
// Each function is false if the sentence stays unread.

#include "statement/knowledge.h"

namespace judge::statement {

bool learn_every_form(Knowledge& known, const Clause& clause);

// "If t is 1, the a-th becomes b; if t is 2, add up from a to b." What any kind asks of a value is
// asked of it in all.
bool learn_query_kinds(Knowledge& known, const Clause& clause, const std::string& name);

}  // namespace judge::statement
