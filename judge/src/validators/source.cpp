#include "validators/source.h"

#include "base/integers.h"
#include "base/text.h"
#include "source/constants.h"
#include "source/headers.h"

namespace judge::validators {
namespace {

// The real testlib.h brings these in, and so a validator need not.
constexpr std::string_view kHeadersOfTestlib[] = {
    "algorithm", "cmath", "fstream", "functional", "iostream", "iterator", "map", "set", "sstream"};

// Messages and names are no words of the input.
std::size_t end_of_message(const SourceTokens& tokens, std::size_t at) {
    const bool is_call = tokens[at + 1].text == "(";
    if (!is_call ||
        !(tokens[at].is_any_of({"quitf", "format"}) || tokens[at].text.starts_with("read")))
        return at;
    return tokens.closing(at + 1);
}

stand_in::Book constants_in(const SourceTokens& tokens) {
    constexpr std::size_t kMostWords = 60;
    stand_in::Book book{.numbers = {0, 1}};
    std::size_t message_end = 0;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const SourceToken& token = tokens[i];
        message_end = std::max(message_end, end_of_message(tokens, i));
        if (const auto number =
                token.kind == SourceToken::Kind::kNumber ? constant_of(token.text) : std::nullopt) {
            book.numbers.push_back(tokens[i - 1].text == "-" &&
                                           tokens[i - 2].kind == SourceToken::Kind::kSymbol
                                       ? -*number
                                       : *number);
            if (tokens[i - 1].is_any_of({"<", ">="}) && *number > 2)
                book.numbers.push_back(*number - 1);
            const Int next = constant_of(tokens[i + 2].text).value_or(0);
            const Wide product = tokens[i + 1].text == "*"                 ? Wide{*number} * next
                                 : tokens[i + 1].text == "<<" && next < 63 ? Wide{*number} << next
                                                                           : 0;
            if (product < kMaxInt) book.numbers.push_back(static_cast<Int>(product));
        }
        if (token.kind != SourceToken::Kind::kLiteral || token.in_directive ||
            token.text.size() < 3 || i < message_end)
            continue;
        const std::string text =
            replace_all(token.text.substr(1, token.text.size() - 2), "\\\\", "\\");
        const bool is_message =
            tokens[i + 1].text != "}" && tokens[i - 1].text != "==" && tokens[i - 1].text != "!=" &&
            (contains(text, "%") ||
             (contains(text, " ") && (text.size() > 16 || tokens[i + 1].text == ")")));
        if (token.text[0] == '\'') {
            if (text.size() == 1) book.letters += text;
        } else if (!is_message && text.size() <= 64) {
            if (text.size() == 1 || (tokens[i - 1].is_any_of({"=", "("}) && !contains(text, "[")))
                book.letters += text;
            if (book.words.size() < kMostWords && std::ranges::count(book.words, text) == 0)
                book.words.push_back(text);
        }
    }
    // Two letters with nothing between them may be the ends of a range.
    for (const std::string_view range : {"az", "AZ", "09", "19"}) {
        if (!contains(book.letters, range)) continue;
        for (char letter = range[0]; letter < range[1]; ++letter) book.letters += letter;
    }
    std::string letters;
    for (char letter = ' '; letter <= '~'; ++letter) {
        if (contains(book.letters, {&letter, 1})) letters += letter;
    }
    book.letters = letters;
    book.numbers = sorted_set(std::move(book.numbers));
    return book;
}

}  // namespace

std::optional<PreparedSource> prepare_source(std::string_view source) {
    const SourceTokens tokens(source, Syntax::kCpp);
    if (!tokens.has({"registerValidation", "("})) return std::nullopt;
    std::string numbered = "#line 1\n";
    std::size_t copied = 0;
    int reads = 0;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (tokens[i].is_any_of({"cin", "stdin", "scanf", "getchar", "getchar_unlocked"}))
            return std::nullopt;
        if (!tokens.match(i, {"inf", "."})) continue;
        numbered += source.substr(copied, tokens[i].end() - copied);
        numbered += ".at(" + std::to_string(++reads) + ")";
        copied = tokens[i].end();
    }
    numbered += source.substr(copied);
    const std::string light = replace_all(numbered, "<bits/stdc++.h>", "<string>");
    return PreparedSource{include_lines(headers_called_for(tokens)) + light,
                          include_lines(kHeadersOfTestlib) + numbered, constants_in(tokens)};
}

}  // namespace judge::validators
