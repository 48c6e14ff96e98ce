#pragma once

#include <span>

#include "base/random.h"
#include "choices/habits.h"

namespace judge::choices {

// What a program is likely to treat specially.
struct Hints {
    std::span<const Int> numbers;
    std::span<const std::string> words;
    // Unequal operands that it compared, on the input that is mutated.
    std::span<const std::pair<Int, Int>> comparisons;
    // Another kept input. One of its texts inside another nests what each of them is good for.
    const Choices* relative = nullptr;
};

// A few small changes to an input.
Edit mutated(const InputModel& model, const Habits& habits, Choices parent, const Hints& hints,
             Random& random);

}  // namespace judge::choices
