#include "engine/suite/second_opinion.h"

#include <algorithm>

#include "base/text.h"
#include "model/assessment.h"
#include "problem/drafted_spec.h"
#include "validators/source.h"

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

// A library's validator or generator may allow more than BOJ's tests hold. The sign of it is that
// its own references, which are meant to pass those, fail too.
SecondOpinion on_run(Witnesses witnesses, const Problem& problem, const TestCase& test,
                     Verdict verdict) {
    std::erase_if(witnesses, [](const Witness& witness) { return witness.reference->is_brute(); });
    const auto bears_out = [&](const Witness& witness) {
        if (verdict == Verdict::kRE) return witness.result.verdict != Verdict::kRE;
        if (!witness.finished()) return false;
        const Limits limits = limits_for(problem.config, witness.reference->built()->language());
        return verdict == Verdict::kTLE ? witness.result.time <= limits.time
                                        : witness.result.memory <= limits.memory;
    };
    if (witnesses.empty() || std::ranges::any_of(witnesses, bears_out)) return {};
    // Its sizes are those of a random input, so it is the reference that has the slip as well.
    if (test.intent == Intent::kKnownSlip && verdict == Verdict::kTLE)
        return {.note = Message("opinion.slow_too", witnesses.front().name)};
    return {Message("opinion.too_hard", witnesses.front().name, test.input.start_in_a_line())};
}

SecondOpinion on_limits(const Problem& problem, const TestCase& test, const CaseResult& failure) {
    if (const auto count = doubtful_test_count(problem, test)) {
        return {.doubt = Message("opinion.many_tests", with_commas(*count), failure.message),
                .kind = Dispute::kManyTests};
    }
    // It finished, so it was late by less than machines differ, and the input is not BOJ's.
    if (failure.verdict == Verdict::kTLE && failure.stop == Stop::kNone && !failure.is_estimated &&
        failure.time_on_boj() < failure.time * 3 / 2) {
        return {.doubt = Message("opinion.narrow", test.input.start_in_a_line(), failure.message),
                .kind = Dispute::kNarrowMiss};
    }
    return {};
}

// What a person's spec allows is valid.
bool is_vouched_for(const Problem& problem) {
    return !problem.spec.empty() && !is_drafted_spec(problem.spec);
}

}  // namespace

SecondOpinion second_opinion(Worker& worker, const Problem& problem, const Oracle& oracle,
                             const TestCase& test, const CaseResult& failure) {
    const bool is_about_output = failure.verdict == Verdict::kWA ||
                                 failure.verdict == Verdict::kPE ||
                                 failure.verdict == Verdict::kOLE;
    if (!is_about_output && (is_vouched_for(problem) || !test.generated)) return {};
    if (failure.verdict == Verdict::kTLE || failure.verdict == Verdict::kMLE) {
        if (SecondOpinion opinion = on_limits(problem, test, failure); !opinion.doubt.empty())
            return opinion;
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
    return on_run(std::move(witnesses), problem, test, failure.verdict);
}

std::optional<std::int64_t> doubtful_test_count(const Problem& problem, const TestCase& test) {
    if (!test.generated || problem.loan_of(problem.validator) == nullptr ||
        test.input.size().count <= kMostLikelyTests || is_vouched_for(problem))
        return std::nullopt;
    const std::string validator = read_source(problem.validator);
    std::int64_t count = 0;
    if (validators::guesses_test_count(validator)) {
        const std::string start = test.input.excerpt(16).text;
        count = parse_integer(std::string_view(start).substr(0, start.find('\n'))).value_or(0);
    } else if (validators::guesses_rounds(validator)) {
        drain(*test.input.open(),
              [&](std::string_view chunk) { count += std::ranges::count(chunk, '\n'); });
    }
    return count > kMostLikelyTests ? std::optional(count) : std::nullopt;
}

}  // namespace judge
