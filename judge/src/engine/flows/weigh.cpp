#include "engine/flows/weigh.h"

#include <algorithm>

#include "base/text.h"
#include "engine/flows/verdict_notes.h"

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

std::vector<Note> near_limit_notes(const Submission& submission, const Evaluation& passed) {
    const std::vector<CaseResult>& cases = passed.cases;
    if (cases.empty()) return {};
    const Limits& limits = submission.program.value().limits;
    const CaseResult& slowest = slowest_of(cases);
    const auto time_share = slowest.time * 100 / limits.time;
    const auto share_on_boj = slowest.time_on_boj() * 100 / limits.time;
    std::vector<Note> notes;
    const Estimate estimate = slowest.on_boj.value_or(Estimate());
    if (estimate.is_mostly_writes && share_on_boj >= 50 && share_on_boj >= time_share + 10) {
        notes.push_back(
            {Message("note.near_writes", slowest.name, slowest.time.count() / 1000,
                     with_commas(estimate.calls), estimate.time.count() / 1000, share_on_boj)});
    } else if (estimate.slowdown > 1 && share_on_boj > 80) {
        notes.push_back(
            {Message("note.near_slower", slowest.name, slowest.time.count() / 1000,
                     real_text(estimate.slowdown), estimate.time.count() / 1000, share_on_boj)});
    } else if (time_share > 80) {
        notes.push_back({Message("note.near_time", slowest.name, time_share)});
    }
    // Streams differ most of all between machines, so slow ones are named well before that.
    if (share_on_boj > 30) {
        for (Note& note : slow_io_notes(submission, slowest,
                                        time_share > 30 ? passed.longest_input() : CaseText())) {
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
    const Program& program = submission.program.value();
    const Limits& limits = program.limits;
    facts.limits_assumed = limits.assumed;
    facts.declares_too_much = program.executable.globals() > limits.memory;
    facts.may_be_interactive = may_be_interactive(problem, submission);
    if (cases.empty()) return;
    const Duration longest = slowest_of(cases).time_on_boj();
    // A call is charged at about the least that it was seen to cost on BOJ; twice that is common.
    facts.is_estimated_late = std::ranges::any_of(cases, [&](const CaseResult& result) {
        return result.on_boj &&
               result.on_boj->time + program.write_cost() * result.on_boj->calls > limits.time;
    });
    const StatedLimits& plain = limits.without_assumed_bonus;
    facts.needs_assumed_time = plain.time && *plain.time < limits.time && longest > *plain.time;
    facts.needs_assumed_memory = plain.memory && largest_of(cases).memory > *plain.memory;
}

Basis basis_of(Worker& worker, const Solution& solution) {
    if (solution.problem().config.interactor) return Basis::kInteractor;
    const Oracle& oracle = solution.suite.oracle();
    const Reference* const first = oracle.first(worker);
    if (first == nullptr) return Basis::kNothing;
    // With a checker, it is the checker that decides.
    if (!solution.suite.has_checker() &&
        read_source(first->source()) == solution.submission.request.text) {
        return Basis::kSolutionItself;
    }
    return oracle.is_brute() ? Basis::kBrute : Basis::kReference;
}

}  // namespace

Assessment weigh_pass(Worker& worker, const Solution& solution, Evaluation& passed,
                      std::vector<Note>& notes) {
    const Problem& problem = solution.problem();
    TestSuite& suite = solution.suite;
    TestFacts& facts = passed.facts;
    facts.can_generate = problem.can_generate();
    facts.may_add_library = problem.is_lone() && !solution.session.libraries.has_any_added();
    facts.has_spec = !problem.spec.empty();
    if (facts.generated > 0) {
        facts.basis = basis_of(worker, solution);
        facts.full_size = suite.inputs().reach_of(passed.largest);
        if (const Message crash = suite.oracle().crash(); !crash.empty()) {
            notes.push_back({Message("suite.brute_crashed", crash)});
        }
    }
    facts.checker_accepts_nonsense =
        passed.first_pass && suite.accepts_nonsense(worker, *passed.first_pass);
    add_assumptions(problem, solution.submission, passed.cases, facts);
    Assessment worth = assess(facts, solution.subject);
    for (const Message& assumption : worth.assumptions) notes.push_back({assumption});
    for (Note& note : near_limit_notes(solution.submission, passed))
        notes.push_back(std::move(note));
    return worth;
}

}  // namespace judge
