#include "import/icpc_programs.h"

#include <algorithm>

#include "base/text.h"
#include "import/names.h"
#include "import/one_file.h"

namespace judge {
namespace {

// The start of the name in wrong/, for a submission that is not accepted. Empty if it has none.
std::string wrong_prefix(const std::string& kind, const std::string& name) {
    if (kind == "wrong_answer") return "wa-";
    if (kind == "time_limit_exceeded") return "tle-";
    // To a package, running out of memory is a run-time error too.
    const bool may_be_memory = contains(name, "mem") || contains(name, "mle");
    if (kind == "run_time_error") return may_be_memory ? "rejected-" : "re-";
    return kind == "rejected" || kind == "brute_force" ? "rejected-" : "";
}

}  // namespace

PackagePrograms::PackagePrograms(const Entry& package, const YamlFile& yaml, const Scan& scan,
                                 Found& found)
    : package_(package), scan_(scan), found_(found) {
    for (const auto& [name, value] : yaml.texts("constants")) {
        const std::string plain = name.ends_with(".value") ? name.substr(0, name.rfind('.')) : name;
        constants_.emplace_back("{{" + plain + "}}", value);
        constants_.emplace_back("{{" + plain + ".value}}", value);
    }
}

Entry PackagePrograms::with_constants(const Entry& file) const {
    return rewritten(file, [constants = constants_](std::string text) {
        for (const auto& [written, value] : constants) text = replace_all(text, written, value);
        return text;
    });
}

// A program is a file, or a folder of one source and its headers. Null if it is anything else.
const Entry* PackagePrograms::only_source(const Entry& program) const {
    if (!program.is_folder) return scan_.can_judge(program) ? &program : nullptr;
    const auto sources = scan_.sources_left(program);
    if (sources.size() != 1 || program.find("build") != nullptr) return nullptr;
    return only_source(*sources.front());
}

bool PackagePrograms::add_first(const Entry* folder, const std::string& role) {
    if (folder == nullptr) return false;
    // 2025-09's output_validator/ is the program itself, not a folder of programs.
    const bool is_program =
        folder->name == "output_validator" && !scan_.files_left(*folder).empty();
    std::vector<const Entry*> programs;
    for (const Entry& entry : folder->children) {
        if (!entry.is_header()) programs.push_back(&entry);
    }
    if (is_program) programs = {folder};
    bool added = false;
    for (const Entry* program : programs) {
        const Entry* source = only_source(*program);
        if (source == nullptr || added) {
            found_.skipped.push_back(
                either(added, "import.second_program", "import.unbuildable", program->path));
            continue;
        }
        added = true;
        found_.programs.push_back({role + source->extension(), with_constants(*source)});
        for (const Entry* file : scan_.files_left(program->is_folder ? *program : *folder)) {
            if (file->is_header()) found_.programs.push_back({file->name, with_constants(*file)});
        }
    }
    return added;
}

const Entry* PackagePrograms::included_folder(const Language& language) const {
    const Entry* own = language.icpc_code.empty()
                           ? nullptr
                           : package_.find("include/" + std::string(language.icpc_code));
    return own != nullptr ? own : package_.find("include/default");
}

Entry PackagePrograms::submitted(const Entry& program, const Entry& source) {
    const Language& language = *language_of_file(scan_.languages, source.name);
    std::map<std::string, Entry> files{{source.name, with_constants(source)}};
    for (const Entry& file : program.children) {
        if (can_be_joined(language, file.name)) files[file.name] = with_constants(file);
    }
    if (const Entry* included = included_folder(language)) {
        for (const Entry& file : included->children) {
            const Message left_out("import.not_included", file.path);
            if (can_be_joined(language, file.name)) {
                files[file.name] = with_constants(file);
            } else if (std::count(found_.skipped.begin(), found_.skipped.end(), left_out) == 0) {
                found_.skipped.push_back(left_out);
            }
        }
    }
    Entry whole = source;
    whole.read = [language = &language, main = source.name, files](Bytes) {
        TextsByName texts;
        for (const auto& [name, file] : files) texts[name] = file.text();
        return as_one_file(*language, main, std::move(texts));
    };
    return whole;
}

void PackagePrograms::add_submissions() {
    if (const Entry* included = package_.find("include")) {
        found_.notes.push_back(Message("import.included", found_.id, included->path));
    }
    const Entry* submissions = package_.find("submissions");
    if (submissions == nullptr) return;
    for (const Entry& kind : submissions->children) {
        for (const Entry& program : kind.children) {
            const Entry* source = only_source(program);
            const std::string prefix = wrong_prefix(kind.name, to_lower(program.name));
            if (source == nullptr) {
                found_.skipped.push_back(Message("import.unbuildable", program.path));
            } else if (kind.name == "accepted") {
                found_.solutions.push_back(submitted(program, *source));
            } else if (prefix.empty()) {
                found_.skipped.push_back(Message("import.no_verdict", program.path));
            } else {
                found_.programs.push_back(
                    {"wrong/" + prefix + slug(program.stem(), "1") + source->extension(),
                     submitted(program, *source)});
            }
        }
    }
}

}  // namespace judge
