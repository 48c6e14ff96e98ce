#pragma once

#include <atomic>

#include "engine/inputs.h"
#include "engine/oracle.h"

namespace judge {

enum class Stopping { kNever, kAtTimeOut, kAtFailure };

struct GradeOptions {
    bool fixed_only = false;
    Stopping stopping =
        Stopping::kAtTimeOut;  // among fixed cases; generated ones stop at any failure
    std::vector<std::string> only_cases;
    JudgeOptions judging;
    std::atomic<std::size_t>* cases_judged = nullptr;  // for a display of progress
};

struct Grades {
    std::vector<CaseResult> cases;
    std::optional<TestCase> failed_case;  // the first
    Message fault;                        // why the generated cases could not all be judged
    std::size_t skipped = 0;              // fixed cases, after the one that stopped the grading
    std::vector<CaseText> inputs;         // the generated ones that were judged
    TestFacts facts;                      // of the cases alone; Exam::complete adds the rest
    std::vector<Message> notes;

    Verdict verdict() const;
};

// All that tests one problem. What makes generated cases is built when first needed.
// Thread-safe.
class Exam {
  public:
    Exam(Session& session, const Problem& problem, fs::path against = {});

    // The fixed cases; if they pass, the generated ones.
    Grades grade(Worker& worker, const Program& program, const GradeOptions& options = {});

    // Adds to the facts of a pass what it takes more work to know. `generated` holds those of
    // its inputs that may be full-size, and `source` is the solution's text.
    void complete(Worker& worker, const std::vector<CaseText>& generated, std::string_view source,
                  TestFacts& facts, std::vector<Message>& notes);

    // For an audit: it stops at the first failure, and throws what would be ERROR.
    Grades grade_or_throw(Worker& worker, const Program& program);

    // Those that are named, in that order, or all if none is. Throws at an unknown name.
    std::vector<const PlannedInput*> planned_inputs(const std::vector<std::string>& names);

    // A planned input with its answer. None if it is left out.
    std::optional<TestCase> make_case(Worker& worker, const PlannedInput& planned);

    // Throws if the spec rejects a fixed case: nothing that it generates could be trusted.
    void require_spec_accepts_fixed_cases();
    // Throws if the oracle fails a fixed case. Asked only before blaming a solution by its answer.
    void require_oracle_passes_fixed_cases(Worker& worker);

    // For when the brute force has answered nothing.
    Error brute_is_useless();

    Session& session() { return session_; }
    const Problem& problem() const { return problem_; }
    const Referee& referee() const { return referee_; }
    const InputMaker& inputs();
    // The first call decides: past its deadline, the plan lacks cases.
    const InputPlan& plan(Deadline deadline = kNoDeadline);
    const Oracle& oracle();

  private:
    using CaseMaker = std::function<std::optional<TestCase>(Worker&, std::size_t)>;

    void grade_some(Worker& worker, const Program& program, const GradeOptions& options,
                    std::size_t count, const CaseMaker& make, Grades& grades);
    void grade_generated(Worker& worker, const Program& program, const GradeOptions& options,
                         Grades& grades);

    Basis basis_for(std::string_view source);

    Session& session_;
    const Problem& problem_;
    const fs::path against_;
    const Referee referee_;
    std::recursive_mutex mutex_;
    std::optional<InputMaker> inputs_;
    std::optional<InputPlan> plan_;
    std::mutex oracle_mutex_;  // apart, so that it is built beside what makes the inputs
    std::optional<Oracle> oracle_;
};

}  // namespace judge
