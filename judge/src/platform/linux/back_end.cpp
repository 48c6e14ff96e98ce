#include "platform/back_end.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cstdio>

#include "platform/this_process.h"

namespace judge {

Pipe make_pipe() {
    int ends[2];
    if (::pipe2(ends, O_CLOEXEC) != 0) throw_errno("system.call_failed", "pipe");
    return {Fd(ends[0]), Fd(ends[1])};
}

std::pair<Fd, Fd> make_sockets(int type) {
    int ends[2];
    if (::socketpair(AF_UNIX, type | SOCK_CLOEXEC, 0, ends) != 0) {
        throw_errno("system.call_failed", "socketpair");
    }
    return {Fd(ends[0]), Fd(ends[1])};
}

Fd make_memory_file(std::string_view content) {
    Fd file(::memfd_create("input", MFD_CLOEXEC | MFD_ALLOW_SEALING));
    if (!file) throw_errno("system.call_failed", "memfd_create");
    write_all(file.get(), content, "memfd");
    ::fcntl(file.get(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK | F_SEAL_SEAL);
    ::lseek(file.get(), 0, SEEK_SET);
    return file;
}

Fd make_output_file() {
    Fd file(::memfd_create("output", MFD_CLOEXEC));
    if (!file) throw_errno("system.call_failed", "memfd_create");
    return file;
}

bool confines_programs() {
    return true;
}

int lock_command(bool waits) {
    return waits ? F_OFD_SETLKW : F_OFD_SETLK;
}

bool rename_to_new_name(const fs::path& from, const fs::path& to) {
    return ::renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0;
}

}  // namespace judge
