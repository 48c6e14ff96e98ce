#include "import/companion.h"

#include "base/text.h"
#include "import/names.h"
#include "import/scan.h"

namespace judge {
namespace {

// The extension sends null for a limit that it could not read.
std::optional<double> sent_number(const Json& json, const char* key, double unit) {
    const auto value = json.find(key);
    if (value == json.end() || !value->is_number()) return std::nullopt;
    return value->get<double>() / unit;
}

void name_sent_problem(const std::string& name, const std::string& url, Found& found) {
    found.set_title(name);
    if (const std::string number = boj_number_in_url(url); !number.empty()) {
        found.set_boj_number(number);
        return;
    }
    if (url.starts_with("https://") || url.starts_with("http://")) found.config.url = url;
    found.id = contest_problem_id(url);
    if (!found.id.empty()) return;
    found.id = slug(found.config.title, "");
    // Of a title in Russian or Chinese, no more than the letter is left.
    if (found.id.size() <= 2 && found.id != found.config.title && !found.config.url.empty()) {
        found.id = slug(replace_all(url.substr(url.find("//")), "//www.", ""));
    }
    if (found.id.empty()) found.id = "problem";
    // A game called 2048 is not BOJ's problem 2048.
    if (!boj_number(found.id).empty()) found.id = "problem-" + found.id;
}

// "input": {"type": "file", "fileName": "a.in"}, or "regex" with a "pattern".
void note_named_files(const JsonObject& problem, const Json& json, Found& found) {
    std::vector<std::string> names;
    for (const std::string side : {"input", "output"}) {
        if (!json.contains(side) || !json.at(side).is_object()) continue;
        const JsonObject stream = problem.object(side).value();
        if (stream.text("type").value_or("std").starts_with("std")) continue;
        names.push_back(stream.text("fileName").value_or(stream.text("pattern").value_or(side)));
    }
    if (!names.empty())
        found.notes.push_back(Message("import.named_files", found.id, join(names, ", ")));
}

bool looks_like_companion(const Entry& file) {
    if (file.extension() != ".json") return false;
    try {
        const std::string text = file.text();
        return contains(text, "\"tests\"") &&
               (contains(text, "\"timeLimit\"") || contains(text, "\"url\""));
    } catch (const Error&) {
        return true;  // reading it again reports why
    }
}

}  // namespace

void read_companion(const Json& json, const std::string& prefix, Found& found) {
    const JsonObject object(json, found.origin);
    object.require("name");
    object.require("tests");
    name_sent_problem(object.text("name").value_or(""), object.text("url").value_or(""), found);
    found.config.limits = {plausible_time(sent_number(json, "timeLimit", 1000)),
                           plausible_memory(sent_number(json, "memoryLimit", 1))};
    if (object.flag("interactive").value_or(false)) found.config.interactor = Protocol::kTestlib;
    note_named_files(object, json, found);

    if (!json.at("tests").is_array()) object.refuse("tests", Message("import.want_tests"));
    for (const Json& sent : json.at("tests")) {
        if (!sent.is_object()) object.refuse("tests", Message("import.want_tests"));
        const JsonObject test(sent, found.origin, "tests.");
        test.require("input");
        test.require("output");
        const std::string name = prefix + "-" + std::to_string(found.cases.size() + 1);
        const auto part = [&](const char* key) {
            return entry_holding(test.text(key).value_or(""), found.origin.string() + ": " + name);
        };
        found.cases.push_back({name, part("input"), part("output")});
    }
}

void scan_companion(const Entry& folder, Scan& scan) {
    for (const Entry* file : scan.files_left(folder)) {
        if (!looks_like_companion(*file)) continue;
        scan.add(*file, [&](Found& found) {
            read_companion(parse_json(file->text(), file->path), "sample", found);
        });
    }
}

}  // namespace judge
