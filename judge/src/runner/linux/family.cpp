// The runner is a subreaper, so all that a program starts stays among its descendants.

#include <sys/wait.h>

#include "runner/back_end.h"
#include "runner/host.h"
#include "runner/hosts/proc_file.h"

namespace judge::runner {
namespace {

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
        measure_process(process, usage);
        for_each_thread(process, [&](pid_t thread) { add_children(process, thread, pending); });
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

void sweep_family() {
    for (pid_t reaped = 0; (reaped = ::waitpid(-1, nullptr, WNOHANG | __WALL)) >= 0;) {
        if (reaped > 0) continue;
        const std::vector<pid_t> children = children_of(::getpid());
        if (children.empty()) return;
        for (const pid_t child : children) kill_outright(child);
        ::waitpid(-1, nullptr, __WALL);
    }
}

}  // namespace judge::runner
