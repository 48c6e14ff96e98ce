// The runner leads a session, and all that a program starts stays in it unless it calls setsid.

#include <unistd.h>

#include <algorithm>

#include "runner/back_end.h"
#include "runner/host.h"

namespace judge::runner {
namespace {

std::vector<pid_t> session_of(pid_t runner) {
    std::vector<pid_t> members = all_processes();
    std::erase_if(members, [&](pid_t one) { return one == runner || ::getsid(one) != runner; });
    return members;
}

}  // namespace

FamilyUsage measure_peer(pid_t runner) {
    FamilyUsage usage;
    for (const pid_t member : session_of(runner)) measure_process(member, usage);
    return usage;
}

FamilyUsage measure_family(pid_t /*child*/) {
    return measure_peer(::getpid());
}

// Orphans are not ours to reap, and stay listed until someone does: so it ends when none is new.
void sweep_family() {
    std::vector<pid_t> killed;
    for (bool found_more = true; found_more;) {
        found_more = false;
        for (const pid_t member : session_of(::getpid())) {
            if (std::count(killed.begin(), killed.end(), member) > 0) continue;
            kill_outright(member);
            killed.push_back(member);
            found_more = true;
        }
    }
}

}  // namespace judge::runner
