#include "process/runner.h"

#include <algorithm>

#include "platform/file_system.h"
#include "platform/interrupt.h"
#include "platform/polling.h"
#include "platform/subprocess.h"
#include "process/capture.h"

namespace judge {
namespace {

fs::path writable_temporary_folder() {
    const std::vector<fs::path> places = temporary_places();
    return *std::find_if(places.begin(), places.end() - 1,
                         [](const fs::path& place) { return may(Use::kAddFiles, place); });
}

std::string bytes_of(const runner::Order& order) {
    return {reinterpret_cast<const char*>(&order), sizeof order};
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
    return bytes_of({runner::Order::Kind::kStart, std::ssize(packet)}) + packet;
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

Runner::Runner(Kind kind, bool has_spare_core)
    : kind_(kind), has_spare_core_(has_spare_core), parent_folder_(writable_temporary_folder()) {
    spawn();
}

void Runner::spawn() {
    constexpr const char* kNames[] = {runner::kForSolutions, runner::kForCompilers,
                                      runner::kForForkServers};
    link_.spawn(kNames[static_cast<int>(kind_)], parent_folder_);
}

// Something killed it, perhaps for lack of memory. That costs one problem, not all that follow.
void Runner::replace_and_throw() {
    link_.hang_up();
    if (const auto lost = std::exchange(hello_, std::nullopt); lost && lost->folder_errno == 0) {
        std::error_code ignored;
        fs::remove_all(parent_folder_ / lost->folder_name, ignored);
    }
    work_folder_.clear();
    spawn();
    throw Error("runner.lost");
}

void Runner::receive(void* packet, std::size_t size) {
    if (!link_.receive(packet, size)) replace_and_throw();
}

const runner::Hello& Runner::hello() {
    if (!hello_) {
        runner::Hello received{};
        receive(&received, sizeof received);
        hello_ = received;
    }
    if (const int error = hello_->folder_errno) {
        throw Error("file.cannot_write", parent_folder_, std::generic_category().message(error));
    }
    return *hello_;
}

const fs::path& Runner::work_folder() {
    if (work_folder_.empty()) {
        work_folder_ = parent_folder_ / hello().folder_name / "work";
        // Not its parents: after Ctrl-C that would bring back what the runner has removed.
        make_private_folder(work_folder_);
    }
    return work_folder_;
}

Protection Runner::protection() {
    return {hello().landlock_abi, hello().has_seccomp, hello().counts_writes,
            Bytes{hello().largest_stack}};
}

void Runner::start(const RunSpec& spec, std::initializer_list<int> streams, bool input_is_on_disk,
                   runner::Peer peer) {
    program_ = spec.command.arguments.front();
    unheard_renewals_ = 0;
    const bool sent = link_.send(packet_for(spec, input_is_on_disk, peer), streams);
    hello();
    wait_here_if_interrupted();
    if (!sent) replace_and_throw();
}

void Runner::renew(Duration cpu_time) {
    link_.send(bytes_of({runner::Order::Kind::kRenew, cpu_time.count()}));
    ++unheard_renewals_;
}

void Runner::stop() {
    link_.send(bytes_of({runner::Order::Kind::kStop}));
}

RunResult Runner::finish() {
    runner::Reply reply{};
    receive(&reply, sizeof reply);
    if (reply.start_errno != 0) {
        throw Error("runner.step_failed", program_, reply.failed_step,
                    std::generic_category().message(reply.start_errno));
    }
    unheard_renewals_ -= reply.renewals;
    const ExitStatus status = exit_status_of(reply.wait_status);
    return {.stop = stop_of(reply.stopped),
            .exit_code = status.code,
            .signal = status.signal,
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
    constexpr Milliseconds kLookEvery{20};
    const Fd file = make_output_file();
    ErrorCapture errors;
    RunSpec roomy = spec;
    roomy.limits.file_size = std::max(spec.limits.file_size, spec.limits.output + Bytes{1});
    start(roomy, {input.file.get(), file.get(), errors.write_end()}, input.is_on_disk);
    RunningProgram running(*this);
    Awaited events[] = {{errors.read_end()}, {socket()}};
    while (!events[1].is_ready && size_of(file) <= spec.limits.output) {
        if (wait_for_any(events, kLookEvery) && events[0].is_ready) errors.read_some();
    }
    if (!events[1].is_ready) stop();
    RunResult result = running.finish();
    result.output_size = size_of(file);
    if (result.output_size > spec.limits.output) result.stop = Stop::kOutput;
    errors.finish_into(result);
    std::string buffer(kilobytes(64).count, '\0');
    for (Bytes passed; passed <= spec.limits.output;) {
        const std::string_view chunk = read_at(file, passed, buffer);
        if (chunk.empty()) break;
        output(chunk);
        passed.count += chunk.size();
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
    Awaited events[] = {{printed.read_end()}, {errors.read_end()}, {socket()}};
    // The end of the process decides, never the end of its pipes.
    while (!events[2].is_ready) {
        // A short answer is usually a program's last act, and waking a core that has gone idle
        // takes a tenth as long as a tiny case does.
        if (has_spare_core_ && size > Bytes{} && size < kilobytes(4))
            spin_until_any(events, Duration(300));
        wait_for_any(events);
        if (events[0].is_ready) pass_output_on();
        if (events[1].is_ready) errors.read_some();
    }
    RunResult result = running.finish();
    while (size <= spec.limits.output && pass_output_on()) continue;
    if (size > spec.limits.output && result.stop == Stop::kNone) result.stop = Stop::kOutput;
    result.output_size = size;
    errors.finish_into(result);
    return result;
}

}  // namespace judge
