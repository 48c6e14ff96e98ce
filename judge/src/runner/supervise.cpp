#include "runner/supervise.h"

#include <poll.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <ctime>
#include <utility>

#include "runner/back_end.h"
#include "runner/folder.h"
#include "runner/host.h"

namespace judge::runner {
namespace {

constexpr int kTickMs = 10;
constexpr unsigned kMostTasks = 512;
constexpr std::int64_t kNotMeasured = INT64_MAX;

std::int64_t now_us() {
    timespec time{};
    ::clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1'000'000LL + time.tv_nsec / 1000;
}

std::int64_t in_microseconds(timeval time) {
    return time.tv_sec * 1'000'000LL + time.tv_usec;
}

class LimitWatch {
  public:
    LimitWatch(pid_t child, const Job& job, int scratch)
        : child_(child), job_(job), scratch_(scratch) {}

    std::uint64_t peak_memory() const { return peak_memory_; }

    void renew(std::int64_t cpu_us) {
        allowed_cpu_us_ = cpu_us;
        earlier_cpu_ns_ = kNotMeasured;  // most inputs are over before the next look
        waited_us_ = idle_us_ = 0;
        empty_folder(scratch_);
    }

    bool is_due() const { return now_us() - last_tick_us_ >= kTickMs * 1000; }

    Stopped check() {
        const Request& request = job_.request;
        const FamilyUsage usage = measure_family(child_);
        count_time(usage);
        earlier_cpu_ns_ = std::min(earlier_cpu_ns_, usage.cpu_ns);
        peak_memory_ = std::max(peak_memory_, usage.memory_bytes);
        if (usage.tasks > kMostTasks) return Stopped::kTasks;
        if (usage.memory_bytes > request.memory_bytes) return Stopped::kMemory;
        if ((usage.cpu_ns - earlier_cpu_ns_) / 1000 > allowed_cpu_us_) return Stopped::kCpuTime;
        if (is_flooded(scratch_, 2 * request.file_bytes)) return Stopped::kFiles;
        const std::int64_t longest_wait_us = 20 * allowed_cpu_us_ + 30'000'000;
        if (idle_us_ > request.idle_us || waited_us_ > longest_wait_us) return Stopped::kIdle;
        return Stopped::kNo;
    }

  private:
    // Waiting for a core, or for the judge to read, is not idling, so a busy machine causes no
    // false TLE. Nor does a pause of the whole machine, since one tick counts for only a few.
    void count_time(const FamilyUsage& usage) {
        const std::int64_t now = now_us();
        const std::int64_t tick_us =
            std::min<std::int64_t>(now - std::exchange(last_tick_us_, now), 5 * kTickMs * 1000);
        if (usage.wants_cpu) return;
        const Peer& peer = job_.request.peer;
        const FamilyUsage other = peer.runner != 0 ? measure_peer(peer.runner) : FamilyUsage{};
        const bool peer_has_worked = std::exchange(peer_cpu_ns_, other.cpu_ns) != other.cpu_ns;
        if (other.wants_cpu || (peer.is_awaited && other.tasks > 0)) return;
        if (is_suspended(::getppid())) return;
        waited_us_ += tick_us;
        if (usage.waits_for_disk || other.waits_for_disk || peer_has_worked) return;
        if (holds_unread_bytes(job_.streams[1]) || holds_unread_bytes(job_.streams[2])) return;
        idle_us_ += tick_us;
    }

    pid_t child_;
    const Job& job_;
    int scratch_;
    std::int64_t allowed_cpu_us_ = job_.request.cpu_us;
    std::int64_t earlier_cpu_ns_ = 0;  // what a server took before its last renewal
    std::int64_t last_tick_us_ = now_us();
    std::int64_t peer_cpu_ns_ = 0;
    std::int64_t waited_us_ = 0;  // idle, or with an excuse that no CPU limit would end
    std::int64_t idle_us_ = 0;
    std::uint64_t peak_memory_ = 0;
};

// Leaves it unreaped, so that its id still names its process group.
bool has_ended(pid_t child) {
    char events[128];  // a signalfd takes no smaller read
    if (::read(child_events(), events, sizeof events) < 0) return false;
    siginfo_t info{};
    return ::waitid(P_PID, child, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid == child;
}

}  // namespace

void supervise(pid_t child, const Job& job, int scratch, Reply& reply) {
    LimitWatch watch(child, job, scratch);
    pollfd events[] = {
        {child_events(), POLLIN, 0}, {kJudgeSocket, POLLIN, 0}, {questions(), POLLIN, 0}};
    bool may_fork = false;
    while (reply.stopped == Stopped::kNo) {
        ::poll(events, 3, kTickMs);
        if (events[0].revents != 0 && has_ended(child)) break;
        // A renewal is sent before the fork that it permits, even if poll saw only the fork.
        while (events[1].revents != 0 || events[2].revents != 0) {
            Order order{};
            const ssize_t size = ::recv(kJudgeSocket, &order, sizeof order, MSG_DONTWAIT);
            if (size != sizeof order || order.kind != Order::Kind::kRenew) {
                if (size >= 0 || errno != EAGAIN) reply.stopped = Stopped::kOnRequest;
                break;
            }
            watch.renew(order.amount);
            ++reply.renewals;
            may_fork = true;
        }
        if (events[2].revents != 0 && answer_question(may_fork ? child : 0)) may_fork = false;
        if (reply.stopped == Stopped::kNo && watch.is_due()) reply.stopped = watch.check();
    }
    if (reply.stopped != Stopped::kNo) {
        reply.stack_bytes = stack_size_of(child);
        kill_outright(child);
    }
    kill_outright(-child);
    rusage usage{};
    ::wait4(child, &reply.wait_status, 0, &usage);
    reply.system_us = in_microseconds(usage.ru_stime);
    reply.cpu_us = in_microseconds(usage.ru_utime) + reply.system_us;
    reply.memory_bytes = std::max(peak_memory_in(usage), watch.peak_memory());
    sweep_family();
}

}  // namespace judge::runner
