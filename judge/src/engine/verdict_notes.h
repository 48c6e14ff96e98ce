#pragma once

#include "engine/programs.h"
#include "engine/test_case.h"

// Why BOJ might not agree with a verdict.
namespace judge {

std::vector<Note> source_notes(const Submission& submission);

// Of a pass. `cases` holds at least the slowest and the largest.
std::vector<Note> near_limit_notes(const Submission& submission,
                                   const std::vector<CaseResult>& cases,
                                   const std::function<CaseText()>& longest_input);

// Adds what that pass takes for granted about the problem.
void add_assumptions(const Problem& problem, const Submission& submission,
                     const std::vector<CaseResult>& cases, TestFacts& facts);

// The answer may be wrong, or the problem of another kind than it is taken for.
std::vector<Note> doubts_about_failure(const Problem& problem, const Submission& submission,
                                       const CaseResult& failure);

// Slow ways to read and write, as far as this case gives them a part in its time.
std::vector<Note> slow_io_notes(const Submission& submission, const CaseResult& result,
                                const CaseText& input);

// `source` and `language` are those that the user gave, if any.
Subject subject_of(const Problem& problem, const fs::path& source, const std::string& language);

}  // namespace judge
