#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/assessment.h"
#include "model/problem.h"
#include "model/run_result.h"
#include "model/verdict.h"

namespace judge {

// A piece of one line, in raw bytes, cut between characters.
struct LineExcerpt {
    std::string text;
    std::size_t mark = 0;  // the offset in `text` of the first byte that differs
    bool cut_before = false;
    bool cut_after = false;
    bool at_end = false;  // there is no such line: the text had ended
};

// Where an output first departs from the answer. The place is the output's, from 1, in characters.
struct Difference {
    std::uint64_t line = 1;
    std::uint64_t column = 1;
    LineExcerpt expected;
    LineExcerpt actual;
};

// What a comparer, a checker or an interactor made of an output.
struct Check {
    Verdict verdict = Verdict::kAC;
    Message message;
    std::optional<Difference> difference;
    std::vector<Message> notes;
};

// The start of a text that may be long.
struct Excerpt {
    std::string text;
    Bytes full_size;

    bool is_whole() const { return text.size() >= full_size.count; }
};

// What a report shows of a case that did not pass.
struct Evidence {
    Excerpt input;
    std::optional<Excerpt> expected;
    Excerpt output;
    std::optional<Difference> difference;
    std::string dialogue;  // the last lines: "< " starts the interactor's, "> " the solution's
    Message description;   // of an input that is too long to show
};

// What a run would take on BOJ.
struct Estimate {
    std::uint64_t calls = 0;  // the writes that are charged
    double slowdown = 1;      // of the rest
    Duration time{};
    bool is_mostly_writes = false;  // they add more than the slowdown does
};

struct CaseResult {
    std::string name;
    bool generated = false;
    Verdict verdict = Verdict::kAC;
    bool is_undecided = false;         // UNCHECKED, as it differs from one of many right answers
    bool is_estimated = false;         // TLE by `on_boj` alone
    bool is_by_sanitizer = false;      // RE by a sanitizer's finding alone
    Dispute dispute = Dispute::kNone;  // any other makes it UNCHECKED
    Stop stop = Stop::kNone;
    Duration time{};
    std::optional<Estimate> on_boj;
    Bytes memory;
    Message message;
    std::vector<Message> notes;
    std::string errors;  // the solution's stderr, kept on failure or on request
    std::optional<Evidence> evidence;

    Duration time_on_boj() const { return on_boj ? on_boj->time : time; }
    bool is_late_by_writes() const { return is_estimated && on_boj && on_boj->is_mostly_writes; }
    // An UNCHECKED generated case ends no grading; `assess` weighs them all.
    bool fails() const {
        return verdict != Verdict::kAC && !(generated && verdict == Verdict::kUnchecked);
    }
};

// A note, with the line of the source that it is about (0 for none).
struct Note {
    Message message;
    std::size_t line = 0;
};

struct ProblemResult {
    std::string id;
    std::string title;
    Subject subject;
    Origins origins;
    fs::path source;
    std::string language;
    Limits limits;
    Verdict verdict = Verdict::kAC;
    Message message;  // why, where no case says it
    std::string compiler_output;
    std::vector<CaseResult> cases;
    std::size_t cases_skipped = 0;  // fixed ones, after a TLE
    TestFacts facts;
    Assessment worth;       // of those facts, if no case failed
    bool untested = false;  // only compiled, or not even that; it does not fail a run
    std::vector<Note> notes;

    // Found after the verdict, which they never change.
    std::vector<Note> diagnoses;
    std::optional<CaseResult> counterexample;  // the failing input, shrunk

    bool fails() const { return verdict != Verdict::kAC && !untested; }
    bool is_broken() const {
        for (const CaseResult& result : cases) {
            if (result.verdict == Verdict::kError) return true;
        }
        return verdict == Verdict::kError;
    }
    // Null if there is none.
    const CaseResult* first_failure() const {
        for (const CaseResult& result : cases) {
            if (result.fails()) return &result;
        }
        return nullptr;
    }
    // That one, or else the first that a checker would have to decide.
    const CaseResult* case_to_show() const {
        if (const CaseResult* failure = first_failure()) return failure;
        for (const CaseResult& result : cases) {
            if (result.is_undecided && verdict == Verdict::kUnchecked) return &result;
        }
        return nullptr;
    }
};

}  // namespace judge
