#include "runner/back_end.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>

#include "runner/child_setup.h"
#include "runner/folder.h"

namespace judge::runner {
namespace {

int sigchld_pipe[2];  // a signal handler can reach only globals

bool make_pipe(int (&ends)[2], int flags) {
    if (::pipe(ends) != 0) return false;
    for (const int end : ends) {
        ::fcntl(end, F_SETFD, FD_CLOEXEC);
        ::fcntl(end, F_SETFL, flags);
    }
    return true;
}

void close_inherited_descriptors() {
    std::vector<int> inherited;
    const int listing = ::open("/dev/fd", O_RDONLY | O_DIRECTORY);
    for_each_entry(listing, [&](const char* name) { inherited.push_back(std::atoi(name)); });
    for (const int descriptor : inherited) {
        if (descriptor > STDERR_FILENO) ::close(descriptor);
    }
}

void hear_of_children() {
    make_pipe(sigchld_pipe, O_NONBLOCK);
    struct sigaction action {};
    action.sa_handler = [](int /*signal*/) {
        const int interrupted = errno;
        (void)!::write(sigchld_pipe[1], "!", 1);
        errno = interrupted;
    };
    action.sa_flags = SA_RESTART;
    ::sigaction(SIGCHLD, &action, nullptr);
    sigset_t heard;
    sigemptyset(&heard);
    sigaddset(&heard, SIGCHLD);
    ::sigprocmask(SIG_UNBLOCK, &heard, nullptr);
}

}  // namespace

void set_up_back_end(Guests /*guests*/, Hello& /*hello*/) {
    close_inherited_descriptors();
    hear_of_children();
}

pid_t start_program(const Job& job, Reply& reply) {
    int failure[2] = {-1, -1};  // exec closes it, so it stays empty if all goes well
    const pid_t child = make_pipe(failure, 0) ? ::fork() : -1;
    if (child == 0) {
        become_program(job, {}, reply);
        (void)!::write(failure[1], &reply, sizeof reply);
        ::_exit(127);
    }
    if (child < 0) record_failure("fork", reply);
    ::close(failure[1]);
    if (child > 0 && ::read(failure[0], &reply, sizeof reply) > 0) ::waitpid(child, nullptr, 0);
    ::close(failure[0]);
    return reply.start_errno == 0 ? child : -1;
}

int child_events() {
    return sigchld_pipe[0];
}

int questions() {
    return -1;
}

bool answer_question(pid_t /*may_fork*/) {
    return false;
}

std::uint64_t write_calls_since_last_asked() {
    return 0;
}

void kill_outright(pid_t process_or_group) {
    ::kill(process_or_group, SIGKILL);
}

void make_accessible(int parent, const char* folder) {
    ::fchmodat(parent, folder, 0700, 0);
}

}  // namespace judge::runner
