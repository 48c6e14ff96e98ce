#include "engine/search/evaluation.h"

#include <algorithm>
#include <map>

namespace judge {

InputSource InputSource::part(std::size_t first, std::size_t most) const {
    return {std::min(most, count - first),
            [draw = draw, first](Worker& worker, std::size_t number) {
                return draw(worker, first + number);
            }};
}

bool fails_or_is_slow(const CaseResult& result) {
    return result.fails() || result.time > std::chrono::milliseconds(500);
}

bool Evaluation::run(Worker& worker, const InputSource& source, const Trial& trial,
                     const EvaluationOptions& options) {
    std::mutex mutex;
    std::map<std::size_t, std::pair<Draw, CaseResult>> early;  // ahead of their turn
    std::size_t turn = 0;
    bool has_ended = false;
    worker.for_each(source.count, [&](Worker& helper, std::size_t number) {
        const auto start = Clock::now();
        Draw draw = source.draw(helper, number);
        CaseResult result =
            draw.test && !draw.has_passed ? trial(helper, *draw.test) : CaseResult{};
        if (draw.test && options.progress != nullptr) ++*options.progress;
        const bool ends = options.ends(result);
        const std::lock_guard lock(mutex);
        busy += Clock::now() - start;
        early.emplace(number, std::pair(std::move(draw), std::move(result)));
        for (; !has_ended && early.contains(turn); ++turn) {
            auto [drawn, judged] = std::move(early.extract(turn).mapped());
            has_ended = options.ends(judged);
            add(drawn, std::move(judged), options.keeps_every_result);
        }
        return !ends && Clock::now() < options.deadline;
    });
    return !has_ended;
}

void Evaluation::count(const TestCase& test, const CaseResult& result) {
    constexpr std::size_t kEnoughDifferent = 1000;
    if (!result.generated && !test.generated) {
        ++facts.fixed;
        facts.has_secret_cases |= test.name.starts_with("secret");
        return;
    }
    ++facts.generated;
    if (result.dispute != Dispute::kNone) {
        ++facts.disputed;
        facts.dispute = std::max(facts.dispute, result.dispute);
    } else if (result.verdict == Verdict::kUnchecked) {
        ++(result.is_undecided ? facts.undecided : facts.unanswered);
    }
    if (fingerprints_.size() < kEnoughDifferent &&
        !fingerprints_.insert(test.input.fingerprint()).second) {
        ++facts.repeated;
    }
}

void Evaluation::add(const Draw& draw, CaseResult result, bool keeps_every_result) {
    if (!draw.test) {
        if (!draw.is_spare) ++facts.dropped;
        return;
    }
    const TestCase& test = *draw.test;
    count(test, result);
    if (!first_pass && result.verdict == Verdict::kAC && test.answer) first_pass = test;
    if (result.is_undecided &&
        (!undecided || test.input.size() < undecided->evidence.value().input.full_size)) {
        undecided = result;
    }
    if (largest.empty() || draw.may_be_full_size) {
        largest.insert(largest.begin(), test.input);
    } else if (test.input.size() >= largest.back().size()) {
        largest.back() = test.input;
    }
    // It holds whole texts, so it is moved unless it is wanted twice.
    auto evidence = keeps_every_result ? result.evidence : std::exchange(result.evidence, {});
    if (!failure && result.fails()) {
        failure = {test, result};
        failure->result.evidence = std::move(evidence);
    }
    if (keeps_every_result) return cases.push_back(std::move(result));
    if (cases.empty()) cases = {result, result};
    if (!slowest || result.time_on_boj() > cases.front().time_on_boj()) {
        cases.front() = result;
        slowest = test;
    }
    if (result.memory > cases.back().memory) cases.back() = std::move(result);
}

Verdict Evaluation::verdict() const {
    return failure ? failure->result.verdict : assess(facts, {}).verdict;
}

CaseText Evaluation::longest_input() const {
    return largest.empty() ? CaseText() : *std::ranges::max_element(largest, {}, &CaseText::size);
}

}  // namespace judge
