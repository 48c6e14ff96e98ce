#include "engine/search/sources.h"

#include <algorithm>
#include <map>

#include "base/text.h"

namespace judge {
namespace {

// An enumerator is for one thread at a time, and workers may ask out of turn.
class SharedEnumerator {
  public:
    explicit SharedEnumerator(const spec::Spec& rules) : all_(rules) {}

    std::string take(std::size_t number) {
        const std::lock_guard lock(mutex_);
        for (; made_ <= number; ++made_) ready_.emplace(made_, all_.next().value());
        return std::move(ready_.extract(number).mapped());
    }

  private:
    spec::Enumerator all_;
    std::mutex mutex_;
    std::size_t made_ = 0;
    std::map<std::size_t, std::string> ready_;
};

// Reads a later case while each runs: reading takes a tenth as long as a tiny case does.
class ReadAhead {
  public:
    explicit ReadAhead(std::vector<FixedCase> cases) : cases_(std::move(cases)) {}

    TestCase take(std::size_t number) {
        std::unique_lock lock(mutex_);
        next_ = std::max(next_, number + 1);
        if (auto node = ready_.extract(number)) return std::move(node.mapped());
        lock.unlock();
        return test_case_of(cases_[number]);
    }

    void read_next() {
        const std::lock_guard lock(mutex_);
        if (next_ == cases_.size()) return;
        const std::size_t number = next_++;
        try {
            ready_.emplace(number, test_case_of(cases_[number]));
        } catch (const Error&) {
            return;  // it is read again, and reported, in its turn
        }
    }

  private:
    const std::vector<FixedCase> cases_;
    std::mutex mutex_;
    std::size_t next_ = 0;
    std::map<std::size_t, TestCase> ready_;
};

Draw answered(Worker& worker, TestSuite& suite, std::size_t number, std::optional<CaseText> input) {
    if (!input) return {};
    return {suite.oracle().answered(worker, {trial_name(number), true, std::move(*input)})};
}

// In a slow language, a search would end before it came to them.
std::vector<const PlannedInput*> with_large_ones_early(const std::vector<PlannedInput>& planned) {
    constexpr std::size_t kEvery = 4;
    auto large = std::ranges::find(planned, true, &PlannedInput::is_large);
    const auto end_of_small = large;
    std::vector<const PlannedInput*> order;
    for (auto small = planned.begin(); order.size() < planned.size();) {
        const bool takes_large =
            small == end_of_small || (large != planned.end() && order.size() % kEvery == 0);
        order.push_back(&*(takes_large ? large++ : small++));
    }
    return order;
}

// Of all inputs it is the likeliest to be slow, and then a search would not get that far.
std::vector<const PlannedInput*> with_last_one_early(const std::vector<PlannedInput>& planned) {
    constexpr std::ptrdiff_t kPlace = 16;
    std::vector<const PlannedInput*> order;
    order.reserve(planned.size());
    for (const PlannedInput& input : planned) order.push_back(&input);
    if (std::ssize(order) > kPlace)
        std::rotate(order.begin() + kPlace, order.end() - 1, order.end());
    return order;
}

InputSource in_order(TestSuite& suite, const std::vector<const PlannedInput*>& order) {
    return {order.size(), [&suite, order](Worker& worker, std::size_t number) {
                return Draw{suite.make_case(worker, *order[number]), order[number]->is_large};
            }};
}

}  // namespace

std::string trial_name(std::size_t number) {
    return "trial-" + std::to_string(number + 1);
}

InputSource fixed_cases(std::vector<FixedCase> cases) {
    const std::size_t count = cases.size();
    const auto reader = std::make_shared<ReadAhead>(std::move(cases));
    return {count, [reader](Worker& worker, std::size_t number) {
                worker.executor().during_next_run([weak = std::weak_ptr(reader)] {
                    if (const auto alive = weak.lock()) alive->read_next();
                });
                return Draw{reader->take(number)};
            }};
}

InputSource planned_cases(TestSuite& suite,
                          const std::function<bool(const PlannedInput&)>& wanted) {
    std::vector<const PlannedInput*> chosen;
    for (const PlannedInput& planned : suite.plan().inputs) {
        if (wanted(planned)) chosen.push_back(&planned);
    }
    return in_order(suite, chosen);
}

InputSource remembered_cases(TestSuite& suite,
                             const std::function<bool(const std::string&)>& wanted) {
    std::vector<TestCase> cases;
    std::size_t number = 0;
    for (const CaseText& input : suite.inputs().remembered()) {
        std::string name = "found-" + std::to_string(++number);
        if (wanted(name)) cases.push_back({std::move(name), true, input});
    }
    return {cases.size(), [&suite, cases](Worker& worker, std::size_t place) {
                return Draw{suite.oracle().answered_from_cache(worker, cases[place])};
            }};
}

InputSource random_cases(TestSuite& suite, std::uint64_t seed, const Deadline& deadline,
                         const Answerer& answerer) {
    constexpr std::size_t kTinyFirst = 100;
    constexpr std::size_t kStride = 4;
    const bool is_endless = suite.inputs().makes_random_inputs();
    const std::vector<const PlannedInput*> planned =
        is_endless ? with_large_ones_early(suite.plan().inputs) : suite.planned_inputs({});
    const auto draw = [=, &suite, &deadline](Worker& worker, std::size_t number) {
        const bool is_dealt = number >= kTinyFirst && number % kStride == 0;
        const std::size_t place = is_endless ? (number - kTinyFirst) / kStride : number;
        const PlannedInput* const dealt =
            !is_endless || (is_dealt && place < planned.size()) ? planned[place] : nullptr;
        if (dealt != nullptr && (dealt->is_large || !answerer))
            return Draw{suite.make_case(worker, *dealt, deadline), dealt->is_large};
        auto input = dealt != nullptr ? dealt->make(worker, deadline)
                                      : suite.inputs().random_input(worker, seed, number, deadline);
        if (!input || !answerer) return answered(worker, suite, number, std::move(input));
        Draw drawn = answerer(worker, number, std::move(*input));
        if (dealt != nullptr && drawn.test) drawn.test->name = dealt->name;
        return drawn;
    };
    return {is_endless ? InputSource::kEndless : planned.size(), draw};
}

InputSource every_case(TestSuite& suite) {
    constexpr std::uint64_t kMostInputs = 10'000'000;
    if (suite.plan().is_exhaustive)
        return in_order(suite, with_last_one_early(suite.plan().inputs));
    const auto& rules = suite.inputs().input_spec();
    if (!rules) throw Error("stress.exhaustive_needs_spec", suite.problem().id);
    const std::uint64_t count = spec::count_inputs(*rules, kMostInputs).value_or(0);
    if (count == 0)
        throw Error("stress.too_many_inputs", suite.problem().spec, with_commas(kMostInputs));
    const auto inputs = std::make_shared<SharedEnumerator>(*rules);
    return {count, [&suite, inputs](Worker& worker, std::size_t number) {
                const CaseText input = CaseText::of_text(inputs->take(number));
                const bool is_valid = suite.inputs().validator_objection(worker, input).empty();
                return is_valid ? answered(worker, suite, number, input) : Draw{};
            }};
}

}  // namespace judge
