#pragma once

#include "engine/debug_run.h"

namespace judge {

// Judges one input, which it answers afresh. None if nothing can be said of it.
using Trial = std::function<std::optional<CaseResult>(Worker&, TestCase&)>;

// The smallest valid input found within `budget` on which `trial` still gives `verdict`.
TestCase shrink_failure(Worker& worker, Exam& exam, const TestCase& failed, Verdict verdict,
                        const Trial& trial, Duration budget);

// What lies behind a failure: undefined behaviour, a misuse of the input, or slow streams.
std::vector<Note> diagnose(Worker& worker, Exam& exam, const Submission& submission,
                           const TestCase& test, const CaseResult& result);

}  // namespace judge
