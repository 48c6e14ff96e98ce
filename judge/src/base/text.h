#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

constexpr bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

constexpr bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

constexpr bool is_word_character(char c) {
    return is_letter(c) || is_digit(c) || c == '_';
}

constexpr char to_lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

constexpr bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

std::string to_lower(std::string_view text);
std::string_view trim(std::string_view text);
std::string without_spaces_before_newlines(std::string_view text);
// The same, and it ends in exactly one newline.
std::string with_tidy_line_ends(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
// A final newline ends the last line; it does not start another.
std::vector<std::string_view> split_lines(std::string_view text);
std::vector<std::string_view> split_words(std::string_view text);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

// The whole text must be the number.
std::optional<std::int64_t> parse_integer(std::string_view text);
std::optional<double> parse_real(std::string_view text);

// The shortest text that reads back as `number`: "2", "0.25", "1e-09".
std::string real_text(double number);

// 61200 becomes "61,200".
std::string with_commas(std::uint64_t number);

// "2" comes before "10".
bool natural_less(std::string_view a, std::string_view b);

// The candidate that `word` is most likely a slip for, if any is close.
std::optional<std::string> nearest_word(std::string_view word,
                                        const std::vector<std::string>& candidates);

// For commands that we show the user. The judge itself never runs a shell.
std::string shell_quoted(std::string_view word);

}  // namespace judge
