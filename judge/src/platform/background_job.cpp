#include "platform/background_job.h"

#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <thread>

#include "platform/polling.h"

namespace judge {

BackgroundJob::BackgroundJob(const Work& work) : process_(::fork()) {
    if (process_ < 0) throw_errno("system.call_failed", "fork");
    if (process_ == 0) {
        leash_.write_end.close();
        std::thread([this] {
            Awaited parent_gone[] = {{leash_.read_end.get()}};
            wait_for_any(parent_gone);
            ::kill(::getpid(), SIGTERM);
        }).detach();
        work([this] { lifeline_.write_end.close(); });
        ::_exit(0);
    }
    lifeline_.write_end.close();
}

BackgroundJob::~BackgroundJob() {
    ::kill(process_, SIGTERM);
    while (::waitpid(process_, nullptr, 0) < 0 && errno == EINTR) continue;
}

bool BackgroundJob::is_done() const {
    return can_read(lifeline_.read_end.get());
}

}  // namespace judge
