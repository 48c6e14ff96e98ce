#include "engine/flows/verdict_notes.h"

#include "base/text.h"
#include "diagnose/notes.h"
#include "model/decide.h"
#include "problem/drafted_spec.h"

namespace judge {
namespace {

IoLoad load_of(const CaseText& input) {
    IoLoad load;
    bool is_in_word = false;
    drain(*input.open(), [&](std::string_view chunk) {
        for (const char c : chunk) {
            load.lines += c == '\n' ? 1 : 0;
            load.words += !is_in_word && !is_space(c) ? 1 : 0;
            is_in_word = !is_space(c);
        }
    });
    return load;
}

}  // namespace

std::vector<Note> source_notes(const Submission& submission) {
    const SourceFile& source = submission.request.source;
    std::vector<Note> notes = source_notes(submission.request.text, *source.language,
                                           source.path.filename(), submission.compiler_output);
    for (const Message& doubt : submission.doubts) notes.push_back({doubt});
    return notes;
}

std::vector<Note> slow_io_notes(const Submission& submission, const CaseResult& result,
                                const CaseText& input) {
    const Program& program = submission.program.value();
    IoLoad load = load_of(input);
    load.writes_matter =
        result.on_boj && program.write_cost() * result.on_boj->calls * 10 > program.limits.time;
    // Then it is not the reading that decides.
    if (result.is_late_by_writes()) load.words = load.lines = 0;
    return slow_io_notes(submission.request.text, program.language(), program.shown_name(), load);
}

// Neither Competitive Companion nor testcase.ac says so, and a sample then shows a dialogue.
bool may_be_interactive(const Problem& problem, const Submission& submission) {
    const ProblemConfig& config = problem.config;
    if (config.interactor || config.is_known_not_interactive) return false;
    const Talk talk = talk_in(submission.request.text, *submission.request.source.language);
    if (talk == Talk::kAsks || (talk == Talk::kFlushes && config.checker_unknown)) return true;
    if (problem.cases.empty() || problem.cases.front().answer.empty()) return false;
    return reads_as_dialogue(
        CaseText::of_saved_file(problem.cases.front().answer).excerpt(2048).text);
}

std::vector<Note> doubts_about_failure(const Solution& solution, const CaseResult& failure) {
    const Problem& problem = solution.problem();
    std::vector<Note> notes;
    if (may_be_interactive(problem, solution.submission)) {
        for (const Message& doubt :
             assess({.may_be_interactive = true}, solution.subject).assumptions) {
            notes.push_back({doubt});
        }
    }
    if (failure.generated && is_drafted_spec(problem.spec)) {
        notes.push_back({Message("statement.from_draft", spec_listing(problem.spec))});
    }
    if (is_narrow_overrun(failure, solution.program().limits)) {
        notes.push_back({Message("note.narrow")});
    }
    if (failure.verdict != Verdict::kWA) return notes;
    const bool printed_something = failure.evidence && !trim(failure.evidence->output.text).empty();
    if (printed_something && problem.config.checker_unknown && !problem.config.checker) {
        notes.push_back({problem.is_lone()
                             ? Message("lone.maybe_special", solution.subject.to_set({}))
                             : Message("note.maybe_special", problem.id)});
    }
    // With no spec the tests were likely imported, and a collection's reference can be wrong.
    if (failure.generated && problem.spec.empty() && !problem.reference.empty()) {
        notes.push_back({Message("note.by_reference", problem.reference)});
    }
    return notes;
}

}  // namespace judge
