#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "base/message.h"

namespace judge {

using Json = nlohmann::ordered_json;

// An error names the file, the line and the column. A repeated key is one.
Json parse_json(std::string_view text, const fs::path& file);

// An empty object if there is no such file.
Json load_json(const fs::path& file);

// An object in a user's JSON file. Each getter refuses a value of the wrong type by name.
class JsonObject {
  public:
    JsonObject(const Json& json, fs::path file, std::string prefix = "");

    // Refuses any other key, and suggests the nearest of these.
    void allow_only(const std::vector<std::string>& known) const;

    std::vector<std::string> keys() const;
    bool has(const std::string& key) const;
    bool is_false(const std::string& key) const;
    std::optional<std::string> text(const std::string& key) const;
    std::optional<std::vector<std::string>> texts(const std::string& key) const;
    std::optional<bool> flag(const std::string& key) const;
    std::optional<double> number(const std::string& key, double least, double most) const;
    // The index of the value among `choices`.
    std::optional<std::size_t> choice(const std::string& key,
                                      const std::vector<std::string>& choices) const;
    std::optional<JsonObject> object(const std::string& key) const;

    [[noreturn]] void refuse(const std::string& key, const Message& wanted) const;
    void require(const std::string& key) const;

  private:
    const Json* json_;
    fs::path file_;
    std::string prefix_;
};

}  // namespace judge
