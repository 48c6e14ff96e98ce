// Constraints that meet: none erases another, and the set stays whole.

#include <functional>
#include <set>

#include "support.h"

namespace judge::spec {
namespace {

// The standard inputs of a spec, which must be a full and valid set.
std::vector<std::string> full_set(const std::string& text) {
    const Spec spec = spec_of(text);
    const std::vector<Recipe> recipes = standard_cases(spec);
    EXPECT_GE(recipes.size(), 120) << text;
    for (const Message& lack : shortfall_of(spec, recipes))
        ADD_FAILURE() << text << in_words(lack, Locale::kEnglish);
    std::vector<std::string> inputs;
    for (const Recipe& recipe : recipes) {
        inputs.push_back(generated(spec, recipe));
        EXPECT_EQ(objection(spec, inputs.back()), "") << text << ' ' << recipe.name;
    }
    return inputs;
}

int count_in_set(const std::string& text, const std::function<bool(const Numbers&)>& holds) {
    int count = 0;
    for (const std::string& input : full_set(text)) count += holds(numbers_in(input)) ? 1 : 0;
    return count;
}

TEST(Combine, AStructureKeepsTheOtherConstraints) {
    for (const std::string word : {"simple", "acyclic"}) {
        const std::string text =
            "N M;M lines: u v;S;where;4 <= N <= 30;1 <= M <= 3;1 <= u, v, S <= N;S != u;" + word +
            " u, v";
        EXPECT_NE(objection(spec_of(text), "4 1\n1 2\n1\n"), "");
        EXPECT_EQ(count_in_set(text,
                               [](const Numbers& in) {
                                   for (std::size_t at = 2; at + 1 < in.size(); at += 2) {
                                       if (in[at] == in.back()) return true;
                                   }
                                   return false;
                               }),
                  0);
    }
    const Spec parallel =
        spec_of("M;M lines: u v;B[M];where;1 <= M <= 3;1 <= u, v, B <= 9;B > v;simple u, v");
    EXPECT_NE(objection(parallel, "2\n1 5\n1 2\n3 3\n"), "");
}

TEST(Combine, DistinctComparesValuesAndNotDigits) {
    const Spec spec = spec_of("x n;where;x has 1 decimal;0 <= x, n <= 20;distinct x, n");
    EXPECT_NE(objection(spec, "1.0 1"), "");
    EXPECT_EQ(objection(spec, "1.0 10"), "");
}

TEST(Combine, OneElementIsPinnedInAnOrderedOrDistinctList) {
    for (const std::string more :
         {"increasing A;A[1] = 0", "increasing A;A[1] = 0;A[N] = 999", "decreasing A;A[N] = 0",
          "decreasing A;A[1] = 500", "sorted A;A[2] = 70", "increasing A;A[2] = 70",
          "distinct A;A[N] = 0", "permutation A;A[1] = 1", "permutation A;A[N] = 1"}) {
        EXPECT_GE(count_in_set("N;A[N];where;2 <= N <= 300;0 <= A <= 999;" + more,
                               [](const Numbers& in) { return in[0] == 300; }),
                  20)
            << more;
    }
    EXPECT_GE(count_in_set("N;A[N];where;1 <= N, A <= 100;increasing A;A[1] = 51",
                           [](const Numbers& in) { return in[0] == 50; }),
              20);
}

TEST(Combine, OnlyGenerateNarrowsWhatIsSaidAlready) {
    const std::tuple<std::string, std::string, std::uint64_t> cases[] = {
        {"S;where;S matches [a-z]{1,3};only generate;S matches [abX]+", "z", 14},
        {"S;where;S matches 1[0-9]{0,9};only generate;S matches [01]{3}", "19", 4},
        {"S;where;S in {\"L\", \"UP\", \"DOWN\"};only generate;S in {\"UP\", \"L\", \"R\"}", "DOWN",
         2},
        {"S;where;only generate;S matches [ab]", "anything", 2},
        {"x;where;x in {1, 5, 9};only generate;x in {5, 7, 9}", "1", 2},
        {"x;where;x has up to 3 decimals;0 <= x <= 1;only generate;x has 1 decimal", "0.125", 11},
        {"x;where;0 <= x <= 1;only generate;x has 1 decimal", "1", 11},
        {"A[2];where;1 <= A <= 3;sorted A;only generate;increasing A", "2 2", 3},
        {"A[2];where;1 <= A <= 3;sorted A;only generate;nonincreasing A", "1 2", 3},
        {"P[3];where;permutation P;only generate;0 <= P;permutation P", "3 2 1", 6},
        {"2 lines: u v;where;1 <= u, v <= 3;connected u, v;only generate;tree u, v;u < v",
         "2 1;3 1", 6},
    };
    for (const auto& [text, fixed, count] : cases) {
        const Spec spec = spec_of(text);
        EXPECT_EQ(objection(spec, lines_of(fixed)), "") << text;
        std::set<std::string> inputs;
        for (std::uint64_t trial = 0; trial < 600; ++trial)
            inputs.insert(generated(spec, random_case(spec, 1, trial)));
        for (const std::string& input : inputs) EXPECT_EQ(objection(spec, input), "") << text;
        EXPECT_EQ(inputs.size(), count) << text;
        EXPECT_TRUE(shortfall_of(spec, standard_cases(spec)).empty()) << text;
    }
}

TEST(Sizes, ReachBothThinShapesOfABoundedProduct) {
    for (const std::string rows : {"A[M];where;0 <= A <= 1e9", "row;where;row matches [.#]{M}"}) {
        for (const std::string product : {"sum(N * M)", "total(M * N)"}) {
            const Spec spec =
                spec_of("T;T times:;  N M;  N lines: " + rows +
                        ";1 <= T <= 1000;1 <= N, M <= 50000;" + product + " <= 50000");
            EXPECT_TRUE(standard_case(spec, "max-tall").starts_with("1\n50000 1\n"));
            EXPECT_TRUE(standard_case(spec, "max-wide").starts_with("1\n1 50000\n"));
        }
    }
}

TEST(Sizes, StaySmallWhereAValueWouldRaiseThem) {
    for (const std::string text :
         {"N;M;S;where;1 <= N <= 1e5;2 * N + 1 <= M <= 1e5;S matches [IO]{M}",
          "K N;A[N];where;1 <= K <= N <= 1e4;1 <= A <= 9",
          "a b N;A[N];where;1 <= a < b <= N <= 1e4;1 <= A <= 9",
          "K N M;N lines: A[M];where;1 <= N, M <= 100;1 <= K <= N * M;1 <= A <= 9"}) {
        const std::vector<std::string> inputs = full_set(text);
        EXPECT_GE(std::count_if(inputs.begin(), inputs.end(),
                                [](const auto& input) { return input.size() < 200; }),
                  90)
            << text;
        EXPECT_GE(std::count_if(inputs.begin(), inputs.end(),
                                [](const auto& input) { return input.size() > 20'000; }),
                  5)
            << text;
    }
}

TEST(Remainders, ComeWithTwoLargeFactors) {
    for (const std::string format : {"N K", "K N"}) {
        for (const std::string most : {"1e9", "1e18"}) {
            EXPECT_GE(count_in_set(format + ";where;1 <= N, K <= " + most + ";N % K = 0",
                                   [](const Numbers& in) {
                                       const auto [factor, whole] = std::minmax(in[0], in[1]);
                                       return factor > 1000 && whole / factor > 1000;
                                   }),
                      2)
                << format << most;
        }
    }
    for (const std::string format : {"N;A[N];K", "N K;A[N]"}) {
        EXPECT_GE(count_in_set(format + ";where;1 <= N <= 99;1 <= A, K <= 1e9;A % K = 0",
                               [](const Numbers& in) {
                                   return in[0] > 9 && std::min(in[1], in.back()) > 1000 &&
                                          in[1] != in.back();
                               }),
                  2)
            << format;
    }
}

std::string shortfall_in_words(const Spec& spec, Deadline deadline = kNoDeadline) {
    std::string words;
    for (const Message& lack : shortfall_of(spec, standard_cases(spec, deadline)))
        words += in_words(lack, Locale::kEnglish) + "\n";
    return words;
}

TEST(Shortfall, NamesWhatAHardSpecLacks) {
    EXPECT_TRUE(contains(
        shortfall_in_words(spec_of("N;A[N];K;where;1 <= N <= 300;1 <= A, K <= 3;K != A;min(A) <= "
                                   "1;count(A, 3) * 3 >= N - 1;count(A, 2) * 3 >= N - 2")),
        "full-size"));
    EXPECT_TRUE(contains(shortfall_in_words(spec_of("A[200000];where;0 <= A <= 9")),
                         "even the smallest input"));
}

TEST(Shortfall, IsEmptyWhereTheSmallCasesHoldTheExtremes) {
    EXPECT_EQ(shortfall_in_words(spec_of("N;where;0 <= N <= 365")), "");
}

TEST(Shortfall, ShowsASetThatTheDeadlineCut) {
    const Spec spec = spec_of("N;A[N];where;1 <= N, A <= 1000");
    EXPECT_TRUE(shortfall_in_words(spec, Deadline()).starts_with("only 0 small cases"));
}

TEST(Shortfall, IsEmptyWhereThereAreJustFewInputs) {
    for (const char* text : {"N;where;1 <= N <= 150", "N;S;where;1 <= N <= 1e5;S matches a{N}",
                             "N;where;1 <= N;only generate;N <= 5"})
        EXPECT_EQ(shortfall_in_words(spec_of(text)), "") << text;
}

}  // namespace
}  // namespace judge::spec
