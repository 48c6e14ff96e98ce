#pragma once

#include <map>

#include "engine/judging/programs.h"

namespace judge {

// How many times as long BOJ takes as this machine does. A language's yardstick is timed the first
// time that a run is slow enough for it to matter. Thread-safe.
class Slowdowns {
  public:
    explicit Slowdowns(Session& session) : session_(session) {}

    // 1 if it is unknown, or would change nothing.
    double of(Worker& worker, const Program& program, const RunResult& run);

  private:
    Session& session_;
    std::mutex mutex_;
    std::map<std::string, double> by_language_;
};

}  // namespace judge
