#pragma once

#include "engine/flows/solution.h"

// Why BOJ might not agree with a verdict.
namespace judge {

std::vector<Note> source_notes(const Submission& submission);

bool may_be_interactive(const Problem& problem, const Submission& submission);

// The answer may be wrong, or the problem of another kind than it is taken for.
std::vector<Note> doubts_about_failure(const Solution& solution, const CaseResult& failure);

// Slow ways to read and write, as far as this case gives them a part in its time.
std::vector<Note> slow_io_notes(const Submission& submission, const CaseResult& result,
                                const CaseText& input);

}  // namespace judge
