#pragma once

#include <yaml-cpp/yaml.h>

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/message.h"

namespace judge {

// A YAML map from outside. Keys are dotted, "limits.memory"; what is absent reads as empty.
class YamlFile {
  public:
    // An error names the file and the line.
    YamlFile(const std::string& text, const fs::path& file);

    std::string text(std::string_view key) const;
    std::optional<double> number(std::string_view key) const;
    bool is_true(std::string_view key) const;
    // A list, or a string of words.
    std::vector<std::string> words(std::string_view key) const;
    // The texts in a map, and as "outer.inner" those in the maps that it holds.
    std::map<std::string, std::string> texts(std::string_view key) const;

  private:
    YAML::Node node(std::string_view key) const;

    YAML::Node root_;
};

}  // namespace judge
