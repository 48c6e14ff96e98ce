#include "statement/statement.h"

#include <gtest/gtest.h>
#include <re2/re2.h>

#include "base/text.h"
#include "examples.h"
#include "statement/formula.h"
#include "statement/phrasings.h"

namespace judge::statement {
namespace {

constexpr std::string_view kOneNumber = "첫 줄에 귤의 수 N이 주어진다. (1 ≤ N ≤ 99)\n";

Statement statement_of(std::string_view input, std::string_view sample) {
    return {.input = std::string(input), .samples = {as_lines(sample)}};
}

std::string comparisons_in(std::string_view text) {
    std::vector<std::string> found;
    while (const auto formula = find_formula(text)) {
        for (const auto& [left, sign, right] : formula->comparisons)
            found.push_back(replace_all(left.text() + sign + right.text(), " ", ""));
        text.remove_prefix(formula->start + formula->length);
    }
    return join(found, " ");
}

TEST(Statement, DraftsEachExampleWhole) {
    for (const Example& example : kExamples) {
        const Reading reading = read(statement_of(example.input, example.sample));
        EXPECT_EQ(reading.spec, as_lines(example.draft)) << example.input;
        EXPECT_TRUE(reading.is_whole()) << example.input;
    }
}

// One that matched nothing at all would be found for ever.
TEST(Statement, EveryPatternCompilesAndTakesSomeText) {
    for (const Phrasing& phrasing : phrasings()) {
        const RE2 pattern(
            replace_all(replace_all(phrasing.pattern, "{bound}", "(1)"), "{name}", "(N)"));
        std::string error;
        EXPECT_TRUE(pattern.ok() && pattern.CheckRewriteString(phrasing.argument, &error))
            << phrasing.pattern;
        EXPECT_FALSE(RE2::PartialMatch("", pattern)) << phrasing.pattern;
    }
    for (const Spelling& spelling : spellings()) {
        std::string error;
        EXPECT_TRUE(RE2(spelling.pattern).CheckRewriteString(spelling.plain, &error))
            << spelling.pattern;
    }
}

TEST(Statement, ACommaEndsAChainOrStandsInAList) {
    EXPECT_EQ(comparisons_in("1 <= u, v <= N, u != v"), "1<=u 1<=v u<=N v<=N u!=v");
    EXPECT_EQ(comparisons_in("1 <= N <= 9, 0 <= M < 2N"), "1<=N N<=9 0<=M M<2*N");
    EXPECT_EQ(comparisons_in("x1 <= x2, y1 <= y2"), "x1<=x2 y1<=y2");
    EXPECT_EQ(comparisons_in("1 <= from, to <= N"), "1<=from 1<=to from<=N to<=N");
    EXPECT_EQ(comparisons_in("In this case, N <= 9"), "N<=9");
    EXPECT_EQ(comparisons_in("1 <= N <=<= w <= 7"), "1<=N w<=7");
    EXPECT_EQ(comparisons_in("N(9 >= N > 0)"), "N<=9 0<N");
}

TEST(Statement, ASentenceThatMayConstrainTheInputIsLeftUnread) {
    for (const char* sentence : {"N은 완전제곱수이다.",
                                 "귤을 고르게 나눌 수 있는 경우만 입력으로 주어진다.",
                                 "(1 ≤ Z ≤ 5)",
                                 "N(1 ≤ N)개로 나누어지는 경우만 주어진다.",
                                 "N is never a square.",
                                 "귤을 꺼낼 때 남은 귤이 있음을 보장할 수 있다.",
                                 "귤은 한라봉이나 천혜향 중 하나다.",
                                 "첫 귤은 기록에서 1회 이상 주어진다.",
                                 "N은 홀수이고, 귤을 나눌 수 있는 입력만 주어진다.",
                                 "귤 껍질의 무게가 50 이하인 데이터만 입력으로 주어진다.",
                                 "상자마다 썩은 귤은 최대 하나이다.",
                                 "귤 껍질의 무게가 50 이하인 경우만 주어진다.",
                                 "Nは平方数ではない",
                                 "귤을 나누는 방법은 항상 유일하다.",
                                 "썩은 귤이 하나 이상 있다.",
                                 "(1, 1)과 (1, 2)는 항상 귤이다.",
                                 "껍질의 합은 항상 넉넉하다.",
                                 "첫 귤은 무조건 달다.",
                                 "N은 무게를 인코딩한 결과이다.",
                                 "나누는 방법의 수는 500보다 작다.",
                                 "합이 N을 넘지 않게 고를 수 있는 경우만 주어진다.",
                                 "썩은 귤들만 주어진다.",
                                 "답은 1 이상이다.",
                                 "N < 5인 경우는 주어지지 않는다.",
                                 "N > 5인 경우에만 귤이 주어진다.",
                                 "귤의 무게를 모두 더하면 100이다.",
                                 "어떤 세 귤도 같은 직선 위에 있지 않다.",
                                 "사과도 마찬가지이다.",
                                 "귤은 2^N개이다.",
                                 "귤은 2N-1개이다.",
                                 "N은 회문이다.",
                                 "귤의 수의 제곱은 900보다 작다.",
                                 "N의 제곱은 900보다 작다.",
                                 "(N ≤ 20!)",
                                 "N은 3으로 나누어 떨어지지 않는다.",
                                 "잘못된 귤을 따는 쿼리만 주어진다.",
                                 "The next 2^N lines are skipped.",
                                 "(N, Z) ≠ (1, 1)",
                                 "N은 나누는 경우의 수가 50 이하이도록 주어진다.",
                                 "남는 귤의 양이 99 이하라는 것이 보장된다.",
                                 "도달할 수 있는 창고가 하나 이상 존재한다.",
                                 "The second row is a rearrangement of the first.",
                                 "매 순간 귤의 수는 50 이하이다.",
                                 "Similarly for the plums.",
                                 "Liczba śliwek jest parzysta."}) {
        const Reading reading = read(statement_of(std::string(kOneNumber) + sentence, "9"));
        EXPECT_EQ(reading.unread, std::vector<std::string>{sentence});
    }
}

TEST(Statement, ASentenceThatOnlyExplainsChangesNothing) {
    for (const char* sentence :
         {"항상 동생이 먼저 귤을 딴다.",
          "주인은 항상 1번이다.",
          "귤이 익지 않으면 0이다.",
          "귤은 무게와 관계 없이 딴다.",
          "더 이상의 입력은 없다.",
          "(당연히 귤은 항상 달다)",
          "수 사이에 한 칸의 공백이 존재한다.",
          "썩은 귤은 없을 수도 있다.",
          "이름은 대문자를 포함하지 않는다.",
          "귤은 정렬되어 있지 않다.",
          "공백은 없다.",
          "빈 문자열은 주어지지 않는다.",
          "공백이 연속해서 나오는 경우는 없다.",
          "길은 일방통행이라 돌아올 수 없다.",
          "크다고 해서 단 것은 아니다.",
          "0인 경우에는 상자에 귤이 없다.",
          "돌담이 있는 곳으로는 이동할 수 없다.",
          "귤의 크기가 반드시 같을 필요는 없다.",
          "귤이 존재하지 않는 경우 0이 주어진다.",
          "0: 익지 않음",
          "번호는 연속하여 붙어 있다.",
          "맨 앞과 맨 뒤에 공백이 오는 경우는 없다.",
          "비가 오지 않는 날은 0이다.",
          "상자가 비어 있으면 아무 일도 일어나지 않는다.",
          "개행 문자는 포함되지 않는다.",
          "귤에는 번호가 차례로 붙어 있다고 가정한다.",
          "루트는 항상 1번 정점이다.",
          "귤이 존재하지 않는다면 X가 주어진다.",
          "썩은 경우도 존재한다.",
          "귤은 사흘 동안 존재한다.",
          "1이면 귤이 없다는 이야기이다.",
          "두 귤의 색이 같다면 한 품종이고, 그렇지 않다면 서로 다른 품종이다.",
          "각 가정의 귤은 달다.",
          "귤이 소수인지 살핀다.",
          "귤을 세는데, 이는 나무에서 시작하여 밭을 돈다는 뜻이다.",
          "It is not part of the harvest.",
          "Prices are in the same units.",
          "There are no separating spaces.",
          "Can you guarantee that no plum is left?"}) {
        const Reading reading = read(statement_of(std::string(kOneNumber) + sentence, "9"));
        EXPECT_EQ(reading.spec, as_lines("N;where;1 <= N <= 99")) << sentence;
        EXPECT_TRUE(reading.is_whole()) << sentence;
    }
}

TEST(Statement, ABoundIsReadHoweverItIsPut) {
    for (const auto& [sentence, bound] :
         {std::pair{"(1 ≤ N ≤ 100만)", "1 <= N <= 1000000"},
          {"(1 =< N < = 1.000.000)", "1 <= N <= 1000000"},
          {"(1 ≤ N ≤ 5ㆍ10^5)", "1 <= N <= 5 * 10^5"},
          {"N ∈ [1, 1000]", "1 <= N <= 1000"},
          {"N은 천 이하의 자연수이다.", "1 <= N <= 1000"},
          {"N은 1조 이하의 자연수이다.", "1 <= N <= 1000000000000"},
          {"N은 2의 31승보다 작은 자연수이다.", "1 <= N < 2^31"},
          {"N은 한 자리 자연수이다.", "1 <= N <= 9"},
          {"N은 ±50 이내이다.", "-50 <= N <= 50"},
          {"N은 부호 없는 32비트 정수이다.", "0 <= N < 2^32"},
          {"N은 1, 2, ..., 9 중 하나이다.", "1 <= N <= 9"},
          {"(1 < ≤ N ≤ 50)", "1 <= N <= 50"},
          {"N은 만 이하의 자연수이다.", "1 <= N <= 10000"},
          {"N은 50까지의 자연수이다.", "1 <= N <= 50"},
          {"N은 50 이하의 음이아닌 정수이다.", "0 <= N <= 50"},
          {"N은 -50 ∼ +50이다.", "-50 <= N <= 50"},
          {"N의 최댓값은 50이고, 최솟값은 -50이다.", "-50 <= N <= 50"},
          {"N은 자연수이고 50그루를 넘지 않는다.", "1 <= N <= 50"},
          {"N은 자연수이고 50을 넘지 못한다.", "1 <= N <= 50"},
          {"N은 자연수이고 50을 넘어선 안 된다.", "1 <= N <= 50"},
          {"N은 자연수이고 50보다 크지는 않다.", "1 <= N <= 50"},
          {"N은 자연수이고 50보다 작거나 50과 같다.", "1 <= N <= 50"},
          {"N은 1개 이상 50개 이하이다.", "1 <= N <= 50"},
          {"N은 적어도 2마리는 존재하며, 50마리를 넘지 않는다.", "2 <= N <= 50"},
          {"N은 자연수이고 50을 넘을 수 없다.", "1 <= N <= 50"},
          {"N은 자연수이고 50과 같거나 작다.", "1 <= N <= 50"},
          {"N은 자연수이고 50보다 무겁지 않다.", "1 <= N <= 50"}}) {
        const Reading reading =
            read(statement_of(std::string("첫 줄에 N이 주어진다. ") + sentence, "7"));
        EXPECT_EQ(reading.spec, as_lines("N;where") + as_lines(bound)) << sentence;
        EXPECT_TRUE(reading.is_whole()) << sentence;
    }
}

TEST(Statement, ABoundOnAListIsReadHoweverItIsPut) {
    const std::string korean = std::string(kOneNumber) + "둘째 줄에 귤의 무게 A_i가 주어진다.\n";
    const std::string english =
        "The first line has n (1 ≤ n ≤ 9). The second line contains n weights of plums. ";
    for (const std::string& input :
         {korean + "귤의 무게 ≤ 1000", korean + "귤의 무게가 1000보다 큰 것은 없다.",
          korean + "1 ≤ Aᵢ ≤ 1000", korean + "(1 ≤ A_{i^{ }} ≤ 1000)",
          korean + "무게: 1 이상 1000 이하",
          korean + "1 ≤ 수열 A의 각 원소 ≤ 1000\n추가 제약 조건은 없다.",
          korean + R"($\forall i, 1 \le A_i \le 1000$)",
          english + "None of the weights is greater than 1000.",
          english + "The maximum weight is one thousand.",
          english + "Each weight is not bigger than 1000."}) {
        const Reading reading = read(statement_of(input, "3;5 5 7"));
        EXPECT_TRUE(reading.is_whole() && contains(reading.spec, "A <= 1000\n")) << input;
    }
}

TEST(Statement, APromiseOfAPathIsNoCountOfCells) {
    const std::string grid = std::string(kOneNumber) + "다음 N개의 줄에 N개의 문자가 주어진다. ";
    EXPECT_FALSE(read(statement_of(grid + "적어도 하나의 샛길이 있음이 보장된다.", "3;#..;.#.;..#"))
                     .is_whole());
}

TEST(Statement, APromiseCountsOutsideTheInputSection) {
    Statement statement = statement_of(kOneNumber, "9");
    statement.description = "귤은 항상 달다. 썩은 귤은 없다.";
    statement.output = "귤의 값을 출력한다.";
    EXPECT_TRUE(read(statement).is_whole());
    statement.description += " 귤이 남지 않음이 보장된다.";
    statement.output += " 중간 값은 2^31보다 작다.";
    EXPECT_EQ(read(statement).unread,
              (std::vector<std::string>{"귤이 남지 않음이 보장된다.", "중간 값은 2^31보다 작다."}));
}

TEST(Statement, ALargeBoundOnWhatIsAskedForBoundsTheAnswer) {
    for (const auto& [section, sentence, bounds] :
         {std::tuple{&Statement::output, "이 값은 2^31보다 작은 자연수이다.", "answer < 2^31"},
          {&Statement::output, "(0 ≤ 답 ≤ 10^18)", "answer <= 10^18"},
          {&Statement::output, "The result fits in a signed 64-bit integer.",
           "-2^63 < answer;answer < 2^63"},
          {&Statement::input, "정답은 항상 int 범위이다.", "-2^31 < answer;answer < 2^31"},
          {&Statement::description, "나누는 방법의 수는 10^9을 넘지 않는 것으로 가정한다.",
           "answer <= 10^9"}}) {
        Statement statement = statement_of(kOneNumber, "9");
        statement.output = "귤을 나누는 방법의 수를 출력한다.\n";
        statement.*section += sentence;
        EXPECT_EQ(read(statement).spec, as_lines("N;where;1 <= N <= 99") + as_lines(bounds));
        EXPECT_TRUE(read(statement).is_whole()) << sentence;
    }
}

TEST(Statement, ARangeInTheStoryIsNoBoundOnTheAnswer) {
    Statement statement = statement_of(kOneNumber, "9");
    statement.description = "귤의 값은 10^9 이하이다.";
    statement.output = "귤의 값을 모두 더해 출력한다.";
    EXPECT_FALSE(contains(read(statement).spec, "answer"));
}

TEST(Statement, APromiseThatNoSpecCanSayIsLeftUnread) {
    for (const auto& [section, sentence] :
         {std::pair{&Statement::description,
                    "나누는 방법의 수는 10^9을 넘지 않는 것으로 가정한다."},
          {&Statement::description, "세 그루의 나무가 일직선 위에 있는 경우는 없다."},
          {&Statement::description, "따라서 항상 답이 존재한다."},
          {&Statement::description, "수확은 귤이 2개 이상일 때만 들어온다."},
          {&Statement::description, "농부의 규칙을 따르는 귤만이 입력으로 주어진다."},
          {&Statement::description, "귤밭은 직각다각형이다."},
          {&Statement::description, "귤을 따지 못하는 경우는 없다."},
          {&Statement::description, "품종은 같은 문자를 두 개 이상 포함하지 않는다."},
          {&Statement::output, "귤을 하나는 살 수 있는 입력만 주어진다."},
          {&Statement::description, "Assume the basket will hold a ripe plum."},
          {&Statement::description, "A plum of that weight will always exist."},
          {&Statement::output, "정답은 500자리를 넘지 않는다."}}) {
        Statement statement = statement_of(kOneNumber, "9");
        statement.*section = sentence;
        EXPECT_EQ(read(statement).unread, std::vector<std::string>{sentence});
    }
}

TEST(Statement, WhatTheStorySaysOfSeveralNamesIsKeptForEach) {
    for (const auto& [story, is_of_both] : {std::pair{"두 소수 P와 Q가 있다.", true},
                                            {"P, Q는 소수이다.", true},
                                            {"소수 P와 Q가 있다.", false}}) {
        Statement statement = statement_of("첫 줄에 P와 Q가 주어진다. (2 ≤ P, Q ≤ 99)", "7 3");
        statement.description = story;
        const std::string draft = read(statement).spec;
        EXPECT_TRUE(contains(draft, "prime P\n")) << story;
        EXPECT_EQ(contains(draft, "prime Q\n"), is_of_both) << story;
    }
}

TEST(Statement, WhatTheStorySaysOfANameIsKeptIfTheSamplesShareIt) {
    for (const auto& [story, sharing, other, habit] :
         {std::tuple{"N은 홀수이다.", "9", "8", "N % 2 = 1"},
          {"Ann has N plums (N < 100, N even).", "8", "9", "N % 2 = 0"},
          {"소수 N이 주어졌을 때, 귤을 나누자.", "7", "9", "prime N"},
          {"귤이 N(단, N은 3의 거듭제곱)개 있다.", "9", "8", "N in {1, 3, 9, 27, 81}"}}) {
        for (const char* sample : {sharing, other}) {
            Statement statement = statement_of(kOneNumber, sample);
            statement.description = story;
            EXPECT_EQ(read(statement).spec.ends_with("only generate\n" + as_lines(habit)),
                      sample == sharing)
                << story << sample;
        }
    }
    for (const char* story : {"N이 홀수이면 귤이 남는다.", "N번째 소수를 찾자."}) {
        Statement statement = statement_of(kOneNumber, "7");
        statement.description = story;
        EXPECT_EQ(read(statement).spec, as_lines("N;where;1 <= N <= 99")) << story;
    }
}

TEST(Statement, SomeOfTheThingsAreNoMoreThanAll) {
    Statement statement = statement_of("첫 줄에 N과 K가 주어진다. (1 ≤ N, K ≤ 9)", "5 2");
    EXPECT_FALSE(contains(read(statement).spec, "K <= N"));
    statement.description = "귤 N개 중에서 K개를 딴다.";
    EXPECT_TRUE(read(statement).spec.ends_with("only generate\nK <= N\n"));
}

TEST(Statement, TheStoryMayNameAndBoundAList) {
    for (const auto& [line, story] :
         {std::pair{"둘째 줄에 귤의 무게가 주어진다.", "귤마다 무게 w(3 ≤ w ≤ 70)가 있다."},
          {"둘째 줄에 귤의 무게가 주어진다.", "귤의 무게는 w_i(3 ≤ w_i ≤ 70)이다."},
          {"둘째 줄에 귤의 무게가 주어진다.", "귤의 무게는 3 이상 70 이하이다."},
          {"둘째 줄에 N개의 w_i가 주어진다.", "A plum sells if it weighs w_i (3 ≤ w_i ≤ 70)."}}) {
        Statement statement = statement_of(std::string(kOneNumber) + line, "3;7 7 4");
        statement.description = story;
        EXPECT_TRUE(read(statement).spec.ends_with(" <= 70\n")) << story;
    }
}

TEST(Statement, TheStoryMayCountCellsOrSetPointsApart) {
    Statement statement = statement_of(
        std::string(kOneNumber) + "다음 N개의 줄에 N개의 문자가 주어진다.", "3;T..;...;.T.");
    statement.description = "트럭은 정확히 2개 있다.";
    EXPECT_TRUE(contains(read(statement).spec, "count(row, \"T\") = 2"));
    statement =
        statement_of("첫 줄에 x1, y1, x2, y2가 주어진다. (0 ≤ x1, y1, x2, y2 ≤ 9)", "1 1 1 2");
    EXPECT_FALSE(contains(read(statement).spec, "!="));
    statement.description = "서로 다른 두 점에 나무가 있다.";
    EXPECT_TRUE(contains(read(statement).spec, "(x1, y1) != (x2, y2)"));
}

TEST(Statement, TheStoryMayRuleOutZeroOrOrderTheEndsOfARange) {
    for (const auto& [story, habit] :
         {std::pair{"a는 0이 아니다.", "0 != a"}, {"a ≤ x ≤ b인 x를 센다.", "a <= b"}}) {
        Statement statement = statement_of("첫 줄에 a, b가 주어진다. (|a|, |b| ≤ 9)", "1 5");
        statement.description = story;
        EXPECT_TRUE(read(statement).spec.ends_with("only generate\n" + as_lines(habit))) << story;
    }
}

TEST(Statement, TheStoryMayRuleOutRepeatsOfWhatTheInputNames) {
    for (const auto& [lines, sample, story, habit] :
         {std::tuple{"다음 N개의 줄에 a, b, d가 주어진다. (1 ≤ a, b ≤ N, 1 ≤ d ≤ 9)",
                     "3;1 2 5;2 3 5;3 1 5", "두 밭 사이에 두 개 이상의 샛길이 나 있는 경우는 없다.",
                     "simple a, b"},
          {"둘째 줄에 N개의 당도가 주어진다. 당도는 500 이하이다.", "3;7 2 9",
           "같은 당도가 두 번 이상 나오는 일은 없다.", "distinct A"}}) {
        Statement statement = statement_of(std::string(kOneNumber) + lines, sample);
        EXPECT_FALSE(contains(read(statement).spec, habit));
        statement.description = story;
        EXPECT_TRUE(contains(read(statement).spec, habit)) << story;
    }
}

TEST(Statement, AClauseGoesOnAfterTheFactThatWasRead) {
    const std::string trees = std::string(kOneNumber) +
                              "둘째 줄에 N개의 위치가 주어진다. 위치는 500 이하이다. "
                              "나무는 위치가 겹치지 않";
    EXPECT_TRUE(read(statement_of(trees + "는다.", "3;7 2 9")).is_whole());
    EXPECT_FALSE(read(statement_of(trees + "고, 항상 물가에 선다.", "3;7 2 9")).is_whole());
}

TEST(Statement, ACountOfCellsIsNoBoundOnTheirDigits) {
    const std::string grid =
        "첫 줄에 N, K가 주어진다. (1 ≤ N, K ≤ 9) 다음 N개의 줄에 0과 1로 이루어진 길이 N의 "
        "문자열이 주어진다.";
    EXPECT_TRUE(read(statement_of(grid, "3 2;010;001;110")).is_whole());
    EXPECT_FALSE(read(statement_of(grid + " 밭에는 비어 있던 곳이 적어도 K개 있음이 보장된다.",
                                   "3 2;010;001;110"))
                     .is_whole());
}

TEST(Statement, AWidthThatOneLineShowsAndNoSentenceTellsIsAGap) {
    const std::string input =
        std::string(kOneNumber) + "둘째 줄에 가지의 굵기가 주어진다. 굵기는 70 이하이다.";
    Statement statement = statement_of(input, "2;4 4 5 6 7 8 9");
    EXPECT_FALSE(read(statement).is_whole());
    statement.samples.push_back(as_lines("3;1 2 2 3 4 5 6"));
    EXPECT_TRUE(read(statement).is_whole());
}

TEST(Statement, TheNumberOfTestsSizesNoLineOfATest) {
    const Reading reading = read(statement_of(
        "첫 줄에 테스트 케이스의 수 T(1 ≤ T ≤ 9)가 주어진다. 다음 T개의 줄에 귤의 무게와 값이 "
        "주어진다. 모든 수는 70 이하이다.",
        "2;4 5;6 7"));
    EXPECT_FALSE(contains(reading.spec, "[T]"));
}

TEST(Statement, DigitsAmongUnnamedLettersAreNoAlphabet) {
    const std::string input = "첫 줄에 50글자 이하의 꼬리표가 주어진다.";
    EXPECT_TRUE(read(statement_of(input, "PKPH")).is_whole());
    EXPECT_EQ(read(statement_of(input, "P01K13")).gaps.at(0).id(), "statement.no_alphabet");
}

TEST(Statement, ACountOfPairsIsNoCommand) {
    const std::string input =
        std::string(kOneNumber) + "다음 N개의 줄에 상자가 주어진다. 모든 수는 70 이하이다.";
    EXPECT_FALSE(read(statement_of(input, "3;1 5 6;2 7 8 9 4;1 3 3")).is_whole());
}

TEST(Statement, ARuleForOneLetterIsNoAlphabet) {
    const std::string word =
        "첫 줄에 단어 S가 주어진다. S는 9글자 이하이고 대소문자로만 이루어져 있다.";
    EXPECT_TRUE(read(statement_of(word, "Plum")).is_whole());
    EXPECT_FALSE(read(statement_of(word + " 맨 앞은 항상 대문자이다.", "Plum")).is_whole());
}

TEST(Statement, TheDescriptionFillsInOnlyWhatIsMissing) {
    Statement statement = statement_of("첫 줄에 N과 M이 주어진다. (1 ≤ M ≤ 8)", "9 2");
    statement.description = "귤 N(2 ≤ N ≤ 60)개가 있다. M ≤ 3이면 싸다.";
    EXPECT_EQ(read(statement).spec, as_lines("N M;where;2 <= N <= 60;1 <= M <= 8"));
}

TEST(Statement, ARangeInTheStoryBoundsWhatHasNoName) {
    Statement statement =
        statement_of(std::string(kOneNumber) + "둘째 줄에 귤의 당도가 주어진다.", "4;2 4 1 3");
    statement.description = "귤은 하루에 최대 7개까지 먹는다.";
    EXPECT_FALSE(read(statement).is_whole());
    statement.description = "귤에는 1번부터 N번까지 번호가 있다.";
    EXPECT_TRUE(contains(read(statement).spec, "permutation A"));
    statement.description += " 당도는 1 이상 500 이하의 정수이다.";
    EXPECT_TRUE(contains(read(statement).spec, "1 <= A <= 500"));
}

TEST(Statement, TheStoryMayGiveTheDigitsOrRuleOutZero) {
    Statement statement =
        statement_of(std::string(kOneNumber) + "둘째 줄에 N개의 숫자가 주어진다.", "3;7 7 2");
    statement.description = "귤마다 0부터 9까지의 숫자가 적혀 있다.";
    EXPECT_TRUE(contains(read(statement).spec, "0 <= A <= 9"));
    statement = statement_of(std::string(kOneNumber) + "둘째 줄에 N개의 w_i가 주어진다. |w_i| ≤ 50",
                             "3;-7 7 7");
    EXPECT_FALSE(contains(read(statement).spec, "w != 0"));
    statement.description = "신 귤의 맛은 -1부터 -50까지의 정수로 나타낸다.";
    EXPECT_TRUE(contains(read(statement).spec, "w != 0"));
}

TEST(Statement, AMissingBoundOrARejectedSampleIsAGap) {
    const Reading unbounded = read(statement_of("첫 줄에 N이 주어진다.", "9"));
    EXPECT_TRUE(contains(unbounded.spec, "N <= ?"));
    EXPECT_EQ(unbounded.gaps.at(0).id(), "statement.unbounded");
    EXPECT_EQ(read(statement_of(kOneNumber, "100")).gaps.at(0).id(), "statement.rejects_sample");
    EXPECT_EQ(read(statement_of(kOneNumber, "2;1;1")).gaps.at(0).id(),
              "statement.format_from_samples");
    EXPECT_TRUE(contains(read(statement_of(kOneNumber, "2;1;1")).spec, "1 <= N <= 99"));
}

TEST(Statement, WordsThatComeFromAnEarlierListAreAGap) {
    const std::string input = std::string(kOneNumber) +
                              "다음 N개의 줄에 품종이 주어진다. 다음 줄에 N개의 품종이 주어진다. "
                              "품종은 소문자 9글자 이하이다.";
    EXPECT_TRUE(read(statement_of(input, "3;ab;cd;ef;ef ab gh")).is_whole());
    EXPECT_EQ(read(statement_of(input, "3;ab;cd;ef;ef ab cd")).gaps.at(0).id(),
              "statement.drawn_from");
}

TEST(Statement, NumbersThatReorderAnEarlierListAreAGap) {
    const std::string input =
        std::string(kOneNumber) +
        "둘째 줄에 N개의 a_i가, 셋째 줄에 N개의 b_i가 주어진다. (1 ≤ a_i, b_i ≤ 999)";
    EXPECT_TRUE(read(statement_of(input, "3;1 2 3;3 1 2")).is_whole());
    EXPECT_EQ(read(statement_of(input, "3;70 512 33;33 70 512")).gaps.at(0).id(),
              "statement.drawn_from");
}

TEST(Statement, AnotherSectionMayBoundBareNumbers) {
    for (const auto& [section, sentence] :
         {std::pair{&Statement::limits, "1 ≤ N ≤ 99\n주어지는 자연수는 70 이하"},
          {&Statement::description, "숫자는 모두 70보다 작거나 같다."},
          {&Statement::description, "70 이하의 자연수 N개를 더하자."}}) {
        Statement statement =
            statement_of(std::string(kOneNumber) + "둘째 줄에 무게의 목록이 주어진다.", "2;30 4");
        statement.*section = sentence;
        EXPECT_TRUE(contains(read(statement).spec, "A <= 70\n")) << sentence;
    }
}

TEST(Statement, AnIntervalMayBeEmptyIfTheStorySaysSo) {
    Statement statement = statement_of(
        std::string(kOneNumber) +
            "다음 N개의 줄에 시작 시각과 종료 시각이 주어진다. 모든 시각은 0 이상 70 이하이다.",
        "2;1 5;0 9");
    EXPECT_TRUE(read(statement).spec.ends_with("a <= b\na < b\n"));
    statement.description = "시작 시각과 종료 시각이 같을 수도 있다.";
    EXPECT_TRUE(read(statement).spec.ends_with("a <= b\n"));
}

TEST(Statement, AStorysLimitOnAQuerysValueIsLeftUnread) {
    Statement statement = statement_of(
        std::string(kOneNumber) + "다음 N개의 줄에 쿼리가 주어진다. (1 ≤ u, k ≤ 9)", "2;1 3;2 3 4");
    statement.description = "1 u: u를 심는다.\n2 u k: u를 k번 딴다.\n";
    EXPECT_TRUE(read(statement).is_whole());
    statement.description += "k는 남은 귤의 수보다 작거나 같다.";
    EXPECT_EQ(read(statement).unread.size(), 1);
}

TEST(Statement, LettersThatNeverRepeatAreAGap) {
    const std::string input = "첫 줄에 소문자 26글자 이하의 열쇠가 주어진다.";
    EXPECT_TRUE(read(statement_of(input, "qwerty")).is_whole());
    for (const char* rule : {" 항상 q는 처음에 하나만 주어진다.", " 쓰인 알파벳은 최대 5개이다."})
        EXPECT_FALSE(read(statement_of(input + rule, "qwe")).is_whole()) << rule;
    EXPECT_TRUE(read(statement_of(input, "qwertyuiopasdfghq")).is_whole());
    EXPECT_EQ(read(statement_of(input, "qwertyuiopasdfghj")).gaps.at(0).id(),
              "statement.letters_differ");
}

TEST(Statement, LinesOfSeveralLengthsAreNoQueriesUnlessItSaysSo) {
    const std::string input =
        std::string(kOneNumber) +
        "다음 N개의 줄에 상자에 든 귤의 무게가 주어진다. 모든 무게는 9 이하이다.";
    EXPECT_FALSE(read(statement_of(input, "3;2 3 5;3 5;1 2 3")).is_whole());
}

TEST(Statement, TheWordsOfASampleAreNoKeywordsUnlessItNamesThem) {
    const std::string input = std::string(kOneNumber) + "다음 N개의 줄에 품종이 주어진다.";
    EXPECT_FALSE(read(statement_of(input, "4;A-1;B-2;A-1;B-2")).is_whole());
    const Reading reading = read(statement_of(input, "2;A-1;B-2"));
    EXPECT_FALSE(reading.is_whole());
    EXPECT_TRUE(reading.spec.starts_with(as_lines("N;N lines: S")));
}

TEST(Statement, AHabitThatTakesSeveralSamplesToShow) {
    Statement pair = statement_of(
        "첫 줄에 N(2 ≤ N ≤ 9)이 주어진다. 다음 N개의 줄에 밭이 주어진다. 'L'은 사다리, 'X'는 "
        "돌이다.",
        "2;L.;XL");
    EXPECT_FALSE(contains(read(pair).spec, R"(count(row, "L") = 2)"));
    pair.samples.push_back(as_lines("3;X.L;...;L.."));
    EXPECT_TRUE(contains(read(pair).spec, R"(count(row, "L") = 2)"));
}

TEST(Statement, ACountIsNotBoundedByItself) {
    const std::string input = std::string(kOneNumber) + "귤의 수는 N-1 이하의 번호로 구별한다.";
    EXPECT_EQ(read(statement_of(input, "2")).spec, as_lines("N;where;1 <= N <= 99"));
}

TEST(Statement, TheStoryMayNumberWhatTheLastListNames) {
    Statement statement =
        statement_of(std::string(kOneNumber) + "둘째 줄에 귤을 둘 자리가 주어진다.", "3;7 7 2");
    EXPECT_FALSE(read(statement).is_whole());
    statement.description = "창고에는 1번부터 40번까지 선반이 있다.";
    EXPECT_TRUE(contains(read(statement).spec, "1 <= A <= 40"));
}

TEST(Statement, AHabitIsKeptOnlyIfTheSamplesShareIt) {
    constexpr std::string_view kRoads =
        "첫 줄에 N, M이 주어진다. (2 ≤ N, M ≤ 9) 다음 M개의 줄에 도로 a, b, c가 주어진다. (1 ≤ a, "
        "b ≤ N, 1 ≤ c ≤ 5)";
    EXPECT_TRUE(
        contains(read(statement_of(kRoads, "2 2;1 2 1;2 1 1")).spec, "only generate\na != b"));
    EXPECT_FALSE(contains(read(statement_of(kRoads, "2 2;1 2 1;2 2 1")).spec, "a != b"));
    EXPECT_FALSE(contains(
        read(statement_of(std::string(kRoads) + " a와 b는 같을 수도 있다.", "2 2;1 2 1;2 1 1"))
            .spec,
        "a != b"));
}

TEST(Statement, AHabitDoesNotKeepAListFromItsFullSize) {
    for (const auto& [most, is_kept] : {std::pair{"6", false}, {"500", true}}) {
        Statement statement = statement_of(
            std::string(kOneNumber) + "둘째 줄에 N개의 w_i가 주어진다. 1 ≤ w_i ≤ " + most,
            "3;1 5 2");
        statement.description = "귤의 맛은 서로 다르다.";
        EXPECT_EQ(contains(read(statement).spec, "distinct w"), is_kept) << most;
    }
}

TEST(Statement, PastedTextIsSplitAtItsHeadings) {
    const Statement pasted =
        from_pasted_text(as_lines("귤;문제;까자.;입력;N;출력;답;제한;N < 9;예제 입력 1  "
                                  "복사;;4;예제 출력 1  복사;5;예제 입력 2;input"));
    EXPECT_EQ(pasted.description + pasted.input + pasted.output + pasted.limits,
              as_lines("까자.;N;답;N < 9"));
    EXPECT_EQ(pasted.samples, (std::vector<std::string>{"4\n", "input\n"}));
    EXPECT_EQ(from_pasted_text("N\n").input, "N\n");
}

TEST(Statement, APastedExponentIsNotTakenForADigit) {
    Statement statement = statement_of("첫 줄에 N이 주어진다. (1 ≤ N ≤ 109)", "9");
    EXPECT_TRUE(read(statement).is_whole());
    statement.is_pasted = true;
    EXPECT_EQ(read(statement).gaps.at(0).id(), "statement.lost_exponent");
}

TEST(Statement, TextPastTheLimitsIsNotRead) {
    EXPECT_EQ(read(statement_of(std::string(70'000, 'a'), "9")).gaps.at(0).id(),
              "statement.too_long");
    EXPECT_EQ(
        read(statement_of(std::string(kOneNumber) + std::string(9'000, '('), "9")).unread.size(),
        1U);
}

}  // namespace
}  // namespace judge::statement
