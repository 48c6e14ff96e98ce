#include "engine/suite/test_suite.h"

#include <algorithm>

#include "base/text.h"
#include "base/unicode.h"

namespace judge {

bool is_called(const std::string& name, bool generated, const std::string& typed) {
    return name == composed(typed) ||
           (generated && name.starts_with(typed + "-") && !contains(typed, "-"));
}

TestSuite::TestSuite(Session& session, const Problem& problem, fs::path against)
    : CaseJudge(session, problem),
      session_(session),
      problem_(problem),
      against_(std::move(against)) {}

const InputMaker& TestSuite::inputs() {
    const std::lock_guard lock(mutex_);
    return inputs_ ? *inputs_ : inputs_.emplace(session_, problem_);
}

const Oracle& TestSuite::oracle() {
    const std::lock_guard lock(oracle_mutex_);
    if (oracle_) return *oracle_;
    return oracle_.emplace(session_, problem_, against_.empty() ? problem_.reference : against_);
}

const InputPlan& TestSuite::plan(Deadline deadline) {
    const std::lock_guard lock(mutex_);
    if (plan_) return *plan_;
    for (std::size_t i = 0; i < problem_.cases.size() && !problem_.spec.empty(); ++i) {
        const fs::path& input = problem_.cases[i].input;
        const Message objection = inputs().spec_objection(CaseText::of_saved_file(input));
        if (!objection.empty()) throw Error("suite.spec_rejects", problem_.spec, input, objection);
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
    TestCase test{planned.name, true, *input};
    test.answer = oracle().cached_answer(worker, test);
    return test;
}

void TestSuite::require_oracle_passes_fixed_cases(Worker& worker) {
    if (!oracle().exists()) return;
    for (const FixedCase& fixed : problem_.cases) {
        const CaseResult result = judge(worker, oracle().program(), test_case_of(fixed));
        if (result.verdict == Verdict::kWA || result.verdict == Verdict::kPE) {
            throw Error("suite.oracle_disagrees", oracle().program().source, fixed.name,
                        result.message);
        }
    }
}

}  // namespace judge
