#pragma once

#include "engine/search/evaluation.h"
#include "engine/suite/test_suite.h"

namespace judge {

InputSource fixed_cases(std::vector<FixedCase> cases);

// Those of the suite's plan that are `wanted`.
InputSource planned_cases(TestSuite& suite, const std::function<bool(const PlannedInput&)>& wanted);

// Those that are `wanted` of the counterexamples that searches have found: found-1, found-2...
InputSource remembered_cases(TestSuite& suite,
                             const std::function<bool(const std::string&)>& wanted);

std::string trial_name(std::size_t number);

// Makes a trial of the input with that number.
using Answerer = std::function<Draw(Worker&, std::size_t, CaseText)>;

// Random inputs, which start tiny, with the planned ones and their extremes dealt in among them.
// `deadline` may move between runs. Without `answerer`, the oracle is asked.
InputSource random_cases(TestSuite& suite, std::uint64_t seed, const Deadline& deadline,
                         const Answerer& answerer = {});

// Smallest first. Throws if there is no spec, or it allows too many.
InputSource every_case(TestSuite& suite);

}  // namespace judge
