#pragma once

#include "problem/repository.h"

namespace judge {

// The folder's name for what the user typed: a name, or the link to a BOJ problem.
// Throws if no problem could have that name.
std::string new_problem_id(const std::string& typed);

// Adds a source from the template, and returns its path. `config` becomes problem.json.
// Throws if the problem has a source already.
fs::path start_problem(const Repository& repository, const std::string& id, ProblemConfig config);

// `config`, with those facts of a library's that need none of its programs.
ProblemConfig with_stated_facts(ProblemConfig config, const ProblemConfig& lent);

// Copies the samples of a library's problem to the user's of that id, and counts them.
std::size_t copy_samples(const Repository& repository, const Problem& lent);

}  // namespace judge
