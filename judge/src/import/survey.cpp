#include "import/survey.h"

#include "base/files.h"
#include "base/text.h"
#include "problem/cases.h"
#include "problem/config_file.h"

namespace judge {
namespace {

std::vector<fs::path> programs_in(const fs::path& folder, const std::vector<Language>& languages) {
    std::vector<fs::path> programs;
    for (const FolderEntry& entry : list_folder(folder)) {
        if (entry.is_folder || is_clutter(entry.name)) continue;
        if (language_of_file(languages, entry.name)) programs.push_back(folder / entry.name);
    }
    return programs;
}

}  // namespace

Problem survey_problem(const Repository& repository, const std::string& id) {
    try {
        return load_problem(repository, id);
    } catch (const Error& error) {
        if (error.message().id() == "problem.two_programs") throw;
    }
    const auto& languages = repository.settings.languages;
    Problem problem{.id = id,
                    .folder = repository.problem_folder(id),
                    .tests_folder = find_tests_folder(repository, id)};
    problem.config = load_config(problem.folder / "problem.json", languages);
    problem.sources = programs_in(problem.folder, languages);
    problem.cases = find_cases(problem.tests_folder, problem.notes);
    for (const fs::path& program : programs_in(problem.tests_folder, languages)) {
        const std::string stem = to_lower(program.stem().native());
        if (stem.starts_with("gen")) problem.generators.push_back(program);
        if (stem == "reference") problem.reference = program;
        if (stem == "brute") problem.brute = program;
        if (stem == "validator") problem.validator = program;
        if (stem == "checker") problem.checker = program;
        if (stem == "interactor") problem.interactor = program;
    }
    for (const FolderEntry& entry : list_folder(problem.tests_folder)) {
        const fs::path file = problem.tests_folder / entry.name;
        if (is_stored_input(entry.name)) problem.stored_inputs.push_back(file);
        if (entry.name.starts_with("input.spec")) problem.spec = file;
    }
    return problem;
}

}  // namespace judge
