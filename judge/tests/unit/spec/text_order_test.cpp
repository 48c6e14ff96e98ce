// Strings compared, sorted and distinct.

#include "soundness.h"

namespace judge::spec {
namespace {

constexpr const char* kWords = "N;N lines: S;where;1 <= N <= 60;S matches [a-z]{1,5};";

TEST(TextOrder, ComparesTwoStrings) {
    const std::string two = "A B;where;A, B matches [A-Ca-c]{1,20};";
    expect_sound(two + "A < B", {"a aa", "ab b", "C a"}, {"a a", "aa a", "b ab"});
    expect_sound(two + "A >= B", {"a a", "b ab"}, {"a aa"});
    expect_sound(two + "A != B", {"a A"}, {"ab ab"});
    expect_sound(two + "distinct A, B", {"a A"}, {"ab ab"});
    expect_sound(two + "A = B", {"ab ab"}, {"ab a"});
    expect_sound(two + "\"b\" <= A < B <= \"bc\"", {"b bc"}, {"ac b", "b bca"});
}

TEST(TextOrder, ComparesLists) {
    expect_sound("N;N lines: a b;where;1 <= N <= 40;a, b matches [a-z]{1,3};a < b;distinct (a, b)",
                 {"2;a b;a c"}, {"1;b a", "2;a b;a b"});
    expect_sound("N;A[N];B[N];where;1 <= N <= 40;A, B matches [a-z]{1,3};A <= B", {"2;a z;a z"},
                 {"2;a z;z a"});
    expect_sound("N;A[N];K;where;1 <= N <= 40;A, K matches [a-z]{1,3};K != A", {"2;a b;c"},
                 {"2;a b;a"});
    expect_sound(std::string(kWords) + "S != \"a\"", {"1;aa"}, {"2;b;a"});
}

TEST(TextOrder, SortsAList) {
    const std::string words = kWords;
    expect_sound(words + "sorted S", {"3;a;a;ab"}, {"2;b;ab"});
    expect_sound(words + "increasing S", {"3;a;aa;b"}, {"2;a;a"});
    expect_sound(words + "nonincreasing S", {"3;b;ab;ab"}, {"2;a;aa"});
    expect_sound(words + "decreasing S", {"2;aa;a"}, {"2;a;a"});
    expect_sound(words + "sorted S;distinct S", {"2;a;b"}, {"2;a;a", "2;b;a"});
    expect_sound("N;N lines: k S[k];where;1 <= N, k <= 9;S matches [ab]{1,4};increasing S",
                 {"2;2 a b;1 a"}, {"1;2 b a"});
}

TEST(TextOrder, FillsALongListAndUsesUpASmallAlphabet) {
    const Spec spec =
        spec_of("N;N lines: S;where;1 <= N <= 20_000;S matches [a-z]{1,10};increasing S");
    const std::string input = standard_case(spec, "max-random");
    const auto words = split_words(input);
    EXPECT_EQ(words.size(), 20'001);
    EXPECT_EQ(std::adjacent_find(words.begin() + 1, words.end(), std::greater_equal()),
              words.end());
    EXPECT_TRUE(
        contains(all_standard_cases("N;S[N];where;1 <= N <= 99;S matches [ab]{1,2};increasing S"),
                 "\n6\na aa ab b ba bb\n"));
}

TEST(TextOrder, Shrinks) {
    const auto has_three = [](std::string_view input) { return split_words(input).size() > 3; };
    EXPECT_EQ(shrunk(spec_of(std::string(kWords) + "sorted S"), "4\nbq\nkkz\nm\nzz\n", has_three),
              "3\na\na\na\n");
    EXPECT_EQ(
        shrunk(spec_of(std::string(kWords) + "increasing S"), "4\nbq\nkkz\nm\nzz\n", has_three),
        "3\na\nb\nc\n");
}

TEST(TextOrder, SaysWhichStringIsOutOfPlace) {
    EXPECT_EQ(objection(spec_of(std::string(kWords) + "sorted S"), "2\nb\nab\n"),
              "line 3, column 1: S = \"ab\" breaks `sorted S` (line 6 of the spec)");
}

TEST(TextOrder, IsRefusedWhereItMeansNothing) {
    EXPECT_EQ(refusal("S;where;S matches a+;S < S"), "4:1 spec.never_holds");
    EXPECT_EQ(refusal("S;where;S matches a+;sorted S"), "4:1 spec.not_a_list");
    EXPECT_EQ(refusal("S n;where;S matches a+;S < n"), "4:1 spec.text_as_number");
    EXPECT_EQ(refusal("A[2];B[3];where;A, B matches a+;A < B"), "5:1 spec.texts_unrelated");
}

}  // namespace
}  // namespace judge::spec
