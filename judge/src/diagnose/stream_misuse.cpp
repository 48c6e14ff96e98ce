#include "diagnose/stream_misuse.h"

namespace judge {
namespace {

// The first call of one of these that works on the standard stream; size() if there is none.
std::size_t first_call(const SourceTokens& tokens, std::initializer_list<std::string_view> implicit,
                       std::initializer_list<std::string_view> with_file, std::string_view stream) {
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (tokens[at + 1].text != "(" || tokens[at - 1].is_any_of({".", "->"})) continue;
        if (tokens[at].is_any_of(implicit)) return at;
        if (tokens[at].is_any_of(with_file) &&
            (tokens[at + 2].text == stream || tokens[tokens.closing(at + 1) - 1].text == stream)) {
            return at;
        }
    }
    return tokens.size();
}

// Untying a stream, or setting it up, moves no data.
std::size_t first_transfer(const SourceTokens& tokens, std::string_view stream) {
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (tokens[at].text != stream) continue;
        const bool by_member =
            tokens[at + 1].text == "." &&
            tokens[at + 2].is_any_of({"get", "getline", "ignore", "peek", "read", "put", "write"});
        if (by_member || tokens[at + 1].is_any_of({"<<", ">>", ","})) return at;
    }
    return tokens.size();
}

void note_pair(SourceReview& review, std::size_t of_c, std::size_t of_cpp, MessageId<2> hint) {
    const SourceTokens& tokens = review.tokens();
    if (of_c == tokens.size() || of_cpp == tokens.size()) return;
    review.add(tokens[of_c].line, Message(hint, tokens[of_c].text, tokens[of_cpp].line));
}

}  // namespace

void note_mixed_streams(SourceReview& review) {
    if (!review.unsynchronises_streams()) return;
    const SourceTokens& tokens = review.tokens();
    note_pair(review,
              first_call(tokens, {"printf", "puts", "putchar", "putchar_unlocked"},
                         {"fprintf", "fputs", "fputc", "putc", "fwrite"}, "stdout"),
              first_transfer(tokens, "cout"), "hint.mixed_output");
    note_pair(review,
              first_call(tokens, {"scanf", "gets", "getchar", "getchar_unlocked"},
                         {"fscanf", "fgets", "fgetc", "getc", "fread"}, "stdin"),
              first_transfer(tokens, "cin"), "hint.mixed_input");
}

void note_keyboard_habits(SourceReview& review) {
    const SourceTokens& tokens = review.tokens();
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (tokens[at].is_any_of({"rewind", "fseek"}) && tokens.match(at + 1, {"(", "stdin"})) {
            review.add(tokens[at].line, Message("hint.rewind", tokens[at].text));
        }
        if (tokens[at].is_any_of({"fflush", "fpurge", "__fpurge"}) &&
            tokens.match(at + 1, {"(", "stdin"})) {
            review.add(tokens[at].line,
                       Message("hint.flush_input", std::string(tokens[at].text) + "(stdin)"));
        }
        if (tokens.match(at, {"cin", ".", "sync", "("})) {
            review.add(tokens[at].line, Message("hint.flush_input", "cin.sync()"));
        }
    }
}

}  // namespace judge
