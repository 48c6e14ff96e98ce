#include <algorithm>

#include "base/files.h"
#include "base/text.h"
#include "base/unicode.h"
#include "problem/cases.h"
#include "problem/config_file.h"
#include "problem/links.h"
#include "problem/repair.h"
#include "problem/repository.h"

namespace judge {
namespace {

// The entries of one of a problem's two folders, once what a killed writer left is gone.
std::vector<FolderEntry> entries_of(const Bounds& bounds) {
    std::vector<FolderEntry> entries = list_folder(bounds.folder);
    if (entries.empty()) {
        refuse_dangling(bounds.folder);
        refuse_dangling(bounds.folder.parent_path());
    }
    const auto is_left = [](const FolderEntry& entry) { return is_leftover(entry.name); };
    if (std::none_of(entries.begin(), entries.end(), is_left)) return entries;
    // If the lock is held, its holder may still be at work on them.
    if (const Fd lock = try_lock_folder(bounds.root)) remove_leftovers(bounds.folder);
    return list_folder(bounds.folder);
}

// The toolchain copies every header beside a program, hidden ones too.
void require_headers_within(const Bounds& bounds, const fs::path& folder,
                            const std::vector<FolderEntry>& entries) {
    for (const FolderEntry& entry : entries) {
        if (entry.is_link && is_header_name(entry.name) && is_file(folder / entry.name)) {
            bounds.require(folder / entry.name);
        }
    }
}

std::vector<fs::path> sources_in(const fs::path& folder, const std::vector<FolderEntry>& entries,
                                 const Settings& settings, const LinkCheck& check) {
    std::vector<fs::path> sources;
    for (const FolderEntry& entry : entries) {
        if (entry.is_folder || is_clutter(entry.name)) continue;
        if (language_of_file(settings.languages, entry.name) == nullptr) continue;
        sources.push_back(folder / entry.name);
        if (entry.is_link) check(sources.back());
    }
    return sources;
}

// The file or folder may be named in the other form of Hangul, as macOS saves it.
fs::path as_saved(const fs::path& path) {
    const std::string& text = path.native();
    const bool is_ascii =
        std::all_of(text.begin(), text.end(), [](char c) { return (c & 0x80) == 0; });
    if (is_ascii || is_folder(path) || is_file(path)) return path;
    const fs::path folder = as_saved(path.parent_path());
    const std::string wanted = composed(path.filename().native());
    if (!is_folder(folder)) return path;
    for (const FolderEntry& entry : list_folder(folder)) {
        if (composed(entry.name) == wanted) return folder / entry.name;
    }
    return path;
}

void find_solutions(const Repository& repository, Problem& problem) {
    const Bounds bounds{repository.root, problem.folder};
    const std::vector<FolderEntry> entries = entries_of(bounds);
    require_headers_within(bounds, problem.folder, entries);
    problem.sources = sources_in(problem.folder, entries, repository.settings,
                                 [&](const fs::path& link) { bounds.require_solution(link); });
}

void assign_roles(const std::vector<fs::path>& programs, Problem& problem) {
    const std::pair<std::string_view, fs::path*> roles[] = {{"reference", &problem.reference},
                                                            {"brute", &problem.brute},
                                                            {"validator", &problem.validator},
                                                            {"checker", &problem.checker},
                                                            {"interactor", &problem.interactor}};
    for (const fs::path& program : programs) {
        const std::string stem = to_lower(program.stem().native());
        if (stem.starts_with("gen")) problem.generators.push_back(program);
        for (const auto& [role, place] : roles) {
            if (stem != role) continue;
            if (!place->empty()) throw Error("problem.two_programs", *place, program);
            *place = program;
        }
    }
}

void find_tests(const Repository& repository, Problem& problem) {
    const fs::path& folder = problem.tests_folder;
    const Bounds bounds{repository.root, folder};
    const LinkCheck check = [&](const fs::path& link) { bounds.require(link); };
    const std::vector<FolderEntry> entries = entries_of(bounds);
    problem.cases = find_cases(folder, problem.notes, check);
    require_headers_within(bounds, folder, entries);
    assign_roles(sources_in(folder, entries, repository.settings, check), problem);
    problem.validator_uses_testlib =
        !problem.validator.empty() &&
        contains(read_head(problem.validator, megabytes(1)), "registerValidation");
    for (const FolderEntry& entry : entries) {
        const bool is_spec = is_spec_name(entry.name) && is_file(folder / entry.name);
        if (!is_spec && !is_stored_input(entry.name)) continue;
        if (entry.is_link) check(folder / entry.name);
        if (!is_spec) problem.stored_inputs.push_back(folder / entry.name);
        if (is_spec && (problem.spec.empty() || entry.name == "input.spec"))
            problem.spec = folder / entry.name;
    }
    const fs::path wrong = folder / "wrong";
    problem.wrong_solutions = sources_in(wrong, list_folder(wrong), repository.settings, check);
}

// A protocol is declared, never guessed, and a checker is never silently left out.
void require_declared_programs(Problem& problem) {
    const fs::path config = problem.folder / "problem.json";
    const auto& checker = problem.config.checker;
    const bool wants_checker = checker && checker->type == CheckType::kProgram;
    if (wants_checker && problem.checker.empty()) {
        throw Error("problem.missing_program", config, problem.tests_folder / "checker.cpp");
    }
    if (problem.config.interactor && problem.interactor.empty()) {
        throw Error("problem.missing_program", config, problem.tests_folder / "interactor.cpp");
    }
    if (!wants_checker && !problem.checker.empty()) {
        const Message advice("problem.declare_checker", problem.id);
        if (!checker) throw Error("problem.undeclared_checker", problem.checker, config, advice);
        if (checker->type == CheckType::kMany) {
            throw Error("problem.checker_beside_many", problem.checker, advice);
        }
        problem.notes.push_back(
            Message("problem.ignored_checker", problem.checker, config, advice));
    }
    if (!problem.config.interactor && !problem.interactor.empty()) {
        throw Error("problem.undeclared_interactor", problem.interactor, config, problem.id);
    }
}

// One that is not among those found: it is in another folder, or has an unknown extension.
fs::path named_source(const Problem& problem) {
    const std::string& named = problem.config.source;
    const fs::path config = problem.folder / "problem.json";
    const Bounds bounds{root_of(problem), problem.folder};
    fs::path file = problem.folder / named;
    if (!bounds.hold(file)) throw Error("problem.source_outside", config, named);
    if (!is_file(file)) throw Error("problem.source_missing", config, named);
    require_headers_within(bounds, file.parent_path(), list_folder(file.parent_path()));
    return file;
}

fs::path own_source(const Problem& problem) {
    const std::string& named = problem.config.source;
    if (named.empty() && problem.sources.size() == 1) return problem.sources.front();
    std::vector<std::string> names;
    for (const fs::path& source : problem.sources) {
        names.push_back(composed(source.filename().native()));
        if (names.back() == (named.empty() ? "main.cpp" : composed(named))) return source;
    }
    if (!named.empty()) return named_source(problem);
    if (names.empty()) throw Error("problem.no_source", problem.folder);
    throw Error("problem.many_sources", problem.folder, join(names, ", "));
}

bool can_be_read_as(const Language& language, const Language& by_extension) {
    if (language.family != Family::kOther) return language.family == by_extension.family;
    const auto& theirs = by_extension.extensions;
    return std::find_first_of(theirs.begin(), theirs.end(), language.extensions.begin(),
                              language.extensions.end()) != theirs.end();
}

// A first line such as "# judge-language: pypy3" says what the extension cannot.
const Language* language_in_first_line(const std::vector<Language>& languages,
                                       const fs::path& file) {
    const std::string head = read_head(file, Bytes{100});
    const auto words = split_words(std::string_view(head).substr(0, head.find('\n')));
    const bool is_stated = words.size() == 3 && words[1] == "judge-language:";
    return is_stated ? language_with_id(languages, words[2]) : nullptr;
}

}  // namespace

fs::path find_tests_folder(const Repository& repository, const std::string& id) {
    return as_saved(repository.tests_folder(id));
}

ProblemConfig load_problem_config(const Repository& repository, const std::string& id) {
    const fs::path file = repository.problem_folder(id) / "problem.json";
    if (!is_file(file)) {
        refuse_dangling(file.parent_path());
        refuse_dangling(file);
    }
    return load_config(file, repository.settings.languages);
}

Problem survey_problem(const Repository& repository, const std::string& id) {
    Problem problem{.id = id,
                    .folder = repository.problem_folder(id),
                    .tests_folder = find_tests_folder(repository, id),
                    .config = load_problem_config(repository, id)};
    find_solutions(repository, problem);
    find_tests(repository, problem);
    return problem;
}

Problem load_problem(const Repository& repository, const std::string& id) {
    Problem problem = survey_problem(repository, id);
    if (!problem.awaits_interactor()) require_declared_programs(problem);
    return problem;
}

SourceFile choose_source(const Problem& problem, const Settings& settings, const fs::path& instead,
                         const std::string& language_id) {
    const fs::path path = instead.empty() ? own_source(problem) : as_saved(fs::absolute(instead));
    if (!is_file(path)) throw Error("problem.no_such_source", path);
    const auto& languages = settings.languages;
    if (!language_id.empty()) {
        const Language* asked = language_with_id(languages, language_id);
        if (asked != nullptr) return {path, asked};
        throw Error("problem.unknown_language", language_id, join(ids_of(languages), ", "));
    }
    if (!instead.empty()) {
        if (const Language* stated = language_in_first_line(languages, path)) return {path, stated};
    }
    const Language* by_extension = language_of_file(languages, path);
    const Language* preferred = language_with_id(languages, problem.config.language);
    if (preferred != nullptr) {
        if (by_extension == nullptr || can_be_read_as(*preferred, *by_extension))
            return {path, preferred};
        // "language": "c++20" says nothing about a Python file given with --source.
        if (instead.empty()) {
            if (preferred->is_c_or_cpp() && by_extension->is_c_or_cpp()) return {path, preferred};
            throw Error("problem.other_language", problem.folder / "problem.json", preferred->id,
                        path.filename().string());
        }
    }
    if (by_extension == nullptr) throw Error("problem.unknown_extension", path);
    return {path, by_extension};
}

}  // namespace judge
