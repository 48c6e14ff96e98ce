#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/decode.h"
#include "library/yaml_file.h"

namespace judge {

inline constexpr Bytes kLargestImportedText = megabytes(4);  // a source, a page, metadata
inline constexpr Bytes kLargestImportedCase = megabytes(256);
inline constexpr std::size_t kDeepestImportedFolder = 32;

// A file or folder to import from, on disk or in an archive. Archives are never unpacked, and no
// name from here becomes a path to write to, so their paths and links can lead nowhere.
struct Entry {
    std::string name;  // with its Hangul composed
    fs::path path;     // for messages; it goes on past an archive's own name
    bool is_folder = false;
    std::vector<Entry> children;             // in natural order
    std::function<std::string(Bytes)> read;  // throws if the file is larger than that
    bool stands_for_lone_file = false;       // the user named only the one file in it

    // Null if there is none. `relative` may have several parts.
    const Entry* find(std::string_view relative) const;

    std::string stem() const { return fs::path(name).stem(); }
    std::string extension() const;  // in lower case
    bool is_header() const { return extension() == ".h" || extension() == ".hpp"; }
    std::string text() const;
    std::string data() const;
};

Entry entry_holding(std::string text, const fs::path& origin);

// `file`, whose text goes through `change` when it is read.
Entry rewritten(const Entry& file, const std::function<std::string(std::string)>& change);

// Null stands for an empty file.
inline YamlFile yaml_in(const Entry* file) {
    return file == nullptr ? YamlFile("", {}) : YamlFile(file->text(), file->path);
}

// Only an ordinary file, never a link.
std::optional<Entry> file_on_disk(const fs::path& path);

// What the user named, as a folder: a lone file stands in its own folder with no siblings.
// Folders in `left_out` are not entered, and what cannot be is told in `skipped`.
Entry open_path(const fs::path& path, const std::vector<fs::path>& left_out,
                std::vector<Message>& skipped);

Entry open_archive(const fs::path& file, std::vector<Message>& skipped);

// Version control, editors' settings and the like, but not the hidden files that formats use.
bool is_never_imported(std::string_view name);

// Both paths are absolute and normal.
bool lies_within(const fs::path& path, const fs::path& folder);

}  // namespace judge
