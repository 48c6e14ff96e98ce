#pragma once

#include "engine/judging/test_program.h"

namespace judge {

// The files that a checker or an interactor is given, in a folder that it may write to.
struct JudgeFiles {
    explicit JudgeFiles(const fs::path& work_folder)
        : folder(work_folder),
          input(work_folder / "input"),
          output(work_folder / "output"),
          answer(work_folder / "answer"),
          feedback(work_folder / "feedback") {}

    fs::path folder, input, output, answer, feedback;
};

// Also clears the last case's feedback. A Kattis interactor takes its validator's arguments, and
// a testlib interactor its checker's.
RunSpec call_of(const Program& program, Protocol protocol, const JudgeFiles& files,
                const std::vector<std::string>& flags);

// What its exit status and its message mean. A crash or an overrun is ERROR.
Check check_of(const Program& program, Protocol protocol, const JudgeFiles& files,
               const RunResult& run);

}  // namespace judge
