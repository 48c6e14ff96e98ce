// Punctuation, groups and sentinels inside a line.

#include "soundness.h"

namespace judge::spec {
namespace {

constexpr const char* kBracketed = "n;[A[n],...];where;0 <= n <= 50;1 <= A <= 100";
constexpr const char* kPairsToSentinel =
    "V;V lines: v (to w)[k until -1];where;2 <= V <= 20;0 <= k < V;1 <= v, to <= V;1 <= w <= 99;"
    "permutation v;to != v;distinct to";

TEST(Punctuation, PartsTheItemsOfAList) {
    expect_sound(kBracketed, {"3;[1,2,3]", "0;[]", "1;[100] "},
                 {"3;[1,2]", "2;[1,2,3]", "2;[1, 2]", "2;[1 2]", "2;1,2", "2;[1,2", "2;[1,2,]",
                  "0;[1]", "0;", "0;[ ]", "1;[]", "1;[1]]"});
    expect_sound("n;A[n],...;where;1 <= n <= 50;|A| <= 9;sorted A", {"2;-1,3"},
                 {"2;-1 3", "2;3,-1", "1;3,"});
    expect_sound("n {A[n], ...} s;where;0 <= n <= 50;|A|, |s| <= 9", {"2 {1, 2} 3", "0 {} 3"},
                 {"2 {1,2} 3", "2{1, 2} 3", "2 {1, 2}3"});
    expect_sound("N M;N lines: G[M],...;where;1 <= N, M <= 9;0 <= G <= 99;distinct G",
                 {"2 2;1,2;3,4"}, {"2 2;1,2;3,1"});
    expect_sound("n;[S[n],...];where;0 <= n <= 20;S matches [a-z]{1,4}", {"2;[ab,c]"},
                 {"2;[ab,]", "1;[a,b]"});
}

TEST(Punctuation, StandsBetweenSingleValues) {
    expect_sound("T;T lines: A,B;where;1 <= T <= 50;0 < A, B < 10", {"1;1,2"},
                 {"1;1 2", "1;1, 2", "1;12"});
    expect_sound("(x, y) p/q;where;|x|, |y|, |p| <= 99;1 <= q <= 99", {"(-1, 2) 3/4"},
                 {"(-1,2) 3/4", "-1, 2 3/4", "(-1, 2) 3 / 4"});
    expect_sound("n;[((x,y))[n],...];where;0 <= n <= 20;0 <= x, y <= 9;distinct (x, y)",
                 {"2;[(1,2),(2,1)]", "0;[]"}, {"2;[(1,2),(1,2)]", "1;[1,2]"});
    expect_sound(
        "Q;Q lines: \"add\" x,y | \"drop\" [A[2],...];where;1 <= Q <= 30;0 <= x, y, A <= 9",
        {"2;add 1,2;drop [3,4]"}, {"1;add 1 2", "1;drop 3,4", "1;add"});
}

TEST(Punctuation, IsToldFromACountAfterASpace) {
    expect_sound("n [A[n]];where;0 <= n <= 20;|A| <= 9", {"2 [1 2]", "0 []"}, {"2 1 2"});
    expect_sound("n A [n];where;0 <= n <= 20;|A| <= 9", {"2 1 2"}, {"2 [1 2]"});
    expect_sound("3 lines: k A [k[i]];where;1 <= k <= 20;|A| <= 9", {"1 1;1 2;2 3 4"}, {});
}

TEST(Punctuation, IsMadeEmptyAndAtFullSize) {
    EXPECT_TRUE(contains(all_standard_cases(kBracketed), "\n0\n[]\n"));
    const Spec spec = spec_of("n;[A[n],...];where;0 <= n <= 100_000;1 <= A <= 100");
    const std::string input = standard_case(spec, "max-highest");
    EXPECT_TRUE(input.starts_with("100000\n[100,100,"));
    EXPECT_EQ(std::ranges::count(input, ','), 99'999);
    EXPECT_EQ(objection(spec, input), "");
}

TEST(Punctuation, Shrinks) {
    const Spec spec = spec_of(kBracketed);
    const auto has_57 = [](std::string_view input) { return contains(input, "57"); };
    EXPECT_EQ(shrunk(spec, "4\n[9,57,3,80]\n", has_57), "1\n[57]\n");
    EXPECT_EQ(shrunk(spec, "2\n[9,5]\n", [](std::string_view) { return true; }), "0\n[]\n");
}

TEST(SentinelInLine, EndsAnArray) {
    expect_sound(kPairsToSentinel, {"2;1 2 5 -1;2 -1", "3;2 1 5 3 5 -1;1 2 5 -1;3 2 5 -1"},
                 {"2;1 2 5;2 -1", "2;1 2 -1;2 -1", "2;1 2 5 -1 1;2 -1", "2;1 -10;2 -1",
                  "3;1 2 5 2 6 -1;2 -1;3 -1", "2;1 2 5 2 5 -1;2 -1"});
    expect_sound("A[k until 0] s;where;0 <= k <= 30;-2 <= A, s <= 2", {"0 0", "1 -1 0 2"},
                 {"1 0", "1 2", "1 0 1 0 1"});
    expect_sound("(a b)[k until 0 0];where;1 <= k <= 30;0 <= a, b <= 2", {"0 1 1 0 0 0"},
                 {"0 0", "0 1 0"});
    expect_sound("W[k until \"END\"];where;1 <= k <= 30;W matches [DEN]{1,4}", {"ENDE EN END"},
                 {"ENDE", "END"});
    expect_sound("A[k until -1],...;where;0 <= k <= 30;0 <= A <= 9", {"-1", "1,2,-1"},
                 {"1,2 -1", ",-1"});
}

TEST(SentinelInLine, MayBeTheEndOfTheLineOrABracket) {
    expect_sound("A[k until end];s;where;0 <= k <= 30;0 <= A, s <= 9", {"1 2 3 ;4", ";4"},
                 {"1  2;4", "1 2"});
    expect_sound("[A[k until end],...];where;0 <= k <= 30;0 <= A <= 9", {"[]", "[1,2]"},
                 {"[1,]", "[,1]", "[1", "[1 ]"});
    expect_sound("T;T lines: A[k until end];where;1 <= T <= 20;1 <= k <= 20;sum(k) <= 40;|A| <= 9",
                 {"2;1 2;3"}, {"2;1 2"});
}

TEST(SentinelInLine, HasACountThatIsBounded) {
    const Spec spec = spec_of("A[k until 0];where;2 <= k <= 3;1 <= A <= 2");
    EXPECT_EQ(count_inputs(spec, 100), 4 + 8);
    EXPECT_NE(objection(spec, "1 0\n"), "");
    EXPECT_NE(objection(spec, "1 1 1 1 0\n"), "");
}

TEST(SentinelInLine, Shrinks) {
    const auto has_57 = [](std::string_view input) { return contains(input, "57"); };
    EXPECT_EQ(shrunk(spec_of("v (to w)[k until -1];where;0 <= k <= 9;1 <= v, to, w <= 99"),
                     "7 3 4 9 57 2 8 -1\n", has_57),
              "1 1 57 -1\n");
}

TEST(LineItems, AreTalliedLineByLineUnderTheirOwnCount) {
    const std::string bounds = ";where;1 <= N <= 9;1 <= k <= 9;1 <= G, S <= 9;";
    expect_sound("N S;N lines: k G[k]" + bounds + "sum(G) <= 9", {"2 1;2 4 5;1 9"}, {"1 1;2 5 5"});
    expect_sound("N S;N lines: G[k until 0]" + bounds + "max(G) = S", {"2 5;4 5 0;5 0"},
                 {"2 5;4 5 0;4 0"});
    EXPECT_EQ(refusal("N;N lines: k G[k];S" + bounds + "min(G) <= S"), "8:1 spec.tally_of_each");
}

TEST(LineItems, SayWhatAnInputLacks) {
    const Spec list = spec_of(kBracketed);
    EXPECT_EQ(objection(list, "2\n[1 2]\n"),
              "line 2, column 3: expected `,`, but found a space or tab");
    EXPECT_EQ(objection(list, "2\n[1,x]\n"),
              "line 2, column 4: expected a 64-bit integer for A, but found `x`");
    EXPECT_EQ(objection_in_korean(list, "1\n[1,2]\n"),
              "2번째 줄 3번째 글자: 형식이 맞지 않습니다(필요: `]`, 실제: `,2]`)");
    EXPECT_EQ(objection(spec_of(kPairsToSentinel), "2\n1 2 5\n2 -1\n"),
              "line 2, column 6: expected `-1`, but found the end of the line");
}

TEST(LineItems, AreRefusedWhereTheyCouldNotBeRead) {
    EXPECT_EQ(refusal("A[k until end] b"), "1:16 spec.after_end_of_array");
    EXPECT_EQ(refusal("A[k until 0 0]"), "1:1 spec.long_sentinel");
    EXPECT_EQ(refusal("(a B[2])[3]"), "1:5 spec.array_in_group");
    EXPECT_EQ(refusal("A[k until]"), "1:10 spec.expected");
    EXPECT_EQ(refusal("A[k until 0];where;1 <= A <= 9"), "1:3 spec.no_upper_bound");
    EXPECT_EQ(refusal("a,b;where;a, b matches [a-z,]{1,3}"), "3:1 spec.holds_mark");
    EXPECT_EQ(refusal("3 lines: a,b | c"), "1:16 spec.ambiguous");
}

}  // namespace
}  // namespace judge::spec
