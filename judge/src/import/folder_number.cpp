#include "import/folder_number.h"

#include <algorithm>

#include "library/numbers.h"

namespace judge {
namespace {

bool holds_other_problems(const Entry& folder, const std::string& number) {
    return std::any_of(folder.children.begin(), folder.children.end(), [&](const Entry& entry) {
        const std::string other =
            boj_number_of_outer_folder(entry.is_folder ? entry.name : entry.stem());
        return !other.empty() && other != number;
    });
}

}  // namespace

std::string boj_number_of_folder(const Scan& scan, const Entry& source) {
    const std::vector<const Entry*>& folders = scan.open_folders();
    const Entry& folder = *folders.back();
    const fs::path path = folder.path.parent_path() / folder.name / source.name;
    std::string own = boj_number_of_own_folder(path);
    if (!own.empty() || is_named_as_tool(path)) return own;

    // A project's depths hold libraries and build products too.
    const std::size_t reach = is_named_as_solution(path) ? folders.size() : 2;
    for (std::size_t up = 1; up < std::min(reach, folders.size()); ++up) {
        const Entry& outer = *folders[folders.size() - 1 - up];
        const std::string number = boj_number_of_outer_folder(outer.name);
        if (!number.empty()) return holds_other_problems(outer, number) ? "" : number;
    }
    // What lies above the imported path is no clue, but Main.java alone has no other.
    if (folder.stands_for_lone_file && is_named_as_solution(path)) {
        return boj_number_of_outer_folder(folder.path.parent_path().filename());
    }
    return "";
}

}  // namespace judge
