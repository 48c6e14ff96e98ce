// The ICPC and Kattis problem package, in its legacy and 2025-09 versions.

#include <algorithm>

#include "base/text.h"
#include "import/icpc_programs.h"
#include "import/names.h"

namespace judge {
namespace {

using Words = std::vector<std::string>;

bool has_word(const Words& words, std::string_view word) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

// The judge has one setting for all cases, so the first group with one speaks for the rest.
Words group_setting(const Entry& package, const PackagePrograms& programs, const char* legacy_key,
                    const char* key) {
    for (const std::string group : {"data/secret/", "data/", "data/sample/"}) {
        for (const char* name : {"testdata.yaml", "test_group.yaml"}) {
            const Entry* file = package.find(group + name);
            if (file == nullptr) continue;
            const Entry filled = programs.with_constants(*file);
            const YamlFile settings(filled.text(), filled.path);
            Words words = settings.words(legacy_key);
            if (words.empty()) words = settings.words(key);
            if (!words.empty()) return words;
        }
    }
    return {};
}

std::optional<double> package_time_limit(const Entry& package, const YamlFile& yaml) {
    if (const auto stated = yaml.number("limits.time_limit")) return stated;
    if (const Entry* file = package.find(".timelimit")) return parse_real(trim(file->text()));
    const Entry* ini = package.find("domjudge-problem.ini");
    const std::string settings = ini == nullptr ? "" : ini->text();
    for (const std::string_view line : split_lines(settings)) {
        if (!line.starts_with("timelimit") || !contains(line, "=")) continue;
        const std::string_view value = line.substr(line.find('=') + 1);
        return parse_real(trim(replace_all(replace_all(value, "'", ""), "\"", "")));
    }
    return std::nullopt;
}

// Where ours cannot say just what the flags do, it accepts more, and a note says so.
CheckerConfig default_validator(const Words& flags, Found& found) {
    CheckerConfig checker{.type = CheckType::kTokens,
                          .ignore_case = !has_word(flags, "case_sensitive")};
    Words tolerances;
    for (std::size_t i = 0; i + 1 < flags.size(); ++i) {
        const auto value = parse_real(flags[i + 1]);
        if (!flags[i].starts_with("float_") || !value || *value < 0) continue;
        const double widest = tolerances.empty() ? *value : std::max(checker.tolerance, *value);
        checker.tolerance = std::min(widest, 0.5);
        checker.type = CheckType::kFloat;
        tolerances.push_back(flags[i]);
    }
    const bool minds_spaces = has_word(flags, "space_change_sensitive");
    if (minds_spaces && !checker.ignore_case && tolerances.empty()) {
        return {.type = CheckType::kExact};
    }
    if (minds_spaces || (!tolerances.empty() && !has_word(tolerances, "float_tolerance"))) {
        found.notes.push_back(Message("import.lenient_check", found.id, join(flags, " ")));
    }
    return checker;
}

void read_package_check(const Entry& package, const YamlFile& yaml, PackagePrograms& programs,
                        Found& found) {
    Words flags = yaml.words("validator_flags");
    for (auto& flag :
         group_setting(package, programs, "output_validator_flags", "output_validator_args")) {
        flags.push_back(std::move(flag));
    }
    const Words validation = yaml.words("validation");
    const Entry* validator = package.find("output_validator");
    const bool is_legacy = yaml.text("problem_format_version").find("20") == std::string::npos;
    if (validator == nullptr && (!is_legacy || has_word(validation, "custom"))) {
        validator = package.find("output_validators");
    }
    found.check_is_known = true;
    if (has_word(validation, "interactive") || has_word(yaml.words("type"), "interactive")) {
        found.config.interactor = Protocol::kKattis;
        programs.add_first(validator, "interactor");
    } else if (programs.add_first(validator, "checker")) {
        found.config.checker = {
            .type = CheckType::kProgram, .protocol = Protocol::kKattis, .flags = flags};
    } else if (validator != nullptr || has_word(validation, "custom")) {
        found.config.checker = {.type = CheckType::kMany};
    } else {
        found.config.checker = default_validator(flags, found);
    }
}

}  // namespace

void scan_icpc_package(const Entry& folder, Scan& scan) {
    const Entry* file = folder.find("problem.yaml");
    if (file == nullptr && folder.find("data/secret") == nullptr) return;
    scan.add(folder, [&](Found& found) {
        const YamlFile yaml = yaml_in(file);
        const Words type = yaml.words("type");
        if (has_word(type, "submit-answer")) throw Error("import.submit_answer", folder.path);
        found.id = slug(folder.name);
        for (const char* key : {"name", "name.ko", "name.en"}) {
            if (found.config.title.empty()) found.set_title(yaml.text(key));
        }
        found.config.limits = {plausible_time(package_time_limit(folder, yaml)),
                               plausible_memory(yaml.number("limits.memory"))};
        found.config.subtasks = has_word(type, "scoring");
        if (has_word(type, "multi-pass")) found.config.unsupported = "two-steps";
        PackagePrograms programs(folder, yaml, scan, found);
        read_package_check(folder, yaml, programs, found);

        const Entry* validators = folder.find("input_validators");
        if (validators == nullptr) validators = folder.find("input_format_validators");
        if (group_setting(folder, programs, "input_validator_flags", "input_validator_args")
                .empty()) {
            programs.add_first(validators, "validator");
        } else if (validators != nullptr) {
            found.skipped.push_back(Message("import.validator_arguments", validators->path));
        }
        for (const std::string group : {"sample", "secret"}) {
            if (const Entry* data = folder.find("data/" + group)) {
                add_cases(found, *data, group, true);
            }
        }
        programs.add_submissions();
    });
}

}  // namespace judge
