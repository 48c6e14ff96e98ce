#pragma once

#include "base/random.h"
#include "choices/habits.h"

// A pattern says how each site's values run, whatever their number. So one that is costly in a
// small input can be laid over a full-size one.
namespace judge::choices {

enum class Run {
    kAsItIs,
    kLowest,
    kSecond,
    kHighest,
    kRising,
    kRisingFromSecond,
    kRisingSlowly,  // each value twice: the parents in a binary tree
    kFalling,
    kSpreadRising,  // over the whole range
    kSpreadFalling,
    kZigzag,
    kAgainstMiddlePivot,
};

struct Pattern {
    // Where they are alike, the run goes through the whole list.
    struct Halves {
        Run first = Run::kAsItIs;
        Run second = Run::kAsItIs;
    };

    std::vector<Halves> by_site;
};

// It differs at a site or two. From an empty pattern, it is a first guess.
Pattern varied(const InputModel& model, Pattern pattern, Random& random);

Choices patterned(const InputModel& model, const Habits& habits, Choices base,
                  const Pattern& pattern);

}  // namespace judge::choices
