#include "engine/suite/second_opinion.h"

#include <algorithm>

#include "engine/suite/unlikely_answers.h"
#include "model/assessment.h"
#include "model/decide.h"
#include "problem/drafted_spec.h"

namespace judge {
namespace {

struct Witness {
    Message name;
    const Reference* reference;
    CaseResult result;

    bool finished() const { return !is_rejection(result.verdict) || differs(); }
    bool differs() const {
        return result.verdict == Verdict::kWA || result.verdict == Verdict::kPE;
    }
};

using Witnesses = std::vector<Witness>;

SecondOpinion on_output(const Witnesses& witnesses, const TestCase& test, Verdict verdict) {
    std::vector<const Witness*> agreeing;
    for (const Witness& witness : witnesses) {
        if (witness.result.verdict == Verdict::kAC) agreeing.push_back(&witness);
    }
    for (const Witness& witness : witnesses) {
        // Two ways to space an answer do not make wrong words right.
        if (witness.result.verdict != Verdict::kWA && witness.result.verdict != verdict) continue;
        if (!test.generated) {
            if (agreeing.empty()) return {Message("opinion.fails_too", witness.name, test.name)};
            continue;
        }
        if (agreeing.empty())
            return {Message("opinion.unsteady", witness.name, test.input.start_in_a_line())};
        return {Message("opinion.disagree", agreeing.front()->name, witness.name,
                        test.input.start_in_a_line())};
    }
    if (!test.generated || agreeing.empty()) return {};
    if (agreeing.size() > 1) return {.note = Message("opinion.agree", agreeing.size())};
    if (!agreeing.front()->reference->is_lent()) return {};
    return {.note = Message("opinion.rests_on_one", agreeing.front()->name)};
}

// A reference is meant to pass on BOJ. One that is about as slow shows that the limit is tight on
// this machine, and not that the algorithm is wrong.
SecondOpinion on_narrow_overrun(const Witnesses& witnesses, const CaseResult& failure) {
    constexpr int kAboutAsSlow = 10;
    for (const Witness& witness : witnesses) {
        if (!witness.finished() || witness.result.time * kAboutAsSlow < failure.time) continue;
        return {.doubt = Message("opinion.tight_limit", failure.message, witness.name,
                                 witness.result.time.count() / 1000),
                .kind = Dispute::kTightLimit};
    }
    return {};
}

// A library's validator or generator may allow more than BOJ's tests hold. The sign of it is that
// its own references, which are meant to pass those, fail too.
SecondOpinion on_run(Witnesses witnesses, const Problem& problem, const TestCase& test,
                     const CaseResult& failure, const Limits& limits) {
    const Verdict verdict = failure.verdict;
    std::erase_if(witnesses, [](const Witness& witness) { return witness.reference->is_brute(); });
    const auto bears_out = [&](const Witness& witness) {
        if (verdict == Verdict::kRE) return witness.result.verdict != Verdict::kRE;
        if (!witness.finished()) return false;
        const Limits own = limits_for(problem.config, witness.reference->built()->language());
        return verdict == Verdict::kTLE ? witness.result.time <= own.time
                                        : witness.result.memory <= own.memory;
    };
    if (witnesses.empty() || std::ranges::any_of(witnesses, bears_out))
        return is_narrow_overrun(failure, limits) ? on_narrow_overrun(witnesses, failure)
                                                  : SecondOpinion{};
    // Its sizes are those of a random input, so it is the reference that has the slip as well.
    if (test.intent == Intent::kKnownSlip && verdict == Verdict::kTLE)
        return {.note = Message("opinion.slow_too", witnesses.front().name)};
    return {Message("opinion.too_hard", witnesses.front().name, test.input.start_in_a_line())};
}

}  // namespace

bool is_vouched_for(const Problem& problem) {
    return !problem.spec.empty() && !is_drafted_spec(problem.spec);
}

SecondOpinion second_opinion(Worker& worker, const Problem& problem, const Oracle& oracle,
                             const TestCase& test, const CaseResult& failure,
                             const Limits& limits) {
    const bool is_about_output = failure.verdict == Verdict::kWA ||
                                 failure.verdict == Verdict::kPE ||
                                 failure.verdict == Verdict::kOLE;
    if (!is_about_output && (!test.generated || is_vouched_for(problem))) return {};
    if (test.generated && problem.reference.empty() && problem.brute.empty() && failure.evidence &&
        failure.evidence->difference) {
        SecondOpinion opinion = on_unlikely_answer(oracle, test, *failure.evidence->difference);
        if (!opinion.doubt.empty()) return opinion;
    }
    Witnesses witnesses;
    for (const Reference& reference : oracle.references()) {
        if (auto result = reference.opinion(worker, test)) {
            witnesses.push_back(
                {name_with_library(problem, reference.source()), &reference, std::move(*result)});
        }
    }
    if (is_about_output)
        return on_output(witnesses, test,
                         failure.verdict == Verdict::kPE ? Verdict::kPE : Verdict::kWA);
    return on_run(std::move(witnesses), problem, test, failure, limits);
}

}  // namespace judge
