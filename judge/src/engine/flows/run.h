#pragma once

#include "engine/flows/judge_problem.h"
#include "model/reporter.h"

namespace judge {

// Judges the problems on all of the session's workers, and reports them in order from this thread.
// An id that does not exist is reported as ERROR, like any other broken problem.
void judge_problems(Session& session, const std::vector<Request>& requests,
                    const RunOptions& options, const std::vector<Reporter*>& reporters);

}  // namespace judge
