#pragma once

#include <optional>

#include "base/integers.h"
#include "source/tokens.h"

namespace judge {

// The value of a number's token, if it is a whole one.
std::optional<Int> constant_of(std::string_view token);

// What a program names, and so may treat specially.
struct Constants {
    std::vector<Int> numbers;        // ascending; `1e9 + 7` and `1 << 20` count as one
    std::vector<std::string> words;  // its string and character literals

    void add_those_of(std::string_view source, Syntax syntax);
};

}  // namespace judge
