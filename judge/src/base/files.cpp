#include "base/files.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <set>

#include "base/text.h"

namespace judge {
namespace {

// The process that made .judge-PID-N.tmp. None for any other name.
std::optional<pid_t> writer_of(std::string_view name) {
    if (!name.starts_with(".judge-") || !name.ends_with(".tmp")) return std::nullopt;
    const auto parts = split(name.substr(0, name.size() - 4), '-');
    if (parts.size() != 3 || !parse_integer(parts[2])) return std::nullopt;
    const auto process = static_cast<pid_t>(parse_integer(parts[1]).value_or(0));
    return process > 0 ? std::optional(process) : std::nullopt;
}

// The number tells of a writer that has yet to take its lock, and the lock of one whose number
// means nothing here, as in another container.
bool is_being_written(const fs::path& temporary, pid_t writer) {
    if (writer != ::getpid() && (::kill(writer, 0) == 0 || errno != ESRCH)) return true;
    const Fd file(::open(temporary.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOFOLLOW));
    return file && ::flock(file.get(), LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

void sweep_once(const fs::path& folder) {
    static std::mutex mutex;
    static std::set<std::string> swept;
    const std::lock_guard lock(mutex);
    if (swept.insert(folder.native()).second) remove_stale_temporaries(folder);
}

}  // namespace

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
    const ssize_t length = ::read(file.get(), head.data(), head.size());
    if (length < 0) throw_errno("file.cannot_read", path);
    head.resize(static_cast<std::size_t>(length));
    return head;
}

PendingFile::PendingFile(fs::path destination) : destination_(std::move(destination)) {
    static std::atomic<unsigned> serial;
    const fs::path folder = destination_.parent_path();
    if (!folder.empty()) make_folders(folder);
    sweep_once(folder.empty() ? "." : folder);
    do {
        temporary_ = folder / (".judge-" + std::to_string(::getpid()) + "-" +
                               std::to_string(serial++) + ".tmp");
        file_ = Fd(::open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    } while (!file_ && errno == EEXIST);
    if (!file_) throw_errno("file.cannot_write", destination_);
    ::flock(file_.get(), LOCK_EX | LOCK_NB);
}

PendingFile::~PendingFile() {
    if (!temporary_.empty()) ::unlink(temporary_.c_str());
}

void PendingFile::write(std::string_view bytes) {
    write_all(file_.get(), bytes, destination_);
}

void PendingFile::replace() {
    struct stat old {};
    if (::stat(destination_.c_str(), &old) == 0) ::fchmod(file_.get(), old.st_mode & 0777);
    if (::rename(temporary_.c_str(), destination_.c_str()) != 0) {
        throw_errno("file.cannot_write", destination_);
    }
    temporary_.clear();
    file_.close();
}

bool PendingFile::create() {
    if (::renameat2(AT_FDCWD, temporary_.c_str(), AT_FDCWD, destination_.c_str(),
                    RENAME_NOREPLACE) == 0) {
        temporary_.clear();
        file_.close();
        return true;
    }
    // WSL's Windows drives and NFS lack RENAME_NOREPLACE.
    struct stat existing {};
    if (::lstat(destination_.c_str(), &existing) == 0) return false;
    replace();
    return true;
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

void remove_stale_temporaries(const fs::path& folder) {
    DIR* const listing = ::opendir(folder.c_str());
    if (listing == nullptr) return;
    while (const dirent* const entry = ::readdir(listing)) {
        const auto writer = writer_of(entry->d_name);
        if (writer && !is_being_written(folder / entry->d_name, *writer)) {
            ::unlinkat(::dirfd(listing), entry->d_name, 0);
        }
    }
    ::closedir(listing);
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

TemporaryFolder::TemporaryFolder(const fs::path& parent) {
    std::string name = (parent / "judge-XXXXXX").string();
    if (::mkdtemp(name.data()) == nullptr) throw_errno("file.cannot_write", parent);
    path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
    if (::rmdir(path_.c_str()) == 0) return;
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

std::string environment_variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

}  // namespace judge
