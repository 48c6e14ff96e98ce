#include "diagnose/reason.h"

#include <charconv>

#include "base/text.h"
#include "base/unicode.h"

namespace judge {

Note note_of(const Reason& reason, const std::string& shown) {
    const Message head = reason.line == 0 ? Message::verbatim(reason.name)
                                          : Message("crash.at", reason.name, shown, reason.line);
    return {reason.cause.empty() ? head : Message("crash.because", head, reason.cause),
            reason.line};
}

Message quoted_cause(std::string_view text) {
    constexpr std::size_t kLongestCause = 160;
    text = trim(text);
    if (text.size() <= kLongestCause) return Message::verbatim(text);
    return Message::verbatim(std::string(whole_characters(text.substr(0, kLongestCause))) + "…");
}

std::string_view text_between(std::string_view text, std::string_view start, std::string_view end) {
    const std::size_t at = text.find(start);
    if (at == std::string_view::npos) return {};
    text.remove_prefix(at + start.size());
    return text.substr(0, text.find(end));
}

std::string_view from_last_line_with(std::string_view text, std::string_view part) {
    const std::size_t at = text.rfind(part);
    return at == std::string_view::npos ? std::string_view()
                                        : text.substr(text.rfind('\n', at) + 1);
}

std::string_view first_line_of(std::string_view text) {
    return text.substr(0, text.find('\n'));
}

std::size_t leading_number(std::string_view text) {
    std::size_t number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

std::size_t line_in_file(std::string_view text, std::string_view file) {
    // The name may follow unfinished output of the program, so anything may stand before it.
    return leading_number(text_between(text, std::string(file) + ':', "\n"));
}

Reason exception_reason(std::string_view text, std::size_t line) {
    const std::string_view name = text.substr(0, text.find_first_of(": "));
    return {std::string(name.substr(name.find_last_of(".$") + 1)),
            quoted_cause(text_between(text, ": ", "\n")), line};
}

}  // namespace judge
