#pragma once

// What a description says in passing of a named value: "a prime P", "N is even".

#include "statement/knowledge.h"

namespace judge::statement {

// As habits, since a description's names may mean other things. The bounds must be known.
void learn_from_story(Knowledge& known, const Clause& clause);

}  // namespace judge::statement
