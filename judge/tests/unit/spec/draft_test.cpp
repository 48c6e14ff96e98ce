#include "support.h"

namespace judge::spec {
namespace {

// The format lines of the draft, which must take its samples once its blanks are filled in.
std::string drafted_format(std::vector<std::string> samples) {
    for (std::string& sample : samples) sample = lines_of(sample);
    const std::string text = "# A draft\n" + draft(samples).text;
    std::string filled;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool is_lower = text[i] == '?' && (text[i - 1] == '\n' || text[i - 1] == '{');
        filled += text[i] != '?'       ? text.substr(i, 1)
                  : !is_lower          ? "99"
                  : text[i - 1] == '{' ? "1"
                                       : "-9";
    }
    const Spec spec = parse(filled, "input.spec");
    for (const std::string& sample : samples) EXPECT_EQ(objection(spec, sample), "") << text;
    const std::size_t start = text.find('\n') + 1;
    std::string format = text.substr(start, text.find("where\n") - start);
    std::replace(format.begin(), format.end(), '\n', ';');
    return format;
}

TEST(Draft, FindsTheCommonFormats) {
    EXPECT_EQ(drafted_format({"5 3 2", "4 1 3"}), "N M K;");
    EXPECT_EQ(drafted_format({"3 81;33 15 57", "1 5;9"}), "N M;A[N];");
    EXPECT_EQ(drafted_format({"5 3;1;5 1 1;1 2 2;1 3 3"}), "N M;K;M lines: a b c;");
    EXPECT_EQ(drafted_format({"4 2;0 0 0 1;0 -1 0 0"}), "N M;M lines: A[N];");
    EXPECT_EQ(drafted_format({"2 5;10110;00111"}), "N M;N lines: row;");
    EXPECT_EQ(drafted_format({"2;3;1 2 3;4;5 6 7 8"}), "T;T times:;    N;    A[N];");
    EXPECT_EQ(drafted_format({"1 1;2 3;3 4;9 8;5 2"}), "T lines until EOF: a b;");
    EXPECT_EQ(drafted_format({"1 1;2 3;3 4;9 8;0 0"}), "T lines until 0 0: a b;");
    EXPECT_EQ(drafted_format({"4;push 1;pop;push 2;top"}),
              "N;N lines: \"pop\" | \"push\" a | \"top\";");
    EXPECT_EQ(drafted_format({"The Curious Case", "of it"}), "S;");
    EXPECT_EQ(drafted_format({"a b;b", "   ; ", "ab;a b"}), "S;P;");
    EXPECT_EQ(drafted_format({"5;54321"}), "N;row;");
    EXPECT_EQ(drafted_format({"3;1,1;2,3;9,8"}), "N;N lines: a,b;");
    EXPECT_EQ(drafted_format({"4;5,7,9,2", "1;3"}), "N;A[N],...;");
    EXPECT_EQ(drafted_format({"3/4", "1/2"}), "N/M;");
    EXPECT_EQ(drafted_format({"1,000", "20,000"}), "S;");
    EXPECT_EQ(drafted_format({"2;10"}), "N;M;");
    EXPECT_EQ(drafted_format({"2;1.50 2.25;0.10 3.00"}), "N;N lines: a b;");
}

// Found by fuzzing: such lines fit very many formats part of the way, and none to the end.
TEST(Draft, GivesUpOnShortLinesWithoutAFormat) {
    EXPECT_EQ(draft({lines_of("0  1;01;001;0 ;2x;m;l 0;m;l 0;1;x;2 2;y")}).comment.id(),
              "spec.not_drafted");
}

TEST(Draft, LeavesBlanksThatTheParserPointsTo) {
    for (const std::vector<std::string>& samples : {std::vector<std::string>{"3\n"}, {}}) {
        try {
            parse(draft(samples).text, "input.spec");
            FAIL();
        } catch (const Error& error) {
            EXPECT_EQ(error.message().args().at(3).id(), "spec.blank_bound");
        }
    }
}

}  // namespace
}  // namespace judge::spec
