#include "diagnose/wrong_answer.h"

#include "base/decode.h"
#include "base/text.h"
#include "diagnose/by_language.h"

namespace judge {
namespace {

// Deep recursion is often run in a thread, whose exception leaves the exit status at 0.
std::optional<Note> dead_thread(std::string_view errors, Language language,
                                const std::string& shown) {
    if (language.is_c_or_cpp() || !contains(errors, "Exception in thread")) return std::nullopt;
    language.source_name = shown;
    const auto reason = read_last_words(errors, language);
    if (!reason) return std::nullopt;
    return Note{Message("crash.in_thread", note_of(*reason, shown).message), reason->line};
}

// A few syllables of CP949, such as 홀 and 짝, are also valid UTF-8; only the other side can tell.
std::optional<Note> misread_encoding(const Difference& difference, const std::string& shown) {
    const std::string& expected = difference.expected.text;
    const std::string& actual = difference.actual.text;
    if (expected == actual) return std::nullopt;
    if (recoded(expected, kCp949, kUtf8) == actual) return Note{Message("hint.cp949_answer")};
    if (recoded(actual, kCp949, kUtf8) == expected)
        return Note{Message("hint.cp949_output", shown)};
    return std::nullopt;
}

}  // namespace

std::optional<Note> note_blank_edge(const Excerpt& input) {
    const auto lines = split_lines(input.text);
    if (trim(input.text).empty()) return std::nullopt;
    if (trim(lines.front()).empty()) return Note{Message("hint.blank_start")};
    if (input.is_whole() && trim(lines.back()).empty()) return Note{Message("hint.blank_end")};
    return std::nullopt;
}

std::optional<Note> explain_wrong_answer(const CaseResult& result, const Language& language,
                                         const std::string& shown) {
    if (auto note = dead_thread(result.errors, language, shown)) return note;
    if (!result.evidence || !result.evidence->difference) return std::nullopt;
    return misread_encoding(*result.evidence->difference, shown);
}

}  // namespace judge
