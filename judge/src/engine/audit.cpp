#include "engine/audit.h"

#include <algorithm>

#include "base/text.h"

namespace judge {
namespace {

using Findings = std::vector<AuditFinding>;

template <typename... Args>
AuditFinding fine(MessageId<sizeof...(Args)> id, Args&&... args) {
    return {true, Message(id, std::forward<Args>(args)...)};
}

template <typename... Args>
AuditFinding faulty(MessageId<sizeof...(Args)> id, Args&&... args) {
    return {false, Message(id, std::forward<Args>(args)...)};
}

Findings check_fixed_inputs(Worker& worker, Exam& exam) {
    const Problem& problem = exam.problem();
    Findings findings;
    if (problem.cases.empty() || (problem.spec.empty() && problem.validator.empty())) return {};
    for (const FixedCase& fixed : problem.cases) {
        const CaseText input = CaseText::of_saved_file(fixed.input);
        Message objection = exam.inputs().spec_objection(input);
        if (objection.empty()) objection = exam.inputs().validator_objection(worker, input);
        if (!objection.empty()) findings.push_back(faulty("audit.invalid", fixed.input, objection));
    }
    if (findings.empty()) findings.push_back(fine("audit.valid", problem.cases.size()));
    return findings;
}

// A brute force may give up; it may not answer wrongly.
bool is_disagreement(const CaseResult& result, bool is_brute) {
    if (result.verdict == Verdict::kError) throw Error(result.message);
    if (!is_brute) return is_rejection(result.verdict);
    return result.verdict == Verdict::kWA || result.verdict == Verdict::kPE;
}

Findings check_agreement(Worker& worker, Exam& exam, const Program& program, bool is_brute,
                         const std::vector<TestCase>& tests) {
    std::vector<CaseResult> results(tests.size(), {.verdict = Verdict::kUnchecked});
    std::atomic<int> given_up = 0;
    worker.for_each(tests.size(), [&](Worker& helper, std::size_t i) {
        // Generated cases grow, so after a few there is no use in waiting for more.
        if (tests[i].generated && given_up >= 3) return false;
        results[i] = exam.referee().judge(helper, program, tests[i]);
        if (tests[i].generated && results[i].verdict == Verdict::kTLE) ++given_up;
        return !is_disagreement(results[i], is_brute);
    });
    std::size_t agreed = 0;
    for (const CaseResult& result : results) {
        if (is_disagreement(result, is_brute)) {
            return {
                {false, either(result.generated, "audit.against_reference", "audit.against_answer",
                               program.shown_name(), result.name, result.message)}};
        }
        agreed += result.verdict == Verdict::kAC ? 1 : 0;
    }
    if (agreed == 0 && is_brute && !tests.empty()) {
        return {faulty("audit.never_agrees", program.shown_name())};
    }
    return agreed == 0 ? Findings() : Findings{fine("audit.agrees", program.shown_name(), agreed)};
}

Findings check_answers(Worker& worker, Exam& exam) {
    const Problem& problem = exam.problem();
    Findings findings;
    std::vector<TestCase> tests;
    for (const FixedCase& fixed : problem.cases) {
        if (!fixed.answer.empty() || !exam.referee().needs_answers()) {
            tests.push_back(test_case_of(fixed));
        } else {
            findings.push_back(faulty("audit.no_answer", fixed.input));
        }
    }
    if (!findings.empty()) return findings;
    if (!problem.reference.empty()) {
        const Program reference = build_test_program(exam.session(), problem, problem.reference);
        findings = check_agreement(worker, exam, reference, false, tests);
        if (!findings.empty() && !findings.back().is_fine) return findings;
    }
    if (problem.brute.empty()) return findings;
    if (!problem.reference.empty() && problem.can_generate()) {
        for (const PlannedInput& planned : exam.plan().inputs) {
            if (planned.is_large) break;
            if (auto test = exam.make_case(worker, planned)) tests.push_back(std::move(*test));
        }
    }
    const Program brute = build_brute(exam.session(), problem);
    for (AuditFinding& finding : check_agreement(worker, exam, brute, true, tests)) {
        findings.push_back(std::move(finding));
    }
    return findings;
}

Findings check_full_size(Worker& worker, Exam& exam) {
    if (exam.problem().spec.empty()) return {};
    const std::vector<PlannedInput>& inputs = exam.plan().inputs;
    if (exam.plan().is_exhaustive) return {fine("audit.exhaustive")};
    double fullest = 0;
    for (auto planned = inputs.rbegin(); planned != inputs.rend(); ++planned) {
        const auto input = planned->make(worker);
        if (!input) continue;
        fullest = std::max(fullest, exam.inputs().fullness(*input));
        if (fullest >= kNearFullSize) {
            return {fine("audit.full_size", planned->name, static_cast<int>(fullest * 100))};
        }
    }
    return {faulty("audit.too_small", static_cast<int>(fullest * 100))};
}

AuditFinding check_wrong_solution(Worker& worker, Exam& exam, const fs::path& file) {
    const std::string name = "wrong/" + file.filename().string();
    const std::string stem = to_lower(file.stem().string());
    const std::string claim = stem.substr(0, stem.find_first_of("-_"));
    std::optional<Verdict> claimed;
    for (const Verdict verdict : {Verdict::kPE, Verdict::kWA, Verdict::kTLE, Verdict::kMLE,
                                  Verdict::kOLE, Verdict::kRE, Verdict::kCE}) {
        if (to_lower(code_of(verdict)) == claim) claimed = verdict;
    }
    if (!claimed && claim != "rejected") return faulty("audit.unnamed", name);
    Session& session = exam.session();
    const Problem& problem = exam.problem();
    const Submission submission =
        submit(session, problem, choose_source(problem, session.repository.settings, file));
    if (!submission.program) {
        if (claimed == Verdict::kCE) return fine("audit.refused", name);
        return faulty("audit.does_not_compile", name, submission.refusal);
    }
    const Grades grades = exam.grade_or_throw(worker, *submission.program);
    const Verdict verdict = grades.verdict();
    if (!is_rejection(verdict)) return faulty("audit.not_caught", name);
    const std::string& where = grades.cases.back().name;
    if (claimed.value_or(verdict) == verdict) {
        return fine("audit.caught", name, code_of(verdict), where);
    }
    return faulty("audit.other_verdict", name, code_of(verdict), where, code_of(*claimed));
}

Findings check_wrong_solutions(Worker& worker, Exam& exam) {
    const std::vector<fs::path>& files = exam.problem().wrong_solutions;
    Findings findings(files.size());
    worker.for_each(files.size(), [&](Worker& helper, std::size_t i) {
        findings[i] = check_wrong_solution(helper, exam, files[i]);
        return true;
    });
    return findings;
}

void audit_into(Session& session, Worker& worker, const std::optional<MutationOptions>& mutation,
                AuditResult& result) {
    result.id = resolve_id(session.repository, result.id);
    const Problem problem = load_problem(session.repository, result.id);
    result.title = problem.config.title;
    const bool has_tests = !problem.cases.empty() || problem.can_generate();
    if (!has_tests && !problem.config.untested && problem.config.unsupported.empty()) {
        throw Error("run.no_cases", problem.tests_folder, shell_quoted(problem.id));
    }
    if (!has_tests || !problem.config.unsupported.empty() || problem.awaits_interactor()) return;
    Exam exam(session, problem);
    const auto passes = [&](Findings (*check)(Worker&, Exam&)) {
        for (AuditFinding& found : check(worker, exam)) result.findings.push_back(std::move(found));
        return !result.has_failure();
    };
    // The later checks mean nothing unless inputs and answers can be trusted.
    if (!passes(check_fixed_inputs) || !passes(check_answers)) return;
    passes(check_full_size);
    if (passes(check_wrong_solutions) && mutation) plant_faults(worker, exam, *mutation, result);
}

}  // namespace

AuditResult audit(Session& session, Worker& worker, const std::string& id,
                  const std::optional<MutationOptions>& mutation) {
    AuditResult result{.id = id};
    try {
        audit_into(session, worker, mutation, result);
    } catch (const std::exception& error) {
        result.fault = message_of(error);
    }
    return result;
}

}  // namespace judge
