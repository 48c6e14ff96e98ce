#include "engine/suite/test_suite.h"

#include <algorithm>

#include "base/text.h"
#include "base/unicode.h"
#include "engine/suite/unlikely_answers.h"
#include "problem/drafted_spec.h"

namespace judge {
namespace {

// Its time and memory would pass for those of a case that was accepted.
CaseResult disputed(const TestCase& test, Dispute dispute, const Message& doubt) {
    return {.name = test.name,
            .generated = true,
            .verdict = Verdict::kUnchecked,
            .dispute = dispute,
            .message = doubt};
}

}  // namespace

bool is_called(const std::string& name, bool generated, const std::string& typed) {
    return name == composed(typed) ||
           (generated && name.starts_with(typed + "-") && !contains(typed, "-"));
}

TestSuite::TestSuite(Session& session, const Problem& problem)
    : CaseJudge(session, problem),
      session_(session),
      problem_(problem),
      unlikely_inputs_(problem) {}

CaseResult TestSuite::judge_fairly(Worker& worker, const Program& program, const TestCase& test,
                                   const JudgeOptions& options) {
    if (test.generated && unlikely_inputs_.has_overrun() &&
        unlikely_inputs_.has_too_many_tests(worker, inputs(), test.input))
        return disputed(test, Dispute::kManyTests, Message("opinion.not_tried"));
    CaseResult result = judge(worker, program, test, options);
    if (!is_rejection(result.verdict)) return result;
    if (problem_.config.ungraded_samples && !test.generated && contains(test.name, "sample")) {
        const Message doubt("opinion.ungraded_sample", test.name, result.message);
        remarks().add(test.name, doubt);
        return disputed(test, Dispute::kUngradedSample, doubt);
    }
    if (const Message doubt =
            test.generated ? doubt_of_bounded_answer(oracle(), test, result) : Message();
        !doubt.empty()) {
        remarks().add(std::string(doubt.id()), doubt);
        return disputed(test, Dispute::kAnswerBounds, doubt);
    }
    const auto is_own_case = [&](const FixedCase& fixed) {
        return fixed.name == test.name && problem_.loan_of(fixed.input) == nullptr;
    };
    if (!test.generated && std::ranges::any_of(problem_.cases, is_own_case)) return result;
    SecondOpinion opinion;
    if (test.generated && !is_vouched_for(problem_))
        opinion = unlikely_inputs_.on_failure(worker, inputs(), test.input, result);
    const bool overruns_by_lent_rules =
        (result.verdict == Verdict::kTLE || result.verdict == Verdict::kMLE) &&
        problem_.loan_of(problem_.validator) != nullptr;
    if (opinion.doubt.empty() && (!problem_.lent_references.empty() || overruns_by_lent_rules))
        opinion = second_opinion(worker, problem_, oracle(), test, result, program.limits);
    if (!opinion.note.empty()) result.notes.push_back(opinion.note);
    if (opinion.doubt.empty()) return result;
    remarks().add(std::string(opinion.doubt.id()), opinion.doubt);
    return disputed(test, opinion.kind, opinion.doubt);
}

const InputMaker& TestSuite::inputs() {
    const std::lock_guard lock(mutex_);
    return inputs_ ? *inputs_ : inputs_.emplace(session_, problem_, remarks());
}

const Oracle& TestSuite::oracle() {
    const std::lock_guard lock(oracle_mutex_);
    if (oracle_) return *oracle_;
    return oracle_.emplace(session_, problem_, *this);
}

const InputPlan& TestSuite::plan(Deadline deadline) {
    const std::lock_guard lock(mutex_);
    if (plan_) return *plan_;
    for (std::size_t i = 0; i < problem_.cases.size() && !problem_.spec.empty(); ++i) {
        const fs::path& input = problem_.cases[i].input;
        // Only the user's own two must agree: a lent spec may be the narrower, or a lent case
        // wider.
        if (problem_.loan_of(input) != nullptr || problem_.loan_of(problem_.spec) != nullptr)
            continue;
        const Message objection = inputs().spec_objection(CaseText::of_saved_file(input));
        if (objection.empty()) continue;
        const Message rejection("suite.spec_rejects", problem_.spec, input, objection);
        // A draft errs on the narrow side.
        if (!is_drafted_spec(problem_.spec)) throw Error(rejection);
        remarks().add(problem_.spec, rejection);
    }
    return plan_.emplace(inputs().standard_plan(deadline));
}

std::vector<const PlannedInput*> TestSuite::planned_inputs(const std::vector<std::string>& names) {
    const std::vector<PlannedInput>& all = plan().inputs;
    std::vector<const PlannedInput*> chosen;
    for (std::size_t i = 0; names.empty() && i < all.size(); ++i) chosen.push_back(&all[i]);
    for (const std::string& typed : names) {
        const auto found = std::find_if(all.begin(), all.end(), [&](const PlannedInput& planned) {
            return is_called(planned.name, true, typed);
        });
        if (found == all.end()) throw Error("gen.no_such_case", typed, problem_.id);
        chosen.push_back(&*found);
    }
    return chosen;
}

std::optional<TestCase> TestSuite::make_case(Worker& worker, const PlannedInput& planned,
                                             Deadline deadline) {
    const auto input = planned.make(worker, deadline);
    if (!input) return std::nullopt;
    return oracle().answered_from_cache(worker, {planned.name, true, *input});
}

void TestSuite::require_oracle_passes_fixed_cases(Worker& worker) {
    const auto& references = oracle().references();
    if (references.empty() || references.front().is_lent()) return;
    const Program& own = *references.front().built();
    for (const FixedCase& fixed : problem_.cases) {
        if (problem_.loan_of(fixed.input) != nullptr) continue;
        const CaseResult result = judge(worker, own, test_case_of(fixed));
        if (result.verdict == Verdict::kWA || result.verdict == Verdict::kPE) {
            throw Error("suite.oracle_disagrees", own.source, fixed.name, result.message);
        }
    }
}

}  // namespace judge
