#include "support.h"

namespace judge::spec {
namespace {

TEST(SpecErrors, NameTheFileTheLineAndTheColumn) {
    try {
        parse("N\nA[N]\nwhere\n1 <= N <= 10\n1 ≤ A ≤ M\n", "input.spec");
        FAIL();
    } catch (const Error& error) {
        EXPECT_TRUE(in_words(error.message(), Locale::kEnglish).starts_with("input.spec:5:9: `M`"));
        EXPECT_TRUE(in_words(error.message(), Locale::kKorean).starts_with("input.spec:5:9: "));
    }
}

TEST(SpecErrors, OfAMalformedFormat) {
    EXPECT_EQ(refusal("# only a comment"), "1:1 spec.empty");
    EXPECT_EQ(refusal("N;1 <= N <= 9"), "2:1 spec.where_missing");
    EXPECT_EQ(refusal("N;only generate"), "2:1 spec.where_missing");
    EXPECT_EQ(refusal("N N"), "1:3 spec.name_twice");
    EXPECT_EQ(refusal("A[N];N"), "1:3 spec.unknown_name");
    EXPECT_EQ(refusal("N;A[N"), "2:4 spec.expected");
    EXPECT_EQ(refusal("M;M lines u v"), "2:1 spec.name_twice");
    EXPECT_EQ(refusal("T;T times:;N"), "2:9 spec.empty_block");
    EXPECT_EQ(refusal("lines until EOF: a"), "1:1 spec.count_missing");
    EXPECT_EQ(refusal("T lines until EOF: a;b"), "1:1 spec.after_end_of_file");
    EXPECT_EQ(refusal("3 lines: a b | c d"), "1:16 spec.ambiguous");
    EXPECT_EQ(refusal("N;A[N];B[A]"), "3:3 spec.count_unknown");
    EXPECT_EQ(refusal("\"push x"), "1:1 spec.open_quote");
}

TEST(SpecErrors, OfAnAnswerThatIsNotBoundedByNumbers) {
    EXPECT_EQ(refusal("N;where;1 <= N <= 9;answer <= N"), "4:11 spec.answer_misused");
    EXPECT_EQ(refusal("N;where;1 <= N <= 9;answer != 3"), "4:11 spec.answer_misused");
    EXPECT_EQ(refusal("N;where;1 <= N <= 9;answer < 0.5"), "4:10 spec.answer_misused");
    EXPECT_EQ(refusal("N;where;1 <= N <= 9;answer"), "4:1 spec.answer_misused");
    EXPECT_EQ(refusal("N;where;1 <= N <= 9;5 < answer < 6"), "4:1 spec.never_holds");
}

TEST(SpecErrors, OfAMalformedConstraint) {
    EXPECT_EQ(refusal("N;where;1 <= N <="), "3:10 spec.expected");
    EXPECT_EQ(refusal("N;where;? <= N <= 9"), "3:1 spec.blank_bound");
    EXPECT_EQ(refusal("N;where;1 <= N <= 9, 1 <= N"), "3:11 spec.one_a_line");
    EXPECT_EQ(refusal("A[3];where;distnct A"), "3:1 spec.misspelt_name");
    EXPECT_EQ(refusal("A[3];where;A[i] < A[i + 1]"), "3:10 spec.neighbours");
    EXPECT_EQ(refusal("N;where;distinct N"), "3:1 spec.not_a_list");
    EXPECT_EQ(refusal("S;where;S matches [a-z]{1,5};S <= 3"), "4:1 spec.text_as_number");
    EXPECT_EQ(refusal("S;where;S matches [z-a]"), "3:15 spec.bad_letters");
    EXPECT_EQ(refusal("S;where;S matches \\d{3}"), "3:12 spec.bad_escape");
    EXPECT_EQ(refusal("S N;where;S matches [a ]{1,5};1 <= N <= 2"), "3:1 spec.spaces_not_last");
    EXPECT_EQ(refusal("3 lines: u v;where;tree u, v"), "3:1 spec.no_vertices");
}

TEST(SpecErrors, OfAnUnboundedName) {
    EXPECT_EQ(refusal("N M;where;1 <= N <= 9"), "1:3 spec.no_bounds");
    EXPECT_EQ(refusal("N;where;1 <= N"), "1:1 spec.no_upper_bound");
    EXPECT_EQ(refusal("N;where;N <= 9"), "1:1 spec.no_lower_bound");
    EXPECT_EQ(refusal("N;where;0 <= N <= 2^63"), "1:1 spec.no_upper_bound");
    EXPECT_EQ(refusal("S;where;S matches [a-z]+"), "3:1 spec.too_long");
}

TEST(SpecErrors, OfAContradiction) {
    EXPECT_EQ(refusal("N;where;5 <= N <= 4"), "3:1 spec.no_value");
    EXPECT_EQ(refusal("N;where;1 <= N <= 4;N < N"), "4:1 spec.never_holds");
    EXPECT_EQ(refusal("A[5];where;1 <= A <= 4;distinct A"), "4:1 spec.contradiction");
    EXPECT_EQ(refusal("a b c;where;1 <= a, b, c <= 2;distinct a, b, c"), "1:5 spec.no_input");
    // Found by fuzzing: it took thousands of tries at the long string.
    EXPECT_EQ(refusal("S;where;S matches [(+%\\[]]{4040};balanced S"), "1:1 spec.no_input");
}

TEST(SpecErrors, OfASpecPastTheLimits) {
    EXPECT_EQ(refusal(std::string(20'000, '#')), "1:1 spec.text_too_long");
    EXPECT_EQ(refusal("N;A[N];where;1 <= N, A <= 1e9"), "2:1 spec.count_too_large");
    EXPECT_EQ(refusal("N;N lines: A[N];where;1 <= N, A <= 1e6"), "2:10 spec.too_large");
    EXPECT_TRUE(refusal("N;where;1 <= N <= " + std::string(5000, '(')).ends_with("spec.too_deep"));
}

TEST(InputErrors, NameTheLineTheColumnAndTheConstraint) {
    const Spec spec = spec_of("N S;A[N];where;1 <= N, S, A <= 99;distinct A  # no twins");
    EXPECT_EQ(objection(spec, "3 5\n10 2 10\n"),
              "line 2, column 6: A = 10 breaks `distinct A` (line 5 of the spec)");
    EXPECT_EQ(objection(spec, "1 100\n1\n"),
              "line 1, column 3: S = 100 breaks `1 <= N, S, A <= 99` (line 4 of the spec)");
    EXPECT_EQ(objection(spec, "2 5\n1\n"),
              "line 2, column 2: expected a 64-bit integer for A, but found the end of the line");
    EXPECT_EQ(objection(spec, "1 5\n1\n7\n"),
              "line 3, column 1: expected the end of the input, but found `7`");
}

TEST(InputErrors, AreFoundInsideALongList) {
    const Spec spec = spec_of("N;N lines: a b;where;1 <= N <= 9;-5 <= a, b <= N");
    for (const char* line :
         {"1 3", "-6 1", "01 1", "1 -0", "1  1", "1\t1", " 1 1", "1", "1 1 1", "1 1x"})
        EXPECT_TRUE(objection(spec, lines_of("2;0 -5;" + std::string(line))).starts_with("line 3"))
            << line;
}

TEST(InputErrors, SpareWhatNoReaderNotices) {
    const Spec spec = spec_of("N;N lines: a S;where;1 <= N, a <= 9;S matches [a-z]{2}");
    for (const char* input : {"1\n1 ab", "1 \n1 ab  \n\n\n", "1\r\n1 ab\r\n"})
        EXPECT_EQ(objection(spec, input), "") << input;
}

TEST(SpecText, MayHaveCarriageReturnsAndComments) {
    const Spec spec =
        parse("# 카드\r\nS  # a map\r\n\r\nwhere\r\nS matches [#.]{2}  # walls\r\n", "x");
    EXPECT_EQ(count_inputs(spec, 100), 4);
}

}  // namespace
}  // namespace judge::spec
