#include "engine/flows/audit.h"

#include <algorithm>

#include "base/text.h"
#include "engine/search/search.h"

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

Findings check_fixed_inputs(Worker& worker, TestSuite& suite) {
    const Problem& problem = suite.problem();
    Findings findings;
    if (problem.cases.empty() || (problem.spec.empty() && problem.validator.empty())) return {};
    for (const FixedCase& fixed : problem.cases) {
        const CaseText input = CaseText::of_saved_file(fixed.input);
        Message objection = suite.inputs().spec_objection(input);
        if (objection.empty()) objection = suite.inputs().validator_objection(worker, input);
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

Findings check_agreement(Worker& worker, TestSuite& suite, const Program& program, bool is_brute,
                         const std::vector<InputSource>& sources) {
    BrutePatience patience;
    const Trial trial = [&](Worker& helper, const TestCase& test) {
        if (test.generated && patience.is_too_long(test.input.size()))
            return CaseResult{.verdict = Verdict::kUnchecked};
        CaseResult result = suite.judge(helper, program, test);
        if (test.generated && result.verdict == Verdict::kTLE)
            patience.note_time_out(test.input.size());
        return result;
    };
    const auto disagrees = [&](const CaseResult& result) {
        return is_disagreement(result, is_brute);
    };
    Evaluation tried;
    for (const InputSource& source : sources) {
        if (tried.run(worker, source, trial, {.ends = disagrees})) continue;
        const CaseResult& result = tried.cases.back();
        return {{false, either(result.generated, "audit.against_reference", "audit.against_answer",
                               program.shown_name(), result.name, result.message)}};
    }
    const auto agreed = std::ranges::count(tried.cases, Verdict::kAC, &CaseResult::verdict);
    if (agreed == 0 && is_brute && !tried.cases.empty())
        return {faulty("audit.never_agrees", program.shown_name())};
    return agreed == 0 ? Findings() : Findings{fine("audit.agrees", program.shown_name(), agreed)};
}

Findings check_answers(Session& session, Worker& worker, TestSuite& suite) {
    const Problem& problem = suite.problem();
    Findings findings;
    for (const FixedCase& fixed : problem.cases) {
        if (fixed.answer.empty() && suite.needs_answers())
            findings.push_back(faulty("audit.no_answer", fixed.input));
    }
    if (!findings.empty()) return findings;
    if (!problem.reference.empty()) {
        const Program reference = build_test_program(session, problem, problem.reference);
        findings = check_agreement(worker, suite, reference, false, {fixed_cases(problem.cases)});
        if (!findings.empty() && !findings.back().is_fine) return findings;
    }
    if (problem.brute.empty()) return findings;
    std::vector<InputSource> sources = {fixed_cases(problem.cases)};
    if (!problem.reference.empty() && problem.can_generate()) {
        sources.push_back(
            planned_cases(suite, [](const PlannedInput& planned) { return !planned.is_large; }));
    }
    for (AuditFinding& finding : check_agreement(
             worker, suite, build_brute(session, problem, problem.brute), true, sources)) {
        findings.push_back(std::move(finding));
    }
    return findings;
}

Findings check_full_size(Worker& worker, TestSuite& suite) {
    if (suite.problem().spec.empty()) return {};
    const std::vector<PlannedInput>& inputs = suite.plan().inputs;
    if (suite.plan().is_exhaustive) return {fine("audit.exhaustive")};
    double fullest = 0;
    for (auto planned = inputs.rbegin(); planned != inputs.rend(); ++planned) {
        const auto input = planned->make(worker);
        if (!input) continue;
        fullest = std::max(fullest, suite.inputs().fullness(*input));
        if (fullest >= kNearFullSize) {
            return {fine("audit.full_size", planned->name, static_cast<int>(fullest * 100))};
        }
    }
    return {faulty("audit.too_small", static_cast<int>(fullest * 100))};
}

// It ends at the first failure; the time only keeps a busy machine from failing an audit.
Evaluation search_at_length(Session& session, Worker& worker, TestSuite& suite,
                            const Program& program) {
    Guide guide(session, suite, program, false);
    SearchProgress unwatched;
    return search(worker, suite, trial_for_search(suite, program),
                  {.time = std::chrono::minutes(2)}, unwatched, &guide);
}

AuditFinding check_wrong_solution(Session& session, Worker& worker, TestSuite& suite,
                                  const fs::path& file) {
    const std::string name = "wrong/" + file.filename().string();
    const std::string stem = to_lower(file.stem().string());
    const std::string claim = stem.substr(0, stem.find_first_of("-_"));
    std::optional<Verdict> claimed;
    for (const Verdict verdict : {Verdict::kPE, Verdict::kWA, Verdict::kTLE, Verdict::kMLE,
                                  Verdict::kOLE, Verdict::kRE, Verdict::kCE}) {
        if (to_lower(code_of(verdict)) == claim) claimed = verdict;
    }
    if (!claimed && claim != "rejected") return faulty("audit.unnamed", name);
    const Problem& problem = suite.problem();
    const Submission submission =
        submit(session, problem, choose_source(problem, session.repository.settings, file));
    if (!submission.program) {
        if (claimed == Verdict::kCE) return fine("audit.refused", name);
        return faulty("audit.does_not_compile", name, submission.refusal);
    }
    const Evaluation tried = stem.ends_with(".stress")
                                 ? search_at_length(session, worker, suite, *submission.program)
                                 : grade_or_throw(worker, suite, *submission.program);
    const Verdict verdict = tried.verdict();
    if (!is_rejection(verdict)) return faulty("audit.not_caught", name);
    const std::string& where = tried.failure.value().test.name;
    if (claimed.value_or(verdict) == verdict) {
        return fine("audit.caught", name, code_of(verdict), where);
    }
    return faulty("audit.other_verdict", name, code_of(verdict), where, code_of(*claimed));
}

Findings check_wrong_solutions(Session& session, Worker& worker, TestSuite& suite) {
    const std::vector<fs::path>& files = suite.problem().wrong_solutions;
    Findings findings(files.size());
    worker.for_each(files.size(), [&](Worker& helper, std::size_t i) {
        findings[i] = check_wrong_solution(session, helper, suite, files[i]);
        return true;
    });
    return findings;
}

void audit_into(Session& session, Worker& worker, const std::optional<MutationOptions>& mutation,
                AuditResult& result) {
    result.id = resolve_id(session.repository, result.id);
    const Problem problem = load_problem(session.repository, result.id);
    result.title = problem.config.title;
    if (!why_untested(problem).empty()) return;
    TestSuite suite(session, problem);
    const auto passes = [&](Findings findings) {
        for (AuditFinding& found : findings) result.findings.push_back(std::move(found));
        return !result.has_failure();
    };
    // The later checks mean nothing unless inputs and answers can be trusted.
    if (!passes(check_fixed_inputs(worker, suite)) ||
        !passes(check_answers(session, worker, suite)))
        return;
    passes(check_full_size(worker, suite));
    if (passes(check_wrong_solutions(session, worker, suite)) && mutation) {
        plant_faults(session, worker, suite, *mutation, result);
    }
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
