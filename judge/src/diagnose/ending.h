#pragma once

#include <functional>

#include "model/language.h"
#include "model/run_result.h"

namespace judge {

// An uncaught exception exits with 1, as a deliberate rejection does, and one in a thread with 0.
enum class Ending {
    kExited,    // with whatever status it chose
    kAsserted,  // an assertion of its own failed, or it called abort
    kBroke,     // anything else: an exception, a signal, a limit
};

// `source` is asked only in a language whose assertions can bring any message.
Ending read_ending(const RunResult& run, const Language& language,
                   const std::function<std::string()>& source);

}  // namespace judge
