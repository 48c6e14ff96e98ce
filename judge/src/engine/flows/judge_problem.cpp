#include "engine/flows/judge_problem.h"

#include "base/text.h"
#include "diagnose/wrong_answer.h"
#include "engine/flows/explain.h"
#include "engine/flows/verdict_notes.h"
#include "engine/flows/weigh.h"
#include "engine/search/shrink.h"
#include "engine/suite/gathering.h"
#include "problem/template.h"

namespace judge {
namespace {

constexpr Duration kShrinkBudget = std::chrono::seconds(3);

template <typename Notes>
void add_notes(const Notes& notes, ProblemResult& result) {
    for (const auto& note : notes) result.notes.push_back({note});
}

void explain_failure(Worker& worker, const Solution& solution, Failure failure,
                     ProblemResult& result) {
    const bool is_generated = failure.test.generated;
    const bool fails_quickly = result.verdict == Verdict::kWA || result.verdict == Verdict::kPE ||
                               result.verdict == Verdict::kRE;
    if (is_generated && fails_quickly) {
        const Trial trial = [&](Worker& helper, const TestCase& test) {
            return solution.suite.judge_fairly(helper, solution.program(), test);
        };
        const CaseText as_found = failure.test.input;
        failure = shrink(worker, solution.suite, trial, std::move(failure), kShrinkBudget);
        if (failure.test.input != as_found) result.counterexample = failure.result;
    }
    if (is_generated) {
        CaseResult& shown = result.counterexample ? *result.counterexample : result.cases.back();
        describe_input(solution.suite, failure.test.input, shown.evidence.value());
    }
    result.diagnoses = diagnose(worker, solution, failure.test, failure.result);
    if (fails_quickly && !is_generated && result.diagnoses.empty()) {
        if (auto note = note_blank_edge(failure.result.evidence.value().input))
            result.diagnoses = {*note};
    }
}

void mark_untested(Message why, ProblemResult& result) {
    result.verdict = Verdict::kUnchecked;
    result.untested = true;
    result.message = std::move(why);
}

// Old solutions come in languages that this machine lacks, and those must not fail a run.
bool has_compiler(Session& session, const Language& language, ProblemResult& result) {
    try {
        session.toolchain.tools_of(language);
        return true;
    } catch (const Error& error) {
        mark_untested(Message("run.not_compiled", error.message()), result);
        return false;
    }
}

// BOJ takes the same file under another language's name.
void note_other_language(const Language& language, ProblemResult& result) {
    if (result.verdict == Verdict::kTLE && language.id == "python3" &&
        !result.first_failure()->is_late_by_writes()) {
        result.notes.push_back({Message("note.try_pypy", result.subject.to_use_language("pypy3"))});
    }
    if (result.verdict != Verdict::kCE || language.id != "c++17") return;
    for (const char* sign : {"C++20", "c++20", "ranges’ has not", "views’ has not",
                             "named ‘contains", "named ‘starts_with", "named ‘ends_with"}) {
        if (!contains(result.compiler_output, sign)) continue;
        result.notes.push_back(
            {Message("note.try_cpp20", result.subject.to_use_language("c++20"))});
        return;
    }
}

// It has no program if that settles the problem.
Submission compile_solution(Session& session, const Problem& problem, const Request& request,
                            const RunOptions& options, ProblemResult& result) {
    const SourceFile source =
        choose_source(problem, session.repository.settings, request.source, request.language);
    result.source = source.path;
    result.language = source.language->name;
    result.limits = limits_for(problem.config, *source.language);
    if (options.skips_templates &&
        is_untouched_template(session.repository, read_source(source.path))) {
        mark_untested(Message("run.not_started"), result);
        return {};
    }
    if (problem.is_lone() && problem.cases.empty() && !problem.awaits_interactor() &&
        (!problem.can_generate() || options.grading.fixed_only)) {
        throw Error(ways_to_tests(session, problem, request));
    }
    const Message untested = why_untested(problem, options.grading.fixed_only);
    if (problem.config.untested &&
        (problem.cases.empty() || problem.loan_of(problem.cases.front().input) != nullptr) &&
        !has_compiler(session, *source.language, result))
        return {};
    Submission submission = submit(session, problem, source);
    add_notes(source_notes(submission), result);
    if (submission.program && untested.empty()) return submission;
    if (submission.program) {
        mark_untested(untested, result);
        return {};
    }
    result.verdict = Verdict::kCE;
    result.message = submission.refusal;
    result.compiler_output = submission.compiler_output;
    if (result.compiler_output.empty()) result.notes.push_back({submission.refusal});
    note_other_language(*source.language, result);
    return {};
}

// Returns the first failure, if there is one.
std::optional<Failure> grade_into(Worker& worker, const Solution& solution,
                                  const RunOptions& options, ProblemResult& result) {
    Grades grades = grade(worker, solution.suite, solution.program(), options.grading);
    result.verdict = grades.fault.empty() ? grades.verdict() : Verdict::kError;
    result.message = grades.fault;
    result.cases_skipped = grades.skipped;
    if (grades.failure) {
        add_notes(doubts_about_failure(solution, grades.failure->result), result);
    } else if (grades.fault.empty()) {
        result.worth = weigh_pass(worker, solution, grades, result.notes);
        result.message = result.worth.why_not_green;
        const TestFacts& facts = result.facts = grades.facts;
        result.untested =
            solution.problem().config.untested && facts.fixed + facts.generated == facts.unanswered;
    }
    result.cases = std::move(grades.cases);
    add_notes(grades.notes, result);
    add_notes(solution.suite.remarks().all(), result);
    note_other_language(solution.language(), result);
    return std::move(grades.failure);
}

void judge_into(Session& session, Worker& worker, const Request& request, const RunOptions& options,
                const std::function<void(const ProblemResult&)>& on_verdict,
                ProblemResult& result) {
    if (!request.names_file) result.id = resolve_id(session.repository, request.id);
    const Problem problem = gather_problem(session, worker, request);
    result.subject = request.subject(problem.is_lone());
    result.subject.id = problem.id;
    result.origins = problem.origins;
    result.title = problem.config.title;
    add_notes(problem.notes, result);
    if (problem.config.subtasks) result.notes.push_back({Message("note.subtasks")});
    if (!problem.config.unsupported.empty()) return mark_untested(why_untested(problem), result);
    const Submission submission = compile_solution(session, problem, request, options, result);
    if (!submission.program) return;
    TestSuite suite(session, problem);
    const Solution solution{session, suite, submission, result.subject};
    const std::optional<Failure> failure = grade_into(worker, solution, options, result);
    const bool explains = options.explains && is_rejection(result.verdict);
    const bool sanitizes = options.sanitizes && (result.verdict == Verdict::kAC ||
                                                 result.verdict == Verdict::kUnchecked);
    if (!explains && !sanitizes) return;
    on_verdict(result);
    try {
        if (explains) return explain_failure(worker, solution, failure.value(), result);
        result.diagnoses = solution.language().is_c_or_cpp()
                               ? undefined_behaviour_in_passes(worker, solution, options.grading)
                               : std::vector<Note>{{Message("explain.only_c")}};
    } catch (const std::exception& error) {
        result.diagnoses.push_back({Message("explain.failed", message_of(error))});
    }
}

}  // namespace

ProblemResult judge_problem(Session& session, Worker& worker, const Request& request,
                            const RunOptions& options,
                            const std::function<void(const ProblemResult&)>& on_verdict) {
    ProblemResult result{.id = request.id};
    try {
        judge_into(session, worker, request, options, on_verdict, result);
    } catch (const std::exception& error) {
        result.verdict = Verdict::kError;
        result.message = message_of(error);
    }
    return result;
}

}  // namespace judge
