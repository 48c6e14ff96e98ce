#include "diagnose/braces.h"

#include <algorithm>

namespace judge {
namespace {

bool is_used_elsewhere(const SourceTokens& tokens, std::string_view name) {
    const auto is_name = [name](const SourceToken& token) { return token.text == name; };
    return name == "main" || std::count_if(tokens.begin(), tokens.end(), is_name) > 1;
}

}  // namespace

bool may_repeat_by_braces(const SourceReview& review, std::size_t at) {
    const SourceTokens& tokens = review.tokens();
    if (tokens[at].in_directive) return true;
    // Walks outwards, through the head of each statement and block that holds the token.
    bool is_in_head = true;
    for (std::size_t back = at, depth = 0, brackets = 0; back-- > 0;) {
        const SourceToken& token = tokens[back];
        if (token.text == "}") ++depth;
        if (depth > 0) {
            depth -= token.text == "{" ? 1 : 0;
            is_in_head = false;
            continue;
        }
        if (token.text == ")") ++brackets;
        if (token.text == "(" && brackets > 0) --brackets;
        if (brackets > 0) continue;
        if (token.is_any_of({"{", ";"})) is_in_head = token.text == "{";
        if (!is_in_head) continue;
        if (token.is_any_of({"for", "while", "do", "loop", "forEach", "repeat"})) return true;
        const bool opens_function = token.is_word() && tokens[back + 1].text == "(" &&
                                    !token.is_any_of({"if", "switch", "try", "catch"}) &&
                                    tokens.closing(back + 1) < at &&
                                    tokens[tokens.closing(back + 1) + 1].is_any_of({"{", "throws"});
        if (opens_function) return token.text != "main";
    }
    return false;
}

bool may_not_run_by_braces(const SourceReview& review, std::size_t at) {
    const SourceTokens& tokens = review.tokens();
    for (std::size_t back = at; !tokens[--back].is_any_of({"", ";", "{", "}"});) {
        if (tokens[back].is_any_of({"else", "?"})) return true;
        if (tokens[back].text == "if" && tokens.closing(back + 1) < at) return true;
    }
    for (std::size_t head = 0; head < at; ++head) {
        if (tokens.match(head, {"else", "{"}) && tokens.closing(head + 1) > at) return true;
        if (tokens[head + 1].text != "(" || !tokens[head].is_word()) continue;
        const std::size_t body = tokens.closing(head + 1) + 1;
        if (body < at && tokens[body].text == "{" && tokens.closing(body) > at) {
            const SourceToken& name = tokens[head];
            if (name.text == "if") return true;
            if (!name.is_any_of({"for", "while", "try"}) && !is_used_elsewhere(tokens, name.text)) {
                return true;
            }
        }
        head = body - 1;
    }
    return false;
}

}  // namespace judge
