#pragma once

#include "base/integers.h"
#include "engine/judging/test_case.h"
#include "model/problem.h"

namespace judge {

// A spec's promise about the answer, such as `answer < 2^31`.
class AnswerBounds {
  public:
    explicit AnswerBounds(const Problem& problem);

    bool exist() const { return range_.lo > -kInfinity || range_.hi < kInfinity; }
    // Of every whole number in it.
    bool hold_for(const CaseText& answer) const;
    // Whether `actual` is past them, and `expected` could be what an overflow made of it.
    bool may_have_wrapped(std::string_view expected, std::string_view actual) const;

  private:
    bool hold_for_word(std::string_view word) const;

    Interval range_;
};

}  // namespace judge
