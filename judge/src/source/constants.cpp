#include "source/constants.h"

#include "base/text.h"

namespace judge {
namespace {

constexpr std::size_t kMostConstants = 200;

std::optional<Int> number_at(const SourceTokens& tokens, std::size_t at) {
    if (tokens[at].kind != SourceToken::Kind::kNumber) return std::nullopt;
    return constant_of(replace_all(tokens[at].text, "_", ""));
}

std::optional<Int> result_of(Wide left, std::string_view operation, Wide right) {
    Wide result = kInfinity;
    if (operation == "+") result = left + right;
    if (operation == "-") result = left - right;
    if (operation == "*") result = left * right;
    if (operation == "<<" && right < 63) result = left << right;
    if (operation == "**" && right < 63) {
        for (result = 1; right > 0 && result < kMaxInt; --right) result *= left;
    }
    return magnitude(result) < kMaxInt ? std::optional(static_cast<Int>(result)) : std::nullopt;
}

}  // namespace

std::optional<Int> constant_of(std::string_view token) {
    std::string digits = replace_all(token, "'", "");
    while (!digits.empty() && contains("uUlL", digits.substr(digits.size() - 1))) digits.pop_back();
    if (const auto whole = parse_integer(digits)) return whole;
    const double real = parse_real(digits).value_or(0.5);
    const bool is_whole = real < 9e18 && real == static_cast<double>(static_cast<Int>(real));
    return is_whole ? std::optional(static_cast<Int>(real)) : std::nullopt;
}

void Constants::add_those_of(std::string_view source, Syntax syntax) {
    const SourceTokens tokens(source, syntax);
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        std::optional<Int> number = number_at(tokens, i);
        for (std::size_t next = i + 2; number && numbers.size() < kMostConstants; next += 2) {
            numbers.push_back(*number);
            const auto operand = number_at(tokens, next);
            number = operand ? result_of(*number, tokens[next - 1].text, *operand) : std::nullopt;
        }
        const std::string_view text = tokens[i].text;
        if (tokens[i].kind == SourceToken::Kind::kLiteral && text.size() > 2 && text.size() < 40 &&
            !contains(text, "\\") && words.size() < kMostConstants) {
            words.emplace_back(text.substr(1, text.size() - 2));
        }
    }
    numbers = sorted_set(std::move(numbers));
}

}  // namespace judge
