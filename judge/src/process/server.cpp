#include "process/server.h"

#include <cstring>

#include "platform/polling.h"
#include "platform/subprocess.h"
#include "servers/protocol.h"

namespace judge {

Server::Server(RunSpec spec, Runner::Kind kind)
    : spec_(std::move(spec)), kind_(kind), runner_(kind) {
    spec_.limits.cpu_time = std::chrono::hours(24);  // for all inputs together
    spec_.limits.file_size = spec_.limits.output + Bytes{1};
    write_at(trace_, Bytes{sizeof(servers::Trace)}, "!");
}

bool Server::start() {
    constexpr std::chrono::seconds kTimeToStart{10};
    if (control_) return true;
    if (kind_ == Runner::Kind::kForkServers && !runner_.protection().has_seccomp) return false;
    auto [ours, theirs] = make_packet_sockets();
    replace_content(input_, "");
    runner_.start(spec_, {input_.get(), output_.get(), theirs.get(), trace_.get()}, false);
    runner_.renew(kTimeToStart);
    control_ = std::move(ours);
    char greeting[2];
    if (next_packet(greeting).size() == 1) return true;
    stop();
    return false;
}

// Empty if the server ends first.
std::string_view Server::next_packet(std::span<char> buffer) {
    Awaited events[] = {{control_.get()}, {runner_.socket()}};
    wait_for_any(events);
    return events[0].is_ready ? read_waiting(control_.get(), buffer) : "";
}

RunResult Server::stop() {
    control_.close();
    runner_.stop();
    return runner_.finish();
}

std::optional<RunResult> Server::run(std::string_view input, Duration cpu_time) {
    // One that was left waiting may have been stopped as idle.
    for (int attempt = 0; attempt < 2 && start(); ++attempt) {
        constexpr char kEmptyHead[sizeof(servers::Trace::Head)] = {};
        replace_content(input_, input);
        replace_content(output_, "");
        write_at(trace_, {}, {kEmptyHead, sizeof kEmptyHead});
        runner_.renew(cpu_time);
        send_packet(control_.get(), "!");
        servers::Outcome outcome{};
        char packet[sizeof outcome + 1];
        if (next_packet(packet).size() == sizeof outcome) {
            std::memcpy(&outcome, packet, sizeof outcome);
            if (outcome.is_last != 0) stop();
            const ExitStatus status = exit_status_of(static_cast<int>(outcome.wait_status));
            return RunResult{.exit_code = status.code,
                             .signal = status.signal,
                             .cpu_time = Duration(outcome.cpu_us),
                             .memory = {static_cast<std::uint64_t>(outcome.memory_bytes)}};
        }
        const Stop limit = stop().stop;
        if (runner_.missed_renewal()) continue;
        if (limit == Stop::kNone || limit == Stop::kOutput) break;
        return RunResult{.stop = limit,
                         .cpu_time = limit == Stop::kCpuTime ? cpu_time : Duration{}};
    }
    return std::nullopt;
}

}  // namespace judge
