#include <set>

#include "support.h"

namespace judge::spec {
namespace {

std::vector<std::string> all_inputs(const Spec& spec) {
    std::vector<std::string> inputs;
    Enumerator search(spec);
    while (auto input = search.next()) inputs.push_back(*input);
    return inputs;
}

TEST(Enumerate, FindsAsManyValidInputsAsCombinatoricsDoes) {
    const std::pair<const char*, std::uint64_t> cases[] = {
        {"N M L;where;3 <= N <= 50;1 <= M <= 50;1 <= L <= N - 1", 61'200},
        {"where", 1},
        {"N;where;1 <= N <= 1000;N % 10 = 3", 100},
        {"N;A[N];where;0 <= N <= 3;-1 <= A <= 1", 1 + 3 + 9 + 27},
        {"N;P[N];where;1 <= N <= 5;permutation P", 1 + 2 + 6 + 24 + 120},
        {"A[3];where;1 <= A <= 6;increasing A", 20},
        {"A[3];where;1 <= A <= 4;sorted A", 20},
        {"A[3];where;0 <= A;sum(A) = 5", 21},
        {"S;where;S matches [()]{8};balanced S", 14},
        {"S;where;S matches (a|ab)b?", 3},
        {"x;where;x has 1 decimal;-1 < x < 1", 19},
        {"x y;where;x, y in {2, 3, 5, 7};x != y", 12},
        {"3 lines: W[3];where;0 <= W <= 1;symmetric W;diagonal(W) = 0", 8},
        {"3 lines: row;where;row matches [NY]{3};symmetric row;diagonal(row) = \"N\"", 8},
        {"2 lines: row;where;row matches [.#S]{2};count(row, \"S\") = 1", 4 * 8},
        {"2 lines: \"pop\" | \"push\" x;where;1 <= x <= 2", 9},
        {"T lines until 0 0: a b;where;0 <= T <= 2;0 <= a, b <= 1", 1 + 3 + 9},
        // Cayley's 4^2 trees, each with its edges in any order.
        {"3 lines: u v;where;1 <= u < v <= 4;tree u, v", 16 * 6},
        {"2 lines: u v;where;1 <= u, v <= 3;acyclic u, v", 6 * 5},
    };
    for (const auto& [text, count] : cases) {
        const Spec spec = spec_of(text);
        ASSERT_EQ(count_inputs(spec, 100'000), count) << text;
        const std::vector<std::string> inputs = all_inputs(spec);
        EXPECT_EQ(inputs.size(), count) << text;
        EXPECT_EQ(std::set(inputs.begin(), inputs.end()).size(), count) << text;
        for (const std::string& input : inputs) ASSERT_EQ(objection(spec, input), "") << text;
    }
}

TEST(Enumerate, StartsWithTheSmallest) {
    EXPECT_EQ(all_inputs(spec_of("N;A[N];where;0 <= N <= 1;-1 <= A <= 1")),
              (std::vector<std::string>{"0\n\n", "1\n0\n", "1\n1\n", "1\n-1\n"}));
}

TEST(Enumerate, DoesNotCountPastItsCap) {
    const Spec spec = spec_of("N;where;1 <= N <= 100");
    EXPECT_EQ(count_inputs(spec, 100), 100);
    EXPECT_EQ(count_inputs(spec, 99), std::nullopt);
    EXPECT_EQ(count_inputs(spec_of("N;A[N];where;1 <= N, A <= 1000"), 1'000'000'000), std::nullopt);
}

TEST(Enumerate, DoesNotCallANarrowedSpecsInputsAll) {
    EXPECT_EQ(count_inputs(spec_of("N;where;1 <= N;only generate;N <= 5"), 100), std::nullopt);
}

}  // namespace
}  // namespace judge::spec
