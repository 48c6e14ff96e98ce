#include "problem/cases.h"

#include <algorithm>
#include <map>

#include "base/files.h"
#include "base/text.h"
#include "base/unicode.h"

namespace judge {
namespace {

constexpr int kDeepestCaseFolder = 16;

std::optional<CaseFileName> by_extension(const std::string& name, std::string_view lower) {
    for (const std::string_view ending : {".in", ".input", ".out", ".output", ".ans"}) {
        if (!lower.ends_with(ending)) continue;
        return CaseFileName{name.substr(0, lower.size() - ending.size()), ending[1] == 'i'};
    }
    return std::nullopt;
}

struct RoleWord {
    std::string_view word;
    bool is_input;
};

constexpr RoleWord kRoleWords[] = {
    {"input", true}, {"output", false}, {"answer", false}, {"expected", false}, {"in", true},
    {"out", false},  {"ans", false},    {"입력", true},    {"출력", false},     {"정답", false}};
constexpr std::string_view kSeparators = "-_. ";

std::string joined_stem(std::string_view before, std::string_view after) {
    before = before.substr(0, before.find_last_not_of(kSeparators) + 1);
    after.remove_prefix(std::min(after.find_first_not_of(kSeparators), after.size()));
    return std::string(before).append(before.empty() || after.empty() ? "" : "-").append(after);
}

bool is_case_number(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789-_. ") == std::string_view::npos;
}

// input1.txt, 1-output.txt, sample_input_1.txt; without .txt, only before a number: task.in.1
std::optional<CaseFileName> by_word(std::string_view name, std::string_view lower, bool is_txt) {
    for (const auto& [word, is_input] : kRoleWords) {
        for (auto at = lower.find(word); at != lower.npos; at = lower.find(word, at + 1)) {
            const std::string_view after = name.substr(0, lower.size()).substr(at + word.size());
            const bool stands_apart = (at == 0 || !is_letter(lower[at - 1])) &&
                                      (after.empty() || !is_letter(after.front()));
            if (stands_apart && (is_case_number(after) || (is_txt && (at == 0 || after.empty())))) {
                return CaseFileName{joined_stem(name.substr(0, at), after), is_input};
            }
        }
    }
    return std::nullopt;
}

// Null unless it is called input, outputs or the like.
const RoleWord* role_of_folder(const std::string& name) {
    std::string lower = to_lower(name);
    if (lower.ends_with('s') && lower != "ans") lower.pop_back();
    const auto* found = std::find_if(std::begin(kRoleWords), std::end(kRoleWords),
                                     [&](const RoleWord& role) { return role.word == lower; });
    return found == std::end(kRoleWords) ? nullptr : found;
}

// in/1.txt
std::optional<CaseFileName> by_folder(const fs::path& name, const RoleWord* role) {
    const std::string extension = to_lower(name.extension().native());
    if (role == nullptr || !(extension.empty() || extension == ".txt")) return std::nullopt;
    return CaseFileName{name.stem(), role->is_input};
}

bool is_compiled_program(const fs::path& file) {
    const std::string head = read_head(file, Bytes{4});
    return head == "\177ELF" || head == "MZ\x90" + std::string(1, '\0') ||
           head == "\xCF\xFA\xED\xFE";
}

void claim(fs::path& place, const fs::path& file, const std::string& name) {
    if (!place.empty()) throw Error("problem.ambiguous_case", place, file, name);
    place = file;
}

void collect_cases(const fs::path& folder, const std::string& prefix, const RoleWord* role,
                   int depth, const LinkCheck& check, std::map<std::string, FixedCase>& cases) {
    if (depth > kDeepestCaseFolder) throw Error("problem.too_deep", folder, kDeepestCaseFolder);
    for (const FolderEntry& entry : list_folder(folder)) {
        if (is_clutter(entry.name)) continue;
        const std::string name = composed(entry.name);
        if (entry.is_link) {
            refuse_dangling(folder / entry.name);
            const bool is_used =
                entry.is_folder || read_case_file_name(name) || by_folder(name, role);
            if (is_used && check) check(folder / entry.name);
        }
        if (entry.is_folder) {
            if (depth == 0 && name == "wrong") continue;
            const RoleWord* own_role = role_of_folder(name);
            collect_cases(folder / entry.name, own_role != nullptr ? prefix : prefix + name + "/",
                          own_role != nullptr ? own_role : role, depth + 1, check, cases);
            continue;
        }
        auto parsed = read_case_file_name(name);
        if (!parsed) parsed = by_folder(name, role);
        if (!parsed || (name == "a.out" && is_compiled_program(folder / entry.name))) continue;
        std::string case_name = prefix + parsed->stem;
        if (parsed->stem.empty()) {
            case_name = prefix.empty() ? "input" : prefix.substr(0, prefix.size() - 1);
        }
        FixedCase& found = cases[case_name];
        claim(parsed->is_input ? found.input : found.answer, folder / entry.name, case_name);
    }
}

// On Windows, Sample1.in and sample1.out are a pair.
void pair_across_letter_case(std::map<std::string, FixedCase>& cases) {
    std::map<std::string, FixedCase*> unanswered;
    for (auto& [name, found] : cases) {
        if (found.answer.empty()) unanswered.emplace(to_lower(name), &found);
    }
    for (auto& [name, found] : cases) {
        if (!found.input.empty()) continue;
        if (auto twin = unanswered.extract(to_lower(name)))
            twin.mapped()->answer.swap(found.answer);
    }
}

}  // namespace

std::optional<CaseFileName> read_case_file_name(const std::string& name) {
    if (is_stored_input(name)) return std::nullopt;
    std::string lower = to_lower(name);
    const bool is_txt = lower.ends_with(".txt");
    if (is_txt) lower.resize(lower.size() - 4);
    if (auto found = by_extension(name, lower)) return found;
    return by_word(name, lower, is_txt);
}

bool is_clutter(std::string_view file_name) {
    return file_name.starts_with('.') || file_name.starts_with('#') || file_name.ends_with('~') ||
           file_name.ends_with(":Zone.Identifier") || file_name == "__MACOSX" ||
           file_name == "__pycache__";
}

bool is_stored_input(std::string_view file_name) {
    return file_name.starts_with(kStoredInputPrefix) && file_name.ends_with(".txt");
}

bool is_spec_name(std::string_view file_name) {
    return file_name == "input.spec" || file_name == "input.spec.txt";
}

bool is_header_name(std::string_view file_name) {
    return file_name.ends_with(".h") || file_name.ends_with(".hpp");
}

bool is_case_file(const fs::path& inside) {
    const std::string name = composed(inside.filename().native());
    if (is_clutter(name)) return false;
    const fs::path folders = inside.parent_path();
    return read_case_file_name(name) ||
           std::any_of(folders.begin(), folders.end(), [&](const fs::path& folder) {
               return by_folder(name, role_of_folder(composed(folder.native()))).has_value();
           });
}

std::vector<FixedCase> find_cases(const fs::path& folder, std::vector<Message>& notes,
                                  const LinkCheck& check) {
    std::map<std::string, FixedCase> by_name;
    collect_cases(folder, "", nullptr, 0, check, by_name);
    pair_across_letter_case(by_name);
    std::vector<FixedCase> cases;
    for (auto& [name, found] : by_name) {
        found.name = name;
        if (!found.input.empty()) {
            cases.push_back(std::move(found));
        } else if (!found.answer.empty() && !is_compiled_program(found.answer)) {
            notes.push_back(Message("problem.answer_without_input", found.answer));
        }
    }
    std::sort(cases.begin(), cases.end(),
              [](const auto& a, const auto& b) { return natural_less(a.name, b.name); });
    return cases;
}

}  // namespace judge
