#include "base/text.h"
#include "diagnose/by_language.h"

namespace judge {
namespace {

// By custom a question starts with "?", and the final answer with "!".
bool starts_with_mark(std::string_view text, char mark) {
    return text.starts_with(mark) && (text.size() == 1 || contains(" \"'`", text.substr(1, 1)));
}

bool prints_mark(const SourceTokens& tokens, char mark) {
    for (const SourceToken& token : tokens) {
        if (token.kind != SourceToken::Kind::kLiteral) continue;
        if (starts_with_mark(token.text.substr(token.text.find_first_of("\"'`") + 1), mark))
            return true;
    }
    return false;
}

}  // namespace

Talk talk_in(std::string_view source, const Language& language) {
    if (!contains(source, "flush") && !contains(source, "endl")) return Talk::kSilent;
    const SourceReview review(source, language, "");
    const SourceTokens& tokens = review.tokens();
    const bool flushes = tokens.has({"flush"}) || tokens.has({"fflush", "(", "stdout"});
    if ((flushes || tokens.has({"endl"})) && prints_mark(tokens, '?') && prints_mark(tokens, '!')) {
        return Talk::kAsks;
    }
    return flushes && !review.diagnoses().always_flushes ? Talk::kFlushes : Talk::kSilent;
}

bool reads_as_dialogue(std::string_view answer) {
    const auto lines = split_lines(trim(answer));
    return lines.size() > 1 && lines.front().starts_with("? ") &&
           (lines.back().starts_with('!') || lines.back().starts_with("? "));
}

}  // namespace judge
