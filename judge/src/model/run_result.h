#pragma once

#include <string>

#include "base/units.h"

namespace judge {

// Why the judge ended a program, if it did.
enum class Stop { kNone, kCpuTime, kIdle, kMemory, kOutput, kTasks, kFiles };

// The facts of one run.
struct RunResult {
    Stop stop = Stop::kNone;
    int exit_code = 0;
    int signal = 0;
    Duration cpu_time{};
    Duration system_time{};  // the part of it that the kernel took
    std::uint64_t write_calls = 0;
    Bytes memory;
    Bytes stack;  // as last seen, if it was stopped for its memory
    Bytes output_size;
    std::string errors;  // stderr; of a long one, the start and the end
    Bytes errors_size;

    bool succeeded() const { return stop == Stop::kNone && exit_code == 0 && signal == 0; }
};

}  // namespace judge
