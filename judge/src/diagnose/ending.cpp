#include "diagnose/ending.h"

#include <csignal>

#include "base/text.h"
#include "diagnose/by_language.h"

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

// require() and check()
bool is_kotlin_assertion(const Reason& reason) {
    return reason.cause.text() == "Failed requirement." || reason.cause.text() == "Check failed.";
}

}  // namespace

Ending read_ending(const RunResult& run, const Language& language,
                   const std::function<std::string()>& source) {
    if (run.stop != Stop::kNone) return Ending::kBroke;
    if (run.signal == SIGABRT && language.is_c_or_cpp()) {
        const bool is_deliberate =
            contains(run.errors, ": Assertion `") || !read_last_words(run.errors, language);
        return is_deliberate ? Ending::kAsserted : Ending::kBroke;
    }
    if (run.signal != 0) return Ending::kBroke;
    if (language.is_c_or_cpp() || run.errors.empty()) return Ending::kExited;
    const LanguageDiagnoses& own = diagnoses_for(language);
    if (!has_uncaught_exception(run)) {
        const bool complained =
            !own.assertion_complaint.empty() &&
            contains("\n" + run.errors, "\n" + std::string(own.assertion_complaint));
        return complained ? Ending::kAsserted : Ending::kExited;
    }
    const auto reason = read_last_words(run.errors, language);
    if (!reason) return contains(run.errors, "AssertionError") ? Ending::kAsserted : Ending::kBroke;
    const bool is_assertion = reason->name == "AssertionError" || is_kotlin_assertion(*reason) ||
                              (own.is_assertion != nullptr && own.is_assertion(*reason, source()));
    return is_assertion ? Ending::kAsserted : Ending::kBroke;
}

}  // namespace judge
