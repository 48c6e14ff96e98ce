// Starts, confines, limits, measures and reaps programs for the judge, one at a time.
// It is small and static because a child's peak memory starts at its parent's.

#include <fcntl.h>
#include <linux/capability.h>
#include <linux/securebits.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>

#include "runner/folder.h"
#include "runner/landlock.h"
#include "runner/seccomp.h"
#include "runner/start.h"
#include "runner/supervise.h"
#include "runner/write_counter.h"

namespace judge::runner {
namespace {

// In a session of its own it outlives a killed judge, long enough to clean up.
int detach_and_watch_children() {
    ::setsid();
    ::prctl(PR_SET_CHILD_SUBREAPER, 1);
    ::prctl(PR_SET_DUMPABLE, 0);
    sigset_t signals;
    ::sigfillset(&signals);
    ::sigprocmask(SIG_SETMASK, &signals, nullptr);
    ::sigemptyset(&signals);
    ::sigaddset(&signals, SIGCHLD);
    return ::signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK);
}

void set_what_children_inherit(bool for_compilers) {
    // With fixed addresses, undefined behaviour does the same thing on every run.
    ::personality(ADDR_NO_RANDOMIZE);
    // Huge pages would count 2 MB for each byte touched in a large, sparsely used array.
    if (!for_compilers) ::prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
    // A limit of one byte also keeps a crash away from a slow system crash reporter.
    const rlimit no_core{1, 1};
    ::setrlimit(RLIMIT_CORE, &no_core);
    const rlimit open_files{1024, 1024};
    ::setrlimit(RLIMIT_NOFILE, &open_files);
    ::umask(022);
}

void drop_privileges() {
    // Otherwise each exec by root counts as privileged, which turns random addresses back on.
    ::prctl(PR_SET_SECUREBITS, SECBIT_NOROOT | SECBIT_NOROOT_LOCKED);
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    __user_cap_data_struct none[2] = {};
    ::syscall(SYS_capset, &header, none);
    ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
}

// Makes PARENT/judge-XXXXXX/scratch, and moves into it.
bool enter_scratch(const char* parent, Hello& hello) {
    std::strcpy(hello.folder_name, "judge-XXXXXX");
    return ::chdir(parent) == 0 && ::mkdtemp(hello.folder_name) != nullptr &&
           ::chdir(hello.folder_name) == 0 && ::mkdir("scratch", 0700) == 0 &&
           ::chdir("scratch") == 0;
}

void remove_own_folder(const char* parent, const Hello& hello) {
    if (::chdir(parent) != 0) return;
    empty_folder(::open(hello.folder_name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW));
    ::rmdir(hello.folder_name);
}

void serve(Landlock& landlock, WriteCounter& writes, bool filter_signals, int child_events) {
    const int scratch = ::open(".", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    for (Job job; receive_job(job);) {
        Reply reply{};
        Confinement confinement{.filter_signals = filter_signals};
        if (landlock.abi() > 0) {
            confinement.ruleset = landlock.ruleset_for(job);
            if (confinement.ruleset < 0) record_failure("landlock", reply);
        }
        const pid_t child = reply.start_errno == 0 ? start_program(job, confinement, reply) : -1;
        if (child > 0) supervise(child, job, child_events, scratch, reply);
        reply.write_calls = writes.calls_since_last_asked();
        ::send(kJudgeSocket, &reply, sizeof reply, MSG_NOSIGNAL);
        for (const int stream : job.streams) ::close(stream);
        empty_folder(scratch);
    }
}

Guests guests_called(const char* name) {
    if (std::strcmp(name, kForCompilers) == 0) return Guests::kCompilers;
    return std::strcmp(name, kForForkServers) == 0 ? Guests::kForkServers : Guests::kSolutions;
}

int run(Guests guests, const char* parent_folder) {
    const bool for_compilers = guests == Guests::kCompilers;
    WriteCounter writes;
    const int child_events = detach_and_watch_children();
    set_what_children_inherit(for_compilers);
    drop_privileges();
    Landlock landlock;
    Hello hello{.landlock_abi = landlock.abi(), .counts_writes = writes.works()};
    if (!enter_scratch(parent_folder, hello)) hello.folder_errno = errno;
    hello.has_seccomp = install_filter(guests, landlock.abi());
    rlimit stack{};
    ::getrlimit(RLIMIT_STACK, &stack);
    hello.largest_stack = stack.rlim_max;
    ::send(kJudgeSocket, &hello, sizeof hello, MSG_NOSIGNAL);
    if (hello.folder_errno == 0) {
        serve(landlock, writes,
              hello.has_seccomp && !for_compilers && landlock.abi() < kLandlockWithSignals,
              child_events);
    }
    remove_own_folder(parent_folder, hello);
    return 0;
}

}  // namespace
}  // namespace judge::runner

int main(int count, char** arguments) {
    if (count != 3) return 2;
    return judge::runner::run(judge::runner::guests_called(arguments[1]), arguments[2]);
}
