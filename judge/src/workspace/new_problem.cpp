#include "workspace/new_problem.h"

#include "base/files.h"
#include "base/text.h"
#include "base/unicode.h"
#include "problem/boj_links.h"
#include "problem/cases.h"
#include "problem/config_file.h"
#include "problem/template.h"

namespace judge {

std::string new_problem_id(const std::string& typed) {
    if (std::string number = boj_number_in_url(typed); !number.empty()) return number;
    if (typed.empty() || trim(typed) != typed || typed.starts_with('-') || is_clutter(typed) ||
        contains(typed, "/") || escaped(typed) != typed) {
        throw Error("new.bad_id", typed);
    }
    return composed(typed);
}

fs::path start_problem(const Repository& repository, const std::string& id, ProblemConfig config) {
    const Problem problem = survey_problem(repository, id);
    if (!problem.sources.empty()) throw Error("new.exists", id, problem.sources.front());
    const auto& languages = repository.settings.languages;
    const Language* const language = language_with_id(languages, config.language);
    const SolutionTemplate blank = solution_template(repository, language);
    if (language == language_of_file(languages, blank.file_name)) config.language.clear();
    if (config.url.empty() && boj_number(id) == id) config.url = boj_url(id);
    config.checker_unknown = !config.checker && !config.interactor;
    save_config(problem.folder / "problem.json", config, languages);
    fs::path source = problem.folder / blank.file_name;
    if (!create_file(source, blank.text)) throw Error("new.exists", id, source);
    make_folders(problem.tests_folder);
    return source;
}

}  // namespace judge
