#include "import/names.h"

#include <regex>

#include "base/text.h"
#include "base/unicode.h"
#include "problem/cases.h"

namespace judge {
namespace {

constexpr std::size_t kLongestSlug = 80;  // bytes

bool starts_with_hangul(std::string_view text) {
    const std::string_view first = text.substr(0, 3);
    return valid_utf8_length(first) == 3 && first >= "가" && first <= "힣";
}

}  // namespace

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
