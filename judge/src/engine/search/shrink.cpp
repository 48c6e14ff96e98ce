#include "engine/search/shrink.h"

#include "choices/reduce.h"

namespace judge {
namespace {

constexpr Bytes kShownWhole{400};
constexpr int kAssuredRuns = 64;

}  // namespace

Failure shrink(Worker& worker, TestSuite& suite, const Trial& trial, Failure failure,
               Duration budget) {
    const InputMaker& inputs = suite.inputs();
    // The least input that is estimated to be too slow would be the least convincing.
    if (failure.result.is_estimated) return failure;
    int runs = 0;
    Duration worked{};
    const auto still_fails = [&](std::string_view text) {
        CaseText input = CaseText::of_text(std::string(text));
        if (!inputs.validator_objection(worker, input).empty()) return false;
        auto test = suite.oracle().answered(
            worker, {failure.test.name, true, std::move(input), {}, failure.test.intent});
        if (!test) return false;
        CaseResult result = trial(worker, *test);
        ++runs;
        worked += result.time;
        if (result.verdict != failure.result.verdict) return false;
        // An input that is only just too slow would pass on another day.
        if (result.verdict == Verdict::kTLE &&
            (result.stop != failure.result.stop || result.is_estimated))
            return false;
        failure = {std::move(*test), std::move(result)};
        return true;
    };
    const Deadline deadline = Clock::now() + budget;
    const auto should_stop = [&] {
        // So that a busy machine gives the same small counterexample as an idle one.
        const bool is_cheap =
            failure.test.input.size() < kShownWhole && runs < kAssuredRuns && worked < budget;
        return !is_cheap && Clock::now() > deadline;
    };
    try {
        const auto model = inputs.input_model(&worker.executor(), failure.test.input);
        if (!model) return failure;
        const std::string least =
            choices::reduce(*model, failure.test.input.text(), still_fails, should_stop);
        // The last input that failed may have been a detour through larger values.
        if (least != failure.test.input.text()) still_fails(least);
    } catch (const Error&) {
        return failure;  // a reference that fails on a smaller input does not undo this failure
    }
    return failure;
}

void describe_input(TestSuite& suite, const CaseText& input, Evidence& evidence) {
    if (input.size() < kShownWhole) return;
    if (const auto model = suite.inputs().input_model(nullptr, input))
        evidence.description = choices::describe(*model, input.text());
}

}  // namespace judge
