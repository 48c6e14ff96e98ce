#include "diagnose/notes.h"

#include "base/text.h"
#include "diagnose/file_use.h"
#include "diagnose/reason.h"
#include "diagnose/stream_misuse.h"
#include "diagnose/warnings.h"
#include "source/java.h"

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

void note_java_names(SourceReview& review, std::string_view source) {
    const SourceTokens& tokens = review.tokens();
    if (tokens[0].text == "package") review.add(tokens[0].line, Message("hint.java_package"));
    const JavaEntry entry = find_java_entry(source);
    std::string name = entry.main_class.substr(entry.main_class.find_last_of(".$") + 1);
    const bool runs_as_main = name == "Main";
    if (runs_as_main) name = fs::path(entry.file_name).stem();
    const std::size_t at = tokens.find({"class", name});
    if (name == "Main" || at == tokens.size()) return;
    review.add(tokens[at].line, either(runs_as_main, "hint.java_public", "hint.java_class", name));
}

void note_odd_space(SourceReview& review) {
    for (const SourceToken& token : review.tokens()) {
        if (!token.is_word()) continue;
        for (const auto& [space, code] :
             {std::pair{"\u00A0", "00A0"}, {"\u200B", "200B"}, {"\u3000", "3000"}}) {
            if (contains(token.text, space))
                return review.add(token.line, Message("hint.odd_space", code));
        }
    }
}

// Debian's Kotlin is 1.3.
void note_old_kotlin(SourceReview& review, std::string_view compiler_output) {
    for (const char* name :
         {"readln", "readlnOrNull", "sumOf", "maxOrNull", "minOrNull", "ArrayDeque"}) {
        if (!contains(compiler_output, "unresolved reference: " + std::string(name) + "\n"))
            continue;
        return review.add(review.tokens()[review.tokens().find({name})].line,
                          Message("hint.old_kotlin", name));
    }
}

}  // namespace

std::vector<Note> source_notes(std::string_view source, const Language& language,
                               const std::string& shown, std::string_view compiler_output) {
    SourceReview review(source, language, shown);
    note_file_use(review, source, language.family);
    // JavaScript takes a no-break space for a space.
    if (language.family != Family::kNode) note_odd_space(review);
    if (language.family == Family::kKotlin) note_old_kotlin(review, compiler_output);
    if (language.family == Family::kJava) note_java_names(review, source);
    if (language.is_c_or_cpp()) {
        note_windows_habits(review);
        note_mixed_streams(review);
        note_warnings(review, compiler_output, language, shown);
    }
    return review.notes();
}

}  // namespace judge
