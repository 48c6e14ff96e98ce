#include "base/fd.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "platform/back_end.h"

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

Fd open_or_make(const fs::path& path, int flags) {
    Fd file(::open(path.c_str(), flags | O_CREAT | O_CLOEXEC, 0666));
    if (!file) throw_errno("file.cannot_write", path);
    return file;
}

bool set_lock(const Fd& file, int command, short type) {
    struct flock whole {};
    whole.l_type = type;
    return ::fcntl(file.get(), command, &whole) == 0;
}

}  // namespace

void Fd::close() {
    if (descriptor_ >= 0) ::close(std::exchange(descriptor_, -1));
}

std::pair<Fd, Fd> make_packet_sockets() {
    return make_sockets(SOCK_SEQPACKET);
}

void send_packet(int socket, std::string_view packet) {
    ::send(socket, packet.data(), packet.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
}

void allow_quick_rebinding(int socket) {
    const int yes = 1;
    ::setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
}

Fd open_for_reading(const fs::path& path) {
    Bytes size;
    return open_regular_file(path, size);
}

Fd open_stream(const fs::path& path) {
    Fd file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file) throw_errno("file.cannot_read", path);
    return file;
}

Fd open_for_writing(const fs::path& path) {
    return open_or_make(path, O_WRONLY | O_TRUNC);
}

Fd open_for_appending(const fs::path& path) {
    return open_or_make(path, O_WRONLY | O_APPEND);
}

Fd open_for_updating(const fs::path& path) {
    return open_or_make(path, O_RDWR);
}

Fd open_afresh(const fs::path& path) {
    ::unlink(path.c_str());
    return open_for_writing(path);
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

void lock_shared(const Fd& file) {
    set_lock(file, lock_command(true), F_RDLCK);
}

bool lock_alone(const Fd& file) {
    return set_lock(file, lock_command(false), F_WRLCK);
}

void replace_content(const Fd& file, std::string_view content) {
    const auto size = static_cast<ssize_t>(content.size());
    if ((size > 0 && ::pwrite(file.get(), content.data(), size, 0) != size) ||
        ::ftruncate(file.get(), size) != 0 || ::lseek(file.get(), 0, SEEK_SET) != 0) {
        throw_errno("file.cannot_write", "memfd");
    }
}

Bytes size_of(const Fd& file) {
    struct stat status {};
    if (::fstat(file.get(), &status) != 0) throw_errno("system.call_failed", "fstat");
    return {static_cast<std::uint64_t>(status.st_size)};
}

std::string_view read_at(const Fd& file, Bytes offset, std::span<char> buffer) {
    const ssize_t count = ::pread(file.get(), buffer.data(), buffer.size(), offset.count);
    return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
}

void write_at(const Fd& file, Bytes offset, std::string_view bytes) {
    (void)!::pwrite(file.get(), bytes.data(), bytes.size(), offset.count);
}

std::string_view read_some(int descriptor, std::span<char> buffer, const fs::path& name) {
    for (;;) {
        const ssize_t count = ::read(descriptor, buffer.data(), buffer.size());
        if (count >= 0) return {buffer.data(), static_cast<std::size_t>(count)};
        if (errno != EINTR) throw_errno("file.cannot_read", name);
    }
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
    return read_some(file_.get(), {buffer_.get(), capacity_}, path_);
}

}  // namespace judge
