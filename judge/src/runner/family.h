#pragma once

#include <sys/types.h>

#include <cstdint>

// The runner is a subreaper, so all that a program starts stays among its descendants.
namespace judge::runner {

struct FamilyUsage {
    std::int64_t cpu_ns = 0;
    std::uint64_t memory_bytes = 0;
    unsigned tasks = 0;
    bool wants_cpu = false;  // a thread is running, or waits for a core
    bool waits_for_disk = false;
};

FamilyUsage measure_family(pid_t child);

// That of the program under another runner.
FamilyUsage measure_peer(pid_t runner);

// As after Ctrl-Z.
bool is_suspended(pid_t process);

std::uint64_t stack_size_of(pid_t process);

// Kills and reaps every descendant that is left.
void sweep_family();

}  // namespace judge::runner
