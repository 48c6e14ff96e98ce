#include "runner/family.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <vector>

#include "runner/folder.h"

namespace judge::runner {
namespace {

// One file of /proc/PROCESS/task/THREAD; empty once that has gone.
class ProcFile {
  public:
    ProcFile(pid_t process, pid_t thread, const char* name) {
        std::snprintf(text_, sizeof text_, "/proc/%d/task/%d/%s", process, thread, name);
        const int file = ::open(text_, O_RDONLY | O_CLOEXEC);
        text_[std::max<ssize_t>(0, ::read(file, text_, sizeof text_ - 1))] = '\0';
        ::close(file);
    }

    const char* text() const { return text_; }

  private:
    char text_[4096];
};

void add_children(pid_t process, pid_t thread, std::vector<pid_t>& found) {
    const ProcFile children(process, thread, "children");
    const char* cursor = children.text();
    for (char* end = nullptr;; cursor = end) {
        const auto child = static_cast<pid_t>(std::strtol(cursor, &end, 10));
        // The list ended, or was cut in the middle of a number.
        if (end == cursor || *end != ' ') return;
        found.push_back(child);
    }
}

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

void measure_process(pid_t process, FamilyUsage& usage, std::vector<pid_t>& pending) {
    clockid_t clock{};
    timespec used{};
    if (::clock_getcpuclockid(process, &clock) == 0 && ::clock_gettime(clock, &used) == 0) {
        usage.cpu_ns += used.tv_sec * 1'000'000'000LL + used.tv_nsec;
    }
    char path[32];
    std::snprintf(path, sizeof path, "/proc/%d/task", process);
    const int threads = ::open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    std::uint64_t resident = 0;  // a main thread that has ended shows none
    for_each_entry(threads, [&](const char* name) {
        const pid_t thread = std::atoi(name);
        resident = std::max(resident, measure_thread(process, thread, usage));
        add_children(process, thread, pending);
    });
    ::close(threads);
    usage.memory_bytes += resident;
}

std::vector<pid_t> children_of(pid_t runner) {
    std::vector<pid_t> children;
    add_children(runner, runner, children);
    return children;
}

FamilyUsage measure_with_descendants(std::vector<pid_t> pending) {
    FamilyUsage usage;
    while (!pending.empty()) {
        const pid_t process = pending.back();
        pending.pop_back();
        measure_process(process, usage, pending);
    }
    return usage;
}

}  // namespace

FamilyUsage measure_family(pid_t child) {
    std::vector<pid_t> children = children_of(::getpid());
    if (children.empty()) children.push_back(child);  // this kernel does not list children
    return measure_with_descendants(std::move(children));
}

FamilyUsage measure_peer(pid_t runner) {
    return measure_with_descendants(children_of(runner));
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

void sweep_family() {
    for (pid_t reaped = 0; (reaped = ::waitpid(-1, nullptr, WNOHANG | __WALL)) >= 0;) {
        if (reaped > 0) continue;
        const std::vector<pid_t> children = children_of(::getpid());
        if (children.empty()) return;
        for (const pid_t child : children) ::kill(child, SIGKILL);
        ::waitpid(-1, nullptr, __WALL);
    }
}

}  // namespace judge::runner
