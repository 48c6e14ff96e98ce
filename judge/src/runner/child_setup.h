#pragma once

#include <span>

#include "runner/job.h"

namespace judge::runner {

struct Step {
    const char* name;  // for the message, if it fails
    bool (*take)(const Job&);
};

// For a new child: takes the job's streams, folder and limits, then `confinement`, and calls exec.
// It returns only if a step fails, with the cause in `reply`.
void become_program(const Job& job, std::span<const Step> confinement, Reply& reply);

void record_failure(const char* step, Reply& reply);

}  // namespace judge::runner
