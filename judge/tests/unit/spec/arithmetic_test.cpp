// Arithmetic is exact, or refused.

#include "support.h"

namespace judge::spec {
namespace {

// All values of the x that these lines describe.
std::string values_of(const std::string& lines) {
    std::string values;
    Enumerator all(spec_of("x;where;" + lines));
    while (const auto input = all.next())
        values += (values.empty() ? "" : " ") + std::string(trim(*input));
    return values;
}

TEST(Arithmetic, ReadsNegativeExponents) {
    for (const std::string millionth : {"10^-6", "10^(-6)", "1e-6", "1E-6", "0.1e-5", "100e-8",
                                        "10^−6", "1000^-2", "2^-6 * 5^-6"})
        EXPECT_EQ(values_of("x has 6 decimals;" + millionth + " <= x <= 2 * 10^-6"),
                  "0.000001 0.000002")
            << millionth;
    EXPECT_EQ(values_of("-10^-1 < x < 1e+1 - 8 - 1e-9"), "0 1");
    EXPECT_EQ(values_of("1e-9 <= x <= 1^-5"), "1");
    EXPECT_EQ(values_of("x = 1.5 * 10^3 / 7"), "214");
}

TEST(Arithmetic, RefusesWhatIsNoDecimal) {
    for (const std::string bound : {"3^-1", "0^-1", "10^-30", "1e-30", "1 / 0", "5 % 0", "5 % -2"})
        EXPECT_NE(refusal("x;where;0 <= x <= 9;x <= " + bound), "accepted") << bound;
    EXPECT_EQ(refusal("N x;where;0 <= N <= 9;2^(N - 1) <= x <= 999"), "4:1 spec.inexact_power");
    EXPECT_EQ(refusal("N x;where;0 <= N <= 9;0 <= x <= 2^(N - 1)"), "accepted");
    EXPECT_EQ(refusal("N K x;where;0 <= K <= N <= 9;2^(N - K) <= x <= 999"), "accepted");
}

TEST(Arithmetic, RefusesWhatComesBackFromInfinity) {
    for (const std::string bound :
         {"10^40 / 10^38", "10^40 - 10^39", "(10^40 + 1) % 7", "2^200 / 2^199", "10^40 * 10^-18",
          "10^40 / M", "2^M / 2^(M - 1)", "3^M - 2^M", "M^20 % 7", "gcd(10^40, 7)", "gcd(M^20, 7)"})
        EXPECT_TRUE(refusal("M N;where;1 <= M, N <= 500;N <= " + bound).ends_with("spec.too_huge"))
            << bound;
}

TEST(Arithmetic, TakesTheGcdOfTwoWholeNumbers) {
    EXPECT_EQ(values_of("-3 <= x <= 9;gcd(x, 6) = 1"), "1 -1 5 7");
    EXPECT_EQ(values_of("0 <= x <= 9;gcd(x, 6) = 6"), "0 6");
    EXPECT_EQ(values_of("x = gcd(12,18)"), "6");
    EXPECT_TRUE(refusal("x;where;1 <= x <= 9;gcd(x) = 1").ends_with("spec.gcd_of_two"));
    EXPECT_TRUE(refusal("x;where;1 <= x <= 9;gcd(x, 0.5) = 1").ends_with("spec.needs_whole"));
}

TEST(Arithmetic, LetsAHugeBoundStand) {
    EXPECT_EQ(values_of("1 <= x <= 10^100 - 1;x <= 2"), "1 2");
    EXPECT_EQ(values_of("x = 10^30 / 10^28"), "100");
    EXPECT_EQ(refusal("N K;where;1 <= N, K <= 500;N^K <= 1e18"), "accepted");
    EXPECT_EQ(refusal("a b c d;where;1 <= a, b, c, d <= 1e18;a * b <= c * d"), "accepted");
}

TEST(Commas, PartTheTwoSidesOfMinAndMax) {
    const std::pair<std::string, int> bounds[] = {
        {"min(N-1,100)", 100},        {"min(100,200)", 100},  {"min(N-1, 1,500)", 1500},
        {"min(N-1,1,000)", 1000},     {"min(1,000,N)", 1000}, {"min(1,500,N)", 1500},
        {"max(2,min(N-1,300))", 300}, {"min(2^10,200)", 200}, {"(N-1,100)", 3900}};
    for (const auto& [bound, most] : bounds) {
        const Spec spec = spec_of("N K;where;N = 5000;1 <= K <= " + bound);
        EXPECT_EQ(count_inputs(spec, 5000), most) << bound;
    }
    EXPECT_TRUE(
        refusal("N K;where;N = 5000;1 <= K <= min(N-1,123,456)").ends_with("spec.two_readings"));
}

TEST(Commas, GroupTheDigitsOfMembers) {
    EXPECT_EQ(values_of("x in {1,000, 5,000}"), "1000 5000");
    EXPECT_EQ(values_of("x in {1,000,5,000}"), "1000 5000");
    EXPECT_EQ(values_of("x in {1,500, 2,500}"), "1500 2500");
    EXPECT_EQ(values_of("x in {1,10,100,1000}"), "1 10 100 1000");
    EXPECT_EQ(values_of("x in {100,200, 300}"), "100 200 300");
    try {
        parse("x\nwhere\nx in {1, 2,500}", "input.spec");
        FAIL();
    } catch (const Error& error) {
        EXPECT_TRUE(
            contains(in_words(error.message(), Locale::kEnglish), "`1, 2500` or `1, 2, 500`"));
    }
}

TEST(Commas, GroupTheDigitsOfLengthsAndCounts) {
    const std::pair<std::string, std::size_t> lengths[] = {{"1,100", 100},
                                                           {"1,000", 1000},
                                                           {"1,10,000", 10'000},
                                                           {"1,000, 1,500", 1500},
                                                           {"1,2,500", 2500}};
    for (const auto& [counts, longest] : lengths) {
        const Spec spec = spec_of("S;where;S matches [ab]{" + counts + "}");
        EXPECT_EQ(objection(spec, std::string(longest, 'a')), "") << counts;
        EXPECT_NE(objection(spec, std::string(longest + 1, 'a')), "") << counts;
    }
    EXPECT_EQ(objection(spec_of("A[2];where;1 <= A <= 5000;count(A, 1,500) = 1"), "1500 1"), "");
}

TEST(SpecArithmetic, BoundsTheAnswerUnlessTheInputHasThatName) {
    EXPECT_EQ(answer_range(spec_of("N;where;1 <= N <= 9;-5 < answer < 2^64")),
              (Interval{-4, (Wide{1} << 64) - 1}));
    EXPECT_EQ(answer_range(spec_of("N;where;1 <= N <= 9;70 >= answer;only generate;answer > 2")),
              (Interval{3, 70}));
    const Spec named = spec_of("answer;where;1 <= answer <= 9");
    EXPECT_EQ(answer_range(named), Interval());
    EXPECT_NE(objection(named, "10\n"), "");
}

}  // namespace
}  // namespace judge::spec
