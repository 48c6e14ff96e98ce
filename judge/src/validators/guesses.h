#pragma once

#include <string_view>

#include "base/integers.h"

// What a library's validator allows only because the statement is silent.
namespace judge::validators {

// Where a statement does not bound the number of tests, testcase.ac's validators allow 100,000.
enum class TestsGuess {
    kNone,
    kCount,
    kRounds,  // no count announces them, and each is a few lines
};
TestsGuess guess_at_tests(std::string_view source);

// The bounds of a billion or more that its comments call a guess, and the largest long long where a
// read allows that with no word on why.
std::vector<Int> guessed_huge_bounds(std::string_view source);

}  // namespace judge::validators
