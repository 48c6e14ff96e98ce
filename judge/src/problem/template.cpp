#include "problem/template.h"

#include <algorithm>

#include "base/decode.h"
#include "base/files.h"
#include "problem/links.h"

namespace judge {
namespace {

constexpr std::pair<Family, std::string_view> kBuiltInTemplates[] = {
    {Family::kCpp, R"(#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
}
)"},
    {Family::kC, R"(#include <stdio.h>

int main(void) {
    return 0;
}
)"},
    {Family::kJava, R"(import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    }
}
)"},
    {Family::kPython, "import sys\n\ninput = sys.stdin.readline\n"},
    {Family::kNode, "const lines = require('fs').readFileSync(0, 'utf8').split('\\n');\n"},
    {Family::kKotlin, "fun main() {\n}\n"},
    {Family::kRust, "fn main() {\n}\n"},
};

std::vector<SourceFile> own_templates(const Repository& repository) {
    const fs::path folder = repository.root / ".judge";
    std::vector<SourceFile> templates;
    for (const FolderEntry& entry : list_folder(folder)) {
        const Language* language = language_of_file(repository.settings.languages, entry.name);
        if (language == nullptr || fs::path(entry.name).stem() != "template") continue;
        if (entry.is_link) Bounds{repository.root, folder}.require_solution(folder / entry.name);
        const auto place = language->family == Family::kCpp ? templates.begin() : templates.end();
        templates.insert(place, {folder / entry.name, language});
    }
    return templates;
}

std::string template_text(const SourceFile& own) {
    return read_text(own.path, megabytes(1), TextKind::kSource);
}

std::string main_file_name(const Language& language) {
    const bool names_class = language.family == Family::kJava || language.family == Family::kKotlin;
    const auto& extensions = language.extensions;
    if (names_class || extensions.empty()) return language.source_name;
    return "main" + extensions.front();
}

}  // namespace

SolutionTemplate solution_template(const Repository& repository, const Language* language) {
    for (const SourceFile& own : own_templates(repository)) {
        const std::string name = main_file_name(*own.language);
        if (language == nullptr || name == main_file_name(*language)) {
            return {name, template_text(own)};
        }
    }
    if (language == nullptr) return {"main.cpp", std::string(kBuiltInTemplates[0].second)};
    SolutionTemplate built_in{main_file_name(*language)};
    for (const auto& [family, text] : kBuiltInTemplates) {
        if (family == language->family) built_in.text = text;
    }
    return built_in;
}

bool is_untouched_template(const Repository& repository, std::string_view source) {
    for (const auto& [family, text] : kBuiltInTemplates) {
        if (source == text) return true;
    }
    const std::vector<SourceFile> own = own_templates(repository);
    return std::any_of(own.begin(), own.end(),
                       [&](const SourceFile& file) { return source == template_text(file); });
}

}  // namespace judge
