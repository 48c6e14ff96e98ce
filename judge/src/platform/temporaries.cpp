#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <set>

#include "base/files.h"
#include "base/text.h"
#include "platform/back_end.h"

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
    if (rename_to_new_name(temporary_, destination_)) {
        temporary_.clear();
        file_.close();
        return true;
    }
    // WSL's Windows drives and NFS cannot do that.
    struct stat existing {};
    if (::lstat(destination_.c_str(), &existing) == 0) return false;
    replace();
    return true;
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

}  // namespace judge
