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

ProblemConfig with_stated_facts(ProblemConfig config, const ProblemConfig& lent) {
    config.title = lent.title;
    config.limits = lent.limits;
    config.language_limits = lent.language_limits;
    config.extra_time = lent.extra_time;
    config.extra_memory = lent.extra_memory;
    config.subtasks = lent.subtasks;
    config.ungraded_samples = lent.ungraded_samples;
    if (config.checker) return config;
    config.checker = lent.checker;
    if (config.checker && config.checker->rule().runs_program)
        config.checker = {.type = CheckType::kMany};
    return config;
}

std::size_t copy_samples(const Repository& repository, const Problem& lent) {
    std::size_t count = 0;
    for (const FixedCase& fixed : lent.cases) {
        if (!fixed.name.starts_with("sample") || fixed.answer.empty()) continue;
        const fs::path stem =
            find_tests_folder(repository, lent.id) / ("sample-" + std::to_string(++count));
        // The answer comes first, since an input without one would count as a case.
        create_file(stem.string() + ".out", read_file(fixed.answer, megabytes(256)));
        create_file(stem.string() + ".in", read_file(fixed.input, megabytes(256)));
    }
    return count;
}

}  // namespace judge
