#pragma once

#include <deque>

#include "engine/suite/answer_bounds.h"
#include "engine/suite/reference.h"

namespace judge {

// Answers generated inputs: with the user's reference or else brute force, and where that gives no
// answer, with those that libraries lend. Thread-safe.
class Oracle {
  public:
    Oracle(Session& session, const Problem& problem, const CaseJudge& judge);

    const std::deque<Reference>& references() const { return references_; }
    // The one that is asked first. Null if none can be trusted.
    const Reference* first(Worker& worker) const;
    // Whether there is nothing but brute force.
    bool is_brute() const;

    // None if no reference finishes. Throws if the user's own fails.
    std::optional<CaseText> answer(Worker& worker, const TestCase& test) const;
    // With that answer. None if it shows that the input breaks the spec's promise.
    std::optional<TestCase> answered(Worker& worker, TestCase test) const;
    std::optional<TestCase> answered_from_cache(Worker& worker, TestCase test) const;
    const AnswerBounds& bounds() const { return bounds_; }

    // How the user's brute force crashed; empty if it never has.
    Message crash() const;
    // Throws if the user's brute force, all alone, answered none of the generated inputs.
    void require_some_answer(const TestFacts& facts) const;

  private:
    using Question = Reply (Reference::*)(Worker&, const TestCase&) const;

    Reply ask(Worker& worker, const TestCase& test, Question question) const;
    std::optional<TestCase> if_as_promised(TestCase test, Reply reply) const;

    const AnswerBounds bounds_;
    Remarks& remarks_;
    std::deque<Reference> references_;
};

}  // namespace judge
