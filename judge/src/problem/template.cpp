#include "problem/template.h"

#include <algorithm>

#include "base/decode.h"
#include "base/files.h"
#include "problem/links.h"

namespace judge {
namespace {

std::vector<SourceFile> own_templates(const Repository& repository) {
    const fs::path folder = repository.root / ".judge";
    std::vector<SourceFile> templates;
    for (const FolderEntry& entry : list_folder(folder)) {
        const Language* language = language_of_file(repository.settings.languages, entry.name);
        if (language == nullptr || fs::path(entry.name).stem() != "template") continue;
        if (entry.is_link) Bounds{repository.root, folder}.require_solution(folder / entry.name);
        const auto place = language->family == Family::kCpp ? templates.begin() : templates.end();
        templates.insert(place, {folder / entry.name, language});
    }
    return templates;
}

std::string template_text(const SourceFile& own) {
    return read_text(own.path, megabytes(1), TextKind::kSource);
}

std::string main_file_name(const Language& language) {
    const auto& extensions = language.extensions;
    if (language.is_on_jvm() || extensions.empty()) return language.source_name;
    return "main" + extensions.front();
}

}  // namespace

SolutionTemplate solution_template(const Repository& repository, const Language* language) {
    for (const SourceFile& own : own_templates(repository)) {
        const std::string name = main_file_name(*own.language);
        if (language == nullptr || name == main_file_name(*language)) {
            return {name, template_text(own)};
        }
    }
    if (language != nullptr) return {main_file_name(*language), std::string(language->starter)};
    return {"main.cpp", std::string(built_in_languages().front().starter)};
}

bool is_untouched_template(const Repository& repository, std::string_view source) {
    for (const Language& language : repository.settings.languages) {
        if (!source.empty() && source == language.starter) return true;
    }
    const std::vector<SourceFile> own = own_templates(repository);
    return std::any_of(own.begin(), own.end(),
                       [&](const SourceFile& file) { return source == template_text(file); });
}

}  // namespace judge
