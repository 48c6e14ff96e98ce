#pragma once

#include "model/investigations.h"
#include "report/console.h"

namespace judge {

// `rerun` is the arguments of a command that repeats the search.
std::string stress_text(const Console& console, const StressResult& result,
                        const std::string& rerun);

}  // namespace judge
