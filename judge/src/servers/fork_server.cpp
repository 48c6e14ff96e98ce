// Linked into a C or C++ program. It holds the program before its first constructor, and lets a
// fork of it go on from there for each input.

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include <csignal>

#include "servers/protocol.h"
#include "servers/rewind.h"
#include "servers/system_call.h"

// NOLINTNEXTLINE(readability-identifier-naming): a name for fork that no solution takes
extern "C" int __fork();

namespace judge::servers {

[[gnu::weak]] bool start_tracing();

namespace {

[[noreturn]] void give_up() {
    for (;;) system_call(SYS_exit_group, 1);
}

// Moves the socket out of the way of what the program prints to standard error.
long take_control_socket() {
    const long control = system_call(SYS_dup, kControlSocket);
    system_call(SYS_close, kControlSocket);
    if (system_call(SYS_openat, AT_FDCWD, "/dev/null", O_WRONLY) != kControlSocket) give_up();
    return control;
}

Outcome outcome_of(long child) {
    int status = 0;
    rusage usage{};
    if (system_call(SYS_wait4, child, &status, 0, &usage) != child) give_up();
    return {.wait_status = status,
            .cpu_us = (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1'000'000 +
                      usage.ru_utime.tv_usec + usage.ru_stime.tv_usec - take_reported_cpu_us(),
            .memory_bytes = usage.ru_maxrss * 1024};
}

// Returns only in a child.
void serve() {
    if (start_tracing != nullptr && !start_tracing()) give_up();
    system_call(SYS_close, kTraceFile);
    const long control = take_control_socket();
    prepare_rewinding();
    char byte = 0;
    system_call(SYS_write, control, &byte, 1);
    while (system_call(SYS_read, control, &byte, 1) == 1) {
        const long child = __fork();
        if (child < 0) break;
        if (child == 0) {
            system_call(SYS_prctl, PR_SET_PDEATHSIG, SIGKILL);
            offer_rewinding(control);
            return;
        }
        const Outcome outcome = outcome_of(child);
        system_call(SYS_write, control, &outcome, sizeof outcome);
    }
    give_up();
}

[[gnu::used, gnu::section(".preinit_array")]] void (*const kBeforeConstructors)() = serve;

}  // namespace
}  // namespace judge::servers
