#include "platform/back_end.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cstdlib>

#include "platform/file_system.h"
#include "platform/this_process.h"

namespace judge {
namespace {

// Another thread may start a process just before this. A runner closes what it gets that way.
Fd closing_on_exec(int descriptor) {
    ::fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    return Fd(descriptor);
}

struct NamelessFile {
    Fd for_updating;
    Fd for_reading;
};

NamelessFile make_nameless_file() {
    for (const fs::path& place : temporary_places()) {
        std::string name = place / "judge-XXXXXX";
        Fd made = closing_on_exec(::mkstemp(name.data()));
        if (!made) continue;
        Fd for_reading(::open(name.c_str(), O_RDONLY | O_CLOEXEC));
        ::unlink(name.c_str());
        if (for_reading) return {std::move(made), std::move(for_reading)};
    }
    throw_errno("file.cannot_write", temporary_places().front());
}

}  // namespace

Pipe make_pipe() {
    int ends[2];
    if (::pipe(ends) != 0) throw_errno("system.call_failed", "pipe");
    return {closing_on_exec(ends[0]), closing_on_exec(ends[1])};
}

std::pair<Fd, Fd> make_sockets(int type) {
    int ends[2];
    if (::socketpair(AF_UNIX, type, 0, ends) != 0) throw_errno("system.call_failed", "socketpair");
    return {closing_on_exec(ends[0]), closing_on_exec(ends[1])};
}

Fd make_memory_file(std::string_view content) {
    NamelessFile file = make_nameless_file();
    write_all(file.for_updating.get(), content, temporary_places().front());
    return std::move(file.for_reading);
}

Fd make_output_file() {
    return make_nameless_file().for_updating;
}

bool confines_programs() {
    return false;
}

// These locks are a process's, not a descriptor's. That will do, since a judge opens one cache.
int lock_command(bool waits) {
    return waits ? F_SETLKW : F_SETLK;
}

bool rename_to_new_name(const fs::path& from, const fs::path& to) {
    if (::link(from.c_str(), to.c_str()) != 0) return false;
    ::unlink(from.c_str());
    return true;
}

}  // namespace judge
