#include "workspace/changed.h"

#include <set>

#include "base/files.h"
#include "problem/settings_file.h"
#include "workspace/git.h"

namespace judge {
namespace {

class TouchedPaths {
  public:
    explicit TouchedPaths(const std::vector<fs::path>& changed) {
        for (fs::path path : changed) {
            changed_.insert(path.native());
            while (holders_.insert(path.native()).second) path = path.parent_path();
        }
    }

    // By its own name, or by where links lead. One that dangles may have just lost its file.
    bool has(const fs::path& path) const {
        std::error_code loop;
        return has_name(path) || has_name(fs::weakly_canonical(path, loop)) || is_dangling(path);
    }

    bool has_anything_in(const fs::path& folder) const {
        if (has(folder)) return true;
        for (const FolderEntry& entry : list_folder(folder)) {
            if (entry.is_link ? has(folder / entry.name)
                              : entry.is_folder && has_anything_in(folder / entry.name)) {
                return true;
            }
        }
        return false;
    }

  private:
    bool has_name(fs::path path) const {
        if (!path.has_filename()) path = path.parent_path();
        if (holders_.contains(path.native())) return true;
        // Git names a submodule, not the files in it.
        for (; path.has_relative_path(); path = path.parent_path()) {
            if (changed_.contains(path.native())) return true;
        }
        return false;
    }

    std::set<std::string> changed_;
    std::set<std::string> holders_;  // those, and every folder above one
};

// What any verdict may depend on. The workflows choose the judge's version and the compilers.
std::vector<fs::path> common_ground(const Repository& repository, const fs::path& top) {
    const fs::path& root = repository.root;
    std::vector<fs::path> paths = repository.settings.include_folders;
    paths.push_back(root / kSettingsFileName);
    paths.push_back(top / ".github/workflows");
    paths.push_back(top / ".github/actions");
    if (is_folder(root / "judge")) {
        for (const char* name : {"judge", "CMakeLists.txt", "Makefile"})
            paths.push_back(root / name);
    }
    for (const Language& language : repository.settings.languages) {
        if (fs::path(language.compiler).has_parent_path()) paths.emplace_back(language.compiler);
        bool follows_flag = false;
        for (const std::string& flag : language.flags) {
            if (follows_flag) paths.push_back(root / flag);
            follows_flag = flag == "-I";
            if (!follows_flag && flag.starts_with("-I")) paths.push_back(root / flag.substr(2));
        }
    }
    return paths;
}

}  // namespace

ChangedProblems changed_problems(const Repository& repository, const std::vector<std::string>& ids,
                                 const std::string& base) {
    const GitChanges changes = changes_since(repository.root, base);
    if (!changes.why_unknown.empty()) return {ids, Message("changed.all", changes.why_unknown)};
    const TouchedPaths touched(changes.paths);
    for (const fs::path& path : common_ground(repository, changes.top)) {
        if (touched.has(path))
            return {ids, Message("changed.all", Message("changed.common", path))};
    }
    ChangedProblems chosen;
    for (const std::string& id : ids) {
        if (touched.has_anything_in(repository.problem_folder(id)) ||
            touched.has_anything_in(repository.tests_folder(id))) {
            chosen.ids.push_back(id);
        }
    }
    chosen.why = chosen.ids.empty() ? Message("changed.none", base)
                                    : Message("changed.some", chosen.ids.size(), ids.size(), base);
    return chosen;
}

}  // namespace judge
