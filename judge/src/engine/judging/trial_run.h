#pragma once

#include "engine/judging/programs.h"
#include "engine/judging/test_case.h"

namespace judge {

// What a debug build did with an input that has no answer.
struct TrialRun {
    std::string output;
    RunResult run;
    std::optional<Verdict> failure;
    Message cause;
};

TrialRun run_on_trial(Worker& worker, const Program& program, const CaseText& input,
                      Bytes output_limit);

}  // namespace judge
