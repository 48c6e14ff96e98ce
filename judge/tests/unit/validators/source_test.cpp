#include "validators/source.h"

#include <gtest/gtest.h>

#include "base/text.h"

namespace judge::validators {
namespace {

PreparedSource prepared(const std::string& body) {
    return prepare_source("int main() { registerValidation(); " + body + " }").value();
}

TEST(PrepareSource, TakesOnlyTestlibValidatorsThatReadThroughIt) {
    EXPECT_FALSE(prepare_source("int main() {}  // registerValidation()"));
    EXPECT_FALSE(prepare_source("int main() { registerValidation(); int n; std::cin >> n; }"));
}

TEST(PrepareSource, NumbersEachReadAndNothingElse) {
    EXPECT_TRUE(contains(prepared("inf.readInt(); int inf = 1; f(\"inf.x\"); inf .eof();").light,
                         "inf.at(1).readInt(); int inf = 1; f(\"inf.x\"); inf.at(2) .eof();"));
}

TEST(PrepareSource, TheLightTextIncludesOnlyWhatItNames) {
    const PreparedSource source = prepared("set<int> seen; seen.count(1);");
    EXPECT_TRUE(source.light.starts_with("#include <set>\n#line 1\n")) << source.light;
    EXPECT_TRUE(contains(source.complete, "#include <sstream>\n"));
}

TEST(PrepareSource, FindsConstantsButNotMessagesOrNames) {
    const stand_in::Book book = prepared(R"(inf.readInt(-7, 2 * 1'000LL, "n"); x = 1e9 + (1 << 4);
        ensuref(s == "go on" || s == "up" || c == '#', "not a word of ours");)")
                                    .constants;
    EXPECT_EQ(book.numbers,
              (std::vector<stand_in::Int>{-7, 0, 1, 2, 4, 16, 1000, 2000, 1'000'000'000}));
    EXPECT_EQ(book.words, (std::vector<std::string>{"go on", "up"}));
    EXPECT_EQ(book.letters, "#");
}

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

TEST(ValidatorSource, AGuessMayAlsoBoundALoopThatNoCountAnnounces) {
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

}  // namespace
}  // namespace judge::validators
