#include "import/one_file.h"

#include <algorithm>

#include "base/text.h"
#include "problem/json_object.h"

namespace judge {
namespace {

constexpr std::string_view kPythonImporter = R"(    from importlib.machinery import ModuleSpec

    def find_spec(self, name, *_):
        return self.ModuleSpec(name, self) if name in self.sources else None

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        exec(self.sources[module.__name__], module.__dict__)


__import__("sys").meta_path.insert(0, _IncludedFiles())

)";

bool is_source_in(const Language& language, const fs::path& name) {
    const auto& known = language.extensions;
    return std::count(known.begin(), known.end(), name.extension().string()) > 0;
}

// Empty unless the line is an #include.
std::string included_name(std::string_view line) {
    const std::size_t open = line.find_first_of("<\"");
    if (open == line.npos || replace_all(trim(line.substr(0, open)), " ", "") != "#include") {
        return "";
    }
    line.remove_prefix(open + 1);
    return std::string(line.substr(0, line.find_first_of(">\"")));
}

// Each file goes in once, and is then left empty.
void append_with_headers(const std::string& name, TextsByName& files, std::string& whole) {
    const std::string text = std::exchange(files.at(name), {});
    for (const std::string_view line : split_lines(text)) {
        if (const std::string header = included_name(line); files.contains(header)) {
            append_with_headers(header, files, whole);
        } else if (trim(line) != "#pragma once") {
            whole.append(line).append("\n");
        }
    }
}

std::string joined_c(const Language& language, const std::string& main, TextsByName& files) {
    std::string whole;
    append_with_headers(main, files, whole);
    for (const auto& file : files) {
        if (is_source_in(language, file.first)) append_with_headers(file.first, files, whole);
    }
    return whole;
}

// Imports come first, and only the class with main() stays public.
std::string joined_java(const TextsByName& files) {
    std::string imports;
    std::string classes;
    for (const auto& [name, text] : files) {
        const bool is_entry = contains(text, "void main");
        for (std::string_view line : split_lines(text)) {
            if (!is_entry && line.starts_with("public ")) line.remove_prefix(line.find(' ') + 1);
            (line.starts_with("import ") ? imports : classes).append(line).append("\n");
        }
    }
    return imports + classes;
}

std::string joined_python(std::string main, TextsByName& files) {
    for (const char* driver : {"main.py", "__main__.py"}) {
        if (files.contains(driver)) main = driver;
    }
    std::string script = files.at(main);
    files.erase(main);
    std::string sources;
    bool is_used = false;
    for (const auto& [name, text] : files) {
        const std::string module = fs::path(name).stem();
        is_used |= contains(script, module);
        // A JSON string is a Python one too.
        const Json pair = {{module, text}};
        sources += "    sources.update(" +
                   pair.dump(-1, ' ', false, Json::error_handler_t::replace) + ")\n";
    }
    if (!is_used) return script;
    return with_python_prelude(
        "class _IncludedFiles:\n    sources = {}\n" + sources + std::string(kPythonImporter),
        script);
}

}  // namespace

bool can_be_joined(const Language& language, const fs::path& name) {
    if (language.is_c_or_cpp() && (name.extension() == ".h" || name.extension() == ".hpp")) {
        return true;
    }
    return is_source_in(language, name) &&
           (language.is_c_or_cpp() || language.family == Family::kJava ||
            language.family == Family::kPython);
}

std::string as_one_file(const Language& language, const std::string& main, TextsByName files) {
    if (files.size() == 1) return files.at(main);
    if (language.family == Family::kPython) return joined_python(main, files);
    return language.family == Family::kJava ? joined_java(files) : joined_c(language, main, files);
}

bool holds_module(std::string_view script, const std::string& name) {
    return contains(script, "sources.update({\"" + name + "\":");
}

std::string with_python_prelude(std::string_view lines, std::string script) {
    const std::size_t future = ("\n" + script).rfind("\nfrom __future__ ");
    return script.insert(future == std::string::npos ? 0 : script.find('\n', future) + 1, lines);
}

}  // namespace judge
