#include "base/fd.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

namespace judge {
namespace {

Fd open_regular_file(const fs::path& path, Bytes& size) {
    Fd file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    struct stat status {};
    if (!file || ::fstat(file.get(), &status) != 0) throw_errno("file.cannot_read", path);
    if (!S_ISREG(status.st_mode)) throw Error("file.not_regular", path);
    size = {static_cast<std::uint64_t>(status.st_size)};
    return file;
}

}  // namespace

void Fd::close() {
    if (descriptor_ >= 0) ::close(std::exchange(descriptor_, -1));
}

Pipe make_pipe() {
    int ends[2];
    if (::pipe2(ends, O_CLOEXEC) != 0) throw_errno("system.call_failed", "pipe");
    return {Fd(ends[0]), Fd(ends[1])};
}

Fd open_for_reading(const fs::path& path) {
    Bytes size;
    return open_regular_file(path, size);
}

Fd open_for_writing(const fs::path& path) {
    Fd file(::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
    if (!file) throw_errno("file.cannot_write", path);
    return file;
}

Fd lock_folder(const fs::path& folder) {
    Fd lock(::open(folder.c_str(), O_RDONLY | O_CLOEXEC));
    while (::flock(lock.get(), LOCK_EX) != 0 && errno == EINTR) continue;
    return lock;
}

Fd try_lock_folder(const fs::path& folder) {
    Fd lock(::open(folder.c_str(), O_RDONLY | O_CLOEXEC));
    if (::flock(lock.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) lock.close();
    return lock;
}

Fd make_memory_file(std::string_view content) {
    Fd file(::memfd_create("input", MFD_CLOEXEC | MFD_ALLOW_SEALING));
    if (!file) throw_errno("system.call_failed", "memfd_create");
    write_all(file.get(), content, "memfd");
    ::fcntl(file.get(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK | F_SEAL_SEAL);
    ::lseek(file.get(), 0, SEEK_SET);
    return file;
}

Bytes size_of(const Fd& file) {
    struct stat status {};
    if (::fstat(file.get(), &status) != 0) throw_errno("system.call_failed", "fstat");
    return {static_cast<std::uint64_t>(status.st_size)};
}

void write_all(int descriptor, std::string_view bytes, const fs::path& name) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) throw_errno("file.cannot_write", name);
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
}

FileReader::FileReader(fs::path path) : path_(std::move(path)) {
    file_ = open_regular_file(path_, size_);
    capacity_ = std::clamp<std::size_t>(size_.count, 512, kilobytes(64).count);
    buffer_ = std::make_unique_for_overwrite<char[]>(capacity_);
}

std::string_view FileReader::next() {
    for (;;) {
        const ssize_t count = ::read(file_.get(), buffer_.get(), capacity_);
        if (count >= 0) return {buffer_.get(), static_cast<std::size_t>(count)};
        if (errno != EINTR) throw_errno("file.cannot_read", path_);
    }
}

}  // namespace judge
