#include "source/tokens.h"

#include <algorithm>

#include "base/text.h"

namespace judge {
namespace {

bool is_name_byte(char c) {
    return is_word_character(c) || c == '$' || (c & 0x80) != 0;
}

// Each of these measures the piece that `text` starts with.

std::size_t name_length(std::string_view text) {
    return std::find_if_not(text.begin(), text.end(), is_name_byte) - text.begin();
}

std::size_t number_length(std::string_view text, Syntax syntax) {
    std::size_t length = 1;
    for (; length < text.size(); ++length) {
        const char c = text[length];
        const bool is_sign = (c == '+' || c == '-') && to_lower(text[length - 1]) == 'e';
        const bool is_separator = c == '\'' && syntax == Syntax::kCpp && length + 1 < text.size() &&
                                  is_word_character(text[length + 1]);
        if (!is_word_character(c) && c != '.' && !is_sign && !is_separator) break;
    }
    return length;
}

// g++ allows blanks between the backslash and the newline.
bool is_continued(std::string_view line) {
    const std::size_t last = line.find_last_not_of(" \t\r");
    return last != std::string_view::npos && line[last] == '\\';
}

std::size_t length_through(std::string_view text, std::string_view closer, std::size_t from) {
    const std::size_t found = text.find(closer, from);
    return found == std::string_view::npos ? text.size() : found + closer.size();
}

std::size_t comment_length(std::string_view text, Syntax syntax) {
    if (syntax != Syntax::kPython && text.starts_with("/*")) return length_through(text, "*/", 2);
    if (!text.starts_with(syntax == Syntax::kPython ? "#" : "//")) return 0;
    for (std::size_t start = 0;;) {
        const std::size_t end = text.find('\n', start);
        if (end == std::string_view::npos) return text.size();
        if (syntax != Syntax::kCpp || !is_continued(text.substr(start, end - start))) return end;
        start = end + 1;
    }
}

std::size_t raw_string_length(std::string_view text) {
    const std::size_t quote = name_length(text.substr(0, 4));
    const std::string_view prefix = text.substr(0, quote);
    const bool is_raw =
        prefix == "R" || prefix == "LR" || prefix == "uR" || prefix == "UR" || prefix == "u8R";
    if (!is_raw || !text.substr(quote).starts_with('"')) return 0;
    constexpr std::size_t kLongestDelimiter = 16;
    const std::string_view rest = text.substr(quote + 1, kLongestDelimiter + 1);
    const std::size_t open = rest.find('(');
    if (open == std::string_view::npos) return 0;
    return length_through(text, ")" + std::string(rest.substr(0, open)) + '"', quote + open + 2);
}

std::size_t literal_length(std::string_view text, Syntax syntax) {
    if (text[0] != '"' && text[0] != '\'') {
        return syntax == Syntax::kCpp ? raw_string_length(text) : 0;
    }
    const bool is_block =
        syntax != Syntax::kCpp && (text.starts_with(R"(""")") || text.starts_with("'''"));
    const std::string_view quote = text.substr(0, is_block ? 3 : 1);
    for (std::size_t at = quote.size(); at < text.size(); ++at) {
        if (text.substr(at).starts_with(quote)) return at + quote.size();
        if (text[at] == '\n' && !is_block) return at;
        if (text[at] == '\\') ++at;
    }
    return text.size();
}

std::size_t symbol_length(std::string_view text) {
    for (const std::string_view symbol :
         {"<<=", ">>=", "<=>", "...", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||",
          "++",  "--",  "+=",  "-=",  "*=", "/=", "%=", "&=", "|=", "^=", "->", "::"}) {
        if (text.starts_with(symbol)) return symbol.size();
    }
    return 1;
}

std::pair<SourceToken::Kind, std::size_t> first_token(std::string_view code, Syntax syntax) {
    using Kind = SourceToken::Kind;
    if (code[0] == '"') return {Kind::kLiteral, std::min(code.find_first_not_of('"'), code.size())};
    if (is_digit(code[0])) return {Kind::kNumber, number_length(code, syntax)};
    if (is_name_byte(code[0])) return {Kind::kWord, name_length(code)};
    if (syntax == Syntax::kPython && code.starts_with("**")) return {Kind::kSymbol, 2};
    return {Kind::kSymbol, symbol_length(code)};
}

}  // namespace

std::string blanked(std::string_view source, Syntax syntax) {
    std::string code;
    code.reserve(source.size());
    while (code.size() < source.size()) {
        const std::string_view rest = source.substr(code.size());
        if (const std::size_t comment = comment_length(rest, syntax)) {
            code.append(comment, ' ');
        } else if (const std::size_t literal = literal_length(rest, syntax)) {
            code.append(literal, '"');
        } else if (is_digit(rest[0])) {
            code += rest.substr(0, number_length(rest, syntax));
        } else {
            code += rest.substr(0, std::max<std::size_t>(1, name_length(rest)));
        }
    }
    return code;
}

bool SourceToken::is_any_of(std::initializer_list<std::string_view> texts) const {
    return std::find(texts.begin(), texts.end(), text) != texts.end();
}

SourceTokens::SourceTokens(std::string_view source, Syntax syntax) {
    const std::string code = blanked(source, syntax);
    std::size_t line = 1;
    bool at_line_start = true;
    bool in_directive = false;
    bool continued = false;
    for (std::size_t at = 0, length = 0; at < code.size(); at += length) {
        length = 1;
        if (code[at] == '\n') {
            if (!continued) at_line_start = true;
            continued = false;
        } else if (code[at] == '\\') {
            continued = true;
        } else if (!is_space(code[at])) {
            const auto [kind, size] = first_token(std::string_view(code).substr(at), syntax);
            if (at_line_start) in_directive = code[at] == '#';
            length = size;
            tokens_.push_back({kind, source.substr(at, length), at, line,
                               at_line_start && in_directive, in_directive});
            at_line_start = continued = false;
        }
        line += std::count(source.begin() + at, source.begin() + at + length, '\n');
    }
}

const SourceToken& SourceTokens::operator[](std::size_t index) const {
    static constexpr SourceToken kNone;
    return index < size() ? tokens_[index] : kNone;
}

bool SourceTokens::match(std::size_t index, std::initializer_list<std::string_view> texts) const {
    for (const std::string_view text : texts) {
        if ((*this)[index++].text != text) return false;
    }
    return true;
}

std::size_t SourceTokens::find(std::initializer_list<std::string_view> texts) const {
    std::size_t index = 0;
    while (index < size() && !match(index, texts)) ++index;
    return index;
}

std::size_t SourceTokens::closing(std::size_t open) const {
    int depth = 0;
    for (std::size_t index = open; index < size(); ++index) {
        if (tokens_[index].is_any_of({"(", "[", "{"})) ++depth;
        if (tokens_[index].is_any_of({")", "]", "}"}) && --depth == 0) return index;
    }
    return size();
}

}  // namespace judge
