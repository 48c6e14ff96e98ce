#pragma once

#include <optional>

#include "model/results.h"
#include "model/run_result.h"

namespace judge {

// The verdict that a run earns whatever it printed. None if its output is to decide.
std::optional<Verdict> verdict_of_run(const RunResult& run, const Limits& limits,
                                      const Language& language);

// `dialogue` is the interactor's verdict; `interactor_ended_first` says who left the dialogue.
Verdict verdict_of_dialogue(std::optional<Verdict> of_run, Verdict dialogue,
                            bool interactor_ended_first);

// What a run would take on BOJ, where a write call costs far more, and other work `slowdown` times
// as much. None if neither adds anything.
std::optional<Estimate> estimate_on_boj(const RunResult& run, Duration write_cost, double slowdown);

// Whether that is past the time limit by more than the estimate may be off.
bool is_late_on_boj(RunResult run, Duration write_cost, double slowdown, const Limits& limits);

// Whether a run that overran its memory did so on the stack.
bool overflowed_stack(const RunResult& run, const Limits& limits);

// It finished, and is late by less than machines differ.
bool is_narrow_overrun(const CaseResult& result, const Limits& limits);

}  // namespace judge
