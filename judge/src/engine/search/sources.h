#pragma once

#include "engine/search/evaluation.h"
#include "engine/suite/test_suite.h"

namespace judge {

InputSource fixed_cases(std::vector<FixedCase> cases);

// Those of the suite's plan that are `wanted`.
InputSource planned_cases(TestSuite& suite, const std::function<bool(const PlannedInput&)>& wanted);

// Random inputs, which start tiny, with the planned ones and their extremes dealt in among them.
// `deadline` may move between runs.
InputSource random_cases(TestSuite& suite, std::uint64_t seed, const Deadline& deadline);

// Smallest first. Throws if there is no spec, or it allows too many.
InputSource every_case(TestSuite& suite);

}  // namespace judge
