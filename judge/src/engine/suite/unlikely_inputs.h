#pragma once

#include <atomic>
#include <mutex>

#include "engine/suite/inputs.h"
#include "engine/suite/second_opinion.h"
#include "validators/guesses.h"

namespace judge {

// What a library's validator allows because the statement is silent, and BOJ's tests seldom hold.
// It learns from the failures that it is shown. Thread-safe.
class UnlikelyInputs {
  public:
    explicit UnlikelyInputs(const Problem& problem) : problem_(problem) {}

    // No doubt, unless the input has something of that kind that could explain the failure.
    SecondOpinion on_failure(Worker& worker, const InputMaker& inputs, const CaseText& input,
                             const CaseResult& failure);
    // Once a solution has overrun on too many tests, each such input would take the whole time
    // limit, and decide nothing.
    bool has_overrun() const { return has_overrun_; }
    // Only once it has: the guess is not read before a failure.
    bool has_too_many_tests(Worker& worker, const InputMaker& inputs, const CaseText& input) const;

  private:
    Message unlike(const std::vector<CaseText>& samples, const CaseText& input, Verdict verdict);

    const Problem& problem_;
    std::once_flag guesses_are_read_;
    std::vector<Int> guessed_bounds_;
    validators::TestsGuess tests_guess_ = validators::TestsGuess::kNone;
    std::atomic<bool> has_overrun_ = false;
    std::atomic<bool> trips_on_namesakes_ = false;
};

}  // namespace judge
