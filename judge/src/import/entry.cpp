#include "import/entry.h"

#include <algorithm>

#include "base/files.h"
#include "base/text.h"
#include "base/unicode.h"
#include "problem/cases.h"

namespace judge {
namespace {

Entry disk_file(const fs::path& path) {
    return {.name = composed(path.filename().native()),
            .path = path,
            .read = [name = path.string()](Bytes limit) { return read_file(name, limit); }};
}

Entry disk_folder(const fs::path& path) {
    return {.name = composed(path.filename().native()), .path = path, .is_folder = true};
}

bool is_archive_name(const fs::path& path) {
    const std::string extension = to_lower(path.extension().native());
    return extension == ".zip" || extension == ".kpp";
}

struct DiskWalk {
    fs::path root;
    const std::vector<fs::path>& left_out;
    std::vector<Message>& skipped;

    Entry folder(const fs::path& path, std::size_t depth) const {
        if (depth > kDeepestImportedFolder) {
            throw Error("import.too_deep", path, kDeepestImportedFolder);
        }
        Entry entry = disk_folder(path);
        for (const FolderEntry& listed : list_folder(path)) {
            if (is_never_imported(listed.name)) continue;
            const fs::path inner = path / listed.name;
            try {
                if (listed.is_link) require_harmless_link(inner);
                if (!listed.is_folder) {
                    entry.children.push_back(is_archive_name(inner) ? open_archive(inner, skipped)
                                                                    : disk_file(inner));
                } else if (std::find(left_out.begin(), left_out.end(), inner) == left_out.end()) {
                    entry.children.push_back(folder(inner, depth + 1));
                }
            } catch (const Error& error) {
                skipped.push_back(error.message());
            }
        }
        return entry;
    }

    // Packages share cases through links. One that leaves the folder could copy any private
    // file into a repository that is then pushed.
    void require_harmless_link(const fs::path& link) const {
        std::error_code dangling;
        const fs::path target = fs::canonical(link, dangling);
        if (!is_file(target) || !lies_within(target, root)) throw Error("import.link", link);
    }
};

}  // namespace

const Entry* Entry::find(std::string_view relative) const {
    const std::size_t slash = relative.find('/');
    for (const Entry& child : children) {
        if (child.name != relative.substr(0, slash)) continue;
        return slash == std::string_view::npos ? &child : child.find(relative.substr(slash + 1));
    }
    return nullptr;
}

std::string Entry::extension() const {
    const std::size_t dot = name.rfind('.');
    return dot == std::string::npos ? "" : to_lower(name.substr(dot));
}

std::string Entry::text() const {
    if (is_folder) throw Error("file.not_regular", path);
    return decode_text(read(kLargestImportedText), path, TextKind::kSource);
}

std::string Entry::data() const {
    if (is_folder) throw Error("file.not_regular", path);
    return decode_text(read(kLargestImportedCase), path);
}

Entry entry_holding(std::string text, const fs::path& origin) {
    return {.path = origin, .read = [held = std::move(text)](Bytes) { return held; }};
}

Entry rewritten(const Entry& file, const std::function<std::string(std::string)>& change) {
    Entry changed = file;
    changed.read = [file, change](Bytes) { return change(file.text()); };
    return changed;
}

std::optional<Entry> file_on_disk(const fs::path& path) {
    std::error_code missing;
    if (!fs::is_regular_file(fs::symlink_status(path, missing))) return std::nullopt;
    return disk_file(path);
}

Entry open_path(const fs::path& path, const std::vector<fs::path>& left_out,
                std::vector<Message>& skipped) {
    std::error_code error;
    const fs::path real = fs::canonical(path, error);
    if (error) throw Error("file.cannot_read", path, error.message());
    if (is_folder(real)) return DiskWalk{real, left_out, skipped}.folder(real, 0);
    if (!is_file(real)) throw Error("file.not_regular", path);
    if (is_archive_name(real)) return open_archive(real, skipped);
    Entry folder = disk_folder(real.parent_path());
    folder.children.push_back(disk_file(real));
    folder.stands_for_lone_file = true;
    return folder;
}

bool is_never_imported(std::string_view name) {
    if (name == ".cph" || name == ".boj-info.json" || name == ".timelimit") return false;
    if (name.ends_with(".prob") && !name.starts_with("._")) return false;
    return is_clutter(name) || name == "node_modules";
}

bool lies_within(const fs::path& path, const fs::path& folder) {
    const fs::path inside = path.lexically_relative(folder);
    return !inside.empty() && *inside.begin() != "..";
}

}  // namespace judge
