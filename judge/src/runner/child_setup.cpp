#include "runner/child_setup.h"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>

namespace judge::runner {
namespace {

bool set_limit(decltype(RLIMIT_CPU) resource, rlim_t value) {
    rlimit limit{value, value};
    if (::setrlimit(resource, &limit) == 0) return true;
    // The user's own hard limit is lower.
    if (::getrlimit(resource, &limit) != 0) return false;
    limit.rlim_cur = limit.rlim_max;
    return ::setrlimit(resource, &limit) == 0;
}

bool lead_a_group(const Job& /*job*/) {
    return ::setpgid(0, 0) == 0;
}

bool connect_streams(const Job& job) {
    const int* streams = job.streams;
    for (int number = 0; number < kMostStreams && streams[number] >= 0; ++number) {
        if (::dup2(streams[number], number) < 0) return false;
    }
    return true;
}

bool enter_folder(const Job& job) {
    return *job.folder == '\0' || ::chdir(job.folder) == 0;
}

// Memory is not limited here: RLIMIT_AS would turn MLE into RE. RLIMIT_CPU is only a backstop.
bool set_limits(const Job& job) {
    const Request& request = job.request;
    return set_limit(RLIMIT_STACK, request.stack_bytes) &&
           set_limit(RLIMIT_FSIZE, request.file_bytes) &&
           set_limit(RLIMIT_CPU, static_cast<rlim_t>(request.cpu_us / 1'000'000 + 2));
}

bool unblock_signals(const Job& /*job*/) {
    sigset_t none;
    return sigemptyset(&none) == 0 && ::sigprocmask(SIG_SETMASK, &none, nullptr) == 0;
}

bool execute(const Job& job) {
    return ::execve(job.arguments[0], job.arguments.data(), job.environment.data()) == 0;
}

bool take_all(std::span<const Step> steps, const Job& job, Reply& reply) {
    const auto failed =
        std::find_if(steps.begin(), steps.end(), [&](const Step& step) { return !step.take(job); });
    if (failed != steps.end()) record_failure(failed->name, reply);
    return failed == steps.end();
}

}  // namespace

void become_program(const Job& job, std::span<const Step> confinement, Reply& reply) {
    constexpr Step kFirst[] = {{"setpgid", lead_a_group},
                               {"dup2", connect_streams},
                               {"chdir", enter_folder},
                               {"setrlimit", set_limits}};
    constexpr Step kLast[] = {{"sigprocmask", unblock_signals}, {"exec", execute}};
    if (take_all(kFirst, job, reply) && take_all(confinement, job, reply)) {
        take_all(kLast, job, reply);
    }
}

void record_failure(const char* step, Reply& reply) {
    reply.start_errno = errno != 0 ? errno : EINVAL;
    std::snprintf(reply.failed_step, sizeof reply.failed_step, "%s", step);
}

}  // namespace judge::runner
