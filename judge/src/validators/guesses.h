#pragma once

#include <string_view>

// What a library's validator allows only because the statement is silent.
namespace judge::validators {

// Where a statement does not bound the number of tests, testcase.ac's validators allow 100,000.
enum class TestsGuess {
    kNone,
    kCount,
    kRounds,  // no count announces them, and each is a few lines
};
TestsGuess guess_at_tests(std::string_view source);

// Whether it lets a value reach a billion by a bound that its comments call a guess, or lets it be
// any long long with no word on why.
bool guesses_huge_values(std::string_view source);

}  // namespace judge::validators
