#pragma once

#include "model/problem_config.h"

namespace judge {

// The facts in the README of a BaekjoonHub folder, whose statement is BOJ's and is left there.
// None if it is not about a BOJ problem.
std::optional<ProblemConfig> hub_config(const fs::path& folder, std::string_view readme,
                                        const std::vector<Language>& languages);

}  // namespace judge
