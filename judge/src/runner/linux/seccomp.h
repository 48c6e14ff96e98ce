#pragma once

#include <cstdint>

#include "runner/back_end.h"

namespace judge::runner {

// The filter is installed once, in the runner, because installing one in each child is slow.
// The runner gets past it for clone, kill and fchmodat by passing a random number in an argument
// that those calls ignore; a program that it starts cannot learn that number.
std::uintptr_t runner_pass();

enum class Filtering {
    kNone,  // the kernel has no seccomp, or too old a one for fork servers
    kAll,
    kAllButSignals  // each child must call `allow_only_own_signals`
};

Filtering install_filter(Guests guests, int landlock_abi);

bool allow_only_own_signals();

}  // namespace judge::runner
