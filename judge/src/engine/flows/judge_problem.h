#pragma once

#include "engine/search/grading.h"
#include "model/request.h"

namespace judge {

struct RunOptions {
    GradeOptions grading{.replays_counterexamples = true};
    bool sanitizes = false;        // passing cases too
    bool explains = true;          // shrinks and diagnoses a failure
    bool skips_templates = false;  // a source that is still the template is "not started"
};

// Judges one problem. `on_verdict` is called before a failure is looked into, if that is to be
// done. A fault of the problem or the machine is its verdict, ERROR.
ProblemResult judge_problem(Session& session, Worker& worker, const Request& request,
                            const RunOptions& options,
                            const std::function<void(const ProblemResult&)>& on_verdict);

}  // namespace judge
