#pragma once

#include <cstdint>

// What the judge and a runner say to each other, over a stream socket that is the runner's standard
// input. The runner sends Hello, and then one Reply for each Order to start a program.
namespace judge::runner {

// The runner's arguments are one of these, and the folder to make its own in.
inline constexpr const char* kForSolutions = "solutions";
inline constexpr const char* kForCompilers = "compilers";  // may start processes, and chmod
inline constexpr const char* kForForkServers = "servers";  // may fork once for each renewal

inline constexpr std::uint32_t kLargestPacket = 1 << 16;
inline constexpr int kLandlockWithSignals = 6;
// On a Mac the linker sets a program's stack, and takes no more than this.
inline constexpr std::uint64_t kLinkedStackBytes = 512 << 20;

struct Hello {
    std::int32_t folder_errno;
    std::int32_t landlock_abi;  // 0 if there is no Landlock
    bool has_seccomp;
    bool counts_writes;
    std::uint64_t largest_stack;
    char folder_name[32];  // removed when the runner ends; programs start in its scratch/
};

// The other side of a dialogue. A program is not idle while its peer works.
struct Peer {
    std::int32_t runner = 0;  // a process id; 0 if there is no peer
    bool is_awaited = false;  // nor for as long as the peer lives
};

inline constexpr int kMostStreams = 4;

struct Order {
    enum class Kind : std::uint64_t {
        kStart,  // comes with descriptors 0, 1, 2 and perhaps 3; `amount` bytes of Request follow
        kRenew,  // for a server: `amount` microseconds of CPU from now, and an empty scratch folder
        kStop
    };

    Kind kind;
    std::int64_t amount = 0;
};

// It is followed by NUL-ended strings:
// the folder to start in (empty for scratch/), arguments, environment, readable paths.
struct Request {
    std::int64_t cpu_us;
    std::int64_t idle_us;
    std::uint64_t memory_bytes;
    std::uint64_t stack_bytes;
    std::uint64_t file_bytes;
    std::uint32_t argument_count;
    std::uint32_t environment_count;
    std::uint32_t readable_count;
    Peer peer;
    bool input_is_on_disk;  // /dev/stdin then needs a Landlock rule of its own
};

enum class Stopped : std::uint8_t { kNo, kCpuTime, kIdle, kMemory, kOnRequest, kTasks, kFiles };

struct Reply {
    std::int32_t start_errno;  // not 0: the program never ran, and `failed_step` says why
    char failed_step[16];
    Stopped stopped;
    std::int32_t wait_status;
    std::int64_t cpu_us;
    std::int64_t system_us;  // the part of it that the kernel took
    std::uint64_t write_calls;
    std::uint64_t memory_bytes;
    std::uint64_t stack_bytes;
    std::uint64_t renewals;  // how many came before it ended
};

}  // namespace judge::runner
