#pragma once

#include "engine/judging/lazy_program.h"

namespace judge {

// A program that prints an input. Thread-safe.
class Generator : public LazyProgram {
  public:
    Generator(Session& session, const Problem& problem, Remarks& remarks, const fs::path& source)
        : LazyProgram(session, problem, remarks, source), timesheet_(session.timesheet) {}

    bool takes_seed() const;
    // False if it is a library's, and failed. Throws if the user's own does.
    bool run(Worker& worker, std::uint64_t seed, const Sink& sink) const;

  private:
    Timesheet& timesheet_;
    mutable std::atomic<int> failures_in_a_row_ = 0;
};

}  // namespace judge
