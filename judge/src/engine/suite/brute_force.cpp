#include "engine/suite/brute_force.h"

#include <algorithm>

namespace judge {

Program build_brute(Session& session, const Problem& problem, const fs::path& source) {
    Program brute = build_test_program(session, problem, source, Traps::kUndefined);
    brute.limits.time = std::chrono::milliseconds(brute.language().is_c_or_cpp() ? 650 : 1300);
    return brute;
}

bool BrutePatience::is_too_long(Bytes input) const {
    const std::lock_guard lock(mutex_);
    return std::ranges::count_if(timed_out_on_, [&](Bytes failed) { return failed <= input; }) >= 2;
}

void BrutePatience::note_time_out(Bytes input) {
    const std::lock_guard lock(mutex_);
    timed_out_on_.push_back(input);
}

}  // namespace judge
