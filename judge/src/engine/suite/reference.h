#pragma once

#include "engine/judging/case_judge.h"
#include "engine/suite/brute_force.h"

namespace judge {

struct Reply {
    std::optional<CaseText> text;  // none if the program does not finish
    bool has_overflowed = false;   // which is then why
};

// One program that answers inputs: a reference or a brute force, the user's or a library's.
// Thread-safe.
class Reference {
  public:
    // Where the answer is bounded, an overflow is the input's fault.
    Reference(Session& session, const Problem& problem, const CaseJudge& judge,
              const fs::path& source, bool is_answer_bounded = false);

    const fs::path& source() const { return program_.source(); }
    bool is_brute() const { return is_brute_; }
    bool is_lent() const { return program_.is_lent(); }

    // Null if it does not build.
    const Program* built() const;
    // Nothing would tell if its integers overflowed.
    bool may_wrap_unseen() const;
    // Null also if it is a library's, and fails one of the fixed cases.
    const Program* trusted(Worker& worker) const;
    // Why it fails one of `cases`; empty if it does not. It must have been built.
    Message failure_among(Worker& worker, const std::vector<FixedCase>& cases) const;

    // Throws if the user's own reference does not finish.
    Reply answer(Worker& worker, const TestCase& test) const;
    // Only an answer is kept: a slow program may finish another time.
    Reply cached_answer(Worker& worker, const TestCase& test) const;

    // How it fares as a solution. None if it is known to be too slow for such an input.
    std::optional<CaseResult> opinion(Worker& worker, const TestCase& test) const;

    // How the user's brute force crashed on the shortest input on which it did; or empty.
    Message crash() const;

  private:
    enum class Ending : std::uint8_t { kAnswered, kOverflowed, kFailed };

    bool allow_overflow_after(const CaseResult& result) const;
    bool has_overflowed(const RunResult& run) const;
    Ending run(Worker& worker, const Program& program, const TestCase& test,
               const Sink& sink) const;
    void record_failure(const Program& program, const RunResult& run, const TestCase& test) const;

    Session& session_;
    const Problem& problem_;
    const CaseJudge& judge_;
    const bool is_brute_;
    const bool is_answer_bounded_;
    const LazyProgram program_;
    // A library's, and any with a bounded answer, is stopped by an overflow, since one that BOJ's
    // tests never cause would give a wrong answer. If it overflows on the problem's own inputs, it
    // means to, and this is used.
    std::optional<LazyProgram> wrapping_;
    mutable std::atomic<bool> may_overflow_ = false;
    mutable std::mutex vetting_;
    mutable bool is_vetted_ = false;
    mutable bool is_wrong_ = false;
    mutable BrutePatience patience_;
    mutable std::mutex mutex_;
    mutable Message crash_;
    mutable Bytes crashed_on_;
};

}  // namespace judge
