#pragma once

#include <optional>

#include "diagnose/braces.h"
#include "diagnose/notes.h"
#include "diagnose/reason.h"

namespace judge {

// Tokens that may be why reading or writing is slow, and the advice on them.
struct Suspect {
    std::vector<std::size_t> places;
    MessageId<0> hint;
};

using Suspects = std::vector<Suspect>;

// Below this many calls, the slowest reader still takes only a few hundredths of a second.
inline constexpr std::uint64_t kManyLines = 10'000;
inline constexpr std::uint64_t kManyWords = 50'000;

// Java's comments and literals are near enough to those of Kotlin, JavaScript and Rust.
inline SourceTokens tokens_as_in_java(std::string_view source) {
    return {source, Syntax::kJava};
}

// What differs between families of languages. A hook that is null has nothing to say.
struct LanguageDiagnoses {
    SourceTokens (*tokens_of)(std::string_view source) = tokens_as_in_java;
    // Whether a token stands in a loop, a macro, or a function other than main.
    bool (*may_repeat)(const SourceReview&, std::size_t at) = may_repeat_by_braces;
    // Whether it stands under a condition, or in a function that nothing calls.
    bool (*may_not_run)(const SourceReview&, std::size_t at) = may_not_run_by_braces;

    // What works on a desk but not on BOJ.
    void (*note_habits)(SourceReview&, std::string_view compiler_output) = nullptr;
    void (*note_input_misuse)(SourceReview&) = nullptr;
    Suspects (*slow_readers)(const SourceReview&, const IoLoad&) = nullptr;
    Suspects (*slow_writers)(const SourceReview&, const IoLoad&) = nullptr;

    // What the runtime prints as a program dies: an uncaught exception, a panic, a failed
    // assertion, or the C library's complaint about the heap.
    std::optional<Reason> (*last_words)(std::string_view errors, const Language&) = nullptr;
    // For assertions that can bring any message.
    bool (*is_assertion)(const Reason&, const std::string& source) = nullptr;
    // The start of a line from an assertion that only complains.
    std::string_view assertion_complaint;

    bool takes_odd_spaces = false;  // a no-break space is a space
    bool always_flushes = false;    // any buffered output needs it, so it is no sign of a dialogue
};

// Each is in a file for_NAME.cpp.
extern const LanguageDiagnoses kForCAndCpp, kForJava, kForKotlin, kForPython, kForNode, kForRust;

const LanguageDiagnoses& diagnoses_for(const Language& language);

std::optional<Reason> read_last_words(std::string_view errors, const Language& language);

}  // namespace judge
