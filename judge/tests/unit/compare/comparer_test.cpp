#include <gtest/gtest.h>

#include "compared.h"

namespace judge {
namespace {

std::string outcome(const CheckerConfig& config, std::string_view output, std::string_view answer) {
    const Check check = compared(config, output, answer);
    std::string text(code_of(check.verdict));
    for (const Message& note : check.notes) {
        text += " " + std::string(note.id()) + ":" + note.args()[0].text();
    }
    return text;
}

Message differs(int line, int column, const auto& expected, const auto& got) {
    return Message("compare.differs", line, column, expected, got);
}

std::string repeated(std::string_view piece, int count) {
    std::string text;
    while (count-- > 0) text += piece;
    return text;
}

TEST(Compare, FollowsBojsTable) {
    EXPECT_EQ(outcome({}, "1\n2", "1\n2\n"), "AC");
    EXPECT_EQ(outcome({}, "1 \n2\n", "1\n2 \n"), "AC");
    EXPECT_EQ(outcome({}, "1 \r\n2\r\n", "1\n2\n"), "AC");
    EXPECT_EQ(outcome({}, "1\n2   \n\t\n\n", "1\n2\n"), "AC");
    EXPECT_EQ(outcome({}, "1 2 ", "1\n2\n"), "AC compare.space_for_newline:1");
    EXPECT_EQ(outcome({}, "0\n1\n2\n", "0\n1 2\n"), "AC compare.space_for_newline:2");
    EXPECT_EQ(outcome({}, "1\n2  \n3\n", "1\n2\n3\n"), "PE compare.more_padding:2");
    EXPECT_EQ(outcome({}, "1\n2\n3\n", "1\n2   \n3\n"), "PE compare.less_padding:3");
    EXPECT_EQ(outcome({}, "1\n2   \r\n3\n", "1\n2    \n3\n"), "AC");
    EXPECT_EQ(outcome({}, "1\n2  \n3\n", "1\n2  \n3\n"), "AC");
    for (const char* output : {"\n1\n2\n", "1\n\n2\n", " 1\n2\n", "1\n 2\n", "1  2\n", "1\t\n2"}) {
        EXPECT_EQ(outcome({}, output, "1\n2\n"), "PE") << output;
    }
    EXPECT_EQ(outcome({}, "1 2\n", "1\n\n2\n"), "PE");
    for (const char* output : {"yes\n", "YE S\n", "YESS\n", "YE", "", "YES\nYES\n"}) {
        EXPECT_EQ(outcome({}, output, "YES\n"), "WA") << output;
    }
}

TEST(Compare, OtherTypesDrawTheirOwnLines) {
    EXPECT_EQ(outcome({CheckType::kLines}, "1\t  \n2\n\n", "1\n2\n"), "AC");
    EXPECT_EQ(outcome({CheckType::kLines}, "1 2\n", "1\n2\n"), "PE");
    EXPECT_EQ(outcome({CheckType::kExact}, "1", "1\n"), "PE");
    EXPECT_EQ(outcome({CheckType::kExact}, "1 \n3\n", "1\n2\n"), "WA");
    EXPECT_EQ(outcome({CheckType::kTokens}, "\n a\t\tB", "a B\n"), "AC");
    EXPECT_EQ(outcome({CheckType::kTokens}, "a b", "a B\n"), "WA");
    EXPECT_EQ(outcome({.type = CheckType::kTokens, .ignore_case = true}, "A b", "a B\n"), "AC");
}

TEST(Compare, AFloatMayHaveAnyNumberOfDecimals) {
    const CheckerConfig config{CheckType::kFloat, 1e-6};
    for (const std::size_t count : {500, 510, 511, 512, 513, 1000, 100'000}) {
        const std::string near = "0.2" + std::string(count, '9');
        EXPECT_EQ(outcome(config, near + " 7", "0.30 7\n"), "AC") << count;
        EXPECT_EQ(outcome(config, "0.30 7", near + " 7\n"), "AC") << count;
        EXPECT_EQ(outcome(config, near + " 8", "0.30 7\n"), "WA") << count;
        EXPECT_EQ(outcome(config, near, "0.31\n"), "WA") << count;
        EXPECT_EQ(outcome(config, near + "e5", "0.30\n"), "WA") << count;
        EXPECT_EQ(outcome(config, near + "x", "0.30\n"), "WA") << count;
    }
}

TEST(Compare, FloatsPassWithinAnAbsoluteOrRelativeError) {
    const CheckerConfig config{CheckType::kFloat, 1e-6};
    for (const char* output : {"0.3", "0.300001", "0.299999", "+.3", "3e-1"}) {
        EXPECT_EQ(outcome(config, output, "0.30\n"), "AC") << output;
    }
    for (const char* output : {"0.3000011", "nan", "inf", "0.3x", "0x1.3333333p-2", "1e999"}) {
        EXPECT_EQ(outcome(config, output, "0.30\n"), "WA") << output;
    }
    EXPECT_EQ(outcome(config, "1000000999 -0.0 nan", "1e9 0 nan\n"), "AC");
    EXPECT_EQ(outcome(config, "1000001001", "1e9\n"), "WA");
    EXPECT_EQ(outcome(config, "infinity", "inf\n"), "WA");
}

TEST(Compare, SaysWhatDiffers) {
    const Message end("compare.end");
    const Message newline("compare.newline");
    EXPECT_EQ(compared({}, "6\n", "4\n").message, differs(1, 1, "4", "6"));
    EXPECT_EQ(compared({}, "1 12", "1 123\n").message, differs(1, 5, "123", "12"));
    EXPECT_EQ(compared({}, "1\n", "1\n2\n").message, differs(2, 1, "2", end));
    EXPECT_EQ(compared({}, "1", "1\n2\n").message, differs(1, 2, "2", end));
    EXPECT_EQ(compared({}, "1\n2\n", "1\n").message, differs(2, 1, end, "2"));
    EXPECT_EQ(compared({}, "1 \n\n2\n", "1\n2\n").message, differs(2, 1, "2", newline));
    EXPECT_EQ(compared({}, "1   2", "1 2").message, differs(1, 3, "2", Message("compare.space")));
    EXPECT_EQ(compared({CheckType::kExact}, "1", "1\n").message, differs(1, 2, newline, end));
    EXPECT_TRUE(compared({}, "1\n", "1\n2\n").difference->actual.at_end);
}

TEST(Compare, AWrongTokenOutranksEarlierSpacing) {
    EXPECT_EQ(compared({}, " 1\n\n2 4\n", "1\n2 3\n").message, differs(3, 3, "3", "4"));
}

TEST(Compare, FindsOneWrongTokenFarIn) {
    const std::string start = repeated("7\n", 150'000) + repeated("12 ", 40'000);
    const std::string end = repeated(" 34", 100) + "\n";
    const Check check = compared({}, start + "5" + end, start + "6" + end);
    EXPECT_EQ(check.message, differs(150'001, 120'001, "6", "5"));
    const LineExcerpt& excerpt = check.difference->actual;
    EXPECT_EQ(excerpt.text, repeated("12 ", 10) + "5" + repeated(" 34", 9) + " 3");
    EXPECT_EQ(excerpt.mark, 30U);
    EXPECT_TRUE(excerpt.cut_before && excerpt.cut_after);
}

TEST(Compare, NeverCutsHangul) {
    const std::string side = repeated("가", 1000);
    const Check check = compared({}, side + "a각b" + side, side + "a간b" + side);
    const auto cut = [](const std::string& middle) {
        return "…" + repeated("가", 6) + middle + repeated("가", 5) + "…";
    };
    EXPECT_EQ(check.message, differs(1, 1002, cut("a간b"), cut("a각b")));
    EXPECT_EQ(check.difference->actual.text, repeated("가", 9) + "a각b" + repeated("가", 8));
    EXPECT_EQ(check.difference->actual.mark, 28U);
}

TEST(Compare, TakesAnyBytes) {
    const std::string output("\xFF\0\x1B[2J", 6);
    EXPECT_EQ(compared({}, output, "1\n").message, differs(1, 1, "1", output));
    EXPECT_EQ(compared({}, "\x80", "\x81").verdict, Verdict::kWA);
}

}  // namespace
}  // namespace judge
