#pragma once

#include <sys/types.h>

#include <cstdint>

// A program, and all that it starts. Each back end has its own way of finding them.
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

// Kills all that are left.
void sweep_family();

}  // namespace judge::runner
