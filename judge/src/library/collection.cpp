#include "library/collection.h"

#include <algorithm>

#include "base/files.h"
#include "problem/cases.h"
#include "problem/links.h"

namespace judge {

std::unique_ptr<Collection> open_collection(const fs::path& root) {
    for (const auto open : {open_testcase_ac, open_own_format, open_baekjoonhub}) {
        if (auto collection = open(root)) return collection;
    }
    return nullptr;
}

std::vector<fs::path> files_to_lend(const fs::path& root, const fs::path& folder) {
    const Bounds bounds{root, root};
    bounds.require(folder);
    std::vector<fs::path> files;
    for (const FolderEntry& entry : list_folder(folder)) {
        if (entry.is_link) bounds.require(folder / entry.name);
        if (!entry.is_folder && !is_clutter(entry.name)) files.push_back(folder / entry.name);
    }
    return files;
}

void sort_references(Problem& problem, const Settings& settings) {
    std::ranges::stable_sort(problem.lent_references, {}, [&](const fs::path& file) {
        const Language* language = language_of_file(settings.languages, file);
        return language == nullptr ? Family::kOther : language->family;
    });
}

}  // namespace judge
