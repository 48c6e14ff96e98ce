#include "spec/syntax/source.h"

#include <algorithm>

#include "base/text.h"
#include "base/unicode.h"

namespace judge::spec {
namespace {

// A comment starts at a `#` that stands outside quotes and character classes.
std::string_view without_comment(std::string_view line) {
    char closing = 0;
    for (std::size_t i = 0; i < line.size(); ++i) {
        if (line[i] == '\\') {
            ++i;
        } else if (closing != 0) {
            if (line[i] == closing) closing = 0;
        } else if (line[i] == '"' || line[i] == '[') {
            closing = line[i] == '[' ? ']' : '"';
        } else if (line[i] == '#' && i > 0 && is_space(line[i - 1])) {
            return line.substr(0, i);
        }
    }
    return line;
}

std::size_t start_of_line(std::string_view text, Place place) {
    return text.substr(0, place).rfind('\n') + 1;
}

std::string_view rest_of_line(std::string_view text, std::size_t start) {
    return text.substr(start, text.find('\n', start) - start);
}

}  // namespace

int column_at(std::string_view line, std::size_t offset) {
    const std::string_view before = line.substr(0, offset);
    return 1 + static_cast<int>(std::count_if(before.begin(), before.end(),
                                              [](char c) { return (c & 0xC0) != 0x80; }));
}

std::string excerpt_of(std::string_view text) {
    constexpr std::size_t kLimit = 80;
    if (text.size() <= kLimit) return std::string(text);
    return std::string(whole_characters(text.substr(0, kLimit))) + "...";
}

int Source::line_number(Place place) const {
    return 1 + static_cast<int>(std::count(text.begin(), text.begin() + place, '\n'));
}

std::string Source::quote(Place place) const {
    return excerpt_of(trim(without_comment(rest_of_line(text, start_of_line(text, place)))));
}

void Source::fail(Place place, const Message& cause) const {
    const std::size_t start = start_of_line(text, place);
    throw Error("spec.at", path, line_number(place),
                column_at(rest_of_line(text, start), place - start), cause);
}

void Source::fail_expecting(Place place, const Message& wanted) const {
    const auto words = split_words(rest_of_line(text, place));
    const bool is_over = words.empty() || words[0].starts_with('#');
    fail(place, Message("spec.expected", wanted,
                        is_over ? Message("spec.end_of_line")
                                : Message("spec.symbol", excerpt_of(words[0]))));
}

}  // namespace judge::spec
