#include "problem/user_files.h"

#include <algorithm>

#include "base/files.h"
#include "base/text.h"
#include "platform/file_system.h"
#include "problem/cases.h"
#include "problem/config_file.h"
#include "problem/repository.h"
#include "problem/settings_file.h"

namespace judge {
namespace {

// The problems/ID or testcases/ID, of any repository, that `file` is in. Empty if there is none.
fs::path own_folder_of(const fs::path& file) {
    for (fs::path folder = file.parent_path(); folder.has_relative_path();
         folder = folder.parent_path()) {
        if (is_shelf(folder.parent_path())) return folder;
    }
    return {};
}

bool is_named_as_source(const fs::path& file, const fs::path& folder,
                        const std::vector<Language>& languages) {
    try {
        const std::string named = load_config(folder / "problem.json", languages).source;
        return !named.empty() && (folder / named).lexically_normal() == file;
    } catch (const Error&) {
        return false;  // judging it says why
    }
}

bool is_earlier_report(const fs::path& file) {
    if (!may(Use::kRead, file)) return false;
    const std::string head = read_head(file, Bytes{64});
    return head.starts_with(R"({"format":)") || contains(head, "<testsuites name=");
}

}  // namespace

UserFiles::UserFiles() {
    try {
        Repository repository = find_repository(current_folder());
        root_ = std::move(repository.root);
        languages_ = std::move(repository.settings.languages);
    } catch (const Error&) {
        return;  // judge merge works anywhere
    }
}

void UserFiles::protect(const fs::path& file) {
    std::vector<fs::path> names = {file, real_place(file)};
    if (const fs::path here = fs::current_path(); is_within(file, here)) {
        names.push_back(current_folder() / file.lexically_relative(here));
    }
    // The search takes long in a large repository, so the usual outputs are spared it.
    if (is_file(file) && !is_earlier_report(file)) {
        for (fs::path& name : names_through_links(names[1])) names.push_back(std::move(name));
    }
    for (const fs::path& name : names) {
        if (const Message kind = kind_of(name); !kind.empty())
            throw Error("output.protected", file, kind);
    }
}

void UserFiles::find_links(const fs::path& path) {
    if (std::error_code missing; fs::is_symlink(path, missing)) {
        const fs::path target = real_place(path);
        const auto is_same = [&](const Link& known) { return known.target == target; };
        const bool is_known = std::any_of(links_.begin(), links_.end(), is_same);
        links_.push_back({path, target});
        if (is_known) return;  // links can form a loop
    }
    if (!is_folder(path) || !may(Use::kRead, path)) return;
    for (const FolderEntry& entry : list_folder(path)) {
        if (entry.is_link || (entry.is_folder && !is_clutter(entry.name)))
            find_links(path / entry.name);
    }
}

std::vector<fs::path> UserFiles::names_through_links(const fs::path& real) {
    if (!root_.empty() && !std::exchange(has_found_links_, true)) {
        find_links(root_ / "problems");
        find_links(root_ / "testcases");
        find_links(root_ / kSettingsFileName);
    }
    std::vector<fs::path> names;
    for (const auto& [name, target] : links_) {
        if (!is_within(real, target)) continue;
        names.push_back(real == target ? name : name / real.lexically_relative(target));
    }
    return names;
}

Message UserFiles::kind_of(const fs::path& name) const {
    const fs::path folder = own_folder_of(name);
    // In a problem's folders even a new file would be taken for what its name says.
    if (folder.empty() && !is_file(name) && name.filename() != kSettingsFileName) return {};
    const std::string file_name = name.filename();
    if (file_name == kSettingsFileName || is_spec_name(file_name) ||
        (file_name == "problem.json" && !(is_file(name) && is_earlier_report(name)))) {
        return Message("output.setting");
    }
    if (language_of_file(languages_, name) != nullptr || is_header_name(file_name) ||
        (!folder.empty() && is_named_as_source(name, folder, languages_))) {
        return Message("output.source");
    }
    const bool is_case =
        folder.parent_path().filename() == "testcases" &&
        (is_stored_input(file_name) || is_case_file(name.lexically_relative(folder)));
    return is_case ? Message("output.case") : Message();
}

}  // namespace judge
