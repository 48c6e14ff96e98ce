#include "engine/search.h"

#include "base/text.h"

namespace judge {
namespace {

constexpr std::size_t kWholeText = megabytes(256).count;
constexpr std::uint64_t kMostInputs = 10'000'000;

}  // namespace

// Numbers the inputs of one search. Random ones start tiny; the fixed and the standard cases, with
// their extremes, are dealt in among them.
class Search::Supply {
  public:
    struct Draw {
        std::uint64_t number = 0;
        std::optional<TestCase> test;  // none if it was not valid
        bool is_planned_large = false;
    };

    // On a spec that is hard to satisfy, planning could take all of the time.
    Supply(Exam& exam, const SearchOptions& options, Deadline deadline)
        : exam_(exam),
          inputs_(exam.inputs()),
          plan_(exam.plan(options.time ? Clock::now() + *options.time / 2 : kNoDeadline)),
          seed_(options.seed),
          deadline_(deadline) {
        if (!options.exhaustive && !plan_.is_exhaustive) return;
        const auto& rules = inputs_.input_spec();
        if (!rules) throw Error("stress.exhaustive_needs_spec", shell_quoted(exam.problem().id));
        count_ = spec::count_inputs(*rules, kMostInputs).value_or(0);
        if (count_ == 0) {
            throw Error("stress.too_many_inputs", exam.problem().spec, with_commas(kMostInputs));
        }
        all_.emplace(*rules);
    }

    std::uint64_t count() const { return count_; }
    std::size_t fixed_dealt() const { return fixed_dealt_; }

    // None after the last.
    std::optional<Draw> draw(Worker& worker, std::uint64_t trial) {
        if (all_) return draw_in_order(worker);
        constexpr std::uint64_t kTinyFirst = 100;
        constexpr std::uint64_t kStride = 4;
        const std::size_t known = exam_.problem().cases.size() + plan_.inputs.size();
        if (!inputs_.makes_random_inputs()) {
            return trial < known ? std::optional(known_case(worker, trial, trial)) : std::nullopt;
        }
        if (trial >= kTinyFirst && trial % kStride == 0 && (trial - kTinyFirst) / kStride < known) {
            return known_case(worker, trial, (trial - kTinyFirst) / kStride);
        }
        return Draw{trial, named(trial, inputs_.random_input(worker, seed_, trial, deadline_))};
    }

  private:
    static std::optional<TestCase> named(std::uint64_t trial, std::optional<CaseText> input) {
        if (!input) return std::nullopt;
        return TestCase{"trial-" + std::to_string(trial + 1), true, std::move(*input)};
    }

    std::optional<Draw> draw_in_order(Worker& worker) {
        std::unique_lock lock(mutex_);
        std::optional<std::string> text = all_->next();
        if (!text) return std::nullopt;
        const std::uint64_t number = drawn_++;
        lock.unlock();
        const CaseText input = CaseText::of_text(std::move(*text));
        if (!inputs_.validator_objection(worker, input).empty()) return Draw{number};
        return Draw{number, named(number, input)};
    }

    Draw known_case(Worker& worker, std::uint64_t trial, std::size_t index) {
        const std::vector<FixedCase>& fixed = exam_.problem().cases;
        if (index < fixed.size()) {
            ++fixed_dealt_;
            return {trial, test_case_of(fixed[index])};
        }
        const PlannedInput& planned = plan_.inputs[index - fixed.size()];
        const auto input = planned.make(worker, deadline_);
        if (!input) return {trial};
        return {trial, TestCase{planned.name, true, *input}, planned.is_large};
    }

    Exam& exam_;
    const InputMaker& inputs_;
    const InputPlan& plan_;
    const std::uint64_t seed_;
    const Deadline deadline_;
    std::uint64_t count_ = 0;
    std::atomic<std::size_t> fixed_dealt_ = 0;
    std::mutex mutex_;
    std::optional<spec::Enumerator> all_;
    std::uint64_t drawn_ = 0;
};

void SearchRecord::add(const TestCase& test, const CaseResult& result, bool is_planned_large) {
    constexpr std::size_t kEnoughDifferent = 1000;
    ++facts.generated;
    if (result.verdict == Verdict::kUnchecked) {
        ++(result.is_undecided ? facts.undecided : facts.unanswered);
    }
    if (fingerprints.size() < kEnoughDifferent &&
        !fingerprints.insert(test.input.fingerprint()).second) {
        ++facts.repeated;
    }
    if (is_planned_large) {
        largest.insert(largest.begin(), test.input);
    } else if (largest.empty()) {
        largest.push_back(test.input);
    } else if (test.input.size() >= largest.back().size()) {
        largest.back() = test.input;
    }
    if (result.is_undecided &&
        (!undecided || test.input.size() < undecided->evidence.value().input.full_size)) {
        undecided = result;
    }
    if (result.evidence) return;
    if (extremes.empty()) extremes = {result, result};
    if (result.time_on_boj() > extremes.front().time_on_boj()) extremes.front() = result;
    if (result.memory > extremes.back().memory) extremes.back() = result;
}

CaseResult Search::attempt(Worker& worker, TestCase& test) {
    if (!test.answer) test.answer = exam_.oracle().answer(worker, test);
    test.generated = true;  // so that a fixed case without an answer is no failure
    CaseResult result =
        exam_.referee().judge(worker, program_, test, {.excerpt_length = kWholeText});
    if (result.verdict == Verdict::kError) {
        throw Error("stress.checker_failed", result.message, test.input.excerpt(200).text);
    }
    if (result.verdict != Verdict::kUnchecked || result.is_undecided || sanitized_ == nullptr)
        return result;
    if (const auto finding = sanitized_->finding_in(sanitized_->run(worker, test))) {
        // Evidence is kept only of a failure, which a fixed case without an answer is.
        const TestCase as_fixed{test.name, false, test.input};
        result = exam_.referee().judge(worker, program_, as_fixed, {.excerpt_length = kWholeText});
        result.verdict = Verdict::kRE;
        result.message = Message("stress.sanitizer_found", finding->message);
    }
    return result;
}

// A search that was short, or exhaustive, has not met them all.
std::optional<Catch> Search::try_fixed_cases(Worker& worker, std::size_t first) {
    const std::vector<FixedCase>& fixed = exam_.problem().cases;
    for (std::size_t i = first; i < fixed.size(); ++i) {
        TestCase test = test_case_of(fixed[i]);
        CaseResult result = attempt(worker, test);
        if (result.evidence) record_.add(test, result, false);
        if (result.fails()) return Catch{std::move(test), std::move(result)};
    }
    return std::nullopt;
}

std::optional<Catch> Search::find(Worker& worker, const SearchOptions& options) {
    // The plan is part of the search, and building what makes inputs is not.
    exam_.inputs();
    const auto deadline = options.time ? Clock::now() + *options.time : kNoDeadline;
    Supply supply(exam_, options, deadline);
    input_count_ = supply.count();
    std::mutex mutex;
    std::optional<Catch> earliest;
    std::uint64_t earliest_number = UINT64_MAX;
    std::atomic<bool> ran_out = false;
    worker.for_each(SIZE_MAX, [&](Worker& helper, std::size_t trial) {
        const auto start = Clock::now();
        auto draw = supply.draw(helper, trial);
        if (!draw) {
            ran_out = true;
            return false;
        }
        std::optional<CaseResult> result;
        if (draw->test) result = attempt(helper, *draw->test);
        const std::lock_guard lock(mutex);
        record_.busy += Clock::now() - start;
        if (!result) {
            ++record_.facts.dropped;
            return Clock::now() < deadline;
        }
        ++trials_;
        record_.add(*draw->test, *result, draw->is_planned_large);
        if (!result->fails()) return Clock::now() < deadline;
        if (draw->number < earliest_number) {
            earliest_number = draw->number;
            earliest = {std::move(*draw->test), std::move(*result)};
        }
        return false;
    });
    if (!earliest) earliest = try_fixed_cases(worker, supply.fixed_dealt());
    record_.facts.is_exhaustive = ran_out && !earliest && supply.count() > 0;
    return earliest;
}

Catch Search::shrink(Worker& worker, Catch found, Duration budget) {
    // The least input that is estimated to be too slow would be the least convincing.
    if (found.result.is_estimated) return found;
    const Trial trial = [&](Worker& helper, TestCase& test) -> std::optional<CaseResult> {
        CaseResult result = attempt(helper, test);
        if (result.verdict != found.result.verdict) return std::nullopt;
        // An input that is only just too slow would pass on another day.
        if (result.verdict == Verdict::kTLE && result.message.id() != found.result.message.id()) {
            return std::nullopt;
        }
        found = {test, result};
        return result;
    };
    const TestCase as_found = found.test;
    shrink_failure(worker, exam_, as_found, found.result.verdict, trial, budget);
    return found;
}

}  // namespace judge
