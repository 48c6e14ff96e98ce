#include <gtest/gtest.h>

#include <random>
#include <regex>

// The rest of the runtime takes over `main` and `new`, so this part is compiled in by itself.
#include "stand_in/pattern.cpp"  // NOLINT(bugprone-suspicious-include)

namespace judge::stand_in {
namespace {

// No repeat here could give a letter back to what follows, so a regular expression means the same.
TEST(Pattern, AgreesWithARegularExpression) {
    std::mt19937 random(1);
    for (const char* source : {"[ab]+", "[a-c]{2,3}", "a?b*c", "ab|c|b{2}", "[^a]{1,2}", "a(b|c-)",
                               "(a|bb)", "[a\\-]*c", "[b-]{2}"}) {
        const Pattern pattern(source);
        const std::regex twin(source);
        ASSERT_TRUE(pattern.is_legal()) << source;
        for (int i = 0; i < 400; ++i) {
            std::string text(random() % 5, ' ');
            for (char& letter : text) letter = "abc-"[random() % 4];
            EXPECT_EQ(pattern.matches(text), std::regex_match(text, twin)) << source << " " << text;
        }
    }
}

TEST(Pattern, ARepeatGivesNothingBack) {
    EXPECT_FALSE(Pattern("[0-9]*1").matches("21"));
}

TEST(Pattern, OnlyAnEscapedSpaceCounts) {
    EXPECT_FALSE(Pattern("[a ]+").matches("a a"));
    EXPECT_TRUE(Pattern("[a\\ ]+").matches("a a"));
}

TEST(Pattern, KnowsWhatIsMalformed) {
    for (const char* source : {"", "[a", "a{2", "a{3,2}", "a{,2}", "(a", "(a)b", "[c-a]", "a|"})
        EXPECT_FALSE(Pattern(source).is_legal()) << source;
}

}  // namespace
}  // namespace judge::stand_in
