#pragma once

#include <string>
#include <vector>

#include "base/message.h"
#include "model/command_line.h"
#include "model/verdict.h"

// What a result in which no case failed is worth.
namespace judge {

enum class Scope { kEverything, kFixedCases, kChosenCases, kSearch };

// What answered the generated inputs.
enum class Basis { kNothing, kBrute, kReference, kSolutionItself, kInteractor };

enum class FullSize { kUnknown, kMissed, kReached };

// Where a statement does not bound the tests in one input, BOJ's data seldom hold more.
inline constexpr std::int64_t kMostLikelyTests = 1000;

// Why nobody is blamed for a failure on an input that BOJ may not use.
enum class Dispute {
    kNone,
    kReferences,
    kTightLimit,
    kRounding,
    kAnswerBounds,
    kUnlikeSamples,
    kManyTests,
    kUngradedSample
};

// What was tested. It is plain data, so that `judge copy` can keep that of the last run.
struct TestFacts {
    Scope scope = Scope::kEverything;
    Basis basis = Basis::kNothing;
    bool can_generate = false;
    bool has_spec = false;
    bool may_add_library = false;   // none has been added, and one might hold tests
    bool has_secret_cases = false;  // fixed ones, from a contest's own data
    bool is_exhaustive = false;
    FullSize full_size = FullSize::kUnknown;

    std::size_t fixed = 0;
    std::size_t generated = 0;  // for a search, its trials
    // Of the generated ones:
    std::size_t unanswered = 0;
    std::size_t undecided = 0;  // they differ from one of many right answers
    std::size_t disputed = 0;   // nobody is blamed for a failure
    std::size_t repeated = 0;   // they are the same as an earlier one
    std::size_t dropped = 0;    // besides them: inputs that were invalid, or could not be made
    Dispute dispute = Dispute::kNone;  // the last in its order that occurred

    bool checker_accepts_nonsense = false;
    bool declares_too_much = false;  // its globals are past the memory limit, though untouched
    bool is_estimated_late = false;  // on BOJ, though not surely enough for a TLE
    bool has_undefined_behaviour = false;
    bool limits_assumed = false;
    bool needs_assumed_time = false;  // it passed only by a bonus that the problem may withhold
    bool needs_assumed_memory = false;
    bool may_be_interactive = false;

    std::size_t compared() const { return generated - unanswered - undecided - disputed; }
    // Too few different inputs were tried for the lack of a failure to mean anything.
    bool is_thin() const;
};

struct Assessment {
    Verdict verdict = Verdict::kAC;  // or UNCHECKED
    Message why_not_green;
    Message tested_on;                 // "4 fixed + 60 generated"
    std::vector<Message> gaps;         // what the tests leave unproved, the widest first
    std::vector<Message> assumptions;  // about the problem, on which the pass rests
    std::string next;                  // the one command that would prove most

    bool is_weak() const { return !next.empty(); }
};

Assessment assess(const TestFacts& facts, const Subject& subject);

}  // namespace judge
