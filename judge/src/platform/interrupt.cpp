#include "platform/interrupt.h"

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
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

// A runner closes its end only after its program is dead and its folder removed.
bool hangs_up_by(int socket, Clock::time_point deadline) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
    pollfd hang_up{socket, 0, 0};
    return ::poll(&hang_up, 1, std::max(0, static_cast<int>(left.count()))) > 0;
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
        if (!hangs_up_by(runner.socket, deadline)) ::kill(runner.process, SIGKILL);
    }
    if (::isatty(STDERR_FILENO) != 0) (void)!::write(STDERR_FILENO, "\n", 1);
    ::_exit(130);
}

}  // namespace

void exit_on_interrupt() {
    struct sigaction action {};
    action.sa_handler = end_runners_and_exit;
    action.sa_flags = SA_RESTART;
    ::sigfillset(&action.sa_mask);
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
