#pragma once

#include "diagnose/ending.h"
#include "engine/judging/programs.h"

// References, generators, validators, checkers and interactors: the programs that do the testing.
namespace judge {

// What is made a crash in C and C++, at little cost.
enum class Traps { kNothing, kOverflow, kUndefined };

// With generous limits, and with its assertions on. Throws if it does not compile.
Program build_test_program(Session& session, const Problem& problem, const fs::path& source,
                           Traps traps = Traps::kNothing);

Ending ending_of(const Program& program, const RunResult& run);

// It exited with 0, and no thread of it died on the way.
bool has_done_its_job(const Program& program, const RunResult& run);

// For one that has not: its name, the cause, and the end of its stderr.
Message fault_of(const Program& program, const RunResult& run);

}  // namespace judge
