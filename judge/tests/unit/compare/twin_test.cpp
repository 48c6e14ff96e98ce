#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cmath>

#include "base/text.h"
#include "compared.h"

namespace judge {
namespace {

// The whitespace before each token, and after the last.
std::vector<std::string> gaps_of(std::string_view text) {
    std::vector<std::string> gaps(1);
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (is_space(text[i])) {
            gaps.back() += text[i];
        } else if (i == 0 || is_space(text[i - 1])) {
            gaps.emplace_back();
        }
    }
    return gaps;
}

std::string without_line_end_blanks(const std::string& gap, std::string_view blanks) {
    std::string kept;
    for (const char c : gap) {
        if (c == '\n') kept.erase(kept.find_last_not_of(blanks) + 1);
        kept += c;
    }
    return kept;
}

// Whether a line of two gaps, which are alike but for their line ends, ends two spaces apart.
bool is_padded_apart(const std::string& a, const std::string& b) {
    const auto left = split(a, '\n');
    const auto right = split(b, '\n');
    for (std::size_t i = 0; i + 1 < left.size(); ++i) {
        const auto spaces = [&](std::string_view line) {
            return std::count(line.begin(), line.end(), ' ');
        };
        if (std::abs(spaces(left[i]) - spaces(right[i])) > 1) return true;
    }
    return false;
}

bool same_token(const CheckerConfig& config, std::string_view got, std::string_view expected) {
    if (got == expected || (config.ignore_case && to_lower(got) == to_lower(expected))) return true;
    const auto x = parse_real(got);
    const auto y = parse_real(expected);
    return config.type == CheckType::kFloat && x && y &&
           std::abs(*x - *y) <= config.tolerance * std::max(1.0, std::abs(*y));
}

struct Naive {
    Verdict verdict = Verdict::kAC;
    bool swapped = false;
    std::size_t wrong_line = 0;
};

Naive naive(const CheckerConfig& config, const std::string& output, const std::string& answer) {
    const auto got = split_words(output);
    const auto expected = split_words(answer);
    for (std::size_t i = 0; i < std::max(got.size(), expected.size()); ++i) {
        if (i < got.size() && i < expected.size() && same_token(config, got[i], expected[i]))
            continue;
        const char* end = i < got.size() ? got[i].data() : output.data() + output.size();
        return {Verdict::kWA, false, 1 + std::size_t(std::count(output.data(), end, '\n'))};
    }
    if (config.type == CheckType::kTokens || config.type == CheckType::kFloat) return {};
    if (config.type == CheckType::kExact) return {output == answer ? Verdict::kAC : Verdict::kPE};
    const bool is_boj = config.type == CheckType::kBoj;
    const auto got_gaps = gaps_of(output);
    const auto expected_gaps = gaps_of(answer);
    Naive result;
    for (std::size_t i = 0; i < got.size(); ++i) {
        const std::string a = without_line_end_blanks(got_gaps[i], is_boj ? " \r" : " \r\t");
        const std::string b = without_line_end_blanks(expected_gaps[i], is_boj ? " \r" : " \r\t");
        if (a == b && is_boj && is_padded_apart(got_gaps[i], expected_gaps[i]))
            return {Verdict::kPE};
        if (a == b) continue;
        if (!is_boj || i == 0 || !((a == " " && b == "\n") || (a == "\n" && b == " "))) {
            return {Verdict::kPE};
        }
        result.swapped = true;
    }
    return result;
}

const CheckerConfig kConfigs[] = {
    {CheckType::kBoj},
    {CheckType::kLines},
    {CheckType::kExact},
    {CheckType::kTokens},
    {CheckType::kTokens, 0, true},
    {CheckType::kFloat, 0.0123},
    {CheckType::kFloat, 0.0123, true},
};

bool agrees(const Check& check, const Naive& twin) {
    const bool swapped = !check.notes.empty() && check.notes[0].id() == "compare.space_for_newline";
    return check.verdict == twin.verdict && swapped == twin.swapped &&
           check.difference.has_value() == (twin.verdict != Verdict::kAC) &&
           (twin.verdict != Verdict::kWA || check.difference->line == twin.wrong_line);
}

bool same_report(const Check& a, const Check& b) {
    return a.verdict == b.verdict && a.message == b.message && a.notes == b.notes &&
           (!a.difference || (a.difference->actual.text == b.difference->actual.text &&
                              a.difference->expected.text == b.difference->expected.text));
}

TEST(CompareTwin, AgreesOnEveryShortGap) {
    std::vector<std::string> gaps{""};
    for (std::size_t i = 0; gaps[i].size() < 3; ++i) {
        for (const char c : {' ', '\n', '\t', '\r'}) gaps.push_back(gaps[i] + c);
    }
    for (const CheckType type : {CheckType::kBoj, CheckType::kLines, CheckType::kExact}) {
        for (const std::string& a : gaps) {
            for (const std::string& b : gaps) {
                for (const auto& [left, right] : {std::pair("1", "2"), {"", "2"}, {"1", ""}}) {
                    const std::string output = left + a + right;
                    const std::string answer = left + b + right;
                    ASSERT_TRUE(
                        agrees(compared({type}, output, answer), naive({type}, output, answer)))
                        << testing::PrintToString(output) << testing::PrintToString(answer);
                }
            }
        }
    }
}

std::size_t below(std::size_t bound) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, bound));
}

// Two texts that are mostly alike, with tokens and gaps longer than the comparer can see.
std::pair<std::string, std::string> similar_texts() {
    const std::vector<std::vector<std::string>> tokens = {
        {"1", "1.0", "1.001", "1.1"},
        {"yes", "YES", "Yes"},
        {"각", "간"},
        {std::string(1500, 'x'), std::string(1499, 'x') + 'X'},
        {"0." + std::string(509, '3'), "0.33", "0." + std::string(510, '3'),
         "0.33" + std::string(1200, '0')}};
    const std::vector<std::string> gaps = {"\n",
                                           " ",
                                           " \n",
                                           "\r\n",
                                           "  \n",
                                           "\n\n",
                                           "\t",
                                           "",
                                           std::string(1300, ' ') + '\n',
                                           std::string(700, '\n')};
    std::pair<std::string, std::string> texts;
    for (std::size_t count = below(12); count > 0; --count) {
        const auto& kin = tokens[below(tokens.size())];
        const std::string& gap = gaps[below(gaps.size())];
        texts.first += kin[below(8) == 0 ? below(kin.size()) : 0];
        texts.first += below(6) == 0 ? gaps[below(gaps.size())] : gap;
        texts.second += kin[0] + gap;
    }
    if (below(2) == 0) std::swap(texts.first, texts.second);
    return texts;
}

TEST(CompareTwin, AgreesInChunksOfAnySize) {
    EXPECT_TRUE(rc::check([] {
        const auto [output, answer] = similar_texts();
        for (const CheckerConfig& config : kConfigs) {
            const Check whole = compared(config, output, answer);
            RC_ASSERT(agrees(whole, naive(config, output, answer)));
            RC_ASSERT(same_report(whole, compared(config, output, answer, 1, 1 + below(3000))));
            RC_ASSERT(same_report(whole, compared(config, output, answer, 1 + below(3000), 1)));
        }
    }));
}

TEST(CompareTwin, ReportsTheSameWhereverAChunkEnds) {
    const std::string filler = std::string(1100, 'x') + '\n';
    const std::string answer = filler + "1\n2\n0.5 각\n" + filler;
    for (const char* middle : {"1  \n2 0.5 각\n", "1\n\n2\n0.5 각\n", "1\n2\n0.501 간\n"}) {
        const std::string output = filler + middle + filler;
        for (const CheckerConfig& config : kConfigs) {
            const Check whole = compared(config, output, answer);
            ASSERT_TRUE(agrees(whole, naive(config, output, answer)));
            for (std::size_t size = 1; size <= output.size(); ++size) {
                ASSERT_TRUE(same_report(whole, compared(config, output, answer, size, 4096)));
                ASSERT_TRUE(same_report(whole, compared(config, output, answer, 4096, size)));
            }
        }
    }
}

}  // namespace
}  // namespace judge
