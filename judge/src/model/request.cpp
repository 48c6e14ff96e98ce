#include "model/request.h"

#include "model/command_line.h"

namespace judge {

Subject Request::subject(bool is_lone) const {
    Subject subject{.id = id, .is_lone = is_lone};
    const auto add = [&](const char* option, const std::string& value) {
        if (!value.empty()) subject.arguments.insert(subject.arguments.end(), {option, value});
    };
    const auto add_file = [&](const char* option, const fs::path& file) {
        if (!file.empty()) add(option, path_argument(shown_path(file)));
    };
    if (names_file) subject.file = path_argument(shown_path(source));
    if (!names_file) add_file("--source", source);
    if (names_problem) add("--problem", id);
    add("--language", language);
    add_file("--page", page);
    add_file("--spec", spec);
    add_file("--against", against);
    if (!uses_libraries) subject.arguments.emplace_back("--no-library");
    return subject;
}

}  // namespace judge
