// A draft that is too narrow hides a fault, and one that is too wide makes one up.

#include <gtest/gtest.h>

#include "base/text.h"
#include "examples.h"
#include "spec/spec.h"
#include "statement/statement.h"

namespace judge::statement {
namespace {

// In the inputs, a semicolon is a new line.
struct Probe {
    std::string input_section;
    std::string sample;
    std::string input;
    std::string story;
};

// Empty if the draft has gaps.
std::optional<bool> may_be_generated(const Probe& probe) {
    const Reading reading = read({.description = probe.story,
                                  .input = probe.input_section,
                                  .samples = {as_lines(probe.sample)}});
    if (!reading.is_whole()) return std::nullopt;
    const std::string input = as_lines(probe.input);
    const std::string all_stated = replace_all(reading.spec, "only generate\n", "");
    StringReader reader(input);
    return !spec::validate(spec::parse_to_validate(all_stated, "input.spec"), reader);
}

const std::string kCount = "첫 줄에 귤의 수 N(1 ≤ N ≤ 9)이 주어진다. ";
const std::string kPaths =
    "첫 줄에 밭의 수 N과 길의 수 M이 주어진다. (2 ≤ N, M ≤ 9) "
    "다음 M개의 줄에 길이 잇는 밭 u, v와 길이 w가 주어진다. (1 ≤ u, v ≤ N, 1 ≤ w ≤ 70) ";
const std::string kChain = "3 2;1 2 5;2 3 5";
const std::string kHeights = kCount + "다음 N개의 줄에 밭의 높이가 N개씩 공백 없이 주어진다. ";
const std::string kWeights = kCount + "둘째 줄에 N개의 무게가 주어진다. 무게는 70 이하이다.";
const std::string kWord = "첫 줄에 품종을 나타내는 문자열이 주어진다. 길이는 20 이하이다.";

TEST(Breadth, WhatTheStatementAllowsMayBeGenerated) {
    const Probe probes[] = {
        {kPaths + "u와 v는 서로 다르다.", kChain, "3 3;1 2 5;1 2 7;2 3 1"},
        {kPaths, kChain, "3 3;1 2 5;2 3 5;3 1 5", "가장 가까운 밭까지의 거리를 구하자."},
        {kPaths, kChain, "4 2;1 2 5;3 4 5", "밭을 두 가지 색으로 칠하자."},
        {kPaths + "밭은 연결 그래프가 아닐 수도 있다.", kChain, "4 2;1 2 5;3 4 5",
         "거리를 구하자."},
        {"첫 줄에 N과 M이 주어진다. (1 ≤ N, M ≤ 9) 다음 N개의 줄에 장부에 있는 단어가 주어진다. "
         "다음 M개의 줄에 찾을 단어가 주어진다. 모든 단어는 소문자 9글자 이하이다. "
         "장부에 같은 단어가 여러 번 주어지는 경우는 없다.",
         "2 2;ab;c;efg;gh", "1 2;ab;ef;ef"},
        {kCount + "다음 N개의 줄에 N개의 문자가 주어진다. O는 흙, X는 돌, T는 트럭이다. "
                  "T가 한 번만 주어짐이 보장된다.",
         "3;OOX;XTO;OXX", "3;OOO;OOO;XTX"},
        {kCount + "다음 N개의 줄에 귤의 x좌표와 y좌표 x_i와 y_i가 주어진다. "
                  "모든 귤의 위치는 다르다. (1 ≤ x_i, y_i ≤ 70)",
         "2;1 2;3 4", "2;1 2;1 4"},
        {"첫 줄에 u v b (1 ≤ u ≤ 9, 1 ≤ v ≤ 9, u != v, b = 0 또는 1)가 주어진다.", "2 3 1",
         "1 3 1"},
        {kCount + "다음 N개의 줄에 N개의 정수가 주어진다. 0은 빈 칸을 나타낸다. "
                  "칸에 적힌 수는 2 이상 64 이하인 2의 거듭제곱이다.",
         "2;2 4;8 8", "2;0 4;4 64"},
        {"첫 줄에 무게 w(1 ≤ w ≤ 70)가 소수점 둘째 자리까지 주어진다.", "2.5", "2.25"},
        {"The line contains w (1 ≤ w ≤ 70), with at most 3 digits after the decimal point.", "2.5",
         "2.125"},
        {kWeights, "3;7 2 9", "2;5 5", "서로 다른 두 귤을 골라 바구니에 담는다."},
        {kCount + "다음 N개의 줄에 두 점의 좌표 x1, y1, x2, y2가 주어진다. 좌표는 70 이하이다.",
         "3;1 2 3 4;5 6 7 8;9 1 2 3", "2;1 5 6 2;3 5 6 4"},
        {kWord, "hallabongtree", "xyz"},
        {kWord, "KUMQ", "XYZ", "알파벳 대문자로 이루어진 문자열을 뒤집자."},
        {"The line contains a string S over {'A', 'B', 'C', …, 'Z'} (1 ≤ |S| ≤ 20).", "KUMQ",
         "XYZ"},
        {kHeights + "높이는 1 이상 9 이하이다.", "3;355;535;333", "2;19;78"},
        {kHeights, "3;136;681;333", "2;27;45"},
        {"첫 줄에 8진수 문자열이 주어진다. 길이는 300 이하이다.", "231", "7654"},
    };
    for (const Probe& probe : probes)
        EXPECT_EQ(may_be_generated(probe), true) << probe.input_section << probe.story;
}

TEST(Breadth, WhatItRulesOutOrMayRuleOutIsNot) {
    const Probe probes[] = {
        {kPaths + "u와 v는 서로 다르다.", kChain, "2 2;1 1 5;1 2 7"},
        {kPaths + "두 밭 사이에 여러 개의 길이 있을 수도 있다.", kChain, "2 2;1 1 5;1 2 7"},
        {kPaths, kChain, "3 3;1 2 5;2 3 5;3 1 5", "밭의 넓이를 비교해 보았다."},
        {kPaths, kChain, "4 2;1 2 5;3 4 5", "가장 먼 밭까지의 거리를 구하자."},
        {kCount + "둘째 줄에 N개의 무게가 주어진다. "
                  "70보다 작거나 같고, 5보다 크거나 같은 자연수이고, 중복되지 않는다.",
         "2;7 9", "2;4 9"},
        {kCount + "둘째 줄에 N개의 무게가 주어진다. "
                  "70보다 작거나 같고, N보다 크거나 같은 자연수이고, 중복되지 않는다.",
         "2;7 9", "2;1 9"},
        {"The first line contains n and m (2 ≤ n, m ≤ 9). Each of the next m lines contains a and "
         "b (1 ≤ a < b ≤ n). Each pair occurs once at the most.",
         "3 2;1 2;2 3", "3 2;1 2;1 2"},
        {"The line contains a DNA string of at most 20 upper-case letters from the alphabet "
         "{A, G, C, T}.",
         "GATTACA", "DAN"},
        {kWeights, "3;7 2 9", "2;5 5", "무게가 서로 다른 귤을 바구니에 담는다."},
        {kWord, "GYBG", "XYZ", "대문자로 된 문자열은 G, Y나 B를 담는다."},
    };
    for (const Probe& probe : probes)
        EXPECT_EQ(may_be_generated(probe), false) << probe.input_section << probe.story;
}

}  // namespace
}  // namespace judge::statement
