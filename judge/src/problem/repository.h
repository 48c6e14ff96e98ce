#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/problem.h"
#include "model/settings.h"

namespace judge {

// A folder that holds problems/.
struct Repository {
    fs::path root;
    Settings settings;

    fs::path problem_folder(const std::string& id) const { return root / "problems" / id; }
    fs::path tests_folder(const std::string& id) const { return root / "testcases" / id; }
};

// The repository's root. Whoever changes a problem holds lock_folder() of it meanwhile.
fs::path root_of(const Problem& problem);

// Whether `folder` is the problems/ or testcases/ of a repository.
bool is_shelf(const fs::path& folder);

// Where we are. In a problem's folder that is a link, it is by the way that the shell came.
fs::path current_folder();

// Walks up from `start`. None if no folder on the way holds problems/.
std::optional<Repository> repository_around(const fs::path& start);

// The same, but it throws if there is none.
Repository find_repository(const fs::path& start);

// The same, but where there is none it gives one without problems, and with the default settings.
Repository repository_or_none(const fs::path& start);

// In natural order. A link to nothing counts, so that loading it can say so.
std::vector<std::string> problem_ids(const Repository& repository);

// The problem whose folder in problems/ or testcases/ holds `path`, which is absolute.
std::optional<std::string> problem_holding(const Repository& repository, const fs::path& path);

// The folder's own name for what the user typed: an id, in either form of Hangul, or a path.
// Throws, with the nearest id, if there is no such problem.
std::string resolve_id(const Repository& repository, const std::string& typed);

// Its folder under testcases/, where the id may be spelt in the other form of Hangul.
fs::path find_tests_folder(const Repository& repository, const std::string& id);

// Only its problem.json. Throws if that is malformed, or behind a link to nothing.
ProblemConfig load_problem_config(const Repository& repository, const std::string& id);

// What its folders hold. Throws also if the files do not pair up, or a link leads astray.
Problem survey_problem(const Repository& repository, const std::string& id);

// The same, fit to be judged: throws also if problem.json and the test programs disagree.
Problem load_problem(const Repository& repository, const std::string& id);

// The problem's own solution, or `instead` if that is given. Throws if there is no clear one.
// `language_id` comes before problem.json's choice, and that before the file's extension.
SourceFile choose_source(const Problem& problem, const Settings& settings,
                         const fs::path& instead = {}, const std::string& language_id = {});

}  // namespace judge
