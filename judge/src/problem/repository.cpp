#include "problem/repository.h"

#include "base/files.h"
#include "base/text.h"
#include "base/unicode.h"
#include "problem/cases.h"
#include "problem/settings_file.h"

namespace judge {
namespace {

bool is_problem_folder(const fs::path& path) {
    return is_folder(path) || is_dangling(path);
}

}  // namespace

fs::path root_of(const Problem& problem) {
    return problem.folder.parent_path().parent_path();
}

bool is_shelf(const fs::path& folder) {
    return (folder.filename() == "problems" || folder.filename() == "testcases") &&
           is_folder(folder.parent_path() / "problems");
}

fs::path current_folder() {
    fs::path real = fs::current_path();
    const fs::path shell = fs::path(environment_variable("PWD")).lexically_normal();
    // A program that starts the judge elsewhere leaves PWD as it was.
    if (shell == real || !shell.is_absolute() || real_place(shell) != real) return real;
    for (fs::path folder = shell; folder.has_relative_path(); folder = folder.parent_path()) {
        if (!is_shelf(folder)) continue;
        return real_place(folder.parent_path()) / shell.lexically_relative(folder.parent_path());
    }
    return real;
}

std::optional<Repository> repository_around(const fs::path& start) {
    for (fs::path folder = start;; folder = folder.parent_path()) {
        if (is_folder(folder / "problems")) return Repository{folder, load_settings(folder)};
        refuse_dangling(folder / "problems");
        if (folder == folder.parent_path()) return std::nullopt;
    }
}

Repository find_repository(const fs::path& start) {
    if (auto repository = repository_around(start)) return std::move(*repository);
    throw Error("repository.not_found", start.string());
}

Repository repository_or_none(const fs::path& start) {
    return repository_around(start).value_or(Repository{.root = "/"});
}

std::vector<std::string> problem_ids(const Repository& repository) {
    std::vector<std::string> ids;
    for (FolderEntry& entry : list_folder(repository.root / "problems")) {
        if (is_clutter(entry.name)) continue;
        if (entry.is_folder ||
            (entry.is_link && is_dangling(repository.problem_folder(entry.name)))) {
            ids.push_back(std::move(entry.name));
        }
    }
    return ids;
}

std::optional<std::string> problem_holding(const Repository& repository, const fs::path& path) {
    const fs::path inside = path.lexically_normal().lexically_relative(repository.root);
    auto part = inside.begin();
    if (part == inside.end() || (*part != "problems" && *part != "testcases")) return std::nullopt;
    if (++part == inside.end() || part->empty()) return std::nullopt;
    if (!is_problem_folder(repository.problem_folder(*part))) return std::nullopt;
    return part->string();
}

std::string resolve_id(const Repository& repository, const std::string& typed) {
    const bool is_plain_name = !typed.empty() && !contains(typed, "/") && !is_clutter(typed);
    if (is_plain_name && is_problem_folder(repository.problem_folder(typed))) return typed;
    if (!typed.empty() && !is_plain_name) {
        for (const fs::path& path : {current_folder() / typed, fs::absolute(typed)}) {
            if (auto id = problem_holding(repository, path)) return *id;
        }
    }
    const std::vector<std::string> ids = problem_ids(repository);
    for (const std::string& id : ids) {
        if (composed(id) == composed(typed)) return id;
    }
    if (const auto nearest = nearest_word(typed, ids)) {
        throw Error("repository.misspelt_id", typed, *nearest);
    }
    throw Error("repository.unknown_id", typed, repository.root / "problems");
}

}  // namespace judge
