#include "validators/guesses.h"

#include <gtest/gtest.h>

namespace judge::validators {
namespace {

TEST(GuessesTestCount, WhereTheFirstReadAllows100000Tests) {
    for (const char* source :
         {R"(int t = inf.readInt(1, 100000, "T");)", R"(inf.readLong(0LL, 100'000LL, "tc");)",
          "const int most = 100000;\n// number of test cases\nint n = inf.readInt(1, most, \"n\");",
          R"(inf.readInt(1, 100000, "rounds"); setTestCase(1);)",
          R"(inf.readInt(1, 100000, "T"); ensure(totalN < 9); // a local cap)",
          R"(inf.readInt(1, 100000, "T"); // the newline is consumed; print the sum of two primes)",
          R"(int next() { return inf.readInt(); } int main() { inf.readInt(1, 100000, "T"); })",
          R"(inf.readInt(1, 100000, "T"); ensure(sum_n < 9); // T is not specified)"})
        EXPECT_EQ(guess_at_tests(source), TestsGuess::kCount) << source;
    for (const char* source :
         {"", "inf.", R"(inf.readInt(1, 100000, "N");)", R"(inf.readInt(1, 10000, "T");)",
          R"(inf.readInt(1, 9, "N"); inf.readInt(1, 100000, "T");)",
          R"(inf.readInt(1, 100000, "T"); ensure(sum_n < 9);)"})
        EXPECT_EQ(guess_at_tests(source), TestsGuess::kNone) << source;
}

TEST(GuessesTestCount, AGuessMayAlsoBoundALoopThatNoCountAnnounces) {
    for (const char* source :
         {"while (inf.readInt(0, 9)) ensure(++tests <= 100000);",
          "int most = 100'000; while (!inf.eof()) ensure(++tests <= most);",
          "while (inf.readLine() != \".\") ensure(++lines <= 100001);",
          "while (int n = inf.readInt()) { inf.readInts(n, 0, 9); ensure(++t <= 100000); }",
          "int next() { return inf.readInt(); } int main() { while (next()) ensure(++t < 100000); "
          "}"})
        EXPECT_EQ(guess_at_tests(source), TestsGuess::kRounds) << source;
    for (const char* source :
         {"", "while (inf.readInt(0, 100000)) {}", "while (inf.readInt(0, 9)) ensure(++t <= 5000);",
          "int most = 100000, n = inf.readInt(1, most); while (n--) inf.readInt(0, 9);"})
        EXPECT_EQ(guess_at_tests(source), TestsGuess::kNone) << source;
}

TEST(GuessedHugeBounds, AreThoseThatACommentCallsSoOrThatAnyLongMeets) {
    for (const auto& [source, bound] : std::vector<std::pair<const char*, Int>>{
             {"f();\n// No upper bound is given\ninf.readInt(1, INT_MAX);", INT32_MAX},
             {"const int most = 1'000'000'000;  // we assume that this is enough\nf();",
              1'000'000'000},
             {"inf.readInt(1, 2000000000); inf.readLong(0, LLONG_MAX);", kMaxInt}})
        EXPECT_EQ(guessed_huge_bounds(source), std::vector{bound}) << source;
    for (const char* source :
         {"", "inf.readInt(1, INT_MAX);", "inf.readInt(1, 1000000000);", "best = LLONG_MAX;",
          "f();\n// under 2^63\ninf.readLong(0, LLONG_MAX);",
          "f();\n// No upper bound is given\ninf.readInt(1, 1000);",
          "inf.readInt(1, 1000000000);\n// no bound on the next\nf();",
          "f();\n// no bound on the test cases\ninf.readInt(1, 1000000000);",
          "f();\n// no bound\na();\nb();\nc();\nd();\ninf.readInt(1, 1000000000);"})
        EXPECT_TRUE(guessed_huge_bounds(source).empty()) << source;
}

}  // namespace
}  // namespace judge::validators
