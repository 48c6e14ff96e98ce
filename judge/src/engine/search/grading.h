#pragma once

#include "engine/search/sources.h"

namespace judge {

enum class Stopping { kNever, kAtTimeOut, kAtFailure };

struct GradeOptions {
    bool fixed_only = false;
    bool replays_counterexamples = false;
    Stopping stopping =
        Stopping::kAtTimeOut;  // among fixed cases; generated ones stop at any failure
    std::vector<std::string> only_cases;
    JudgeOptions judging;
    std::atomic<std::size_t>* cases_judged = nullptr;  // for a display of progress
};

struct Grades : Evaluation {
    Message fault;            // why the generated cases could not all be judged
    std::size_t skipped = 0;  // fixed cases, after the one that stopped the grading
    std::vector<Message> notes;
};

// The fixed cases; if they pass, the planned ones.
Grades grade(Worker& worker, TestSuite& suite, const Program& program,
             const GradeOptions& options = {});

// For an audit: it stops at the first failure, and throws what would be ERROR.
Grades grade_or_throw(Worker& worker, TestSuite& suite, const Program& program);

}  // namespace judge
