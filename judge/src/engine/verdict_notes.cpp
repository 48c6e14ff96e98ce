#include "engine/verdict_notes.h"

#include <algorithm>

#include "base/text.h"
#include "diagnose/notes.h"
#include "model/command_line.h"

namespace judge {
namespace {

const CaseResult& slowest_of(const std::vector<CaseResult>& cases) {
    return *std::max_element(cases.begin(), cases.end(), [](const auto& a, const auto& b) {
        return a.time_on_boj() < b.time_on_boj();
    });
}

const CaseResult& largest_of(const std::vector<CaseResult>& cases) {
    return *std::max_element(cases.begin(), cases.end(),
                             [](const auto& a, const auto& b) { return a.memory < b.memory; });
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
    return source_notes(submission.request.text, *source.language, source.path.filename(),
                        submission.compiler_output);
}

std::vector<Note> slow_io_notes(const Submission& submission, const CaseResult& result,
                                const CaseText& input) {
    const Program& program = submission.program.value();
    IoLoad load = load_of(input);
    load.writes_matter =
        result.on_boj && program.write_cost * result.on_boj->calls * 10 > program.limits.time;
    // Then it is not the reading that decides.
    if (result.is_estimated) load.words = load.lines = 0;
    return slow_io_notes(submission.request.text, program.language(), program.shown_name(), load);
}

std::vector<Note> near_limit_notes(const Submission& submission,
                                   const std::vector<CaseResult>& cases,
                                   const std::function<CaseText()>& longest_input) {
    if (cases.empty()) return {};
    const Limits& limits = submission.program.value().limits;
    const CaseResult& slowest = slowest_of(cases);
    const auto time_share = slowest.time * 100 / limits.time;
    const auto share_on_boj = slowest.time_on_boj() * 100 / limits.time;
    std::vector<Note> notes;
    if (share_on_boj >= 50 && share_on_boj >= time_share + 10) {
        notes.push_back({Message("note.near_writes", slowest.name, slowest.time.count() / 1000,
                                 with_commas(slowest.on_boj.value().calls),
                                 slowest.time_on_boj().count() / 1000, share_on_boj)});
    } else if (time_share > 80) {
        notes.push_back({Message("note.near_time", slowest.name, time_share)});
    }
    // Streams differ most of all between machines, so slow ones are named well before that.
    if (share_on_boj > 30) {
        for (Note& note :
             slow_io_notes(submission, slowest, time_share > 30 ? longest_input() : CaseText())) {
            notes.push_back(std::move(note));
        }
    }
    const CaseResult& largest = largest_of(cases);
    if (const auto share = largest.memory.count * 100 / limits.memory.count; share > 80) {
        notes.push_back({Message("note.near_memory", largest.name, share)});
    }
    return notes;
}

void add_assumptions(const Problem& problem, const Submission& submission,
                     const std::vector<CaseResult>& cases, TestFacts& facts) {
    const Limits& limits = submission.program.value().limits;
    facts.limits_assumed = limits.assumed;
    facts.may_be_interactive = may_be_interactive(problem, submission);
    if (cases.empty()) return;
    const StatedLimits& plain = limits.without_assumed_bonus;
    facts.needs_assumed_time =
        plain.time && *plain.time < limits.time && slowest_of(cases).time_on_boj() > *plain.time;
    facts.needs_assumed_memory = plain.memory && largest_of(cases).memory > *plain.memory;
}

std::vector<Note> doubts_about_failure(const Problem& problem, const Submission& submission,
                                       const CaseResult& failure) {
    std::vector<Note> notes;
    if (may_be_interactive(problem, submission)) {
        for (const Message& doubt :
             assess({.may_be_interactive = true}, {problem.id}).assumptions) {
            notes.push_back({doubt});
        }
    }
    if (failure.verdict != Verdict::kWA) return notes;
    const bool printed_something = failure.evidence && !trim(failure.evidence->output.text).empty();
    if (printed_something && problem.config.checker_unknown && !problem.config.checker) {
        notes.push_back({Message("note.maybe_special", shell_quoted(id_argument(problem.id)))});
    }
    // With no spec the tests were likely imported, and a collection's reference can be wrong.
    if (failure.generated && problem.spec.empty() && !problem.reference.empty()) {
        notes.push_back({Message("note.by_reference", problem.reference)});
    }
    return notes;
}

Subject subject_of(const Problem& problem, const fs::path& source, const std::string& language) {
    Subject subject{problem.id};
    if (!source.empty()) subject.arguments = {"--source", path_argument(shown_path(source))};
    if (!language.empty())
        subject.arguments.insert(subject.arguments.end(), {"--language", language});
    return subject;
}

}  // namespace judge
