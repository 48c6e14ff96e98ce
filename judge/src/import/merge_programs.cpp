#include <algorithm>

#include "base/files.h"
#include "base/text.h"
#include "import/json_edit.h"
#include "import/libraries.h"
#include "import/merge.h"
#include "problem/settings_file.h"

namespace judge {
namespace {

// Where the problem keeps its one program of this name. Null if it may have many.
fs::path* sole_program(Problem& problem, const fs::path& name) {
    if (name.has_parent_path() || name.extension() == ".h" || name.extension() == ".hpp") {
        return nullptr;
    }
    const fs::path stem = name.stem();
    if (stem == "reference") return &problem.reference;
    if (stem == "validator") return &problem.validator;
    if (stem == "checker") return &problem.checker;
    return stem == "interactor" ? &problem.interactor : nullptr;
}

Message library_lacking_for(const Merge& merge, const Found& found, const FoundFile& program,
                            std::string_view text) {
    const Language* language = language_of_file(merge.repository.settings.languages, program.name);
    if (language == nullptr) return {};
    return missing_library(merge.repository, *language, text, [&](const std::string& header) {
        return header == "testlib.h" || is_file(merge.problem.tests_folder / header) ||
               std::any_of(found.programs.begin(), found.programs.end(),
                           [&](const FoundFile& file) { return file.name == header; });
    });
}

void add_program(Merge& merge, const Found& found, const FoundFile& program) {
    Problem& problem = merge.problem;
    fs::path* const sole = sole_program(problem, program.name);
    if (program.is_spare && sole != nullptr && !sole->empty()) return;
    const auto& declared = problem.config.checker;
    const bool has_own_check =
        declared && declared->type != CheckType::kMany && declared->type != CheckType::kProgram;
    if (sole == &problem.checker && sole->empty() && has_own_check) {
        merge.report.skipped.push_back(
            Message("import.own_check", program.content.path, problem.folder / "problem.json"));
        return;
    }
    const auto text = merge.read(program.content, TextKind::kSource);
    if (!text) return;
    if (const Message library = library_lacking_for(merge, found, program, *text);
        !library.empty()) {
        merge.report.skipped.push_back(
            Message("import.needs_library", program.content.path, library));
        return;
    }
    const fs::path path =
        sole != nullptr && !sole->empty() ? *sole : problem.tests_folder / program.name;
    const bool is_new = !merge.destination.exists(path);
    if (is_new) {
        merge.destination.create(path, *text);
        if (sole != nullptr) *sole = path;
        if (program.name.native().starts_with("gen") && !program.content.is_header()) {
            problem.generators.push_back(path);
        }
    } else if (!merge.holds_same(path, *text, TextKind::kSource)) {
        merge.report.skipped.push_back(Message("import.kept", program.content.path, path));
        return;
    }
    // The file may be here without problem.json having heard of it.
    if (sole == &problem.checker) {
        merge.has_offered_checker = !has_own_check;
        if (is_new || !declared || declared->type == CheckType::kMany) {
            merge.new_checker = found.config.checker;
        }
    }
    if (sole == &problem.interactor && (is_new || !problem.config.interactor)) {
        merge.new_interactor = found.config.interactor;
    }
    if (program.name != "testlib.h" && contains(*text, "testlib.h")) merge.needs_testlib = true;
}

}  // namespace

void Merge::add_programs() {
    if (!unsupported().empty()) return;
    for (const Found& found : finds) {
        for (const FoundFile& program : found.programs) add_program(*this, found, program);
    }
    if (needs_testlib && destination.exists(problem.tests_folder / "testlib.h")) {
        needs_testlib = false;
    }
}

void supply_testlib(const Repository& repository, const std::optional<Entry>& header,
                    Destination& destination, std::vector<Message>& notes) {
    const auto& folders = repository.settings.include_folders;
    fs::path place;
    for (const fs::path& folder : folders) {
        const fs::path file = (folder / "testlib.h").lexically_normal();
        if (is_file(file)) return;
        if (place.empty() && destination.is_inside(file)) place = file;
    }
    JsonEdit settings(repository.root / kSettingsFileName);
    if (!settings.has("include_folders")) place = repository.root / ".judge/include/testlib.h";
    if (!header || place.empty()) {
        notes.push_back(Message("import.no_testlib"));
        return;
    }
    if (!destination.exists(place)) destination.create(place, header->text());
    settings.fill("include_folders", Json::array({".judge/include"}));
    settings.save(destination);
    destination.commit();
    notes.push_back(Message("import.testlib_copied", place));
}

}  // namespace judge
