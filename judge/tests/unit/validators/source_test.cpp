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

}  // namespace
}  // namespace judge::validators
