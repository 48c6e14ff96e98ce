#pragma once

#include "problem/repository.h"

namespace judge {

// As load_problem, but problem.json and the checker or interactor need not agree: an import that
// was killed leaves one without the other.
Problem survey_problem(const Repository& repository, const std::string& id);

}  // namespace judge
