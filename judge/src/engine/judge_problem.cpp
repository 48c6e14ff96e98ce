#include "engine/judge_problem.h"

#include <algorithm>

#include "base/text.h"
#include "diagnose/wrong_answer.h"
#include "engine/explain.h"
#include "engine/verdict_notes.h"
#include "model/command_line.h"

namespace judge {
namespace {

using namespace std::chrono_literals;

constexpr Duration kShrinkBudget = 3s;

void add_notes(const std::vector<Message>& messages, ProblemResult& result) {
    for (const Message& message : messages) result.notes.push_back({message});
}

void add_notes(const std::vector<Note>& notes, ProblemResult& result) {
    result.notes.insert(result.notes.end(), notes.begin(), notes.end());
}

void explain_failure(Worker& worker, Exam& exam, const Submission& submission, TestCase test,
                     ProblemResult& result) {
    const Program& program = submission.program.value();
    const Trial trial = [&](Worker& helper, TestCase& smaller) {
        smaller.answer = exam.oracle().answer(helper, smaller);
        return exam.referee().judge(helper, program, smaller);
    };
    const Verdict verdict = result.verdict;
    const bool fails_quickly =
        verdict == Verdict::kWA || verdict == Verdict::kPE || verdict == Verdict::kRE;
    if (test.generated && fails_quickly) {
        TestCase smallest = shrink_failure(worker, exam, test, verdict, trial, kShrinkBudget);
        if (smallest.input.key() != test.input.key()) {
            CaseResult again = exam.referee().judge(worker, program, smallest);
            if (again.verdict == verdict) {
                result.counterexample = std::move(again);
                test = std::move(smallest);
            }
        }
    }
    const CaseResult& failure = *result.first_failure();
    result.diagnoses = diagnose(worker, exam, submission, test, failure);
    if (fails_quickly && !test.generated && result.diagnoses.empty()) {
        if (auto note = note_blank_edge(failure.evidence.value().input)) result.diagnoses = {*note};
    }
}

void sanitize_passing_cases(Worker& worker, Exam& exam, const Submission& submission,
                            const GradeOptions& grading, ProblemResult& result) {
    if (!submission.request.source.language->is_c_or_cpp()) {
        return result.diagnoses.push_back({Message("explain.only_c")});
    }
    for (Note& note : undefined_behaviour_in_passes(worker, exam, submission, grading)) {
        result.diagnoses.push_back(std::move(note));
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
void note_other_language(const Problem& problem, const Language& language, ProblemResult& result) {
    const std::string id = shell_quoted(id_argument(problem.id));
    if (result.verdict == Verdict::kTLE && language.id == "python3" &&
        !result.first_failure()->is_estimated) {
        result.notes.push_back({Message("note.try_pypy", id)});
    }
    if (result.verdict != Verdict::kCE || language.id != "c++17") return;
    for (const char* sign : {"C++20", "c++20", "ranges’ has not", "views’ has not",
                             "named ‘contains", "named ‘starts_with", "named ‘ends_with"}) {
        if (!contains(result.compiler_output, sign)) continue;
        result.notes.push_back({Message("note.try_cpp20", id)});
        return;
    }
}

// False if that settles the problem.
bool compile_solution(Session& session, const Problem& problem, const RunOptions& options,
                      Submission& submission, ProblemResult& result) {
    const SourceFile source =
        choose_source(problem, session.repository.settings, options.source, options.language);
    result.source = source.path;
    result.language = source.language->name;
    result.limits = limits_for(problem.config, *source.language);
    const bool has_tests =
        !problem.cases.empty() || (problem.can_generate() && !options.grading.fixed_only);
    if (!has_tests && !problem.config.untested) {
        throw Error("run.no_cases", problem.tests_folder, shell_quoted(id_argument(problem.id)));
    }
    if (problem.config.untested && problem.cases.empty() &&
        !has_compiler(session, *source.language, result))
        return false;
    submission = submit(session, problem, source);
    add_notes(source_notes(submission), result);
    if (!submission.program) {
        result.verdict = Verdict::kCE;
        result.message = submission.refusal;
        result.compiler_output = submission.compiler_output;
        if (result.compiler_output.empty()) result.notes.push_back({submission.refusal});
        note_other_language(problem, *source.language, result);
        return false;
    }
    if (!has_tests) mark_untested(Message("run.untested"), result);
    if (problem.awaits_interactor()) mark_untested(Message("run.no_interactor"), result);
    return !result.untested;
}

CaseText longest_of(const Problem& problem, std::vector<CaseText> inputs) {
    for (const FixedCase& fixed : problem.cases)
        inputs.push_back(CaseText::of_saved_file(fixed.input));
    return *std::max_element(inputs.begin(), inputs.end(),
                             [](const auto& a, const auto& b) { return a.size() < b.size(); });
}

// For a result in which no case failed.
void weigh(Worker& worker, Exam& exam, const Submission& submission, const RunOptions& options,
           Grades& grades, ProblemResult& result) {
    const Problem& problem = exam.problem();
    exam.complete(worker, grades.inputs, submission.request.text, grades.facts, grades.notes);
    add_assumptions(problem, submission, result.cases, grades.facts);
    result.facts = grades.facts;
    result.worth = assess(result.facts, subject_of(problem, options.source, options.language));
    result.message = result.worth.why_not_green;
    result.untested = problem.config.untested &&
                      result.facts.fixed + result.facts.generated == result.facts.unanswered;
    add_notes(result.worth.assumptions, result);
    if (result.verdict != Verdict::kAC) return;
    add_notes(near_limit_notes(submission, result.cases,
                               [&] { return longest_of(problem, grades.inputs); }),
              result);
}

void judge_into(Session& session, Worker& worker, const RunOptions& options,
                const std::function<void(const ProblemResult&)>& on_verdict,
                ProblemResult& result) {
    result.id = resolve_id(session.repository, result.id);
    const Problem problem = load_problem(session.repository, result.id);
    result.title = problem.config.title;
    add_notes(problem.notes, result);
    if (problem.config.subtasks) result.notes.push_back({Message("note.subtasks")});
    if (!problem.config.unsupported.empty()) {
        return mark_untested(Message("run.unsupported", problem.config.unsupported), result);
    }
    Submission submission;
    if (!compile_solution(session, problem, options, submission, result)) return;
    Exam exam(session, problem);
    Grades grades = exam.grade(worker, submission.program.value(), options.grading);
    result.verdict = grades.verdict();
    result.message = grades.fault;
    result.cases_skipped = grades.skipped;
    result.cases = std::move(grades.cases);
    // The failure came from an answer that turned out not to be trustworthy.
    if (!grades.fault.empty() && grades.failed_case) result.cases.pop_back();
    if (const CaseResult* const failure = result.first_failure()) {
        add_notes(doubts_about_failure(problem, submission, *failure), result);
    } else if (grades.fault.empty()) {
        weigh(worker, exam, submission, options, grades, result);
    }
    add_notes(grades.notes, result);
    note_other_language(problem, *submission.request.source.language, result);
    const bool explains = options.explains && is_rejection(result.verdict);
    const bool sanitizes = options.sanitizes && (result.verdict == Verdict::kAC ||
                                                 result.verdict == Verdict::kUnchecked);
    if (!explains && !sanitizes) return;
    on_verdict(result);
    try {
        if (explains) explain_failure(worker, exam, submission, grades.failed_case.value(), result);
        if (sanitizes) sanitize_passing_cases(worker, exam, submission, options.grading, result);
    } catch (const std::exception& error) {
        result.diagnoses.push_back({Message("explain.failed", message_of(error))});
    }
}

}  // namespace

ProblemResult judge_problem(Session& session, Worker& worker, const std::string& id,
                            const RunOptions& options,
                            const std::function<void(const ProblemResult&)>& on_verdict) {
    ProblemResult result{.id = id};
    try {
        judge_into(session, worker, options, on_verdict, result);
    } catch (const std::exception& error) {
        result.verdict = Verdict::kError;
        result.message = message_of(error);
    }
    return result;
}

}  // namespace judge
