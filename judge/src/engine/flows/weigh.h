#pragma once

#include "engine/flows/solution.h"

namespace judge {

// For an evaluation in which nothing failed: completes its facts, and says what they are worth.
// `notes` gets what the user should hear besides. `source` and `language` are the user's, if given.
Assessment weigh_pass(Worker& worker, const Solution& solution, const fs::path& source,
                      const std::string& language, Evaluation& passed, std::vector<Note>& notes);

}  // namespace judge
