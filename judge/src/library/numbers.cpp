#include "library/numbers.h"

#include <algorithm>
#include <span>

#include "base/text.h"
#include "base/unicode.h"
#include "problem/boj_links.h"

namespace judge {
namespace {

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

bool starts_with_any(std::string_view name, std::initializer_list<std::string_view> starts) {
    const std::string lower = to_lower(name);
    return std::ranges::any_of(starts, [&](auto start) { return lower.starts_with(start); });
}

// 1000-1999, 1000~ and 1000번대 are shelves for many problems.
std::string number_unless_range(const std::string& name) {
    const std::string packed = replace_all(name, " ", "");
    for (std::size_t at = 1; at < packed.size(); ++at) {
        const std::string_view rest = std::string_view(packed).substr(at);
        if (rest.starts_with("번대") || (rest[0] == '~' && is_digit(packed[at - 1]))) return "";
        if (!packed.substr(0, at).ends_with("00") || !starts_with_any(rest, {"-", "_", "to"}))
            continue;
        const std::string_view last = leading_digits(rest.substr(is_letter(rest[0]) ? 2 : 1));
        if (last.size() >= 4 && (last.ends_with("99") || last.ends_with("00"))) return "";
    }
    return boj_number_in_name(name);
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

std::string boj_number_of_own_folder(const fs::path& source) {
    const fs::path folder = source.parent_path();
    const std::string own = composed(folder.filename().native());
    // "2028. 자기복제수/자기복제수.java", as BaekjoonHub names it.
    std::string before_title = boj_number(own.substr(0, own.find('.')));
    for (const char* gap : {". ", ".\u2005"}) {
        if (own == before_title + gap + composed(source.stem().native())) return before_title;
    }
    if (is_named_as_tool(source)) return "";
    const std::string name = own == "src" ? composed(folder.parent_path().stem().native()) : own;
    // 2024/dfs.cpp is filed by year; 2024/main.cpp is not.
    const bool may_be_year = name.starts_with("201") || name.starts_with("202");
    const std::string number = number_unless_range(name);
    return may_be_year && number.size() == 4 && !is_named_as_solution(source) ? "" : number;
}

// 2024 and icpc2019 are years, and only p2024 or 2024번 is a problem.
std::string boj_number_of_outer_folder(const std::string& name) {
    std::string number = number_unless_range(name);
    if (number.size() != 4 || number < "2000" || number >= "2040") return number;
    std::string label = to_lower(name.substr(0, name.find(number)));
    if (label.find_last_of(" _.-") + 1 == label.size() && !label.empty()) label.pop_back();
    for (const char* known : {"p", "n", "no", "q", "b", "prob", "problem", "문제"}) {
        if (label == known) return number;
    }
    return contains(name, number + "번") ? number : "";
}

std::string boj_number_of_source(const fs::path& source, const std::string& of_folder) {
    const std::string stem = composed(source.stem().native());
    const std::string own = boj_number_in_name(stem);
    // In "14405. 2048/2048.cc" the file is named after the title.
    const bool is_title =
        !of_folder.empty() && contains(composed(source.parent_path().filename().native()), stem);
    return own.empty() || is_title ? of_folder : own;
}

std::string boj_number_of_lone_file(const fs::path& source) {
    if (is_for_another_judge(source)) return "";
    std::string of_folder = boj_number_of_own_folder(source);
    if (of_folder.empty() && is_named_as_solution(source)) {
        const fs::path outer = source.parent_path().parent_path().filename();
        of_folder = boj_number_of_outer_folder(composed(outer.native()));
    }
    return boj_number_of_source(source, of_folder);
}

bool is_named_as_solution(const fs::path& source) {
    return starts_with_any(source.filename().native(), {"main", "sol"});
}

bool is_named_as_tool(const fs::path& source) {
    return starts_with_any(source.filename().native(),
                           {"gen", "checker", "validator", "interactor", "template"});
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

}  // namespace judge
