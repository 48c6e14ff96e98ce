#pragma once

#include "engine/judging/case_judge.h"
#include "engine/suite/inputs.h"
#include "engine/suite/second_opinion.h"
#include "engine/suite/unlikely_inputs.h"

namespace judge {

// What tests one problem: how an output is judged, how inputs are made, and what answers them.
// The last two are built when first needed. Thread-safe.
class TestSuite : public CaseJudge {
  public:
    TestSuite(Session& session, const Problem& problem);

    // As `judge`, but a failure on what a library lent stands only if the references bear it out.
    CaseResult judge_fairly(Worker& worker, const Program& program, const TestCase& test,
                            const JudgeOptions& options = {});

    const Problem& problem() const { return problem_; }
    const InputMaker& inputs();
    const Oracle& oracle();

    // The first call decides: past its deadline, the plan lacks cases. Throws if the spec rejects
    // a fixed case, since nothing that it generates could then be trusted.
    const InputPlan& plan(Deadline deadline = kNoDeadline);
    // Those that are named, in that order, or all if none is. Throws at an unknown name.
    std::vector<const PlannedInput*> planned_inputs(const std::vector<std::string>& names);
    // A planned input with its answer. None if it is left out.
    std::optional<TestCase> make_case(Worker& worker, const PlannedInput& planned,
                                      Deadline deadline = kNoDeadline);

    // Throws if the user's own oracle fails a fixed case. Asked before blaming a solution by its
    // answer.
    void require_oracle_passes_fixed_cases(Worker& worker);

  private:
    Session& session_;
    const Problem& problem_;
    std::recursive_mutex mutex_;
    std::optional<InputMaker> inputs_;
    std::optional<InputPlan> plan_;
    std::mutex oracle_mutex_;  // apart, so that it is built beside what makes the inputs
    std::optional<Oracle> oracle_;
    UnlikelyInputs unlikely_inputs_;
};

// A generated case also goes by its number alone: g12 for g12-small.
bool is_called(const std::string& name, bool generated, const std::string& typed);

}  // namespace judge
