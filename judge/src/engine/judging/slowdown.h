#pragma once

#include "engine/judging/programs.h"

namespace judge {

// How many times as long BOJ would take for a run that has just ended; 1 if that is unknown, or
// would change nothing. A yardstick is timed each time, since a machine's speed changes with its
// load and its temperature.
double slowdown_of(Session& session, Worker& worker, const Program& program, const RunResult& run);

}  // namespace judge
