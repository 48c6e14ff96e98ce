#include "diagnose/stream_misuse.h"

#include <algorithm>

#include "diagnose/notes.h"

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

// Each reads ahead into a buffer of its own.
void note_rival_readers(SourceReview& review, std::vector<std::size_t> readers) {
    const SourceTokens& tokens = review.tokens();
    std::sort(readers.begin(), readers.end());
    if (readers.size() < 2) return;
    review.add(tokens[readers[1]].line, Message("hint.second_reader", tokens[readers[0]].line));
}

void note_jvm_readers(SourceReview& review, Family family) {
    const SourceTokens& tokens = review.tokens();
    std::vector<std::size_t> readers;
    for (const std::size_t at : review.places_of({"System", "."})) {
        const bool is_quoted = tokens.match(at + 2, {"`", "in"});
        if (tokens[at + 2].text != "in" && !is_quoted) continue;
        // System.in.read() keeps nothing back, so it can only be the loser.
        if (tokens[at + 3].text != "." || !readers.empty()) readers.push_back(at);
    }
    if (family == Family::kKotlin) {
        for (const char* name : {"readLine", "readln"}) {
            const std::size_t at = tokens.find({name, "("});
            if (at < tokens.size() && tokens[at - 1].text != "." && !tokens.has({"with"}))
                readers.push_back(at);
        }
    }
    if (readers.size() == 1 && tokens[readers[0] - 1].text == "(" &&
        review.may_repeat(readers[0])) {
        review.add(tokens[readers[0]].line, Message("hint.fresh_reader"));
    }
    note_rival_readers(review, std::move(readers));
}

void note_python_readers(SourceReview& review) {
    const SourceTokens& tokens = review.tokens();
    std::vector<std::size_t> readers = review.places_of({"open", "(", "0"});
    const std::size_t raw = tokens.find({"stdin", ".", "buffer"});
    if (raw < tokens.size()) readers.push_back(raw);
    const bool is_replaced = tokens.has({"input", "="}) || tokens.has({"def", "input"});
    const std::size_t as_text = std::min(is_replaced ? tokens.size() : tokens.find({"input", "("}),
                                         tokens.find({"stdin", ".", "readline"}));
    if (as_text < tokens.size()) readers.push_back(as_text);
    note_rival_readers(review, std::move(readers));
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

std::vector<Note> input_misuse_notes(std::string_view source, const Language& language,
                                     const std::string& shown) {
    SourceReview review(source, language, shown);
    if (language.is_c_or_cpp()) note_keyboard_habits(review);
    if (language.is_on_jvm()) note_jvm_readers(review, language.family);
    if (language.family == Family::kPython) note_python_readers(review);
    if (language.family == Family::kNode)
        note_rival_readers(review, review.places_of({"readFileSync", "(", "0"}));
    return review.notes();
}

}  // namespace judge
