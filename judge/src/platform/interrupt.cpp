#include "platform/interrupt.h"

#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>

#include "base/units.h"

namespace judge {
namespace {

// A signal handler can reach only globals. A free slot holds zeros.
std::array<std::atomic<RunnerHandle>, 1024> live_runners;
std::atomic<bool> interrupted;

void swap_runner(RunnerHandle from, RunnerHandle to) {
    for (std::atomic<RunnerHandle>& slot : live_runners) {
        if (RunnerHandle expected = from; slot.compare_exchange_strong(expected, to)) return;
    }
}

// A runner ends only after its program is dead and its folder removed.
bool ends_by(pid_t runner, Clock::time_point deadline) {
    for (siginfo_t ended{}; Clock::now() < deadline; ::poll(nullptr, 0, 1)) {
        if (::waitid(P_PID, runner, &ended, WEXITED | WNOHANG | WNOWAIT) != 0) return true;
        if (ended.si_pid == runner) return true;
    }
    return false;
}

void end_runners_and_exit(int /*signal*/) {
    if (interrupted.exchange(true)) return;
    for (const RunnerHandle runner : live_runners) {
        if (runner.process == 0) continue;
        ::shutdown(runner.socket, SHUT_WR);
        ::kill(runner.process, SIGCONT);
    }
    const auto deadline = Clock::now() + std::chrono::seconds(2);
    for (const RunnerHandle runner : live_runners) {
        if (runner.process == 0) continue;
        ::shutdown(runner.socket, SHUT_WR);  // another thread may have started it just now
        // A stuck runner takes its program with it.
        if (!ends_by(runner.process, deadline)) ::kill(runner.process, SIGKILL);
    }
    if (::isatty(STDERR_FILENO) != 0) (void)!::write(STDERR_FILENO, "\n", 1);
    ::_exit(130);
}

}  // namespace

void exit_on_interrupt() {
    struct sigaction action {};
    action.sa_handler = end_runners_and_exit;
    action.sa_flags = SA_RESTART;
    sigfillset(&action.sa_mask);
    for (const int signal : {SIGINT, SIGTERM}) ::sigaction(signal, &action, nullptr);
}

void remember_runner(RunnerHandle runner) {
    swap_runner({}, runner);
}

void forget_runner(RunnerHandle runner) {
    swap_runner(runner, {});
}

void wait_here_if_interrupted() {
    while (interrupted) ::pause();
}

}  // namespace judge
