#include "import/folder_number.h"

#include <algorithm>
#include <regex>

#include "base/text.h"
#include "import/names.h"

namespace judge {
namespace {

bool starts_with_any(const std::string& name, std::initializer_list<std::string_view> starts) {
    const std::string lower = to_lower(name);
    return std::any_of(starts.begin(), starts.end(),
                       [&](std::string_view start) { return lower.starts_with(start); });
}

bool is_named_as_solution(const Entry& source) {
    return starts_with_any(source.name, {"main", "sol"});
}

// 1000-1999 and 1000번대 are shelves for many problems.
std::string number_unless_shelf(const std::string& name) {
    static const std::regex kShelf(R"(00 ?(-|~|_|to) ?\d{2,3}(99|00)|\d ?~|번대)");
    return std::regex_search(name, kShelf) ? "" : boj_number_in_name(name);
}

std::string number_of_own_folder(const Entry& folder, const Entry& source) {
    const std::string name =
        folder.name == "src" ? folder.path.parent_path().stem().string() : folder.name;
    // 2024/dfs.cpp is filed by year; 2024/main.cpp is not.
    const bool may_be_year = name.starts_with("201") || name.starts_with("202");
    const std::string number = number_unless_shelf(name);
    return may_be_year && number.size() == 4 && !is_named_as_solution(source) ? "" : number;
}

// Further up, 2024 and icpc2019 are years, and only p2024 or 2024번 is a problem.
std::string number_of_outer_name(const std::string& name) {
    static const std::regex kProblem(R"(^(p|n|no|q|b|prob|problem|문제)[ _.-]?\d|\d번)");
    const std::string number = number_unless_shelf(name);
    const bool may_be_year = number.size() == 4 && number >= "2000" && number < "2040";
    return may_be_year && !std::regex_search(to_lower(name), kProblem) ? "" : number;
}

bool holds_other_problems(const Entry& folder, const std::string& number) {
    return std::any_of(folder.children.begin(), folder.children.end(), [&](const Entry& entry) {
        const std::string other = number_of_outer_name(entry.is_folder ? entry.name : entry.stem());
        return !other.empty() && other != number;
    });
}

}  // namespace

std::string boj_number_of_folder(const Scan& scan, const Entry& source) {
    const std::vector<const Entry*>& folders = scan.open_folders();
    const Entry& folder = *folders.back();
    // "2028. 자기복제수/자기복제수.java", as BaekjoonHub names it.
    std::string before_title = boj_number(folder.name.substr(0, folder.name.find('.')));
    for (const char* gap : {". ", ".\u2005"}) {
        if (folder.name == before_title + gap + source.stem()) return before_title;
    }
    if (starts_with_any(source.name, {"gen", "checker", "validator", "interactor", "template"})) {
        return "";
    }
    if (std::string number = number_of_own_folder(folder, source); !number.empty()) return number;

    // A project's depths hold libraries and build products too.
    const std::size_t reach = is_named_as_solution(source) ? folders.size() : 2;
    for (std::size_t up = 1; up < std::min(reach, folders.size()); ++up) {
        const Entry& outer = *folders[folders.size() - 1 - up];
        const std::string number = number_of_outer_name(outer.name);
        if (!number.empty()) return holds_other_problems(outer, number) ? "" : number;
    }
    // What lies above the imported path is no clue, but Main.java alone has no other.
    if (folder.stands_for_lone_file && is_named_as_solution(source)) {
        return number_of_outer_name(folder.path.parent_path().filename());
    }
    return "";
}

}  // namespace judge
