#pragma once

#include <mutex>

#include "engine/judging/test_program.h"

namespace judge {

// It is trusted only on small inputs, so it gets little time, and any undefined behaviour stops it.
Program build_brute(Session& session, const Problem& problem, const fs::path& source);

// When to stop asking a slow program. One time-out may be the machine's; after two, no input as
// long as both is worth the wait. Thread-safe.
class BrutePatience {
  public:
    bool is_too_long(Bytes input) const;
    void note_time_out(Bytes input);

  private:
    mutable std::mutex mutex_;
    std::vector<Bytes> timed_out_on_;
};

}  // namespace judge
