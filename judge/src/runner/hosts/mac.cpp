#include <libproc.h>
#include <mach/mach_time.h>
#include <sys/proc.h>
#include <sys/stat.h>

#include <algorithm>

#include "runner/host.h"
#include "runner/protocol.h"

namespace judge::runner {

std::vector<pid_t> all_processes() {
    constexpr int kRoomForNewOnes = 1024;
    std::vector<pid_t> processes(std::max(0, ::proc_listallpids(nullptr, 0)) + kRoomForNewOnes);
    const int count =
        ::proc_listallpids(processes.data(), static_cast<int>(processes.size() * sizeof(pid_t)));
    processes.resize(std::max(0, count));
    return processes;
}

void measure_process(pid_t process, FamilyUsage& usage) {
    proc_taskinfo task{};
    if (::proc_pidinfo(process, PROC_PIDTASKINFO, 0, &task, sizeof task) != sizeof task) return;
    // Times come in ticks, which on Apple silicon are not nanoseconds.
    mach_timebase_info_data_t tick{};
    ::mach_timebase_info(&tick);
    const std::uint64_t ticks = task.pti_total_user + task.pti_total_system;
    usage.cpu_ns += static_cast<std::int64_t>(ticks * tick.numer / tick.denom);
    usage.memory_bytes += task.pti_resident_size;
    usage.tasks += task.pti_threadnum;
    usage.wants_cpu |= task.pti_numrunning > 0;
}

bool is_suspended(pid_t process) {
    proc_bsdinfo info{};
    return ::proc_pidinfo(process, PROC_PIDTBSDINFO, 0, &info, sizeof info) == sizeof info &&
           info.pbi_status == SSTOP;
}

std::uint64_t stack_size_of(pid_t /*process*/) {
    return 0;
}

std::uint64_t largest_stack() {
    return kLinkedStackBytes;
}

std::uint64_t peak_memory_in(const rusage& usage) {
    return usage.ru_maxrss;
}

// FIONREAD tells only of the end that it is asked of.
bool holds_unread_bytes(int stream) {
    struct stat status {};
    return ::fstat(stream, &status) == 0 && S_ISFIFO(status.st_mode) && status.st_size > 0;
}

}  // namespace judge::runner
