#include "runner/start.h"

#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>

#include "runner/landlock.h"
#include "runner/seccomp.h"

namespace judge::runner {
namespace {

struct Child {
    const Job& job;
    const Confinement& confinement;
    Reply& reply;  // the child shares our memory until it calls exec
};

bool set_limit(decltype(RLIMIT_CPU) resource, rlim_t value) {
    rlimit limit{value, value};
    if (::setrlimit(resource, &limit) == 0) return true;
    // The user's own hard limit is lower.
    if (::getrlimit(resource, &limit) != 0) return false;
    limit.rlim_cur = limit.rlim_max;
    return ::setrlimit(resource, &limit) == 0;
}

bool die_with_runner(const Child& /*child*/) {
    return ::setpgid(0, 0) == 0 && ::prctl(PR_SET_PDEATHSIG, SIGKILL) == 0;
}

bool connect_streams(const Child& child) {
    const int* streams = child.job.streams;
    for (int number = 0; number < kMostStreams && streams[number] >= 0; ++number) {
        if (::dup2(streams[number], number) < 0) return false;
    }
    return true;
}

bool enter_folder(const Child& child) {
    return *child.job.folder == '\0' || ::chdir(child.job.folder) == 0;
}

// Memory is not limited here: RLIMIT_AS would turn MLE into RE. RLIMIT_CPU is only a backstop.
bool set_limits(const Child& child) {
    const Request& request = child.job.request;
    return set_limit(RLIMIT_STACK, request.stack_bytes) &&
           set_limit(RLIMIT_FSIZE, request.file_bytes) &&
           set_limit(RLIMIT_CPU, static_cast<rlim_t>(request.cpu_us / 1'000'000 + 2));
}

bool enter_landlock(const Child& child) {
    return child.confinement.ruleset < 0 || Landlock::enter(child.confinement.ruleset);
}

bool filter_signals(const Child& child) {
    return !child.confinement.filter_signals || allow_only_own_signals();
}

bool unblock_signals(const Child& /*child*/) {
    sigset_t none;
    return ::sigemptyset(&none) == 0 && ::sigprocmask(SIG_SETMASK, &none, nullptr) == 0;
}

bool execute(const Child& child) {
    const Job& job = child.job;
    return ::execve(job.arguments[0], job.arguments.data(), job.environment.data()) == 0;
}

int set_up_and_execute(void* argument) {
    constexpr std::pair<const char*, bool (*)(const Child&)> kSteps[] = {
        {"prctl", die_with_runner},       {"dup2", connect_streams},
        {"chdir", enter_folder},          {"setrlimit", set_limits},
        {"landlock", enter_landlock},     {"seccomp", filter_signals},
        {"sigprocmask", unblock_signals}, {"exec", execute}};
    const Child& child = *static_cast<const Child*>(argument);
    for (const auto& [name, step] : kSteps) {
        if (step(child)) continue;
        record_failure(name, child.reply);
        break;
    }
    ::_exit(127);
}

}  // namespace

void record_failure(const char* step, Reply& reply) {
    reply.start_errno = errno != 0 ? errno : EINVAL;
    std::snprintf(reply.failed_step, sizeof reply.failed_step, "%s", step);
}

pid_t start_program(const Job& job, const Confinement& confinement, Reply& reply) {
    alignas(16) static char stack[1 << 17];
    Child child{job, confinement, reply};
    const pid_t id = ::clone(set_up_and_execute, stack + sizeof stack,
                             CLONE_VM | CLONE_VFORK | SIGCHLD, &child, runner_pass());
    if (id < 0) record_failure("clone", reply);
    if (reply.start_errno == 0) return id;
    if (id > 0) ::waitpid(id, nullptr, 0);
    return -1;
}

}  // namespace judge::runner
