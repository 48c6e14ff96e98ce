#pragma once

#include "engine/referee.h"

namespace judge {

// Answers generated inputs, with the reference or else the brute force. Thread-safe.
class Oracle {
  public:
    // `against`, if given, is the reference instead of the problem's.
    Oracle(Session& session, const Problem& problem, const fs::path& against = {});

    bool exists() const { return program_.has_value(); }
    bool is_brute() const { return is_brute_; }
    const Program& program() const { return *program_; }

    // None if there is no oracle, or the brute force does not finish. Throws if a reference fails.
    std::optional<CaseText> answer(Worker& worker, const TestCase& test) const;
    // Only an answer is kept: the brute force may finish another time.
    std::optional<CaseText> cached_answer(Worker& worker, const TestCase& test) const;

    // How the brute force crashed on the shortest input on which it did. Empty if it never has.
    Message crash() const;

  private:
    bool run(Worker& worker, const TestCase& test, const Sink& sink) const;
    bool is_too_long(Bytes input) const;
    void record_failure(const RunResult& run, Bytes input) const;

    Session& session_;
    std::optional<Program> program_;
    bool is_brute_ = false;
    mutable std::mutex mutex_;
    mutable std::vector<Bytes> timed_out_on_;
    mutable Message crash_;
    mutable Bytes crashed_on_;
};

// It is trusted only on small inputs, so it gets little time, and any undefined behaviour stops it.
Program build_brute(Session& session, const Problem& problem);

}  // namespace judge
