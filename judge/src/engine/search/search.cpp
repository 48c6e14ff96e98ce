#include "engine/search/search.h"

namespace judge {
namespace {

constexpr std::size_t kTrialsPerRound = 128;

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

// Runs a source piece by piece, so that what is slow to build can wait: most searches end first.
class Stages {
  public:
    Stages(Worker& worker, const InputSource& source, const Trial& trial, EvaluationOptions& limits,
           Evaluation& found)
        : worker_(worker), source_(source), trial_(trial), limits_(limits), found_(found) {}

    bool goes_on() const {
        return !found_.failure && done_ < source_.count && Clock::now() < limits_.deadline;
    }

    InputSource take(std::size_t most) {
        InputSource piece = source_.part(done_, most);
        done_ += piece.count;
        return piece;
    }

    void run(const InputSource& piece) {
        if (!found_.failure && (found_.facts.generated == 0 || Clock::now() < limits_.deadline))
            found_.run(worker_, piece, trial_, limits_);
    }

    // Its time is no part of the search.
    void build(const std::function<void()>& work) {
        if (!goes_on()) return;
        const auto start = Clock::now();
        work();
        if (limits_.deadline != kNoDeadline) limits_.deadline += Clock::now() - start;
    }

  private:
    Worker& worker_;
    const InputSource& source_;
    const Trial& trial_;
    EvaluationOptions& limits_;
    Evaluation& found_;
    std::size_t done_ = 0;
};

}  // namespace

Trial trial_for_search(TestSuite& suite, const Program& program) {
    return [&suite, &program](Worker& worker, const TestCase& test) {
        CaseResult result =
            suite.judge_fairly(worker, program, test, {.excerpt_length = kWholeText});
        if (result.verdict != Verdict::kError) return result;
        throw Error("stress.checker_failed", result.message, test.input.excerpt(200).text);
    };
}

Evaluation search(Worker& worker, TestSuite& suite, const Trial& trial,
                  const SearchOptions& options, SearchProgress& progress, Guide* guide) {
    // Building what makes inputs is no part of the search. Planning is, and on a spec that is hard
    // to satisfy it could take all of the time.
    const InputMaker& inputs = suite.inputs();
    const auto after = [&](int share) {
        return options.time ? Clock::now() + *options.time / share : kNoDeadline;
    };
    EvaluationOptions limits{
        .deadline = after(1), .keeps_every_result = false, .progress = &progress.trials};
    const bool is_exhaustive = suite.plan(after(2)).is_exhaustive || options.exhaustive;
    if (is_exhaustive || !inputs.makes_random_inputs() || suite.problem().config.interactor)
        guide = nullptr;
    const Answerer answerer =
        guide == nullptr ? Answerer() : std::bind_front(&Guide::look_at, guide);
    const InputSource source = is_exhaustive
                                   ? every_case(suite)
                                   : random_cases(suite, options.seed, limits.deadline, answerer);
    if (is_exhaustive) progress.total = source.count;

    Evaluation found;
    TestFacts& facts = found.facts;
    facts.scope = Scope::kSearch;
    if (found.run(worker, answered_fixed_cases(suite), trial, limits)) {
        const std::size_t before = facts.generated;
        progress.trials = 0;
        Stages stages(worker, source, trial, limits, found);
        if (guide != nullptr) stages.build([&] { guide->prepare_quickly(worker); });
        if (inputs.draws_inputs()) {
            if (!is_exhaustive) limits.ends = fails_or_is_slow;
            stages.run(stages.take(InputMaker::kTrialsBeforeLent));
            limits.ends = &CaseResult::fails;
        }
        stages.build([&] { inputs.build_generators(worker); });
        stages.run(stages.take(guide == nullptr ? InputSource::kEndless : kTrialsPerRound));
        if (guide != nullptr) stages.build([&] { guide->prepare_fully(worker); });
        while (guide != nullptr && stages.goes_on()) {
            stages.run(guide->next_round(worker, stages.take(kTrialsPerRound), options.seed,
                                         limits.deadline));
        }
        facts.is_exhaustive = !found.failure && is_exhaustive &&
                              facts.generated - before + facts.dropped == source.count;
    } else if (found.failure->result.is_undecided) {
        // That is no counterexample, only another answer.
        found.failure.reset();
        ++facts.generated;
        ++facts.undecided;
    }
    return found;
}

}  // namespace judge
