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
    // Of another kept input. One of them inside another text nests what each is good for.
    std::span<const std::string> kept_texts;
};

// A few small changes to an input.
Edit mutated(const InputModel& model, const Habits& habits, Choices parent, const Hints& hints,
             Random& random);

}  // namespace judge::choices
