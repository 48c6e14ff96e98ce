#pragma once

#include "engine/flows/solution.h"

namespace judge {

// For an evaluation in which nothing failed: completes its facts, and says what they are worth.
// `notes` gets what the user should hear besides.
Assessment weigh_pass(Worker& worker, const Solution& solution, Evaluation& passed,
                      std::vector<Note>& notes);

}  // namespace judge
