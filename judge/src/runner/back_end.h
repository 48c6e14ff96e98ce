#pragma once

#include <sys/types.h>

#include "runner/job.h"

// What linux/ does with the kernel's own means, and portable/ with POSIX alone.
namespace judge::runner {

enum class Guests { kSolutions, kCompilers, kForkServers };

// Readies the runner itself, and tells `hello` what it can enforce and count.
void set_up_back_end(Guests guests, Hello& hello);

// The child's id, or -1 with the cause in `reply`.
pid_t start_program(const Job& job, Reply& reply);

// Has bytes to read after a SIGCHLD. Reading it never waits.
int child_events();

// Readable while a program waits to hear whether it may fork, or send a signal. It may be -1.
int questions();
// Says whether it has let `may_fork` fork.
bool answer_question(pid_t may_fork);

std::uint64_t write_calls_since_last_asked();

// The runner may do these, though its programs may not.
void kill_outright(pid_t process_or_group);
void make_accessible(int parent, const char* folder);

}  // namespace judge::runner
