#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/fd.h"

// Files and folders. platform/ defines the temporary ones.
namespace judge {

// The bytes as they are. For what a person saved, use read_text (base/decode.h).
std::string read_file(const fs::path& path, Bytes limit);

// The first `count` bytes, or all of a shorter file.
std::string read_head(const fs::path& path, Bytes count);

// Written under a temporary name beside its destination, and renamed when whole.
// Missing folders are made, and what a killed writer left in the folder is removed.
// A link is itself replaced, since a confined compiler can plant one in its build folder:
// for a user's file, write to behind_link(path).
class PendingFile {
  public:
    explicit PendingFile(fs::path destination);
    PendingFile(const PendingFile&) = delete;
    PendingFile& operator=(const PendingFile&) = delete;
    ~PendingFile();

    void write(std::string_view bytes);
    void replace();
    // False if the destination exists; it is then left alone.
    bool create();

  private:
    fs::path destination_;
    fs::path temporary_;
    Fd file_;
};

void replace_file(const fs::path& path, std::string_view content);

// False if the file exists; it is then left alone.
bool create_file(const fs::path& path, std::string_view content);

// Removes the temporaries of every PendingFile whose process has gone. Never throws.
void remove_stale_temporaries(const fs::path& folder);

void make_folders(const fs::path& folder);

// Unlike their std::filesystem namesakes, these answer false for a path that cannot be examined.
bool is_file(const fs::path& path);
bool is_folder(const fs::path& path);

// By their names alone. A folder is within itself.
bool is_within(const fs::path& path, const fs::path& folder);

// With every link resolved, as far as the path exists.
fs::path real_place(const fs::path& path);

// A link that leads to nothing, or round in a circle.
bool is_dangling(const fs::path& path);
void refuse_dangling(const fs::path& path);

// `path`, or the file that it is a link to. Throws if that is no ordinary file.
fs::path behind_link(const fs::path& path);

struct FolderEntry {
    std::string name;
    bool is_folder = false;  // or a link to one
    bool is_link = false;
};

// In natural order. Empty if the folder does not exist.
std::vector<FolderEntry> list_folder(const fs::path& folder);

// A fresh private folder, removed with all that it holds.
class TemporaryFolder {
  public:
    explicit TemporaryFolder(const fs::path& parent = fs::temp_directory_path());
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    const fs::path& path() const { return path_; }

  private:
    fs::path path_;
};

// Empty if the variable is not set.
std::string environment_variable(const char* name);

}  // namespace judge
