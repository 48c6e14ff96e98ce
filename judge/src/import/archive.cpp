#include <unzip.h>

#include <algorithm>
#include <map>
#include <memory>

#include "base/text.h"
#include "base/unicode.h"
#include "import/entry.h"

namespace judge {
namespace {

constexpr std::uint64_t kMostArchiveEntries = 200'000;
constexpr Bytes kLargestUnpackedArchive = megabytes(2048);
constexpr std::size_t kLongestArchivePath = 4096;

using Zip = std::shared_ptr<void>;

struct ArchiveFolder {
    std::map<std::string, std::unique_ptr<ArchiveFolder>> folders;
    std::vector<Entry> files;
};

// Never reads past `size`, which the limits were checked against, even if the archive lied.
std::string unpack(const Zip& zip, unz64_file_pos place, Bytes size, const fs::path& path) {
    if (unzGoToFilePos64(zip.get(), &place) != UNZ_OK || unzOpenCurrentFile(zip.get()) != UNZ_OK) {
        throw Error("import.broken_archive", path);
    }
    std::string bytes(size.count, '\0');
    const int length = unzReadCurrentFile(zip.get(), bytes.data(), bytes.size());
    const bool checksum_matches = unzCloseCurrentFile(zip.get()) == UNZ_OK;
    if (length != static_cast<int>(size.count) || !checksum_matches) {
        throw Error("import.broken_archive", path);
    }
    return bytes;
}

// Korean Windows writes names in CP949, and some of its tools part them with backslashes.
std::string archived_name(std::string name, const fs::path& archive) {
    if (valid_utf8_length(name) < name.size()) {
        try {
            name = trim(decode_text(name, archive, TextKind::kSource));
        } catch (const Error&) {
            name = escaped(name);
        }
    }
    return composed(replace_all(name, "\\", "/"));
}

void add_archived_file(const Zip& zip, const unz_file_info64& info, const std::string& name,
                       const fs::path& archive, ArchiveFolder& root) {
    std::vector<std::string_view> parts = split(name, '/');
    if (name.starts_with('/') || std::find(parts.begin(), parts.end(), "..") != parts.end()) {
        throw Error("import.escaping_path", archive, name);
    }
    std::erase_if(parts, [](std::string_view part) { return part.empty() || part == "."; });
    if (parts.empty() || name.ends_with('/')) return;
    if (std::any_of(parts.begin(), parts.end(), is_never_imported)) return;
    const fs::path path = archive / name;
    if (parts.size() > kDeepestImportedFolder) {
        throw Error("import.too_deep", path, kDeepestImportedFolder);
    }
    const bool is_link = info.external_fa >> 28 == 0xA;  // the type in a Unix mode
    if (is_link) throw Error("import.archived_link", path);
    if ((info.flag & 1) != 0) throw Error("import.encrypted", path);

    ArchiveFolder* folder = &root;
    for (std::size_t i = 0; i + 1 < parts.size(); ++i) {
        auto& inner = folder->folders[std::string(parts[i])];
        if (!inner) inner = std::make_unique<ArchiveFolder>();
        folder = inner.get();
    }
    unz64_file_pos place{};
    unzGetFilePos64(zip.get(), &place);
    const Bytes size{info.uncompressed_size};
    const auto read = [zip, place, size, shown = path.string()](Bytes limit) {
        if (size > limit) throw Error("file.too_large", fs::path(shown), size.count, limit.count);
        return unpack(zip, place, size, shown);
    };
    folder->files.push_back({.name = std::string(parts.back()), .path = path, .read = read});
}

Entry as_entry(ArchiveFolder& folder, const std::string& name, const fs::path& path) {
    Entry entry{.name = name, .path = path, .is_folder = true, .children = std::move(folder.files)};
    for (auto& [inner_name, inner] : folder.folders) {
        entry.children.push_back(as_entry(*inner, inner_name, path / inner_name));
    }
    std::sort(entry.children.begin(), entry.children.end(),
              [](const Entry& a, const Entry& b) { return natural_less(a.name, b.name); });
    return entry;
}

}  // namespace

Entry open_archive(const fs::path& file, std::vector<Message>& skipped) {
    open_for_reading(file);  // says why, where minizip would not, and refuses a FIFO
    void* const opened = unzOpen64(file.c_str());
    if (opened == nullptr) throw Error("import.broken_archive", file);
    const Zip zip(opened, unzClose);

    ArchiveFolder root;
    std::uint64_t count = 0;
    std::uint64_t room = kLargestUnpackedArchive.count;
    std::string name(kLongestArchivePath, '\0');
    for (int state = unzGoToFirstFile(opened); state != UNZ_END_OF_LIST_OF_FILE;
         state = unzGoToNextFile(opened)) {
        unz_file_info64 info{};
        if (state != UNZ_OK || unzGetCurrentFileInfo64(opened, &info, name.data(), name.size(),
                                                       nullptr, 0, nullptr, 0) != UNZ_OK) {
            throw Error("import.broken_archive", file);
        }
        if (++count > kMostArchiveEntries || info.uncompressed_size > room) {
            throw Error("import.huge_archive", file, with_commas(kMostArchiveEntries),
                        with_commas(kLargestUnpackedArchive.count >> 20));
        }
        room -= info.uncompressed_size;
        try {
            add_archived_file(zip, info, archived_name(name.substr(0, info.size_filename), file),
                              file, root);
        } catch (const Error& error) {
            skipped.push_back(error.message());
        }
    }
    return as_entry(root, composed(file.stem().native()), file);
}

}  // namespace judge
