#include <algorithm>
#include <map>

#include "base/files.h"
#include "base/text.h"
#include "import/merge.h"
#include "import/names.h"
#include "problem/template.h"

namespace judge {
namespace {

struct Incoming {
    const Found* found;
    const Entry* file;
    const Language* language;  // null if the judge does not know it
    std::string text;
    std::string digest;

    // The first is the one to be judged.
    int rank() const { return language == nullptr ? 2 : language->family == Family::kCpp ? 0 : 1; }
};

std::vector<Incoming> incoming_solutions(const Merge& merge) {
    std::vector<Incoming> solutions;
    for (const Found& found : merge.finds) {
        for (const Entry& file : found.solutions) {
            const auto text = merge.read(file, TextKind::kSource);
            if (!text) continue;
            if (trim(*text).empty() || is_untouched_template(merge.repository, *text)) {
                merge.report.skipped.push_back(Message("import.empty_solution", file.path));
                continue;
            }
            const auto* language = language_of_file(merge.repository.settings.languages, file.name);
            solutions.push_back({&found, &file, language, *text, content_digest(*text)});
        }
    }
    std::stable_sort(solutions.begin(), solutions.end(),
                     [](const Incoming& a, const Incoming& b) { return a.rank() < b.rank(); });
    return solutions;
}

// main.cpp, main-2.cpp, Main.java...; it exists only if it is `vacant`, or holds this solution.
fs::path free_solution_path(const Merge& merge, const Incoming& solution, const fs::path& vacant) {
    const Language* language = solution.language;
    const std::string stem = language != nullptr && language->is_on_jvm() ? "Main" : "main";
    const bool is_cpp = language != nullptr && language->family == Family::kCpp;
    const std::string extension = is_cpp ? ".cpp" : "." + slug(solution.file->extension(), "txt");
    for (int count = 1;; ++count) {
        const std::string suffix = count == 1 ? "" : "-" + std::to_string(count);
        fs::path path = merge.problem.folder / (stem + suffix + extension);
        if (path == vacant || !merge.destination.exists(path) ||
            merge.destination.text_of(path, TextKind::kSource) == solution.text) {
            return path;
        }
    }
}

// What "language" must say for this solution to be judged. Empty if it may stay as it is.
std::string language_to_state(const Merge& merge, const Incoming& solution) {
    const auto& languages = merge.repository.settings.languages;
    const Family family = solution.language->family;
    if (const Language* own = language_with_id(languages, merge.problem.config.language)) {
        return own->family == family ? "" : solution.language->id;
    }
    const Language* theirs = language_with_id(languages, solution.found->config.language);
    const bool adds = theirs != nullptr && theirs != solution.language && theirs->family == family;
    return adds ? theirs->id : "";
}

// A folder with no problem.json, and no solution but those that are coming, is as good as new.
// Gives the solution that it judges, or null if it is no such folder.
const Incoming* solution_awaiting_config(const Merge& merge, const std::vector<Incoming>& solutions,
                                         const std::map<std::string, fs::path>& present,
                                         const fs::path& judged) {
    if (merge.has_config()) return nullptr;
    const Incoming* first = nullptr;
    std::set<std::string> offered;
    for (const Incoming& solution : solutions) {
        const auto same = present.find(solution.digest);
        if (same == present.end() || solution.language == nullptr) continue;
        offered.insert(solution.digest);
        if (first == nullptr && (judged.empty() || judged == same->second)) first = &solution;
    }
    return offered.size() == present.size() ? first : nullptr;
}

bool has_more_than_solutions(const Found& found) {
    return !found.only_fills_in && (found.solutions.empty() || !found.cases.empty());
}

}  // namespace

bool Merge::add_solutions() {
    const std::vector<Incoming> solutions = incoming_solutions(*this);
    if (problem.sources.empty()) {
        // With a template in its place, a problem that the user has solved would show red.
        if (!solutions.empty() && solutions.front().language == nullptr) {
            for (const Incoming& solution : solutions) {
                report.skipped.push_back(Message("import.unknown_language", solution.file->path));
            }
            return false;
        }
        const bool came_for_solution =
            std::any_of(finds.begin(), finds.end(),
                        [](const Found& found) { return !found.solutions.empty(); });
        if (solutions.empty() && came_for_solution &&
            std::none_of(finds.begin(), finds.end(), has_more_than_solutions)) {
            return false;
        }
    }

    std::map<std::string, fs::path> present;  // by digest
    fs::path stand_in;                        // an untouched template
    if (!solutions.empty()) {
        for (const fs::path& file : problem.sources) {
            const std::string text = read_text(file, kLargestImportedText, TextKind::kSource);
            present.emplace(content_digest(text), file);
            if (to_lower(file.stem().native()) == "main" &&
                is_untouched_template(repository, text)) {
                stand_in = file;
            }
        }
    }
    fs::path judged = problem.sources.size() == 1 ? problem.sources.front() : fs::path();
    if (!problem.config.source.empty()) judged = problem.folder / problem.config.source;
    if (judged.empty() && is_file(problem.folder / "main.cpp"))
        judged = problem.folder / "main.cpp";
    if (const Incoming* first = solution_awaiting_config(*this, solutions, present, judged)) {
        judged = present.at(first->digest);
        language = language_to_state(*this, *first);
        added_solution = true;
    }

    for (const Incoming& solution : solutions) {
        if (const auto same = present.find(solution.digest); same != present.end()) {
            destination.record(same->second, solution.digest);
            continue;
        }
        const auto earlier = destination.recorded_as(problem.folder, solution.digest);
        if (earlier && *earlier != stand_in) {
            if (solution.language != nullptr) {
                report.skipped.push_back(Message("import.kept", solution.file->path, *earlier));
            }
            continue;
        }
        const fs::path path = free_solution_path(*this, solution, stand_in);
        // First, because beside a solution that has come the template would stay for good.
        if (solution.language != nullptr && !stand_in.empty() && stand_in != path) {
            destination.remove(stand_in);
        }
        if (path == stand_in) {
            destination.replace(path, solution.text);
        } else if (!destination.exists(path)) {
            destination.create(path, solution.text);
        }
        destination.record(path, solution.digest);
        present.emplace(solution.digest, path);
        if (solution.language == nullptr) continue;

        if (problem.sources.empty() || (!stand_in.empty() && judged == stand_in)) {
            judged = path;
            language = language_to_state(*this, solution);
        }
        std::erase(problem.sources, std::exchange(stand_in, {}));
        problem.sources.push_back(path);
        added_solution = true;
    }

    if (problem.sources.empty()) {
        const SolutionTemplate blank = solution_template(repository);
        problem.sources.push_back(problem.folder / blank.file_name);
        destination.create(problem.sources.front(), blank.text);
    } else if (added_solution && (problem.sources.size() > 1 || !problem.config.source.empty()) &&
               !judged.empty() && judged != problem.folder / problem.config.source) {
        source = judged.filename();
    }
    return true;
}

}  // namespace judge
