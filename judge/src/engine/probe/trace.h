#pragma once

#include "engine/probe/probe.h"

namespace judge {

// Adds what a server's trace file holds. The program may have written anything there.
void read_trace(const Fd& file, Observation& observation);

}  // namespace judge
