#pragma once

#include "engine/judging/lazy_program.h"
#include "engine/judging/test_case.h"

namespace judge {

struct JudgeOptions {
    std::size_t excerpt_length = 2048;
    bool keeps_errors = false;  // all of stderr, and of a passing case too
};

// Judges one program on one input, by the problem's rules: the step that run, stress and audit
// share. Thread-safe.
class CaseJudge {
  public:
    // Builds the interactor, and the checker unless it is a library's.
    CaseJudge(Session& session, const Problem& problem);

    CaseResult judge(Worker& worker, const Program& program, const TestCase& test,
                     const JudgeOptions& options = {}) const;

    // Whether an output is right beyond doubt. It starts no checker.
    bool matches(std::string_view output, const CaseText& answer) const;

    // A checker that accepts this would accept anything. False if there is none to ask.
    bool accepts_nonsense(Worker& worker, const TestCase& test) const;

    bool has_checker() const { return checker_.has_value(); }
    // Without one, a case is UNCHECKED; an interactor needs none.
    bool needs_answers() const { return !interactor_ || checker_; }

    Remarks& remarks() const { return remarks_; }

  private:
    struct Attempt;

    Attempt attempt(Worker& worker, const Program& program, const TestCase& test,
                    const JudgeOptions& options) const;
    void estimate(Worker& worker, const Program& program, Attempt& attempt) const;
    Attempt best_attempt(Worker& worker, const Program& program, const TestCase& test,
                         const JudgeOptions& options) const;
    void run_and_compare(Worker& worker, const Program& program, const TestCase& test,
                         Attempt& attempt) const;
    void run_and_check(Worker& worker, const Program& program, const TestCase& test,
                       Attempt& attempt) const;
    void run_with_interactor(Worker& worker, const Program& program, const TestCase& test,
                             Attempt& attempt) const;
    Check run_checker(Executor& executor) const;
    void ask_checker(Executor& executor, Attempt& attempt) const;

    Session& session_;
    CheckerConfig config_;
    bool samples_may_be_trimmed_;
    mutable Remarks remarks_;
    std::optional<LazyProgram> checker_;
    std::optional<Program> interactor_;
    Protocol interactor_protocol_;
};

}  // namespace judge
