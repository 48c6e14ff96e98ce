#pragma once

#include "engine/suite/oracle.h"

namespace judge {

// What the references make of an input that a solution failed.
struct SecondOpinion {
    Message doubt;  // why nobody is to be blamed; empty if the failure stands
    Message note;   // on a failure that stands
    Dispute kind = Dispute::kReferences;
};

// What a person's spec allows is valid.
bool is_vouched_for(const Problem& problem);

SecondOpinion second_opinion(Worker& worker, const Problem& problem, const Oracle& oracle,
                             const TestCase& test, const CaseResult& failure, const Limits& limits);

}  // namespace judge
