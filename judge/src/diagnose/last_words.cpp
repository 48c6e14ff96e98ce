#include "diagnose/last_words.h"

#include <algorithm>

#include "base/text.h"

namespace judge {
namespace {

// From "java.lang.SomeException: why", and the like.
Reason exception_reason(std::string_view text, std::size_t line) {
    const std::string_view name = text.substr(0, text.find_first_of(": "));
    return {std::string(name.substr(name.find_last_of(".$") + 1)),
            quoted_cause(text_between(text, ": ", "\n")), line};
}

// From "std::vector<_Tp>::reference std::vector<_Tp>::back() [with ...", "vector::back".
std::string library_function(std::string_view signature) {
    std::string plain;
    int depth = 0;
    for (const char c : signature.substr(0, signature.find('('))) {
        if (c == '<' && !plain.ends_with("operator")) ++depth;
        if (depth == 0) plain += c;
        if (c == '>' && depth > 0) --depth;
    }
    plain.erase(0, plain.rfind(' ') + 1);
    for (const char* noise : {"std::", "__cxx11::", "basic_", "__debug::", "debug::"})
        plain = replace_all(plain, noise, "");
    return replace_all(plain, "_Rb_tree", "set/map");
}

// libstdc++ checks these only under _GLIBCXX_ASSERTIONS.
Reason library_assertion(std::string_view line) {
    const std::string function = library_function(text_between(line, ": ", ": Assertion '"));
    const std::string_view condition = text_between(line, "Assertion '", "' failed");
    if (contains(condition, "empty()")) {
        return {"OutOfBounds", Message("crash.empty_container", function)};
    }
    if (function.ends_with("operator[]")) {
        return {"OutOfBounds", Message("crash.container_index", function)};
    }
    if (contains(condition, "!= end()")) return {"OutOfBounds", Message("crash.at_end", function)};
    return {"AssertionFailed", Message("crash.precondition", function, condition)};
}

// libstdc++'s debug mode breaks its lines anywhere.
Reason debug_mode_complaint(std::string_view report) {
    const auto unbroken = [&](std::string_view start) {
        std::vector<std::string> words;
        for (const std::string_view word : split_words(text_between(report, start, "\n\n"))) {
            words.emplace_back(word);
        }
        return replace_all(join(words, " "), ":: ", "::");
    };
    const std::string function = library_function(unbroken("In function:"));
    const std::string error = unbroken("\nError: ");
    if (contains(error, "irreflexive")) {
        return {"UndefinedBehavior", Message("crash.not_strict", function)};
    }
    if (contains(error, "singular")) return {"UseAfterFree", Message("crash.stale_iterator")};
    if (contains(error, "out-of-bounds index")) {
        return {"OutOfBounds",
                Message("crash.with_size", Message("crash.container_index", function),
                        text_between(error, "index ", ","), text_between(error, "holds ", " "))};
    }
    if (contains(error, "empty container")) {
        return {"OutOfBounds", Message("crash.empty_container", function)};
    }
    if (contains(error, "dereference a past-the-end"))
        return {"OutOfBounds", Message("crash.reads_end")};
    if (contains(error, "erase from container with a past-the-end")) {
        return {"OutOfBounds", Message("crash.at_end", function)};
    }
    if (contains(error, "not partitioned") || contains(error, "not sorted")) {
        return {"UndefinedBehavior", Message("crash.not_sorted", function)};
    }
    return {contains(error, "iterator") ? "OutOfBounds" : "UndefinedBehavior", quoted_cause(error)};
}

std::optional<Reason> native_last_words(std::string_view errors, const Language& language) {
    constexpr std::string_view kThrown = "terminate called after throwing an instance of '";
    if (const auto report = from_last_line_with(errors, kThrown); !report.empty()) {
        return Reason{replace_all(text_between(report, kThrown, "'"), "std::", ""),
                      quoted_cause(text_between(report, "what():", "\n"))};
    }
    if (contains(errors, "\nObjects involved in the operation:")) {
        const std::string_view report = from_last_line_with(errors, "In function:");
        return debug_mode_complaint(report.empty() ? errors : report);
    }
    const std::string_view line = first_line_of(from_last_line_with(errors, "' failed."));
    if (contains(line, ": Assertion '")) return library_assertion(line);
    if (contains(line, ": Assertion `")) {
        return Reason{"AssertionFailed",
                      quoted_cause(text_between(line, "Assertion `", "' failed.")),
                      line_in_file(line, language.source_name)};
    }
    const std::string_view last = from_last_line_with(trim(errors), "");
    if (contains(last, "double free or corruption")) {
        return Reason{"DoubleFree", Message("crash.damaged_heap")};
    }
    if (contains(last, "double free")) return Reason{"DoubleFree", Message("crash.double_free")};
    if (contains(last, "(): invalid pointer")) {
        return Reason{"InvalidPointer", Message("crash.invalid_pointer")};
    }
    if (contains(last, "stack smashing") || contains(last, "buffer overflow detected")) {
        return Reason{"OutOfBounds", Message("crash.write_outside")};
    }
    for (const char* complaint : {"malloc", "free()", "realloc()", "corrupted "}) {
        if (contains(last, complaint)) return Reason{"SIGABRT", Message("crash.damaged_heap")};
    }
    return std::nullopt;
}

std::optional<Reason> jvm_last_words(std::string_view errors) {
    std::string_view report = from_last_line_with(errors, "Exception in thread \"");
    std::string_view exception = text_between(report, "\" ", "\n");
    if (exception.empty()) return std::nullopt;
    if (contains(report, "\nCaused by: ")) {
        report = from_last_line_with(report, "Caused by: ");
        exception = text_between(report, "Caused by: ", "\n");
    }
    for (const std::string_view line : split_lines(report)) {
        const std::string_view method = text_between(line, "\tat ", "(");
        const bool is_library =
            contains(method, "/") || method.starts_with("java.") || method.starts_with("kotlin.");
        if (!method.empty() && !is_library) {
            return exception_reason(exception, leading_number(text_between(line, ":", ")")));
        }
    }
    return exception_reason(exception, 0);
}

std::optional<Reason> python_last_words(std::string_view errors, const Language& language) {
    const std::string frame = language.source_name + "\", line ";
    const std::string_view report = from_last_line_with(errors, frame);
    for (const std::string_view line : split_lines(report)) {
        if (!line.empty() && !is_space(line.front())) {
            return exception_reason(line, leading_number(text_between(report, frame, "\n")));
        }
    }
    return std::nullopt;
}

std::optional<Reason> node_last_words(std::string_view errors, const Language& language) {
    // node points at the source with carets, and then prints the error and its stack.
    const std::string_view report = from_last_line_with(errors, "^\n");
    for (const std::string_view line : split_lines(report)) {
        if (!line.substr(0, line.find_first_of(": ")).ends_with("Error")) continue;
        const std::size_t in_stack = line_in_file(report, language.source_name);
        return exception_reason(
            line, in_stack != 0 ? in_stack : line_in_file(errors, language.source_name));
    }
    return std::nullopt;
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

}  // namespace

std::optional<Reason> read_last_words(std::string_view errors, const Language& language) {
    switch (language.family) {
        case Family::kC:
        case Family::kCpp: return native_last_words(errors, language);
        case Family::kJava:
        case Family::kKotlin: return jvm_last_words(errors);
        case Family::kPython: return python_last_words(errors, language);
        case Family::kNode: return node_last_words(errors, language);
        case Family::kRust: return rust_last_words(errors, language);
        case Family::kOther: break;
    }
    return std::nullopt;
}

}  // namespace judge
