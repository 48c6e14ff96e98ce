#include "runner/back_end.h"

#include <linux/capability.h>
#include <linux/securebits.h>
#include <sched.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <optional>

#include "runner/child_setup.h"
#include "runner/linux/landlock.h"
#include "runner/linux/seccomp.h"
#include "runner/linux/write_counter.h"

namespace judge::runner {
namespace {

int watch_descendants() {
    ::prctl(PR_SET_CHILD_SUBREAPER, 1);
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    return ::signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK);
}

// Like the filter, these belong to the whole process.
struct Means {
    WriteCounter writes;
    int child_events = watch_descendants();
    Landlock landlock;
    int ruleset = -1;  // of the program that is being started
    Filtering filtering = Filtering::kNone;
};
std::optional<Means> means;

void make_runs_alike(Guests guests) {
    // With fixed addresses, undefined behaviour does the same thing on every run.
    ::personality(ADDR_NO_RANDOMIZE);
    // Huge pages would count 2 MB for each byte touched in a large, sparsely used array.
    if (guests != Guests::kCompilers) ::prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
}

void drop_privileges() {
    ::prctl(PR_SET_DUMPABLE, 0);
    // Otherwise each exec by root counts as privileged, which turns random addresses back on.
    ::prctl(PR_SET_SECUREBITS, SECBIT_NOROOT | SECBIT_NOROOT_LOCKED);
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    __user_cap_data_struct none[2] = {};
    ::syscall(SYS_capset, &header, none);
    ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
}

constexpr Step kConfinement[] = {
    {"prctl", [](const Job&) { return ::prctl(PR_SET_PDEATHSIG, SIGKILL) == 0; }},
    {"landlock", [](const Job&) { return means->ruleset < 0 || Landlock::enter(means->ruleset); }},
    {"seccomp", [](const Job&) {
         return means->filtering != Filtering::kAllButSignals || allow_only_own_signals();
     }}};

struct Child {
    const Job& job;
    Reply& reply;  // the child shares our memory until it calls exec
};

int run_child(void* argument) {
    const Child& child = *static_cast<const Child*>(argument);
    become_program(child.job, kConfinement, child.reply);
    ::_exit(127);
}

}  // namespace

void set_up_back_end(Guests guests, Hello& hello) {
    ::closefrom(STDERR_FILENO + 1);
    means.emplace();
    make_runs_alike(guests);
    drop_privileges();
    means->filtering = install_filter(guests, means->landlock.abi());
    hello.landlock_abi = means->landlock.abi();
    hello.has_seccomp = means->filtering != Filtering::kNone;
    hello.counts_writes = means->writes.works();
}

pid_t start_program(const Job& job, Reply& reply) {
    if (means->landlock.abi() > 0) {
        means->ruleset = means->landlock.ruleset_for(job);
        if (means->ruleset < 0) {
            record_failure("landlock", reply);
            return -1;
        }
    }
    alignas(16) static char stack[1 << 17];
    Child child{job, reply};
    const pid_t id = ::clone(run_child, stack + sizeof stack, CLONE_VM | CLONE_VFORK | SIGCHLD,
                             &child, runner_pass());
    if (id < 0) record_failure("clone", reply);
    if (reply.start_errno == 0) return id;
    if (id > 0) ::waitpid(id, nullptr, 0);
    return -1;
}

int child_events() {
    return means->child_events;
}

std::uint64_t write_calls_since_last_asked() {
    return means->writes.calls_since_last_asked();
}

void kill_outright(pid_t process_or_group) {
    ::syscall(SYS_kill, process_or_group, SIGKILL, 0, runner_pass());
}

void make_accessible(int parent, const char* folder) {
    ::syscall(SYS_fchmodat, parent, folder, 0700, runner_pass());
}

}  // namespace judge::runner
