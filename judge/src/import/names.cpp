#include "import/names.h"

#include <algorithm>
#include <regex>
#include <span>

#include "base/text.h"
#include "base/unicode.h"
#include "problem/cases.h"

namespace judge {
namespace {

constexpr std::size_t kLongestSlug = 80;  // bytes

constexpr std::string_view kBojNames[] = {"boj", "baekjoon", "backjoon", "acmicpc", "백준"};
constexpr std::string_view kOtherJudges[] = {
    "swea",       "sw expert", "swexpert", "programmers", "프로그래머스", "leetcode",
    "codeforces", "atcoder",   "jungol",   "정올",        "codeup",       "코드업",
    "softeer",    "codetree",  "코드트리", "goormlevel",  "cses"};
// What people put before a problem's number: a label, or a tier.
constexpr std::string_view kNumberLabels[] = {
    "b",        "bj",   "baek",     "p",        "q",       "n",    "no",   "num",
    "s",        "g",    "main",     "prob",     "problem", "acm",  "icpc", "sol",
    "solution", "ex",   "exercise", "question", "quiz",    "task", "문제", "bronze",
    "silver",   "gold", "platinum", "diamond",  "ruby"};

bool mentions(std::string_view lower, std::span<const std::string_view> names) {
    return std::any_of(names.begin(), names.end(),
                       [&](std::string_view name) { return contains(lower, name); });
}

bool is_only_labels(std::string lower) {
    for (char& c : lower) {
        if ((c & 0x80) == 0 && !is_letter(c)) c = ' ';
    }
    const auto words = split_words(lower);
    return std::all_of(words.begin(), words.end(), [](std::string_view word) {
        return std::count(std::begin(kNumberLabels), std::end(kNumberLabels), word) > 0;
    });
}

// The "A" or "B2" of a Codeforces problem, or the "-01-05" of a date.
bool makes_number_something_else(std::string_view rest) {
    if (!rest.empty() && is_letter(rest[0])) {
        return rest.size() == 1 || (rest.size() == 2 && is_digit(rest[1]));
    }
    return rest.size() >= 6 && !is_digit(rest[0]) && rest[0] == rest[3] && is_digit(rest[1]) &&
           is_digit(rest[2]) && is_digit(rest[4]) && is_digit(rest[5]);
}

std::string_view leading_digits(std::string_view text) {
    return text.substr(0, text.find_first_not_of("0123456789"));
}

bool starts_with_hangul(std::string_view text) {
    const std::string_view first = text.substr(0, 3);
    return valid_utf8_length(first) == 3 && first >= "가" && first <= "힣";
}

}  // namespace

std::string boj_number_in_name(std::string_view name) {
    const std::string lower = to_lower(name);
    for (std::size_t at = 0; at < lower.size(); ++at) {
        const std::string_view digits = leading_digits(std::string_view(lower).substr(at));
        if (digits.size() >= 4) {
            const bool is_plain = is_only_labels(lower.substr(0, at)) &&
                                  !makes_number_something_else(name.substr(at + digits.size()));
            return is_plain || mentions(lower, kBojNames) ? boj_number(digits) : "";
        }
    }
    return "";
}

std::string contest_problem_id(const std::string& url) {
    static const std::pair<std::regex, const char*> kContests[] = {
        {std::regex(R"(^https?://(?:www\.)?acmicpc\.net/contest/problem/(\d{1,9})/(\w{1,9}))"),
         "contest-$1-$2"},
        {std::regex(R"(^https?://(?:\w{1,9}\.)?codeforces\.\w{1,9}/(?:group/\w{1,20}/)?)"
                    R"((?:contest|gym|problemset/problem)/(\d{1,9})/(?:problem/)?(\w{1,9}))"),
         "cf-$1$2"},
        {std::regex(R"(^https?://atcoder\.jp/contests/[\w-]{1,60}/tasks/(\w{1,60}_\w{1,9}))"),
         "$1"}};
    if (!boj_number_in_url(url).empty()) return "";
    std::smatch parts;
    for (const auto& [pattern, id] : kContests) {
        if (std::regex_search(url, parts, pattern)) return slug(parts.format(id));
    }
    return "";
}

bool is_for_another_judge(const fs::path& path) {
    bool another = false;
    for (const fs::path& part : path) {
        // BaekjoonHub writes U+2005 for a space.
        const std::string lower = to_lower(replace_all(composed(part.native()), "\u2005", " "));
        if (mentions(lower, kOtherJudges)) another = true;
        if (mentions(lower, kBojNames)) another = false;
    }
    return another;
}

std::string slug(std::string_view text, std::string_view if_empty) {
    std::string name;
    while (!text.empty() && name.size() < kLongestSlug) {
        const std::size_t length = starts_with_hangul(text) ? 3 : 1;
        if (length == 3 || is_word_character(text[0])) {
            name += text.substr(0, length);
        } else if (!name.empty() && name.back() != '-') {
            name += '-';
        }
        text.remove_prefix(length);
    }
    if (name.ends_with('-')) name.pop_back();
    return name.empty() || is_clutter(name) ? std::string(if_empty) : name;
}

}  // namespace judge
