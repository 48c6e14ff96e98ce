#pragma once

#include "engine/flows/debug_run.h"

namespace judge {

// What lies behind a failure: undefined behaviour, a misuse of the input, or slow streams.
std::vector<Note> diagnose(Worker& worker, const Solution& solution, const TestCase& test,
                           const CaseResult& result);

}  // namespace judge
