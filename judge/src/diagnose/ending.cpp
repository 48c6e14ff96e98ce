#include "diagnose/ending.h"

#include <csignal>

#include "base/text.h"
#include "diagnose/last_words.h"

namespace judge {
namespace {

bool has_uncaught_exception(const RunResult& run) {
    if (contains(run.errors, "Exception in thread") || contains(run.errors, "' panicked at ")) {
        return true;
    }
    if (run.exit_code == 0) return false;
    for (const char* sign : {"Traceback (most recent call last)", "\n    at ", "\nNode.js v",
                             "--trace-uncaught", "panicked at ", "Error: Could not find or load"}) {
        if (contains(run.errors, sign)) return true;
    }
    return false;
}

bool is_rust_assertion(const Reason& reason, const std::string& source) {
    const auto lines = split_lines(source);
    const std::string& cause = reason.cause.text();
    const bool is_accident = cause.starts_with("called `") || cause.starts_with("index out of") ||
                             cause.starts_with("attempt to");
    return !is_accident && reason.line - 1 < lines.size() &&
           contains(lines[reason.line - 1], "assert");
}

// require() and check()
bool is_kotlin_assertion(const Reason& reason) {
    return reason.cause.text() == "Failed requirement." || reason.cause.text() == "Check failed.";
}

}  // namespace

Ending read_ending(const RunResult& run, const Language& language,
                   const std::function<std::string()>& source) {
    if (run.stop != Stop::kNone) return Ending::kBroke;
    if (run.signal == SIGABRT && language.is_c_or_cpp()) {
        const bool is_own =
            contains(run.errors, ": Assertion `") || !read_last_words(run.errors, language);
        return is_own ? Ending::kAsserted : Ending::kBroke;
    }
    if (run.signal != 0) return Ending::kBroke;
    if (language.is_c_or_cpp() || run.errors.empty()) return Ending::kExited;
    if (!has_uncaught_exception(run)) {
        // console.assert only complains.
        const bool complained =
            language.family == Family::kNode && contains("\n" + run.errors, "\nAssertion failed");
        return complained ? Ending::kAsserted : Ending::kExited;
    }
    const auto reason = read_last_words(run.errors, language);
    if (!reason) return contains(run.errors, "AssertionError") ? Ending::kAsserted : Ending::kBroke;
    const bool is_assertion =
        reason->name == "AssertionError" || is_kotlin_assertion(*reason) ||
        (language.family == Family::kRust && is_rust_assertion(*reason, source()));
    return is_assertion ? Ending::kAsserted : Ending::kBroke;
}

}  // namespace judge
