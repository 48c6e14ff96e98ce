#include <sys/ioctl.h>

#include <ctime>

#include "runner/host.h"
#include "runner/hosts/proc_file.h"

namespace judge::runner {
namespace {

// Returns the resident memory of the thread's process.
std::uint64_t measure_thread(pid_t process, pid_t thread, FamilyUsage& usage) {
    constexpr int kFieldsFromStateToResident = 21;
    const ProcFile stat(process, thread, "stat");
    const char* field = std::strrchr(stat.text(), ')');
    if (field == nullptr) return 0;
    field += 2;
    ++usage.tasks;
    usage.wants_cpu |= *field == 'R';
    usage.waits_for_disk |= *field == 'D';
    for (int i = 0; i < kFieldsFromStateToResident && field != nullptr; ++i) {
        field = std::strchr(field + 1, ' ');
    }
    return field == nullptr ? 0 : std::strtoull(field, nullptr, 10) * ::getpagesize();
}

}  // namespace

std::vector<pid_t> all_processes() {
    std::vector<pid_t> processes;
    for_each_id_in("/proc", [&](pid_t process) { processes.push_back(process); });
    return processes;
}

void measure_process(pid_t process, FamilyUsage& usage) {
    clockid_t clock{};
    timespec used{};
    if (::clock_getcpuclockid(process, &clock) == 0 && ::clock_gettime(clock, &used) == 0) {
        usage.cpu_ns += used.tv_sec * 1'000'000'000LL + used.tv_nsec;
    }
    std::uint64_t resident = 0;  // a main thread that has ended shows none
    for_each_thread(process, [&](pid_t thread) {
        resident = std::max(resident, measure_thread(process, thread, usage));
    });
    usage.memory_bytes += resident;
}

bool is_suspended(pid_t process) {
    const ProcFile stat(process, process, "stat");
    const char* name_end = std::strrchr(stat.text(), ')');
    return name_end != nullptr && name_end[2] == 'T';
}

std::uint64_t stack_size_of(pid_t process) {
    const ProcFile status(process, process, "status");
    const char* line = std::strstr(status.text(), "VmStk:");
    return line == nullptr ? 0 : std::strtoull(line + std::strlen("VmStk:"), nullptr, 10) * 1024;
}

std::uint64_t largest_stack() {
    rlimit stack{};
    ::getrlimit(RLIMIT_STACK, &stack);
    return stack.rlim_max;
}

std::uint64_t peak_memory_in(const rusage& usage) {
    return static_cast<std::uint64_t>(usage.ru_maxrss) * 1024;
}

bool holds_unread_bytes(int stream) {
    int count = 0;
    return ::fcntl(stream, F_GETPIPE_SZ) > 0 && ::ioctl(stream, FIONREAD, &count) == 0 && count > 0;
}

}  // namespace judge::runner
