#include "problem/json_object.h"

#include <algorithm>
#include <set>

#include "base/decode.h"
#include "base/files.h"
#include "base/text.h"
#include "base/unicode.h"

namespace judge {
namespace {

constexpr int kDeepestNesting = 32;
// The parser takes time quadratic in the size of an object or a list.
constexpr int kMostParts = 20'000;

Error syntax_error(std::string_view text, const fs::path& file, const Json::parse_error& error) {
    const std::string_view before = text.substr(0, std::max<std::size_t>(error.byte, 1) - 1);
    const auto lines = split(before, '\n');
    std::string_view cause = error.what();
    if (const auto dash = cause.find(" - "); dash != cause.npos) cause.remove_prefix(dash + 3);
    return Error("json.syntax", file, lines.size(), display_width(lines.back()) + 1,
                 fitted(cause, 160));
}

// A NUL would end a file name or a command's argument early.
bool is_text(const Json& value) {
    return value.is_string() && value.get_ref<const std::string&>().find('\0') == std::string::npos;
}

// Notepad adds .txt, and Windows does not tell letter case apart.
void refuse_misnamed_twin(const fs::path& file) {
    const std::string wanted = file.filename();
    for (const FolderEntry& entry : list_folder(file.parent_path())) {
        const std::string name = to_lower(entry.name);
        if (name == wanted || name == wanted + ".txt") {
            throw Error("json.misnamed", file.parent_path() / entry.name, wanted);
        }
    }
}

}  // namespace

Json load_json(const fs::path& file) {
    if (std::error_code ignored; fs::exists(fs::symlink_status(file, ignored))) {
        return parse_json(read_text(file, megabytes(1)), file);
    }
    refuse_misnamed_twin(file);
    return Json::object();
}

Json parse_json(std::string_view text, const fs::path& file) {
    std::vector<std::set<std::string>> keys_seen;
    int parts = 0;
    const auto watch = [&](int depth, Json::parse_event_t event, const Json& value) {
        if (depth > kDeepestNesting) throw Error("json.too_deep", file, kDeepestNesting);
        if (++parts > kMostParts) throw Error("json.too_many", file, kMostParts);
        if (event == Json::parse_event_t::object_start) keys_seen.emplace_back();
        if (event == Json::parse_event_t::object_end) keys_seen.pop_back();
        if (event == Json::parse_event_t::key) {
            const auto key = value.get<std::string>();
            if (!keys_seen.back().insert(key).second) throw Error("json.repeated_key", file, key);
        }
        return true;
    };
    try {
        return Json::parse(text, watch, true, /*ignore_comments=*/true);
    } catch (const Json::parse_error& error) {
        throw syntax_error(text, file, error);
    } catch (const Json::out_of_range&) {
        throw Error("json.huge_number", file);
    }
}

JsonObject::JsonObject(const Json& json, fs::path file, std::string prefix)
    : json_(&json), file_(std::move(file)), prefix_(std::move(prefix)) {
    if (!json.is_object()) throw Error("json.not_an_object", file_);
}

void JsonObject::allow_only(const std::vector<std::string>& known) const {
    for (const std::string& key : keys()) {
        if (std::find(known.begin(), known.end(), key) != known.end()) continue;
        const std::string name = prefix_ + std::string(fitted(key, 60));
        if (const auto nearest = nearest_word(key, known)) {
            throw Error("json.misspelt_key", file_, name, *nearest);
        }
        throw Error("json.unknown_key", file_, name, join(known, ", "));
    }
}

std::vector<std::string> JsonObject::keys() const {
    std::vector<std::string> names;
    for (const auto& item : json_->items()) names.push_back(item.key());
    return names;
}

bool JsonObject::has(const std::string& key) const {
    return json_->contains(key);
}

bool JsonObject::is_false(const std::string& key) const {
    return has(key) && json_->at(key) == false;
}

std::optional<std::string> JsonObject::text(const std::string& key) const {
    if (!has(key)) return std::nullopt;
    if (!is_text(json_->at(key))) refuse(key, Message("json.want_text"));
    return json_->at(key).get<std::string>();
}

std::optional<std::vector<std::string>> JsonObject::texts(const std::string& key) const {
    if (!has(key)) return std::nullopt;
    if (!json_->at(key).is_array()) refuse(key, Message("json.want_texts"));
    std::vector<std::string> items;
    for (const Json& item : json_->at(key)) {
        if (!is_text(item)) refuse(key, Message("json.want_texts"));
        items.push_back(item.get<std::string>());
    }
    return items;
}

std::optional<bool> JsonObject::flag(const std::string& key) const {
    if (!has(key)) return std::nullopt;
    if (!json_->at(key).is_boolean()) refuse(key, Message("json.want_flag"));
    return json_->at(key).get<bool>();
}

std::optional<double> JsonObject::number(const std::string& key, double least, double most) const {
    if (!has(key)) return std::nullopt;
    const Json& value = json_->at(key);
    if (!value.is_number() || value.get<double>() < least || value.get<double>() > most) {
        refuse(key, Message("json.want_number", real_text(least), real_text(most)));
    }
    return value.get<double>();
}

std::optional<std::size_t> JsonObject::choice(const std::string& key,
                                              const std::vector<std::string>& choices) const {
    if (!has(key)) return std::nullopt;
    const Json& value = json_->at(key);
    for (std::size_t i = 0; value.is_string() && i < choices.size(); ++i) {
        if (choices[i] == value.get<std::string>()) return i;
    }
    refuse(key, Message("json.want_choice", join(choices, ", ")));
}

std::optional<JsonObject> JsonObject::object(const std::string& key) const {
    if (!has(key)) return std::nullopt;
    if (!json_->at(key).is_object()) refuse(key, Message("json.want_object"));
    return JsonObject(json_->at(key), file_, prefix_ + key + ".");
}

void JsonObject::refuse(const std::string& key, const Message& wanted) const {
    throw Error("json.bad_value", file_, prefix_ + key, wanted, fitted(json_->at(key).dump(), 60));
}

void JsonObject::require(const std::string& key) const {
    if (!has(key)) throw Error("json.missing_key", file_, prefix_ + key);
}

}  // namespace judge
