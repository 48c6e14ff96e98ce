#pragma once

#include "spec/input/state.h"

namespace judge::spec {

// Whether the string that `var` has just been given keeps the rule.
bool keeps(const State& state, int var, const TextRule& rule);

// The strings that a variable's next one must lie between. It may or may not equal them.
struct TextBounds {
    std::optional<std::string_view> lo;
    std::optional<std::string_view> hi;
};

TextBounds text_bounds(const State& state, int var);

}  // namespace judge::spec
