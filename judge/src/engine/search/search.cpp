#include "engine/search/search.h"

namespace judge {
namespace {

// One that has no answer of its own is answered like a generated one.
InputSource answered_fixed_cases(TestSuite& suite) {
    const InputSource source = fixed_cases(suite.problem().cases);
    return {source.count, [source, &suite](Worker& worker, std::size_t number) {
                Draw draw = source.draw(worker, number);
                TestCase& test = draw.test.value();
                test.generated = !test.answer && suite.needs_answers();
                if (test.generated) test.answer = suite.oracle().answer(worker, test);
                return draw;
            }};
}

// A library's generators take seconds to build, which most searches end without spending.
bool run_generated(Worker& worker, TestSuite& suite, const InputSource& source, const Trial& trial,
                   EvaluationOptions& limits, Evaluation& found) {
    const std::size_t first = std::min(source.count, InputMaker::kTrialsBeforeLent);
    if (suite.problem().generators.empty()) return found.run(worker, source, trial, limits);
    const bool draws_early = suite.inputs().draws_inputs();
    if (draws_early && !found.run(worker, {first, source.draw}, trial, limits)) return false;
    const auto start = Clock::now();
    if (start >= limits.deadline) return true;
    suite.inputs().build_generators(worker);
    if (limits.deadline != kNoDeadline) limits.deadline += Clock::now() - start;
    const std::size_t done = draws_early ? first : 0;
    const auto draw = [&](Worker& helper, std::size_t number) {
        return source.draw(helper, done + number);
    };
    return found.run(worker, {source.count - done, draw}, trial, limits);
}

}  // namespace

Trial trial_for_search(TestSuite& suite, const Program& program) {
    return [&suite, &program](Worker& worker, const TestCase& test) {
        CaseResult result =
            suite.judge_fairly(worker, program, test, {.excerpt_length = megabytes(256).count});
        if (result.verdict != Verdict::kError) return result;
        throw Error("stress.checker_failed", result.message, test.input.excerpt(200).text);
    };
}

Evaluation search(Worker& worker, TestSuite& suite, const Trial& trial,
                  const SearchOptions& options, SearchProgress& progress) {
    // Building what makes inputs is no part of the search. Planning is, and on a spec that is hard
    // to satisfy it could take all of the time.
    suite.inputs();
    const auto after = [&](int share) {
        return options.time ? Clock::now() + *options.time / share : kNoDeadline;
    };
    EvaluationOptions limits{
        .deadline = after(1), .keeps_every_result = false, .progress = &progress.trials};
    const bool is_exhaustive = suite.plan(after(2)).is_exhaustive || options.exhaustive;
    const InputSource source =
        is_exhaustive ? every_case(suite) : random_cases(suite, options.seed, limits.deadline);
    if (is_exhaustive) progress.total = source.count;

    Evaluation found;
    TestFacts& facts = found.facts;
    facts.scope = Scope::kSearch;
    if (found.run(worker, answered_fixed_cases(suite), trial, limits)) {
        const std::size_t before = facts.generated;
        progress.trials = 0;
        const bool passes = run_generated(worker, suite, source, trial, limits, found);
        facts.is_exhaustive =
            passes && is_exhaustive && facts.generated - before + facts.dropped == source.count;
    } else if (found.failure->result.is_undecided) {
        // That is no counterexample, only another answer.
        found.failure.reset();
        ++facts.generated;
        ++facts.undecided;
    }
    return found;
}

}  // namespace judge
