#include "import/merge.h"

#include <algorithm>

#include "base/files.h"
#include "base/text.h"
#include "import/json_edit.h"
#include "problem/config_file.h"
#include "problem/drafted_spec.h"

namespace judge {
namespace {

Json json_of(const ProblemConfig& config) {
    return Json::parse(config_text(config));
}

// "many" says least, and a program counts only once its file has come.
std::optional<CheckerConfig> best_checker(const std::vector<Found>& finds) {
    std::optional<CheckerConfig> best;
    for (const Found& found : finds) {
        const auto& checker = found.config.checker;
        if (!checker || (best && best->type != CheckType::kMany)) continue;
        best = checker->type == CheckType::kProgram ? CheckerConfig{CheckType::kMany} : *checker;
    }
    return best;
}

void fill_facts(const std::vector<Found>& finds, JsonEdit& json) {
    for (const Found& found : finds) {
        ProblemConfig facts = found.config;
        facts.checker.reset();
        facts.language.clear();
        const Json keys = json_of(facts);
        for (const auto& item : keys.items()) json.fill(item.key(), item.value());
    }
}

void set_checker(const Merge& merge, JsonEdit& json) {
    const Problem& problem = merge.problem;
    const auto set = [&](const CheckerConfig& checker) {
        json.set("checker", json_of({.checker = checker})["checker"]);
    };
    if (merge.new_checker) return set(*merge.new_checker);
    const auto checker = best_checker(merge.finds);
    if (!checker || !problem.checker.empty()) return;
    const bool is_float = checker->type == CheckType::kFloat;
    auto& notes = merge.report.notes;
    if (!json.has("checker")) {
        set(*checker);
        if (checker->type == CheckType::kMany)
            notes.push_back(Message("import.no_checker", problem.id));
        if (is_float)
            notes.push_back(Message("import.float", problem.id, real_text(checker->tolerance)));
    } else if (is_float && problem.config.checker &&
               problem.config.checker->type == CheckType::kMany) {
        // An import's "many" cannot be told from the user's.
        notes.push_back(
            Message("import.float_offered", problem.id, real_text(checker->tolerance), problem.id));
    }
}

}  // namespace

void Merge::run() {
    const bool is_new = !is_folder(problem.folder);
    for (const fs::path& folder :
         {problem.folder, problem.tests_folder, problem.tests_folder / "wrong"}) {
        destination.clear_leftovers(folder);
    }
    if (!add_solutions()) return;
    add_programs();
    add_cases();
    add_drafted_spec();
    ImportedProblem result = write_config();
    result.is_new = is_new;
    result.written = destination.commit(problem.folder / "problem.json");
    for (const Found& found : finds) {
        report.skipped.insert(report.skipped.end(), found.skipped.begin(), found.skipped.end());
        report.notes.insert(report.notes.end(), found.notes.begin(), found.notes.end());
    }
    report.problems.push_back(std::move(result));
}

void Merge::add_drafted_spec() {
    // A draft is less to be trusted than any input that a person's program makes.
    if (problem.can_generate() || !unsupported().empty() || lacks_interactor() ||
        problem.config.interactor)
        return;
    for (const Found& found : finds) {
        if (!found.statement) continue;
        const statement::Reading reading = statement::read(*found.statement);
        if (!reading.is_whole()) continue;
        problem.spec = problem.tests_folder / "input.spec";
        destination.create(problem.spec, std::string(kDraftMark) + reading.spec);
        report.notes.push_back(Message("statement.imported", problem.id));
        return;
    }
}

ImportedProblem Merge::write_config() {
    JsonEdit json(problem.folder / "problem.json");
    const bool had_subtasks = json.has("subtasks");
    fill_facts(finds, json);
    if (!source.empty()) json.set("source", source);
    if (!language.empty()) json.set("language", language);
    if (new_interactor)
        json.set("interactor", json_of({.interactor = new_interactor})["interactor"]);
    set_checker(*this, json);

    // A mark is set only along with what it speaks of, so one that the user removed stays away.
    const bool check_is_known =
        json.has("checker") || std::any_of(finds.begin(), finds.end(),
                                           [](const Found& found) { return found.check_is_known; });
    if (check_is_known) {
        json.drop("checker_unknown");
    } else if (added_first_case || (json.is_new() && (added_solution || offered_every_case))) {
        json.fill("checker_unknown", true);
    }
    const bool has_oracle =
        !problem.reference.empty() || !problem.brute.empty() || !problem.interactor.empty();
    const bool can_test =
        !lacks_interactor() && (!problem.cases.empty() || (problem.can_generate() && has_oracle));
    if (can_test) {
        json.drop("untested");
    } else if (added_solution || json.is_new() || lacks_interactor()) {
        json.fill("untested", true);
    }
    json.save(destination);

    if (!unsupported().empty()) {
        report.notes.push_back(
            either(unsupported() == "function", "import.function", "import.two_steps", problem.id));
    } else if (lacks_interactor()) {
        report.notes.push_back(
            Message("import.no_interactor", problem.id, problem.tests_folder / "interactor.cpp"));
    }
    if (json.has("subtasks") && !had_subtasks) {
        report.notes.push_back(Message("import.subtasks", problem.id));
    }

    ImportedProblem result{.id = problem.id, .title = problem.config.title, .untested = !can_test};
    for (const Found& found : finds) {
        if (result.title.empty()) result.title = found.config.title;
    }
    const std::string& named = source.empty() ? problem.config.source : source;
    if (!named.empty()) {
        result.source = problem.folder / named;
    } else if (problem.sources.size() == 1) {
        result.source = problem.sources.front();
    }
    return result;
}

bool Merge::has_config() const {
    return is_file(problem.folder / "problem.json");
}

bool Merge::lacks_interactor() const {
    return problem.interactor.empty() &&
           (problem.config.interactor ||
            std::any_of(finds.begin(), finds.end(),
                        [](const Found& found) { return found.config.interactor.has_value(); }));
}

std::string Merge::unsupported() const {
    std::string kind = problem.config.unsupported;
    for (const Found& found : finds) {
        if (kind.empty()) kind = found.config.unsupported;
    }
    return kind;
}

bool Merge::holds_same(const fs::path& file, std::string_view text, TextKind kind) const {
    return content_digest(destination.text_of(file, kind)) == content_digest(text);
}

std::optional<std::string> Merge::read(const Entry& file, TextKind kind) const {
    try {
        return kind == TextKind::kData ? file.data() : file.text();
    } catch (const Error& error) {
        report.skipped.push_back(error.message());
        return std::nullopt;
    }
}

}  // namespace judge
