#include "platform/runner_link.h"

#include <spawn.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstring>

#include "platform/back_end.h"
#include "platform/interrupt.h"
#include "platform/this_process.h"

namespace judge {
namespace {

// Each job holds a dozen descriptors, and the usual soft limit is 1024.
bool allow_many_open_files() {
    constexpr rlim_t kEnough = 8192;
    rlimit limit{};
    if (::getrlimit(RLIMIT_NOFILE, &limit) != 0) return false;
    limit.rlim_cur = std::clamp(kEnough, limit.rlim_cur, limit.rlim_max);
    return ::setrlimit(RLIMIT_NOFILE, &limit) == 0;
}

// Nothing of ours is passed on: no environment or ignored signal. It closes our descriptors itself.
pid_t spawn_runner(const Fd& socket, const char* kind, const fs::path& parent_folder) {
    const fs::path program = companion_program("judge-runner");
    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    for (const int stream : {0, 1, 2}) {
        ::posix_spawn_file_actions_adddup2(&actions, socket.get(), stream);
    }
    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    sigset_t all;
    sigfillset(&all);
    ::posix_spawnattr_setsigdefault(&attributes, &all);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);
    const char* arguments[] = {program.c_str(), kind, parent_folder.c_str(), nullptr};
    char* no_environment[] = {nullptr};
    pid_t process = 0;
    const int error = ::posix_spawn(&process, program.c_str(), &actions, &attributes,
                                    const_cast<char**>(arguments), no_environment);
    ::posix_spawn_file_actions_destroy(&actions);
    ::posix_spawnattr_destroy(&attributes);
    errno = error;
    if (error != 0) throw_errno("runner.cannot_start", program);
    return process;
}

}  // namespace

void RunnerLink::spawn(const char* kind, const fs::path& parent_folder) {
    [[maybe_unused]] static const bool once = allow_many_open_files();
    auto [ours, theirs] = make_sockets(SOCK_STREAM);
    process_ = spawn_runner(theirs, kind, parent_folder);
    socket_ = std::move(ours);
    remember_runner({socket_.get(), process_});
}

void RunnerLink::hang_up() {
    if (!socket_) return;
    // Until it has cleaned up, an interrupt must still find it.
    ::shutdown(socket_.get(), SHUT_WR);
    siginfo_t ended{};
    while (::waitid(P_PID, process_, &ended, WEXITED | WNOWAIT) < 0 && errno == EINTR) continue;
    forget_runner({socket_.get(), process_});
    wait_here_if_interrupted();
    socket_.close();
    ::waitpid(process_, nullptr, 0);
}

bool RunnerLink::send(std::string packet, std::initializer_list<int> streams) {
    const std::size_t size = streams.size() * sizeof(int);
    alignas(cmsghdr) char control[CMSG_SPACE(8 * sizeof(int))] = {};
    iovec data{packet.data(), packet.size()};
    msghdr header{.msg_iov = &data,
                  .msg_iovlen = 1,
                  .msg_control = control,
                  .msg_controllen = static_cast<socklen_t>(CMSG_SPACE(size))};
    cmsghdr* rights = CMSG_FIRSTHDR(&header);
    rights->cmsg_level = SOL_SOCKET;
    rights->cmsg_type = SCM_RIGHTS;
    rights->cmsg_len = CMSG_LEN(size);
    std::memcpy(CMSG_DATA(rights), streams.begin(), size);
    const ssize_t sent = ::sendmsg(socket_.get(), &header, MSG_NOSIGNAL);
    return sent >= 0 && send(std::string_view(packet).substr(sent));
}

bool RunnerLink::send(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t sent = ::send(socket_.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) return false;
        bytes.remove_prefix(std::max<ssize_t>(sent, 0));
    }
    return true;
}

bool RunnerLink::receive(void* packet, std::size_t size) {
    ssize_t received = 0;
    do {
        received = ::recv(socket_.get(), packet, size, MSG_WAITALL);
    } while (received < 0 && errno == EINTR);
    wait_here_if_interrupted();
    return received == static_cast<ssize_t>(size);
}

}  // namespace judge
