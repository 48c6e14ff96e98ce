#include "spec/syntax/scanner.h"

#include "base/text.h"

namespace judge::spec::syntax {

char Scanner::peek() {
    while (position_ < line_.size() && is_space(line_[position_])) ++position_;
    return position_ < line_.size() ? line_[position_] : '#';
}

Place Scanner::place() {
    peek();
    return static_cast<Place>(raw_rest().data() - source_->text.data());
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
    while (position_ < line_.size() && is_word_character(line_[position_])) ++position_;
    return std::string(line_.substr(start, position_ - start));
}

std::optional<std::string> Scanner::take_quoted() {
    const char quote = peek();
    if (quote != '"' && quote != '\'') return std::nullopt;
    const std::size_t end = line_.find(quote, position_ + 1);
    if (end == std::string_view::npos) fail(Message("spec.open_quote"));
    std::string quoted(line_.substr(position_ + 1, end - position_ - 1));
    position_ = end + 1;
    return quoted;
}

void Scanner::expect(std::string_view symbol) {
    if (!take(symbol)) fail_expecting(Message("spec.symbol", symbol));
}

void Scanner::expect_end() {
    if (!at_end()) fail_expecting(Message("spec.end_of_line"));
}

Scanner::Nesting::Nesting(Scanner& scanner) : scanner_(scanner) {
    constexpr int kMaxNesting = 32;
    if (++scanner.depth_ > kMaxNesting) scanner.fail(Message("spec.too_deep", kMaxNesting));
}

}  // namespace judge::spec::syntax
