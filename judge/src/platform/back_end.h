#pragma once

#include "base/fd.h"

// What linux/ does with the kernel's own calls, and portable/ with POSIX alone. Each also defines
// base/fd.h's pipes and nameless files, and `confines_programs`.
namespace judge {

// `type` is socketpair's.
std::pair<Fd, Fd> make_sockets(int type);

// fcntl's command to take a lock on a file.
int lock_command(bool waits);

// In one step. False if `to` exists, or the file system cannot do it.
bool rename_to_new_name(const fs::path& from, const fs::path& to);

}  // namespace judge
