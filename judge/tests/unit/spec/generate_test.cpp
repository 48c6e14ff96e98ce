#include <numeric>
#include <set>

#include "base/hash.h"
#include "forms.h"
#include "support.h"

namespace judge::spec {
namespace {

constexpr const char* kListSpec = "N;A[N];where;1 <= N <= 5;-20 <= A <= 20";

TEST(Generate, GivesPinnedBytesForASeed) {
    Hasher everything;
    for (const Form& form : forms()) {
        const Spec own = spec_of(form.spec);
        for (const Recipe& recipe : standard_cases(own))
            everything.add(recipe.name).add(generated(own, recipe));
        for (std::uint64_t trial = 0; trial < 100; ++trial)
            everything.add(generated(own, random_case(own, 7, trial)));
    }
    // Caches hold inputs by this version: if the engine changed the digest, raise the version too.
    EXPECT_EQ(std::to_string(kGeneratorVersion) + " " + everything.digest(),
              "6 bb6cd0ced1f6b922419deace4480c665");
}

TEST(Generate, MakesTheExtremesOfAList) {
    const Spec spec = spec_of(kListSpec);
    EXPECT_EQ(standard_case(spec, "max-lowest"), "5\n-20 -20 -20 -20 -20\n");
    EXPECT_EQ(standard_case(spec, "max-highest"), "5\n20 20 20 20 20\n");
    const Numbers up = numbers_in(standard_case(spec, "max-ascending"));
    EXPECT_TRUE(std::is_sorted(up.begin() + 1, up.end()) && up[1] < up[5]);
    const Numbers down = numbers_in(standard_case(spec, "max-descending"));
    EXPECT_TRUE(std::is_sorted(down.rbegin(), down.rend() - 1) && down[1] > down[5]);
}

TEST(Generate, SetsListsAgainstEachOther) {
    const Spec spec = spec_of("N K;N lines: W V;where;1 <= N <= 2;1 <= K, W, V <= 99");
    EXPECT_EQ(standard_case(spec, "max-low-high"), lines_of("2 99;1 99;1 99"));
    EXPECT_EQ(standard_case(spec, "max-high-low"), lines_of("2 99;99 1;99 1"));
}

TEST(Generate, GivesAllValuesADivisorThatOnlyTheLastMayBreak) {
    for (const std::string more : {"", ";distinct A;A != S"}) {
        const Spec spec = spec_of("N S;A[N];where;1 <= N <= 4096;1 <= S, A <= 1e9" + more);
        const auto divisor = [](const Numbers& in, int left_out) {
            return std::accumulate(in.begin() + 1, in.end() - left_out, std::int64_t{0},
                                   [](auto a, auto b) { return std::gcd(a, b); });
        };
        EXPECT_GT(divisor(numbers_in(standard_case(spec, "max-multiples")), 0), 1);
        const Numbers odd = numbers_in(standard_case(spec, "max-odd-last"));
        EXPECT_GT(divisor(odd, 1), 1);
        EXPECT_EQ(divisor(odd, 0), 1);
    }
}

TEST(Generate, MakesPathsThatSortingByWeightKeeps) {
    const Spec spec =
        spec_of("N;N - 1 lines: u v w;where;1 <= N <= 4;1 <= u, v <= N;tree u, v;1 <= w <= 9");
    EXPECT_EQ(standard_case(spec, "max-path-rising"), lines_of("4;1 2 1;2 3 5;3 4 9"));
    EXPECT_EQ(standard_case(spec, "max-path-back-rising"), lines_of("4;2 1 1;3 2 5;4 3 9"));
}

TEST(Generate, MakesTheExtremesOfAGraph) {
    const Spec spec = spec_of("N;N - 1 lines: u v;where;1 <= N <= 4;1 <= u, v <= N;tree u, v");
    EXPECT_EQ(standard_case(spec, "max-path"), lines_of("4;1 2;2 3;3 4"));
    EXPECT_EQ(standard_case(spec, "max-path-back"), lines_of("4;2 1;3 2;4 3"));
    EXPECT_EQ(standard_case(spec, "max-path-down"), lines_of("4;3 4;2 3;1 2"));
    const Numbers star = numbers_in(standard_case(spec, "max-star"));
    EXPECT_EQ(std::count(star.begin(), star.end(), 1), 3);
}

TEST(Generate, MakesTheExtremesOfStrings) {
    const Spec spec = spec_of("T;P;where;T, P matches [a-z]{1,8}");
    EXPECT_EQ(standard_case(spec, "max-lowest"), "aaaaaaaa\naaaa\n");
    EXPECT_EQ(standard_case(spec, "max-periodic"), "abababab\nabab\n");
    EXPECT_EQ(standard_case(spec, "max-odd-end"), "aaaaaaab\naaab\n");
    EXPECT_EQ(standard_case(spec, "max-fibonacci"), "abaababa\nabaa\n");
    EXPECT_EQ(standard_case(spec, "max-thue-morse"), "abbabaab\na\n");
}

TEST(Generate, CrossesTheLeastSizeWithEveryBound) {
    const Spec spec = spec_of("N K;A[N];where;1 <= N <= 1000;1 <= K, A <= 1e9");
    std::set<std::string> inputs;
    for (const Recipe& recipe : standard_cases(spec)) inputs.insert(generated(spec, recipe));
    for (const char* corner :
         {"1 1;1", "1 1;1000000000", "1 1000000000;1", "1 1000000000;1000000000"})
        EXPECT_TRUE(inputs.contains(lines_of(corner))) << corner;
}

TEST(Generate, KeepsToOnlyGenerate) {
    const Spec spec = spec_of("N;where;1 <= N <= 1e9;only generate;N <= 3");
    std::set<std::string> inputs;
    for (std::uint64_t trial = 0; trial < 200; ++trial)
        inputs.insert(generated(spec, random_case(spec, 1, trial)));
    EXPECT_EQ(inputs, (std::set<std::string>{"1\n", "2\n", "3\n"}));
}

TEST(Generate, StreamsLongListsInSmallChunks) {
    for (const char* text : {"N;N lines: a b;where;1 <= N <= 50_001;|a|, |b| <= 1e18",
                             "N;7 A[N] 8;where;1 <= N <= 50_001;|A| <= 1e18"}) {
        const Spec spec = spec_of(text);
        for (const Recipe& recipe : standard_cases(spec)) {
            if (!recipe.is_large) continue;
            std::string input;
            ASSERT_TRUE(generate(spec, recipe, [&](std::string_view chunk) {
                EXPECT_LT(chunk.size(), 200'000);
                input += chunk;
            }));
            EXPECT_TRUE(input.starts_with("50001\n"));
            EXPECT_EQ(objection(spec, input), "") << recipe.name;
        }
    }
}

TEST(Generate, StartsASearchTinyAndSoonReachesFullSize) {
    const Spec spec = spec_of("N;A[N];where;1 <= N <= 100_000;1 <= A <= 1e9");
    for (std::uint64_t trial = 0; trial < 20; ++trial)
        EXPECT_LE(numbers_in(generated(spec, random_case(spec, 3, trial)))[0], 5);
    bool has_largest = false;
    for (std::uint64_t trial = 0; trial < 100; ++trial) {
        has_largest |=
            generated(spec, random_case(spec, 3, trial)).starts_with("100000\n1000000000 ");
    }
    EXPECT_TRUE(has_largest);
}

}  // namespace
}  // namespace judge::spec
