#pragma once

namespace judge {

// From now on Ctrl-C and SIGTERM end every running program, and exit with status 130.
// Whatever we write is renamed into place when whole, so nothing else needs tidying.
void exit_on_interrupt();

struct alignas(8) RunnerHandle {
    int socket;
    int process;
};

// For RunnerLink: whom to hang up on at an interrupt.
void remember_runner(RunnerHandle runner);
void forget_runner(RunnerHandle runner);

// Never returns after an interrupt, so that no thread reports the hang-up as a fault.
void wait_here_if_interrupted();

}  // namespace judge
