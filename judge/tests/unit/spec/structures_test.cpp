// Paths, cells, parent arrays, tuples, primes and polygons, each against a naive check.

#include <functional>
#include <random>

#include "structures_naive.h"
#include "support.h"

namespace judge::spec {
namespace {

using naive::Number;
using naive::Pair;
using naive::Row;
using naive::Words;

struct Structure {
    std::string name;
    std::string frame;  // the rest of the spec; `@` is a bound that a test chooses
    std::string lines;
    std::function<bool(Words&)> holds;
};

std::ostream& operator<<(std::ostream& out, const Structure& structure) {
    return out << structure.name;
}

std::vector<Structure> graph_structures() {
    const auto leads = [](bool is_directed, bool is_backwards = false) {
        return [=](Words& in) {
            const auto [n, m] = in.pair();
            return naive::reached(in.pairs(m), is_backwards ? n : 1, is_directed)
                .contains(is_backwards ? 1 : n);
        };
    };
    const auto spreads = [](bool is_directed) {
        return [=](Words& in) {
            const auto [n, m] = in.pair();
            return std::ssize(naive::reached(in.pairs(m), 1, is_directed)) == n;
        };
    };
    const std::string graph = "N M;M lines: u v;where;2 <= N <= @;0 <= M <= @;1 <= u, v <= N";
    const std::string directed = "directed path from 1 to N in u, v";
    const std::string to_all = "directed path from 1 to all in u, v";
    return {
        {"path", graph, "path from 1 to N in u, v", leads(false)},
        {"path_simple", graph + ";simple u, v", "path from 1 to N in (u, v)", leads(false)},
        {"directed", graph, directed, leads(true)},
        {"directed_backwards", graph, "directed path from 1 to N in v, u", leads(true, true)},
        {"directed_acyclic", graph + ";acyclic u, v;connected u, v", directed, leads(true)},
        {"directed_upwards", graph + ";u < v;distinct (u, v)", directed, leads(true)},
        {"to_all", graph, "path from 1 to all in u, v", spreads(false)},
        {"directed_to_all", graph + ";distinct (u, v)", to_all, spreads(true)},
        {"acyclic_to_all", graph + ";acyclic u, v", to_all, spreads(true)},
        {"upwards_to_all", graph + ";u < v", to_all, spreads(true)},
        {"there_and_back", graph, directed + ";directed path from N to 1 in u, v",
         [](Words& in) {
             const auto [n, m] = in.pair();
             const auto edges = in.pairs(m);
             return naive::reached(edges, 1, true).contains(n) &&
                    naive::reached(edges, n, true).contains(1);
         }},
        {"ends_after_edges",
         "N M;M lines: u v;s t;where;2 <= N <= @;1 <= M <= @;1 <= u, v, s, t <= N;s != t",
         "directed path from s to t in u, v",
         [](Words& in) {
             const auto edges = in.pairs(in.pair().second);
             const auto [s, t] = in.pair();
             return naive::reached(edges, s, true).contains(t);
         }},
        {"paths_in_blocks",
         "T;T times:;  N M s t;  M lines: u v;where;1 <= T <= 2;2 <= N <= @;1 <= M <= @;"
         "0 <= u, v, s, t < N",
         "directed path from s to t in u, v",
         [](Words& in) {
             bool all = true;
             for (Number left = in.number(); left > 0; --left) {
                 const Row head = in.row(4);
                 all &= naive::reached(in.pairs(head[1]), head[2], true).contains(head[3]);
             }
             return all;
         }},
        {"path_for_each_query",
         "N M Q;M lines: u v;Q lines: s t;where;2 <= N <= @;1 <= M, Q <= @;1 <= u, v, s, t <= N",
         "path from s to t in u, v",
         [](Words& in) {
             const Row head = in.row(3);
             const auto edges = in.pairs(head[1]);
             return std::ranges::all_of(in.pairs(head[2]), [&](Pair query) {
                 return naive::reached(edges, query.first, false).contains(query.second);
             });
         }},
    };
}

std::vector<Structure> grid_structures() {
    const std::string letters = "N M;N lines: row;where;3 <= N, M <= @;row matches ";
    const std::string numbers = "N M;N lines: G[M];where;2 <= N, M <= @;0 <= G <= 2";
    const auto last = [](const auto& grid) { return Pair(grid.size(), grid[0].size()); };
    return {
        {"maze", letters + "[01]{M}", "path from (1, 1) to (N, M) in row through \"1\"",
         [=](Words& in) {
             const auto grid = in.grid(true);
             return naive::walk(grid, {'1'}, {{1, 1}}, {last(grid)}) >= 0;
         }},
        {"maze_of_numbers", numbers + ";count(G, 2) <= 3",
         "path from (N, 1) to (1, M) in G through {0, 2}",
         [](Words& in) {
             const auto grid = in.grid(false);
             return naive::walk(grid, {0, 2}, {{grid.size(), 1}}, {{1, grid[0].size()}}) >= 0;
         }},
        {"every_mark", letters + "[.#SE]{M};count(row, \"S\") <= 2",
         "path from \"S\" to \"E\" in row through \".\"",
         [](Words& in) {
             const auto grid = in.grid(true);
             return naive::walk(grid, {'.', 'S', 'E'}, naive::cells_of(grid, 'S'),
                                naive::cells_of(grid, 'E')) >= 0;
         }},
        {"walled_maze",
         letters +
             "[.#SE]{M};M >= 4;count(row, \"S\") = 1;count(row, \"E\") = 1;border(row) = \"#\"",
         "path from \"S\" to \"E\" in row through \".\"",
         [](Words& in) {
             const auto grid = in.grid(true);
             return naive::has_border(grid, '#') &&
                    naive::walk(grid, {'.', 'S', 'E'}, naive::cells_of(grid, 'S'),
                                naive::cells_of(grid, 'E')) >= 0;
         }},
        {"ends_after_grid",
         "N M;N lines: G[M];a b;c d;where;2 <= N, M <= @;0 <= G <= 1;1 <= a, c <= N;0 <= b, d < M",
         "path from (a, b + 1) to (c, d + 1) in G through 0;(a, b) != (c, d)",
         [](Words& in) {
             const auto grid = in.grid(false);
             const Row at = in.row(4);
             return naive::walk(grid, {0}, {{at[0], at[1] + 1}}, {{at[2], at[3] + 1}}) > 0;
         }},
        {"corners", numbers + ";count(G, 1) = 1", "G[1][1] = 0;G[N][M] = 1",
         [](Words& in) {
             const auto grid = in.grid(false);
             return grid[0][0] == 0 && grid.back().back() == 1;
         }},
        {"two_cells", numbers, "G[1][2] != G[2][1];G[1][1] + G[N][M] >= 3",
         [](Words& in) {
             const auto grid = in.grid(false);
             return grid[0][1] != grid[1][0] && grid[0][0] + grid.back().back() >= 3;
         }},
        {"border", numbers, "border(G) = 2",
         [](Words& in) { return naive::has_border(in.grid(false), 2); }},
        {"first_row", letters + "[ab]{M}", "row[1][j] = \"b\";row[N][1] != row[N][M]",
         [](Words& in) {
             const auto grid = in.grid(true);
             return grid[0] == Row(grid[0].size(), 'b') && grid.back()[0] != grid.back().back();
         }},
        {"symmetric_letters", letters + "[ab]{M};N = M", "symmetric row;diagonal(row) != \"b\"",
         [](Words& in) {
             const auto grid = in.grid(true);
             auto mirrored = grid;
             for (std::size_t i = 0; i < grid.size(); ++i) {
                 for (std::size_t j = 0; j < grid.size(); ++j)
                     mirrored[i][j] = i == j ? 'a' : grid[j][i];
             }
             return grid == mirrored;
         }},
        {"cell_named_later",
         "N M;N lines: G[M];r c;where;1 <= N, M <= @;0 <= G <= 1;0 <= r < N;1 <= c <= M",
         "G[r + 1][c] = 0",
         [](Words& in) {
             const auto grid = in.grid(false);
             const auto [r, c] = in.pair();
             return grid[r][c - 1] == 0;
         }},
    };
}

std::vector<Structure> list_structures() {
    const std::string list = "N;A[N];where;1 <= N <= @;";
    const auto of_list = [](const std::function<bool(const Row&)>& holds) {
        return [=](Words& in) { return holds(in.row(in.number())); };
    };
    const auto is_rooted = [&](Number first, Number mark) {
        return of_list([=](const Row& a) {
            return naive::height(a, first, mark) >= 0 && std::ranges::count(a, mark) == 1;
        });
    };
    const auto hangs_from_one = [](Words& in) {
        return naive::height(in.row(in.number() - 1), 2, 1) >= 0;
    };
    const auto are_primes =
        of_list([](const Row& a) { return std::ranges::all_of(a, naive::is_prime); });
    return {
        {"elements", list + "|A| <= 1e9", "A[1] < A[2] <= A[N]",
         of_list([](const Row& a) { return a.size() < 2 || (a[0] < a[1] && a[1] <= a.back()); })},
        {"elements_of_permutation", list + "N >= 2;permutation A", "A[1] > A[N]",
         of_list([](const Row& a) { return a[0] > a.back(); })},
        {"elements_of_columns", "N;N lines: x y;where;1 <= N <= @;0 <= x, y <= 2",
         "x[1] < y[1];(x[N], y[N]) != (0, 2)",
         [](Words& in) {
             const auto points = in.pairs(in.number());
             return points[0].first < points[0].second && points.back() != Pair(0, 2);
         }},
        {"letters", "N;S;where;2 <= N <= @;S matches [0-2]{N}", "S[1] != \"0\";S[len(S)] = S[2]",
         [](Words& in) {
             in.number();
             const Row s = in.letters();
             return s[0] != '0' && s.back() == s[1];
         }},
        {"letter_of_each_word", "N;N lines: S;where;1 <= N <= @;S matches [ab]{1,3}",
         "S[i][2] = \"b\"",
         [](Words& in) {
             bool all = true;
             for (Number left = in.number(); left > 0; --left) {
                 const Row s = in.letters();
                 all &= s.size() < 2 || s[1] == 'b';
             }
             return all;
         }},
        {"parents", "N;A[N - 1];where;1 <= N <= @;0 <= A <= N + 1", "parents A from 2",
         hangs_from_one},
        {"parents_first", "N;N - 1 lines: A;where;2 <= N <= @;0 <= A <= i", "parents A from 2",
         hangs_from_one},
        {"parents_with_mark", list + "-1 <= A < N", "parents A from 0 root = -1", is_rooted(0, -1)},
        {"parents_with_far_mark", list + "-1 <= A <= N;A[1] = -1", "parents A from 1 root = -1",
         is_rooted(1, -1)},
        {"tuples", "Q;Q lines: a b c d;where;1 <= Q <= @;0 <= a, b, c, d <= 1", "(a, b) != (c, d)",
         [](Words& in) {
             bool all = true;
             for (Number left = in.number(); left > 0; --left) all &= in.pair() != in.pair();
             return all;
         }},
        {"primes", list + "-5 <= A <= 1e7", "prime A", are_primes},
        {"different_primes", list + "1 <= A <= 20 * @;increasing A", "prime A", are_primes},
        {"primes_between", "Q;Q lines: l r;where;1 <= Q <= @;-3 <= l <= r <= 1e6",
         "prime between l and r",
         [](Words& in) { return std::ranges::all_of(in.pairs(in.number()), naive::has_prime); }},
    };
}

std::vector<Structure> polygon_structures() {
    using Corners = std::vector<Pair>;
    const std::string points = "N;N lines: x y;where;3 <= N <= @;";
    const auto of = [](const std::function<bool(const Corners&)>& holds) {
        return [=](Words& in) { return holds(in.pairs(in.number())); };
    };
    return {
        {"polygon", points + "|x|, |y| <= 1e9", "polygon x, y", of(naive::is_simple)},
        {"tight_polygon", points + "0 <= x <= @;0 <= y <= 2", "simple polygon (x, y)",
         of(naive::is_simple)},
        {"clockwise", points + "|x|, |y| <= 1e17", "counterclockwise polygon y, x",
         of([](const Corners& c) { return naive::is_simple(c) && naive::double_area(c) < 0; })},
        {"polygon_from_origin", points + "|x|, |y| <= 1e4;x[1] = 0;y[1] = 0", "polygon x, y",
         of(naive::is_simple)},
        {"convex", points + "0 <= x, y <= @", "convex polygon x, y",
         of([](const Corners& c) { return naive::is_convex(c, false); })},
        {"strictly_convex", points + "|x| <= 1e9;|y| <= 1e6",
         "strictly convex counterclockwise polygon x, y", of([](const Corners& c) {
             return naive::is_convex(c, true) && naive::double_area(c) > 0;
         })},
    };
}

std::vector<Structure> all_structures() {
    std::vector<Structure> all;
    for (const auto& some :
         {graph_structures(), grid_structures(), list_structures(), polygon_structures()})
        all.insert(all.end(), some.begin(), some.end());
    return all;
}

class Structures : public testing::TestWithParam<Structure> {
  protected:
    static Spec with_bound(std::string text, int bound) {
        for (std::size_t at = 0; (at = text.find('@')) != std::string::npos;)
            text.replace(at, 1, std::to_string(bound));
        return spec_of(text);
    }
    static Spec frame(int bound) { return with_bound(GetParam().frame, bound); }
    static Spec whole(int bound) {
        return with_bound(GetParam().frame + ";" + GetParam().lines, bound);
    }
    static bool holds(std::string_view input) {
        Words words{std::string(input)};
        return GetParam().holds(words);
    }
};

// Inputs of the frame alone, valid ones, and valid ones with one character changed.
TEST_P(Structures, AreReadAsANaiveCheckReadsThem) {
    const Spec loose = frame(7);
    const Spec spec = whole(7);
    std::mt19937 random(2178);
    int verdicts[2] = {0, 0};
    for (std::uint64_t trial = 0; trial < 600; ++trial) {
        std::string input = generated(trial % 3 == 0 ? loose : spec, random_case(spec, 1, trial));
        char& changed = input[random() % input.size()];
        if (trial % 3 == 1 && changed > ' ') changed = input[random() % input.size()];
        if (!objection(loose, input).empty()) continue;
        ASSERT_EQ(objection(spec, input).empty(), holds(input)) << input;
        ++verdicts[holds(input) ? 1 : 0];
    }
    EXPECT_GE(std::min(verdicts[0], verdicts[1]), 10);
}

TEST_P(Structures, AreMadeSmallAndAtFullSize) {
    const Spec loose = frame(40);
    const Spec spec = whole(40);
    const std::vector<Recipe> recipes = standard_cases(spec);
    std::set<std::string> large;
    for (const Recipe& recipe : recipes) {
        const std::string input = generated(spec, recipe);
        ASSERT_EQ(objection(loose, input), "") << input;
        ASSERT_TRUE(holds(input)) << input;
        StringReader reader(input);
        if (recipe.is_large && fullness(spec, reader) > 0.9) large.insert(input);
    }
    EXPECT_GE(recipes.size(), 100U);
    EXPECT_GE(large.size(), 8U);
    EXPECT_TRUE(shortfall_of(spec, recipes).empty());
}

TEST_P(Structures, ShrinkThroughValidInputs) {
    const Spec spec = whole(25);
    for (const std::string_view name : {"max-random", "max-mixed-1"}) {
        const std::string input = standard_case(spec, name);
        const auto still_fails = [](std::string_view smaller) {
            EXPECT_TRUE(holds(smaller)) << smaller;
            return numbers_in(smaller.substr(0, smaller.find('\n')))[0] >= 4;
        };
        if (!still_fails(input)) continue;
        const std::string least = shrink(spec, input, still_fails, [] { return false; });
        EXPECT_LE(split_words(least).size(), 18U) << least;
    }
}

INSTANTIATE_TEST_SUITE_P(Each, Structures, testing::ValuesIn(all_structures()),
                         testing::PrintToStringParamName());

TEST(Polygons, OnASmallBoardAreCountedAsANaiveCheckCountsThem) {
    const std::string board = "5 lines: x y;where;0 <= x, y <= 2";
    std::uint64_t counts[3] = {0, 0, 0};
    Enumerator inputs(spec_of(board));
    const Spec specs[] = {spec_of(board + ";polygon x, y"), spec_of(board + ";convex polygon x, y"),
                          spec_of(board + ";strictly convex polygon x, y")};
    while (const auto input = inputs.next()) {
        const auto corners = Words(*input).pairs(5);
        const bool verdicts[] = {naive::is_simple(corners), naive::is_convex(corners, false),
                                 naive::is_convex(corners, true)};
        for (const int kind : {0, 1, 2}) {
            StringReader reader(*input);
            ASSERT_EQ(!validate(specs[kind], reader), verdicts[kind]) << *input;
            counts[kind] += verdicts[kind] ? 1 : 0;
        }
    }
    EXPECT_TRUE(counts[0] > counts[1] && counts[1] > counts[2] && counts[2] > 0);
}

TEST(Polygons, WithOneCornerMovedAreReadAsANaiveCheckReadsThem) {
    const Spec spec = spec_of("N;N lines: x y;where;6 <= N <= 30;0 <= x, y <= 6;polygon x, y");
    std::mt19937 random(2166);
    for (std::uint64_t trial = 0; trial < 300; ++trial) {
        Words words(generated(spec, random_case(spec, 2, trial)));
        const std::vector<Pair> valid = words.pairs(words.number());
        for (int move = 0; move < 10; ++move) {
            std::vector<Pair> corners = valid;
            const std::size_t moved = random() % corners.size();
            corners[moved] = {random() % 7, random() % 7};
            std::string input = std::to_string(corners.size()) + "\n";
            for (const auto& [x, y] : corners)
                input += std::to_string(x) + " " + std::to_string(y) + "\n";
            ASSERT_EQ(objection(spec, input).empty(), naive::is_simple(corners)) << input;
        }
    }
}

TEST(Polygons, AreExactAtTheEndsOf64Bits) {
    const Spec spec = spec_of("3 lines: x y;where;-2^63 <= x, y < 2^63;clockwise polygon x, y");
    const std::string ends =
        "-9223372036854775808 -9223372036854775808;9223372036854775807 9223372036854775807;";
    EXPECT_EQ(objection(spec, lines_of(ends + "1 0")), "");
    EXPECT_NE(objection(spec, lines_of(ends + "0 0")), "");
    EXPECT_NE(objection(spec, lines_of(ends + "0 1")), "");
    for (const Recipe& recipe : standard_cases(spec))
        EXPECT_EQ(objection(spec, generated(spec, recipe)), "");
}

TEST(Polygons, HaveAboutAsManySharpCornersAsTheirBoundsAllow) {
    const Spec spec = spec_of(
        "N;N lines: x y;where;3 <= N <= 1e5;0 <= x, y <= 1000;strictly convex polygon x, y");
    Words words(standard_case(spec, "max-random"));
    const std::vector<Pair> corners = words.pairs(words.number());
    EXPECT_GE(corners.size(), 340U);
    EXPECT_TRUE(naive::is_convex(corners, true));
}

TEST(Polygons, ReachNearlyTheWholeArea) {
    const Spec spec = spec_of("N;N lines: x y;where;3 <= N <= 500;0 <= x, y <= 1e6;polygon x, y");
    Words words(standard_case(spec, "max-highest"));
    EXPECT_GT(std::abs(static_cast<double>(naive::double_area(words.pairs(words.number())))),
              1.9e12);
}

TEST(Primes, AreToldFromStrongPseudoprimes) {
    const Spec spec = spec_of("P;where;P < 2^63;prime P");
    for (const std::string prime : {"2", "37", "41", "2147483647", "9223372036854775783"})
        EXPECT_EQ(objection(spec, prime), "");
    for (const std::string other : {"1", "561", "1681", "2047", "25326001", "3215031751",
                                    "341550071728321", "3825123056546413051"})
        EXPECT_NE(objection(spec, other), "") << other;
    EXPECT_EQ(count_inputs(spec_of("P;where;P <= 1000;prime P"), 1000), 168U);
}

TEST(Primes, CanAllBeUsedUp) {
    const Spec spec = spec_of("N;A[N];where;1 <= N <= 1e5;A <= 1e4;prime A;distinct A");
    EXPECT_EQ(numbers_in(standard_case(spec, "max-random"))[0], 1229);
}

TEST(Primes, ThatDifferCanCrowdAtTheTop) {
    for (const std::string word : {"distinct", "increasing", "decreasing"}) {
        const Spec spec = spec_of("N;A[N];where;1 <= N <= 2000;A <= 1e9;prime A;" + word + " A");
        const Numbers numbers = numbers_in(standard_case(spec, "max-highest"));
        ASSERT_EQ(numbers[0], 2000) << word;
        EXPECT_GT(*std::min_element(numbers.begin() + 1, numbers.end()), 999'000'000) << word;
    }
}

TEST(ParentArrays, AreAsManyAsCayleySays) {
    EXPECT_EQ(count_inputs(spec_of("P[4];where;parents P from 2"), 1000), 5U * 5 * 5);
    EXPECT_EQ(count_inputs(spec_of("P[4];where;parents P from 1 root = -1"), 1000), 4U * 4 * 4);
}

TEST(ParentArrays, IncludeAPathAndAStar) {
    const Spec spec = spec_of("N;P[N];where;1 <= N <= 500;parents P from 1 root = 0");
    for (const auto& [name, height] : {std::pair("max-path", 500), std::pair("max-path-back", 500),
                                       std::pair("max-star", 2), std::pair("max-binary", 9)}) {
        Words words(standard_case(spec, name));
        EXPECT_EQ(naive::height(words.row(words.number()), 1, 0), height) << name;
    }
}

TEST(Paths, InAGridIncludeLongOnes) {
    const Spec spec = spec_of(
        "N M;N lines: row;where;2 <= N, M <= 41;row matches [01]{M};"
        "path from (1, 1) to (N, M) in row through \"1\"");
    const auto steps_in = [&](std::string_view name) {
        return naive::walk(Words(standard_case(spec, name)).grid(true), {'1'}, {{1, 1}},
                           {{41, 41}});
    };
    EXPECT_GT(steps_in("max-snake"), 800);
    EXPECT_GT(steps_in("max-snake-inverse"), 120);
    EXPECT_EQ(steps_in("max-highest"), 80);
}

TEST(Paths, AlongAParentArrayAreMadeValid) {
    const Spec spec = spec_of(
        "N M;M lines: u v;where;0 <= N, M <= 7;1 <= u, v <= N;parents u from 2;"
        "directed path from N - 1 to all in u, v");
    for (const Recipe& recipe : standard_cases(spec))
        EXPECT_EQ(objection(spec, generated(spec, recipe)), "");
}

TEST(StructureErrors, NameThePlaceAndTheCause) {
    const std::string frame =
        "N;A[N];N lines: G[N];N lines: row;N lines: u v;N lines: 1 p | 2 q;where;2 <= N <= 5;"
        "1 <= A, G, u, v, p, q <= N;row matches [ab]{N};";
    const std::pair<std::string, std::string> faults[] = {
        {"(u, v) < (1, 2)", "10 structure.tuple_relation"},
        {"(u, v) != (1, 2, 3)", "11 structure.tuple_sizes"},
        {"prime row", "7 structure.not_whole"},
        {"prime between u to v", "17 spec.expected"},
        {"prime between A and u", "1 structure.no_single_value"},
        {"prime between 1 and sum(A)", "1 structure.not_written"},
        {"parents A", "10 structure.no_first_vertex"},
        {"parents G from 1", "9 structure.not_counted"},
        {"parents A from 1 root = 1", "25 structure.root_mark"},
        {"parents A from 1, 2", "19 structure.one_value"},
        {"polygon u", "9 structure.not_a_point"},
        {"convex u, v", "8 spec.expected"},
        {"A[1][1] = 1", "1 structure.one_subscript"},
        {"G[1] < G[2]", "1 structure.two_subscripts"},
        {"G[0][1] = 1", "3 structure.counts_from_one"},
        {"row[1][1] = 1", "13 spec.expected"},
        {"border(A) = 1", "1 structure.not_a_grid"},
        {"border(G) = G[1][j]", "1 structure.two_regions"},
        {"A[1] / A[2] = 1", "1 structure.cell_arithmetic"},
        {"p[1] < p[2]", "1 structure.in_one_form"},
        {"path from 1 to N", "17 spec.expected"},
        {"path from (1, 1) to (N, N) in G", "32 structure.path_forms"},
        {"path from \"a\" to \"c\" in row through \"b\"", "18 structure.no_such_letter"},
        {"directed path from p to 1 in u, v", "20 structure.many_starts"},
    };
    for (const auto& [line, fault] : faults)
        EXPECT_EQ(refusal(frame + line), "11:" + fault) << line;
}

TEST(StructureWords, MayStillBeNames) {
    const Spec spec =
        spec_of("path prime polygon;where;path in {1, 2};prime <= polygon <= 3;0 <= prime");
    EXPECT_EQ(objection(spec, "2 0 3"), "");
}

}  // namespace
}  // namespace judge::spec
