#pragma once

#include <cstdint>

// What the judge and a server say to each other. A server starts with files for standard input
// and output, which the judge rewrites for each input, and with the two descriptors below. It
// sends one byte when it is ready, and then answers each byte from the judge with an Outcome.
namespace judge::servers {

inline constexpr int kControlSocket = 2;
inline constexpr int kTraceFile = 3;

struct Outcome {
    std::int64_t wait_status;
    std::int64_t cpu_us;
    std::int64_t memory_bytes;
    std::int64_t is_last;  // the server is not fit for another input
};

// The content of the trace file. It is written as the program runs, and so outlasts a kill.
struct Trace {
    static constexpr std::uint64_t kMostCounts = 0xFFFF;
    static constexpr std::uint64_t kMostComparisons = 1024;

    // The judge clears it before each input.
    struct Head {
        std::uint64_t counts;
        std::uint64_t comparisons;
        std::uint64_t stack_bytes;
        std::uint64_t heap_bytes;
    };
    struct Count {
        std::uint64_t place;
        std::uint64_t times;
    };
    struct Comparison {
        std::int64_t left;
        std::int64_t right;
    };

    Head head;
    Count counts[kMostCounts];
    Comparison comparisons[kMostComparisons];
};

}  // namespace judge::servers
