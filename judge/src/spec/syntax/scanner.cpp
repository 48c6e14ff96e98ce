#include "spec/syntax/scanner.h"

#include "base/text.h"
#include "base/unicode.h"

namespace judge::spec {
namespace {

constexpr int kMaxNesting = 32;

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

char Scanner::peek() {
    while (position_ < text_.size() && is_space(text_[position_])) ++position_;
    return position_ < text_.size() ? text_[position_] : '#';
}

bool Scanner::at_end() {
    return peek() == '#';
}

bool Scanner::take(std::string_view symbol) {
    if (at_end() || !raw_rest().starts_with(symbol)) return false;
    position_ += symbol.size();
    return true;
}

bool Scanner::take_any(std::initializer_list<std::string_view> symbols) {
    return std::any_of(symbols.begin(), symbols.end(), [&](auto symbol) { return take(symbol); });
}

bool Scanner::take_word(std::string_view word) {
    const std::size_t start = position_;
    if (take_name() == word) return true;
    position_ = start;
    return false;
}

std::string Scanner::take_name() {
    if (!is_letter(peek())) return {};
    const std::size_t start = position_;
    while (position_ < text_.size() && is_word_character(text_[position_])) ++position_;
    return std::string(text_.substr(start, position_ - start));
}

std::optional<std::string> Scanner::take_quoted() {
    const char quote = peek();
    if (quote != '"' && quote != '\'') return std::nullopt;
    const std::size_t end = text_.find(quote, position_ + 1);
    if (end == std::string_view::npos) fail(Message("spec.open_quote"));
    std::string quoted(text_.substr(position_ + 1, end - position_ - 1));
    position_ = end + 1;
    return quoted;
}

void Scanner::expect(std::string_view symbol) {
    if (!take(symbol)) fail_expecting(Message("spec.symbol", symbol));
}

void Scanner::expect_end() {
    if (!at_end()) fail_expecting(Message("spec.end_of_line"));
}

int Scanner::mark() {
    peek();
    model_->origins.push_back(
        {line_, column_at(text_, position_), excerpt_of(trim(without_comment(text_)))});
    return static_cast<int>(model_->origins.size()) - 1;
}

void Scanner::fail(const Message& cause) {
    model_->fail(mark(), cause);
}

void Scanner::fail_expecting(const Message& wanted) {
    fail(Message("spec.expected", wanted,
                 at_end() ? Message("spec.end_of_line")
                          : Message("spec.symbol", excerpt_of(split_words(raw_rest())[0]))));
}

Scanner::Nesting::Nesting(Scanner& scanner) : scanner_(scanner) {
    if (++scanner.depth_ > kMaxNesting) scanner.fail(Message("spec.too_deep", kMaxNesting));
}

}  // namespace judge::spec
