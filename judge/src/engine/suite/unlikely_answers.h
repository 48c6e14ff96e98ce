#pragma once

#include "engine/suite/second_opinion.h"

namespace judge {

// No doubt, unless a library's answer is itself the sign that nobody can be blamed.
SecondOpinion on_unlikely_answer(const Oracle& oracle, const TestCase& test,
                                 const Difference& difference);

// Empty unless the input may break what the spec promises of the answer.
Message doubt_of_bounded_answer(const Oracle& oracle, const TestCase& test,
                                const CaseResult& failure);

}  // namespace judge
