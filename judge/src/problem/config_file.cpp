#include "problem/config_file.h"

#include <cmath>

#include "base/decode.h"
#include "base/files.h"
#include "problem/json_rewrite.h"

namespace judge {
namespace {

std::vector<std::string> check_type_names() {
    std::vector<std::string> names;
    for (const CheckRule& rule : kCheckRules) names.emplace_back(rule.name);
    return names;
}

StatedLimits read_limits(const JsonObject& object) {
    StatedLimits limits;
    // The upper bounds catch milliseconds typed for seconds, and kilobytes for megabytes.
    if (const auto seconds = object.number("time_limit_s", 0.001, 300)) {
        limits.time = from_seconds(*seconds);
    }
    if (const auto size = object.number("memory_limit_mb", 1, 16384)) {
        limits.memory = kilobytes(static_cast<std::uint64_t>(*size * 1024));
    }
    return limits;
}

Protocol read_protocol(const JsonObject& object) {
    object.require("protocol");
    return static_cast<Protocol>(object.choice("protocol", protocol_names()).value_or(0));
}

CheckerConfig read_checker(const JsonObject& object) {
    object.allow_only({"type", "tolerance", "ignore_case", "protocol", "flags"});
    CheckerConfig checker;
    checker.type = kCheckRules[object.choice("type", check_type_names()).value_or(0)].type;
    const auto only_if = [&](const std::string& key, bool CheckRule::*takes_it) {
        if (!object.has(key) || checker.rule().*takes_it) return;
        for (const CheckRule& rule : kCheckRules) {
            if (rule.*takes_it) object.refuse(key, Message("config.only_with", rule.name));
        }
    };
    only_if("tolerance", &CheckRule::takes_tolerance);
    only_if("ignore_case", &CheckRule::takes_ignore_case);
    only_if("protocol", &CheckRule::runs_program);
    only_if("flags", &CheckRule::runs_program);
    checker.tolerance = object.number("tolerance", 0, 0.5).value_or(checker.tolerance);
    checker.ignore_case = object.flag("ignore_case").value_or(false);
    checker.flags = object.texts("flags").value_or(checker.flags);
    if (checker.rule().runs_program) checker.protocol = read_protocol(object);
    return checker;
}

Protocol read_interactor(const JsonObject& object) {
    object.allow_only({"protocol"});
    object.choice("protocol", {"testlib", "kattis"});
    return read_protocol(object);
}

ProblemConfig read_config(const JsonObject& object, const std::vector<Language>& languages) {
    object.allow_only({"title", "url", "tier", "tags", "time_limit_s", "memory_limit_mb",
                       "extra_time", "extra_memory", "language_limits", "source", "language",
                       "checker", "interactor", "untested", "checker_unknown", "subtasks",
                       "ungraded_samples", "unsupported"});
    ProblemConfig config;
    config.title = object.text("title").value_or("");
    config.url = object.text("url").value_or("");
    config.tier = object.text("tier").value_or("");
    config.tags = object.texts("tags").value_or(config.tags);
    config.limits = read_limits(object);
    config.extra_time = object.flag("extra_time");
    config.extra_memory = object.flag("extra_memory");
    if (const auto by_language = object.object("language_limits")) {
        by_language->allow_only(ids_of(languages));
        for (const std::string& id : by_language->keys()) {
            const JsonObject limits = by_language->object(id).value();
            limits.allow_only({"time_limit_s", "memory_limit_mb"});
            config.language_limits[id] = read_limits(limits);
        }
    }
    config.source = object.text("source").value_or("");
    if (const auto index = object.choice("language", ids_of(languages))) {
        config.language = languages[*index].id;
    }
    if (const auto checker = object.object("checker")) config.checker = read_checker(*checker);
    config.is_known_not_interactive = object.is_false("interactor");
    if (object.has("interactor") && !config.is_known_not_interactive) {
        config.interactor = read_interactor(object.object("interactor").value());
    }
    config.untested = object.flag("untested").value_or(false);
    config.checker_unknown = object.flag("checker_unknown").value_or(false);
    config.subtasks = object.flag("subtasks").value_or(false);
    config.ungraded_samples = object.flag("ungraded_samples").value_or(false);
    object.choice("unsupported", {"function", "two-steps"});
    config.unsupported = object.text("unsupported").value_or("");
    return config;
}

Json whole_if_possible(double number) {
    return number == std::floor(number) ? Json(static_cast<std::int64_t>(number)) : Json(number);
}

void write_limits(const StatedLimits& limits, Json& json) {
    if (limits.time) json["time_limit_s"] = whole_if_possible(in_seconds(*limits.time));
    if (limits.memory) json["memory_limit_mb"] = whole_if_possible(limits.memory->in_megabytes());
}

void write_checker(const CheckerConfig& checker, Json& json) {
    json["type"] = checker.rule().name;
    if (checker.rule().takes_tolerance) json["tolerance"] = checker.tolerance;
    if (checker.ignore_case) json["ignore_case"] = true;
    if (!checker.rule().runs_program) return;
    json["protocol"] = protocol_names().at(static_cast<std::size_t>(checker.protocol));
    if (!checker.flags.empty()) json["flags"] = checker.flags;
}

}  // namespace

std::vector<std::string> protocol_names() {
    return {"testlib", "boj", "kattis"};
}

ProblemConfig load_config(const fs::path& file, const std::vector<Language>& languages) {
    const Json json = load_json(file);
    return read_config(JsonObject(json, file), languages);
}

std::string config_text(const ProblemConfig& config) {
    Json json = Json::object();
    const auto write_text = [&](const char* key, const std::string& text) {
        if (!text.empty()) json[key] = text;
    };
    write_text("title", config.title);
    write_text("url", config.url);
    write_text("tier", config.tier);
    if (!config.tags.empty()) json["tags"] = config.tags;
    write_limits(config.limits, json);
    if (config.extra_time) json["extra_time"] = *config.extra_time;
    if (config.extra_memory) json["extra_memory"] = *config.extra_memory;
    for (const auto& [id, limits] : config.language_limits) {
        write_limits(limits, json["language_limits"][id] = Json::object());
    }
    write_text("source", config.source);
    write_text("language", config.language);
    if (config.checker) write_checker(*config.checker, json["checker"]);
    if (config.interactor) {
        json["interactor"]["protocol"] =
            protocol_names().at(static_cast<std::size_t>(*config.interactor));
    }
    if (config.is_known_not_interactive) json["interactor"] = false;
    if (config.untested) json["untested"] = true;
    if (config.checker_unknown) json["checker_unknown"] = true;
    if (config.subtasks) json["subtasks"] = true;
    if (config.ungraded_samples) json["ungraded_samples"] = true;
    write_text("unsupported", config.unsupported);
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

void save_config(const fs::path& file, const ProblemConfig& config,
                 const std::vector<Language>& languages) {
    const Json before = Json::parse(config_text(load_config(file, languages)));
    const Json after = Json::parse(config_text(config));
    const bool exists = is_file(file);
    if (exists && before == after) return;
    const std::string text = rewritten_json(
        exists ? read_text(file, megabytes(1), TextKind::kSource) : "{}\n", before, after);
    read_config(JsonObject(parse_json(text, file), file), languages);
    replace_file(behind_link(file), text);
}

}  // namespace judge
