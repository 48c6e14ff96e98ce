#pragma once

#include <sys/types.h>

#include <cstdint>

namespace judge::runner {

// The filter is installed once, in the runner, because installing one in each child is slow.
// The runner gets past it for clone and fchmodat by passing a random number in an argument that
// those calls ignore; a program that it starts cannot learn that number.
std::uintptr_t runner_pass();

enum class Guests { kSolutions, kCompilers, kForkServers };

// False if the kernel has no seccomp, or too old a one for fork servers.
bool install_filter(Guests guests, int landlock_abi);

// Readable while a program waits to hear whether it may fork. -1 unless the guests are servers.
int fork_requests();
// Lets it go ahead if it is a plain fork by `permitted`, and says whether it did.
bool answer_fork_request(pid_t permitted);

// For a child, where Landlock is too old to scope signals: it may signal only itself.
bool allow_only_own_signals();

}  // namespace judge::runner
