#pragma once

#include "model/investigations.h"
#include "report/console.h"

namespace judge {

// The verdict, and the counterexample if there is one.
std::string stress_outcome(const Console& console, const StressResult& result);

// What follows it: causes and notes. `rerun` is the command that repeats the search.
std::string stress_findings(const Console& console, const StressResult& result,
                            const std::string& rerun);

}  // namespace judge
