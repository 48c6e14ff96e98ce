#include "platform/background_job.h"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

#include "platform/polling.h"

namespace judge {

BackgroundJob::BackgroundJob(const Work& work) : process_(::fork()) {
    if (process_ < 0) throw_errno("system.call_failed", "fork");
    if (process_ == 0) {
        ::prctl(PR_SET_PDEATHSIG, SIGTERM);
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
