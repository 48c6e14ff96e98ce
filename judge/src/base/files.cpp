#include "base/files.h"

#include <algorithm>
#include <cstdlib>

#include "base/text.h"

namespace judge {

std::string read_file(const fs::path& path, Bytes limit) {
    FileReader reader(path);
    if (reader.size() > limit) {
        throw Error("file.too_large", path, reader.size().count, limit.count);
    }
    return read_all(reader);
}

std::string read_head(const fs::path& path, Bytes count) {
    const Fd file = open_for_reading(path);
    std::string head(count.count, '\0');
    head.resize(read_some(file.get(), head, path).size());
    return head;
}

void replace_file(const fs::path& path, std::string_view content) {
    PendingFile file(path);
    file.write(content);
    file.replace();
}

bool create_file(const fs::path& path, std::string_view content) {
    PendingFile file(path);
    file.write(content);
    return file.create();
}

void make_folders(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) throw Error("file.cannot_write", folder, error.message());
}

bool is_file(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

bool is_folder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

bool is_within(const fs::path& path, const fs::path& folder) {
    return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
           folder.end();
}

fs::path real_place(const fs::path& path) {
    std::error_code error;
    const fs::path real = fs::weakly_canonical(path, error);
    return error ? path.lexically_normal() : real;
}

bool is_dangling(const fs::path& path) {
    std::error_code ignored;
    return fs::is_symlink(path, ignored) && !fs::exists(path, ignored);
}

void refuse_dangling(const fs::path& path) {
    if (is_dangling(path)) throw Error("file.dangling", path, fs::read_symlink(path).string());
}

fs::path behind_link(const fs::path& path) {
    if (std::error_code missing; !fs::is_symlink(path, missing)) return path;
    refuse_dangling(path);
    if (!is_file(path)) throw Error("file.not_regular", path);
    return fs::canonical(path);
}

std::vector<FolderEntry> list_folder(const fs::path& folder) {
    std::error_code error;
    std::vector<FolderEntry> entries;
    for (fs::directory_iterator it(folder, error); !error && it != end(it); it.increment(error)) {
        std::error_code dangling;
        entries.push_back(
            {it->path().filename().string(), it->is_directory(dangling), it->is_symlink(dangling)});
    }
    if (error && error != std::errc::no_such_file_or_directory) {
        throw Error("file.cannot_read", folder, error.message());
    }
    std::sort(entries.begin(), entries.end(),
              [](const auto& a, const auto& b) { return natural_less(a.name, b.name); });
    return entries;
}

std::string environment_variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

}  // namespace judge
