#pragma once

#include "stand_in/protocol.h"

// Runs the validator's `main` again and again in one process, each time from the state that it
// started in. That state is all globals and what `new` gave it; so the runtime itself keeps what
// must last in thread-local variables, and its own `new` goes to malloc.
namespace judge::stand_in {

struct Comparison {
    Int left = 0;
    Int right = 0;
};

// The validator is compiled to report each comparison that it makes.
struct Watch {
    static constexpr int kKept = 4;

    Comparison recent[kKept];
    Comparison letters[kKept];
    unsigned letter_steps = 0;
    Int steps = 0;
    Int step_limit = kNoLimit;
    Int deadline = kNoLimit;  // by cpu_milliseconds
    bool is_in_validator = true;

    Comparison last(int back) const { return recent[(steps - back) & (kKept - 1)]; }
    Comparison last_letters(int back) const { return letters[(letter_steps - back) & (kKept - 1)]; }
};

inline thread_local Watch watch;

// Marks a stretch of the runtime's own code.
class InRuntime {
  public:
    InRuntime() { watch.is_in_validator = false; }
    InRuntime(const InRuntime&) = delete;
    InRuntime& operator=(const InRuntime&) = delete;
    ~InRuntime() { watch.is_in_validator = true; }
};

Int cpu_milliseconds();

// From now on a crash only ends the run, and each run starts from today's state.
void prepare_reruns();

// The status that it returned or exited with, or that was given to `leave_validator`.
int run_validator();
[[noreturn]] void leave_validator(int status);

inline constexpr int kCutShort = -1;  // the status after a crash, or at a limit

}  // namespace judge::stand_in
