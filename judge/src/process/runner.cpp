#include "process/runner.h"

#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <span>

#include "base/files.h"
#include "platform/interrupt.h"
#include "process/capture.h"

namespace judge {
namespace {

fs::path writable_temporary_folder() {
    for (const std::string& folder :
         {environment_variable("TMPDIR"), std::string("/tmp"), std::string("/var/tmp")}) {
        if (folder.starts_with('/') && ::access(folder.c_str(), W_OK | X_OK) == 0) return folder;
    }
    return "/dev/shm";
}

// Each job holds a dozen descriptors, and the usual soft limit is 1024.
bool allow_many_open_files() {
    constexpr rlim_t kEnough = 8192;
    rlimit limit{};
    if (::getrlimit(RLIMIT_NOFILE, &limit) != 0) return false;
    limit.rlim_cur = std::clamp(kEnough, limit.rlim_cur, limit.rlim_max);
    return ::setrlimit(RLIMIT_NOFILE, &limit) == 0;
}

// Nothing of ours is passed on: no environment, descriptor, or ignored signal.
pid_t spawn_runner(const Fd& socket, Runner::Kind kind, const fs::path& parent_folder) {
    const fs::path program = companion_program("judge-runner");
    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    for (const int stream : {0, 1, 2}) {
        ::posix_spawn_file_actions_adddup2(&actions, socket.get(), stream);
    }
    ::posix_spawn_file_actions_addclosefrom_np(&actions, 3);
    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    sigset_t all;
    ::sigfillset(&all);
    ::posix_spawnattr_setsigdefault(&attributes, &all);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);
    const char* arguments[] = {
        program.c_str(),
        kind == Runner::Kind::kCompilers ? runner::kForCompilers : runner::kForSolutions,
        parent_folder.c_str(), nullptr};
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

// Waking a core that has gone idle takes a tenth as long as a tiny case does.
void stay_awake_for(std::span<pollfd> events) {
    const auto until = Clock::now() + std::chrono::microseconds(300);
    while (::poll(events.data(), events.size(), 0) == 0 && Clock::now() < until) ::sched_yield();
}

std::string packet_for(const RunSpec& spec, bool input_is_on_disk, runner::Peer peer) {
    const Command& command = spec.command;
    const runner::Request request{
        .cpu_us = spec.limits.cpu_time.count(),
        .idle_us = spec.limits.idle_time.count(),
        .memory_bytes = spec.limits.memory.count,
        .stack_bytes = spec.limits.stack.count,
        .file_bytes = spec.limits.file_size.count,
        .argument_count = static_cast<std::uint32_t>(command.arguments.size()),
        .environment_count = static_cast<std::uint32_t>(command.environment.size()),
        .readable_count = static_cast<std::uint32_t>(command.readable.size()),
        .peer = peer,
        .input_is_on_disk = input_is_on_disk};
    std::string packet(reinterpret_cast<const char*>(&request), sizeof request);
    packet.append(spec.folder.c_str()).push_back('\0');
    for (const auto* strings : {&command.arguments, &command.environment, &command.readable}) {
        for (const std::string& text : *strings) packet.append(text.c_str()).push_back('\0');
    }
    if (packet.size() > runner::kLargestPacket) {
        throw Error("runner.command_too_long", command.arguments.front());
    }
    return packet;
}

Stop stop_of(runner::Stopped stopped) {
    switch (stopped) {
        case runner::Stopped::kNo: return Stop::kNone;
        case runner::Stopped::kCpuTime: return Stop::kCpuTime;
        case runner::Stopped::kIdle: return Stop::kIdle;
        case runner::Stopped::kMemory: return Stop::kMemory;
        case runner::Stopped::kOnRequest: return Stop::kOutput;
        case runner::Stopped::kTasks: return Stop::kTasks;
        case runner::Stopped::kFiles: return Stop::kFiles;
    }
    return Stop::kNone;
}

}  // namespace

fs::path companion_program(std::string_view name) {
    static const fs::path folder =
        fs::read_symlink("/proc/self/exe").parent_path().parent_path() / "libexec" / "judge";
    return folder / name;
}

Runner::Runner(Kind kind, bool has_spare_core)
    : kind_(kind), has_spare_core_(has_spare_core), parent_folder_(writable_temporary_folder()) {
    [[maybe_unused]] static const bool once = allow_many_open_files();
    spawn();
}

Runner::~Runner() {
    hang_up();
}

void Runner::spawn() {
    int ends[2];
    if (::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0) {
        throw_errno("system.call_failed", "socketpair");
    }
    Fd ours(ends[0]);
    process_ = spawn_runner(Fd(ends[1]), kind_, parent_folder_);
    socket_ = std::move(ours);
    remember_runner({socket_.get(), process_});
}

void Runner::hang_up() {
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

// Something killed it, perhaps for lack of memory. That costs one problem, not all that follow.
void Runner::replace_and_throw() {
    hang_up();
    if (const auto lost = std::exchange(hello_, std::nullopt); lost && lost->folder_errno == 0) {
        std::error_code ignored;
        fs::remove_all(parent_folder_ / lost->folder_name, ignored);
    }
    desk_.clear();
    spawn();
    throw Error("runner.lost");
}

void Runner::receive(void* packet, std::size_t size) {
    ssize_t received = 0;
    while ((received = ::recv(socket_.get(), packet, size, 0)) < 0 && errno == EINTR) continue;
    wait_here_if_interrupted();
    if (received != static_cast<ssize_t>(size)) replace_and_throw();
}

const runner::Hello& Runner::hello() {
    if (!hello_) {
        runner::Hello received{};
        receive(&received, sizeof received);
        hello_ = received;
    }
    errno = hello_->folder_errno;
    if (errno != 0) throw_errno("file.cannot_write", parent_folder_);
    return *hello_;
}

const fs::path& Runner::desk() {
    if (desk_.empty()) {
        desk_ = parent_folder_ / hello().folder_name / "desk";
        // Not its parents: after Ctrl-C that would bring back what the runner has removed.
        if (::mkdir(desk_.c_str(), 0700) != 0) throw_errno("file.cannot_write", desk_);
    }
    return desk_;
}

Protection Runner::protection() {
    return {hello().landlock_abi, hello().has_seccomp, hello().counts_writes,
            Bytes{hello().largest_stack}};
}

void Runner::start(const RunSpec& spec, const int (&streams)[3], bool input_is_on_disk,
                   runner::Peer peer) {
    program_ = spec.command.arguments.front();
    std::string packet = packet_for(spec, input_is_on_disk, peer);
    alignas(cmsghdr) char control[CMSG_SPACE(sizeof streams)] = {};
    iovec data{packet.data(), packet.size()};
    msghdr header{.msg_iov = &data,
                  .msg_iovlen = 1,
                  .msg_control = control,
                  .msg_controllen = sizeof control};
    cmsghdr* rights = CMSG_FIRSTHDR(&header);
    rights->cmsg_level = SOL_SOCKET;
    rights->cmsg_type = SCM_RIGHTS;
    rights->cmsg_len = CMSG_LEN(sizeof streams);
    std::memcpy(CMSG_DATA(rights), streams, sizeof streams);
    const bool sent = ::sendmsg(socket_.get(), &header, MSG_NOSIGNAL) >= 0;
    hello();
    wait_here_if_interrupted();
    if (!sent) replace_and_throw();
}

void Runner::stop() {
    ::send(socket_.get(), "", 1, MSG_NOSIGNAL);
}

RunResult Runner::finish() {
    runner::Reply reply{};
    receive(&reply, sizeof reply);
    if (reply.start_errno != 0) {
        throw Error("runner.step_failed", program_, reply.failed_step,
                    std::generic_category().message(reply.start_errno));
    }
    const int status = reply.wait_status;
    return {.stop = stop_of(reply.stopped),
            .exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 0,
            .signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0,
            .cpu_time = Duration(reply.cpu_us),
            .system_time = Duration(reply.system_us),
            .write_calls = reply.write_calls,
            .memory = {reply.memory_bytes},
            .stack = {reply.stack_bytes}};
}

RunningProgram::~RunningProgram() {
    if (runner_ == nullptr) return;
    runner_->stop();
    try {
        runner_->finish();
    } catch (const Error&) {
        return;  // the exception that is passing by says more
    }
}

RunResult Runner::run_into_file(const RunSpec& spec, const StandardInput& input,
                                const Sink& output) {
    constexpr int kLookEveryMs = 20;
    const Fd file(::memfd_create("output", MFD_CLOEXEC));
    if (!file) throw_errno("system.call_failed", "memfd_create");
    ErrorCapture errors;
    RunSpec roomy = spec;
    roomy.limits.file_size = std::max(spec.limits.file_size, spec.limits.output + Bytes{1});
    start(roomy, {input.file.get(), file.get(), errors.write_end()}, input.is_on_disk);
    RunningProgram running(*this);
    pollfd events[] = {{errors.read_end(), POLLIN, 0}, {socket(), POLLIN, 0}};
    while (events[1].revents == 0 && size_of(file) <= spec.limits.output) {
        if (::poll(events, 2, kLookEveryMs) > 0 && events[0].revents != 0) errors.read_some();
    }
    if (events[1].revents == 0) stop();
    RunResult result = running.finish();
    result.output_size = size_of(file);
    if (result.output_size > spec.limits.output) result.stop = Stop::kOutput;
    errors.finish_into(result);
    std::string chunk(kilobytes(64).count, '\0');
    for (Bytes passed; passed <= spec.limits.output;) {
        const ssize_t count = ::pread(file.get(), chunk.data(), chunk.size(), passed.count);
        if (count <= 0) break;
        output({chunk.data(), static_cast<std::size_t>(count)});
        passed.count += count;
    }
    return result;
}

RunResult Runner::run(const RunSpec& spec, const StandardInput& input, const Sink& output) {
    if (spec.output_is_file) return run_into_file(spec, input, output);
    std::unique_ptr<Outputs> own = spare_ ? std::move(spare_) : std::make_unique<Outputs>();
    Capture& printed = own->printed;
    ErrorCapture& errors = own->errors;
    const int error_stream = spec.errors_are_output ? printed.write_end() : errors.write_end();
    start(spec, {input.file.get(), printed.write_end(), error_stream}, input.is_on_disk);
    RunningProgram running(*this);
    // While the program starts, this thread would only wait.
    spent_ = std::move(own);
    spare_ = std::make_unique<Outputs>();
    if (chore_) std::exchange(chore_, {})();
    Bytes size;
    const auto pass_output_on = [&] {
        const std::string_view chunk = printed.read();
        if (chunk.empty()) return false;
        if (size > spec.limits.output) return true;
        size.count += chunk.size();
        output(chunk);
        if (size > spec.limits.output) stop();
        return true;
    };
    pollfd events[] = {
        {printed.read_end(), POLLIN, 0}, {errors.read_end(), POLLIN, 0}, {socket(), POLLIN, 0}};
    // The end of the process decides, never the end of its pipes.
    while (events[2].revents == 0) {
        // A short answer is usually a program's last act.
        if (has_spare_core_ && size > Bytes{} && size < kilobytes(4)) stay_awake_for(events);
        if (::poll(events, 3, -1) < 0) continue;
        if (events[0].revents != 0) pass_output_on();
        if (events[1].revents != 0) errors.read_some();
    }
    RunResult result = running.finish();
    while (size <= spec.limits.output && pass_output_on()) continue;
    if (size > spec.limits.output && result.stop == Stop::kNone) result.stop = Stop::kOutput;
    result.output_size = size;
    errors.finish_into(result);
    return result;
}

}  // namespace judge
