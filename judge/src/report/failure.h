#pragma once

#include "model/results.h"
#include "report/words.h"

// A failure in plain text, for the reports that are read away from a terminal.
namespace judge {

// The words of the case that failed, or else of the problem, or else the compiler's first error.
Message failure_cause(const ProblemResult& problem);

// Whole lines: the input, the difference and the diagnoses. `failure` may be null.
std::string failure_details(const ProblemResult& problem, const CaseResult* failure, Locale locale);

// The line of the source that is to blame, or 0.
std::size_t failure_line(const ProblemResult& problem);

// The notes that point at a line, other than the diagnoses of a failure.
std::vector<Note> warnings_about(const ProblemResult& problem);

}  // namespace judge
