// Starts, confines, limits, measures and reaps programs for the judge, one at a time.
// It is small, and static where it can be, because a child's peak memory starts at its parent's.

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>

#include "runner/back_end.h"
#include "runner/folder.h"
#include "runner/host.h"
#include "runner/supervise.h"

namespace judge::runner {
namespace {

// In a session of its own it outlives a killed judge, long enough to clean up.
void detach() {
    ::setsid();
    sigset_t signals;
    sigfillset(&signals);
    ::sigprocmask(SIG_SETMASK, &signals, nullptr);
}

void set_what_children_inherit() {
    // A limit of one byte also keeps a crash away from a slow system crash reporter.
    const rlimit no_core{1, 1};
    ::setrlimit(RLIMIT_CORE, &no_core);
    const rlimit open_files{1024, 1024};
    ::setrlimit(RLIMIT_NOFILE, &open_files);
    ::umask(022);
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

void serve() {
    const int scratch = ::open(".", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    for (Job job; receive_job(job);) {
        Reply reply{};
        const pid_t child = start_program(job, reply);
        if (child > 0) supervise(child, job, scratch, reply);
        reply.write_calls = write_calls_since_last_asked();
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
    detach();
    set_what_children_inherit();
    Hello hello{.largest_stack = largest_stack()};
    set_up_back_end(guests, hello);
    if (!enter_scratch(parent_folder, hello)) hello.folder_errno = errno;
    ::send(kJudgeSocket, &hello, sizeof hello, MSG_NOSIGNAL);
    if (hello.folder_errno == 0) serve();
    remove_own_folder(parent_folder, hello);
    return 0;
}

}  // namespace
}  // namespace judge::runner

int main(int count, char** arguments) {
    if (count != 3) return 2;
    return judge::runner::run(judge::runner::guests_called(arguments[1]), arguments[2]);
}
