#include "diagnose/crash.h"

#include <csignal>

#include "diagnose/by_language.h"
#include "platform/signals.h"

namespace judge {
namespace {

Reason reason_of_signal(int signal) {
    switch (signal) {
        case SIGSEGV: return {"Segfault", Message("crash.segfault")};
        case SIGFPE: return {"DivisionByZero", Message("crash.sigfpe")};
        case SIGABRT: return {"SIGABRT", Message("crash.abort")};
        case SIGILL: return {"SIGILL", Message("crash.trap")};
        case SIGTRAP: return {"SIGTRAP", Message("crash.arm_trap")};
        default: return {signal_name(signal), Message("crash.signal", signal)};
    }
}

void name_missing_package(Reason& reason) {
    const std::string& cause = reason.cause.text();
    if (!cause.starts_with("No module named '") && !cause.starts_with("Cannot find module '"))
        return;
    reason.cause = Message("crash.no_package", reason.cause);
}

}  // namespace

Note explain_crash(const RunResult& run, const Language& language, const std::string& shown) {
    // C and C++ abort after their last words; other text on stderr is the program's own.
    const bool may_have_spoken =
        run.signal == SIGABRT || (run.signal == 0 && !language.is_c_or_cpp());
    if (may_have_spoken) {
        if (auto reason = read_last_words(run.errors, language)) {
            name_missing_package(*reason);
            return note_of(*reason, shown);
        }
    }
    if (run.signal != 0) return note_of(reason_of_signal(run.signal), shown);
    return note_of({"NZEC", Message("crash.exit_status", run.exit_code)}, shown);
}

}  // namespace judge
