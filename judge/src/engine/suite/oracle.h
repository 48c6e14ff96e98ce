#pragma once

#include "engine/judging/test_case.h"
#include "engine/suite/brute_force.h"

namespace judge {

// Answers generated inputs, with the reference or else the brute force. Thread-safe.
class Oracle {
  public:
    Oracle(Session& session, const Problem& problem, const fs::path& reference);

    bool exists() const { return program_.has_value(); }
    bool is_brute() const { return is_brute_; }
    const Program& program() const { return *program_; }

    // None if there is no oracle, or the brute force does not finish. Throws if a reference fails.
    std::optional<CaseText> answer(Worker& worker, const TestCase& test) const;
    // Only an answer is kept: the brute force may finish another time.
    std::optional<CaseText> cached_answer(Worker& worker, const TestCase& test) const;

    // How the brute force crashed on the shortest input on which it did. Empty if it never has.
    Message crash() const;
    // Throws if a brute force answered none of the generated inputs.
    void require_some_answer(const TestFacts& facts) const;

  private:
    bool run(Worker& worker, const TestCase& test, const Sink& sink) const;
    void record_failure(const RunResult& run, Bytes input) const;

    Session& session_;
    std::optional<Program> program_;
    bool is_brute_ = false;
    mutable BrutePatience patience_;
    mutable std::mutex mutex_;
    mutable Message crash_;
    mutable Bytes crashed_on_;
};

}  // namespace judge
