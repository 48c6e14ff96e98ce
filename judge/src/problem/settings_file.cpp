#include "problem/settings_file.h"

#include <algorithm>

#include "base/decode.h"
#include "base/files.h"
#include "base/text.h"
#include "problem/json_rewrite.h"

namespace judge {
namespace {

// A path counts from the repository's root, or from ~; a bare name is left for PATH.
std::string program_named(const std::string& typed, const fs::path& root) {
    if (typed.starts_with("~/")) return environment_variable("HOME") + typed.substr(1);
    return contains(typed, "/") && !typed.starts_with('{') ? (root / typed).string() : typed;
}

Language new_language(const JsonObject& object, const std::string& id, const fs::path& root,
                      const std::vector<Language>& languages) {
    Language language;
    if (const auto model = object.choice("like", ids_of(languages))) {
        language = languages[*model];
    } else if (object.has("run")) {
        object.require("extensions");
        object.require("source_name");
        if (object.has("arguments")) object.require("compiler");
        language.version_flag = {};
    } else {
        throw Error("settings.unknown_language", root / kSettingsFileName, id,
                    join(ids_of(languages), ", "));
    }
    language.id = language.name = id;
    return language;
}

void read_costs(const JsonObject& object, Language& language) {
    if (const auto cost = object.number("write_cost_us", 0, 10'000))
        language.write_cost = from_seconds(*cost / 1e6);
    if (const auto slowdown = object.number("slowdown", 1, 10'000)) language.slowdown = slowdown;
}

void override_language(const JsonObject& object, const fs::path& root, Language& language) {
    object.allow_only({"like", "name", "extensions", "source_name", "compiler", "flags",
                       "extra_flags", "arguments", "run", "time_factor", "time_bonus_s",
                       "memory_factor", "memory_bonus_mb", "write_cost_us", "slowdown",
                       "installed_packages"});
    language.name = object.text("name").value_or(language.name);
    language.extensions = object.texts("extensions").value_or(language.extensions);
    if (const auto renamed = object.text("source_name")) {
        std::replace(language.arguments.begin(), language.arguments.end(), language.source_name,
                     *renamed);
        for (std::string& word : language.run) {
            if (word == "{dir}/" + language.source_name) word = "{dir}/" + *renamed;
        }
        language.source_name = *renamed;
    }
    for (std::string& extension : language.extensions) {
        extension = to_lower(extension.starts_with('.') ? extension : "." + extension);
    }
    if (language.source_name.empty() || fs::path(language.source_name).has_parent_path()) {
        object.refuse("source_name", Message("settings.want_file_name"));
    }
    if (const auto compiler = object.text("compiler")) {
        if (compiler->empty()) object.refuse("compiler", Message("settings.want_program"));
        language.compiler = program_named(*compiler, root);
        language.package.clear();
    }
    language.flags = object.texts("flags").value_or(language.flags);
    if (const auto extra = object.texts("extra_flags")) {
        language.flags.insert(language.flags.end(), extra->begin(), extra->end());
    }
    language.arguments = object.texts("arguments").value_or(language.arguments);
    language.run = object.texts("run").value_or(language.run);
    if (language.run.empty()) object.refuse("run", Message("settings.want_command"));
    language.run.front() = program_named(language.run.front(), root);
    if (language.run.front() == "{compiler}" && language.compiler.empty())
        object.require("compiler");
    language.time_factor = object.number("time_factor", 0.01, 100).value_or(language.time_factor);
    language.memory_factor =
        object.number("memory_factor", 0.01, 100).value_or(language.memory_factor);
    if (const auto bonus = object.number("time_bonus_s", 0, 300)) {
        language.time_bonus = from_seconds(*bonus);
    }
    if (const auto bonus = object.number("memory_bonus_mb", 0, 16384)) {
        language.memory_bonus = megabytes(static_cast<std::uint64_t>(*bonus));
    }
    read_costs(object, language);
    // Another runtime, such as deno, would not know the guard's arguments.
    const bool is_other_runtime = object.has("run") && !language.package_guard.arguments.empty();
    if (object.flag("installed_packages").value_or(is_other_runtime)) language.package_guard = {};
}

void read_language(const JsonObject& object, const std::string& id, const fs::path& root,
                   std::vector<Language>& languages) {
    auto language = std::find_if(languages.begin(), languages.end(),
                                 [&](const Language& known) { return known.id == id; });
    if (language == languages.end()) {
        language = languages.insert(languages.end(), new_language(object, id, root, languages));
    } else if (object.has("like")) {
        object.refuse("like", Message("settings.want_new_language"));
    }
    override_language(object, root, *language);
    // Naming extensions makes a language the default for them.
    if (object.has("extensions")) std::rotate(languages.begin(), language, language + 1);
}

Pin read_pin(const JsonObject& object, const std::string& name) {
    object.allow_only({"url", "commit"});
    object.require("url");
    object.require("commit");
    Pin pin{name, object.text("url").value_or(""), to_lower(object.text("commit").value_or(""))};
    // A branch or a short name could come to mean another commit.
    if ((pin.commit.size() != 40 && pin.commit.size() != 64) ||
        pin.commit.find_first_not_of("0123456789abcdef") != std::string::npos) {
        object.refuse("commit", Message("settings.want_commit"));
    }
    return pin;
}

}  // namespace

void save_pin(const fs::path& root, const Pin& pin) {
    const fs::path file = root / kSettingsFileName;
    const Json before = load_json(file);
    Json after = before;
    after["libraries"][pin.name] = {{"url", pin.url}, {"commit", pin.commit}};
    const std::string text =
        is_file(file) ? read_text(file, megabytes(1), TextKind::kSource) : "{}\n";
    replace_file(behind_link(file), rewritten_json(text, before, after));
}

Settings load_settings(const fs::path& root) {
    Settings settings;
    const fs::path file = root / kSettingsFileName;
    const Json json = load_json(file);
    const JsonObject object(json, file);
    object.allow_only({"languages", "include_folders", "cache_limit_mb", "write_cost_us",
                       "slowdown", "libraries"});
    for (Language& language : settings.languages) read_costs(object, language);
    if (const auto languages = object.object("languages")) {
        for (const std::string& id : languages->keys()) {
            read_language(languages->object(id).value(), id, root, settings.languages);
        }
    }
    for (const auto& folder :
         object.texts("include_folders").value_or(std::vector<std::string>())) {
        settings.include_folders.push_back(root / folder);
    }
    if (const auto limit = object.number("cache_limit_mb", 1, 1 << 20)) {
        settings.cache_limit = megabytes(static_cast<std::uint64_t>(*limit));
    }
    if (const auto libraries = object.object("libraries")) {
        for (const std::string& name : libraries->keys()) {
            settings.libraries.push_back(read_pin(libraries->object(name).value(), name));
        }
    }
    return settings;
}

}  // namespace judge
