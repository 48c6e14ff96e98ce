#include "diagnose/native_last_words.h"

#include "base/text.h"

namespace judge {
namespace {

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

}  // namespace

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

}  // namespace judge
