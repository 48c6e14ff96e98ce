#include "base/text.h"
#include "diagnose/by_language.h"

namespace judge {
namespace {

Suspects rust_writers(const SourceReview& review, const IoLoad& /*load*/) {
    return {{review.places_of({"println", "!"}), "hint.rust_println"},
            {review.places_of({"print", "!"}), "hint.rust_println"},
            {review.places_of({"writeln", "!"}), "hint.rust_println"},
            {review.places_of({"flush", "("}), "hint.flush"}};
}

std::optional<Reason> rust_last_words(std::string_view errors, const Language& language) {
    if (contains(errors, "has overflowed its stack")) {
        return Reason{"Segfault", Message("crash.stack_overflow")};
    }
    const std::string_view report = from_last_line_with(errors, "panicked at ");
    if (report.empty()) return std::nullopt;
    // Before Rust 1.73 the message stood in quotes, ahead of the place.
    const std::string_view cause = contains(report, "panicked at '")
                                       ? text_between(report, "panicked at '", "', ")
                                       : text_between(report, "\n", "\n");
    return Reason{"panic", quoted_cause(cause), line_in_file(report, language.source_name)};
}

bool is_rust_assertion(const Reason& reason, const std::string& source) {
    const auto lines = split_lines(source);
    const std::string& cause = reason.cause.text();
    const bool is_accident = cause.starts_with("called `") || cause.starts_with("index out of") ||
                             cause.starts_with("attempt to");
    return !is_accident && reason.line - 1 < lines.size() &&
           contains(lines[reason.line - 1], "assert");
}

}  // namespace

const LanguageDiagnoses kForRust{.slow_writers = rust_writers,
                                 .last_words = rust_last_words,
                                 .is_assertion = is_rust_assertion,
                                 .always_flushes = true};

}  // namespace judge
