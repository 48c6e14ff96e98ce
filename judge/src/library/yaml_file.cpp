#include "library/yaml_file.h"

#include "base/text.h"

namespace judge {

YamlFile::YamlFile(const std::string& text, const fs::path& file) try : root_(YAML::Load(text)) {
} catch (const YAML::Exception& error) {
    throw Error("import.yaml_syntax", file, error.mark.line + 1, error.msg);
}

YAML::Node YamlFile::node(std::string_view key) const {
    YAML::Node reached = root_;
    for (const std::string_view part : split(key, '.')) {
        if (!reached.IsMap()) return {};
        const YAML::Node inner = std::as_const(reached)[std::string(part)];
        if (!inner.IsDefined()) return {};
        reached.reset(inner);  // assignment would change the document
    }
    return reached;
}

std::string YamlFile::text(std::string_view key) const {
    const YAML::Node value = node(key);
    return value.IsScalar() ? value.Scalar() : "";
}

std::optional<double> YamlFile::number(std::string_view key) const {
    return parse_real(text(key));
}

bool YamlFile::is_true(std::string_view key) const {
    return to_lower(text(key)) == "true";
}

std::vector<std::string> YamlFile::words(std::string_view key) const {
    std::vector<std::string> found;
    const std::string line = text(key);
    for (const std::string_view word : split_words(line)) found.emplace_back(word);
    if (const YAML::Node list = node(key); list.IsSequence()) {
        for (const YAML::Node& item : list) {
            if (item.IsScalar()) found.push_back(item.Scalar());
        }
    }
    return found;
}

std::map<std::string, std::string> YamlFile::texts(std::string_view key) const {
    std::map<std::string, std::string> found;
    const YAML::Node map = node(key);
    if (!map.IsMap()) return found;
    for (const auto& outer : map) {
        if (outer.second.IsScalar()) found[outer.first.Scalar()] = outer.second.Scalar();
        if (!outer.second.IsMap()) continue;
        for (const auto& inner : outer.second) {
            found[outer.first.Scalar() + "." + inner.first.Scalar()] = inner.second.Scalar();
        }
    }
    return found;
}

}  // namespace judge
