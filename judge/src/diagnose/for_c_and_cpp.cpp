#include "base/text.h"
#include "diagnose/by_language.h"
#include "diagnose/native_last_words.h"
#include "diagnose/stream_misuse.h"
#include "diagnose/warnings.h"
#include "source/live.h"

namespace judge {
namespace {

bool is_listed(std::string_view list, std::string_view word) {
    return contains(list, ' ' + std::string(word) + ' ');
}

// These are found even when they are included in quotes.
bool is_standard_header(std::string_view name) {
    constexpr std::string_view kHeadersOfC =
        " assert complex ctype errno fcntl fenv float immintrin inttypes iso646 limits locale "
        "malloc"
        " math memory pthread setjmp signal stdalign stdarg stdatomic stdbool stddef stdint stdio"
        " stdlib string strings tgmath threads time uchar unistd wchar wctype x86intrin ";
    if (name.starts_with("bits/") || name.starts_with("ext/") || name.starts_with("sys/"))
        return true;
    if (name.ends_with(".h")) return is_listed(kHeadersOfC, name.substr(0, name.size() - 2));
    return !contains(name, ".") && !contains(name, "/");
}

void note_include(SourceReview& review, std::size_t at) {
    const SourceTokens& tokens = review.tokens();
    const bool is_quoted = tokens[at].kind == SourceToken::Kind::kLiteral;
    std::string name(text_between(tokens[at].text, "\"", "\""));
    if (tokens[at].text == "<" && tokens.match(at + 2, {".", "h", ">"})) {
        name = std::string(tokens[at + 1].text) + ".h";
    }
    if (tokens[at].text == "<" &&
        is_listed(" boost atcoder gmp gmpxx Eigen eigen3 fmt NTL ", tokens[at + 1].text)) {
        review.add(tokens[at].line, Message("hint.other_library", tokens[at + 1].text));
    } else if (is_listed(" windows.h conio.h tchar.h intrin.h crtdbg.h ", to_lower(name))) {
        review.add(tokens[at].line, Message("hint.windows_header", name));
    } else if (is_quoted && !is_standard_header(name)) {
        review.add(tokens[at].line, Message("hint.local_header", name));
    }
}

void note_windows_habits(SourceReview& review) {
    constexpr std::string_view kMicrosoftFunctions =
        " scanf_s sscanf_s fscanf_s printf_s sprintf_s gets_s strcpy_s strncpy_s strcat_s"
        " strncat_s strtok_s memcpy_s fopen_s freopen_s ";
    const SourceTokens& tokens = review.tokens();
    std::string own_names = " ";  // those that the source supplies itself
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const SourceToken& token = tokens[at];
        if (tokens.match(at, {"#", "include"})) note_include(review, at + 2);
        if (tokens.match(at, {"system", "("}) && to_lower(tokens[at + 2].text) == "\"pause\"") {
            review.add(token.line, Message("hint.pause"));
        }
        if (!token.text.ends_with("_s") || !is_listed(kMicrosoftFunctions, token.text) ||
            is_listed(own_names, token.text)) {
            continue;
        }
        if (tokens[at - 1].is_any_of({"define", "int", "void", "*"})) {
            own_names.append(token.text) += ' ';
        } else if (token.text == "gets_s") {
            review.add(token.line, Message("hint.microsoft_function", token.text, "fgets"));
        } else {
            review.add(token.line, Message("hint.microsoft_function", token.text,
                                           token.text.substr(0, token.text.size() - 2)));
        }
    }
}

void note_native_habits(SourceReview& review, std::string_view compiler_output) {
    note_windows_habits(review);
    note_mixed_streams(review);
    note_warnings(review, compiler_output);
}

std::vector<std::size_t> reads_from_cin(const SourceReview& review) {
    return review.places_of({"cin", review.tokens().has({"cin", ">>"}) ? ">>" : ","});
}

bool has_slow_cin(const SourceReview& review, const IoLoad& load) {
    return review.language().family == Family::kCpp && load.words >= kManyWords &&
           !review.unsynchronises_streams();
}

Suspects cpp_readers(const SourceReview& review, const IoLoad& load) {
    if (!has_slow_cin(review, load)) return {};
    return {{reads_from_cin(review), "hint.synchronised_cin"}};
}

Suspects cpp_writers(const SourceReview& review, const IoLoad& load) {
    const SourceTokens& tokens = review.tokens();
    Suspects suspects = {{review.places_of({"flush"}), "hint.flush"},
                         {review.places_of({"fflush", "(", "stdout"}), "hint.flush"},
                         {review.places_of({"write", "("}), "hint.raw_write"},
                         {review.places_of({"cerr", "<<"}), "hint.stderr"},
                         {review.places_of({"fprintf", "(", "stderr"}), "hint.stderr"}};
    if (!review.defines_macro("endl"))
        suspects.push_back({review.places_of({"endl"}), "hint.endl"});
    // The advice on a synchronised cin unties it too.
    if (!has_slow_cin(review, load) && !tokens.has({"cin", ".", "tie"}) && tokens.has({"cout"})) {
        suspects.push_back({reads_from_cin(review), "hint.tied_cin"});
    }
    return suspects;
}

}  // namespace

const LanguageDiagnoses kForCAndCpp{.tokens_of = live_tokens,
                                    .note_habits = note_native_habits,
                                    .note_input_misuse = note_keyboard_habits,
                                    .slow_readers = cpp_readers,
                                    .slow_writers = cpp_writers,
                                    .last_words = native_last_words};

}  // namespace judge
