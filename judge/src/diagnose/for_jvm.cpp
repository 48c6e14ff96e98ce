#include "base/text.h"
#include "diagnose/by_language.h"
#include "source/java.h"

namespace judge {
namespace {

void note_java_names(SourceReview& review, std::string_view /*compiler_output*/) {
    const SourceTokens& tokens = review.tokens();
    if (tokens[0].text == "package") review.add(tokens[0].line, Message("hint.java_package"));
    const JavaEntry entry = find_java_entry(review.source());
    std::string name = entry.main_class.substr(entry.main_class.find_last_of(".$") + 1);
    const bool runs_as_main = name == "Main";
    if (runs_as_main) name = fs::path(entry.file_name).stem();
    const std::size_t at = tokens.find({"class", name});
    if (name == "Main" || at == tokens.size()) return;
    review.add(tokens[at].line, either(runs_as_main, "hint.java_public", "hint.java_class", name));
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

void note_jvm_readers(SourceReview& review) {
    const SourceTokens& tokens = review.tokens();
    std::vector<std::size_t> readers;
    for (const std::size_t at : review.places_of({"System", "."})) {
        const bool is_quoted = tokens.match(at + 2, {"`", "in"});
        if (tokens[at + 2].text != "in" && !is_quoted) continue;
        // System.in.read() keeps nothing back, so it can only be the loser.
        if (tokens[at + 3].text != "." || !readers.empty()) readers.push_back(at);
    }
    if (review.language().family == Family::kKotlin) {
        for (const char* name : {"readLine", "readln"}) {
            const std::size_t at = tokens.find({name, "("});
            if (at < tokens.size() && tokens[at - 1].text != "." && !tokens.has({"with"}))
                readers.push_back(at);
        }
    }
    if (readers.size() == 1 && tokens[readers[0] - 1].text == "(" &&
        may_repeat_by_braces(review, readers[0])) {
        review.add(tokens[readers[0]].line, Message("hint.fresh_reader"));
    }
    review.note_rival_readers(std::move(readers));
}

Suspects jvm_readers(const SourceReview& review, const IoLoad& load) {
    if (load.words < kManyWords) return {};
    return {{review.places_of({"Scanner", "("}), "hint.scanner"}};
}

Suspects java_writers(const SourceReview& review, const IoLoad& /*load*/) {
    return {{review.places_of({"System", ".", "out", "."}), "hint.println"},
            {review.places_of({"flush", "("}), "hint.flush"},
            {review.places_of({"System", ".", "err", "."}), "hint.stderr"}};
}

Suspects kotlin_writers(const SourceReview& review, const IoLoad& /*load*/) {
    return {{review.places_of({"println", "("}), "hint.println"},
            {review.places_of({"print", "("}), "hint.println"},
            {review.places_of({"flush", "("}), "hint.flush"}};
}

std::optional<Reason> jvm_last_words(std::string_view errors, const Language& /*language*/) {
    std::string_view report = from_last_line_with(errors, "Exception in thread \"");
    std::string_view exception = text_between(report, "\" ", "\n");
    if (exception.empty()) return std::nullopt;
    if (contains(report, "\nCaused by: ")) {
        report = from_last_line_with(report, "Caused by: ");
        exception = text_between(report, "Caused by: ", "\n");
    }
    for (const std::string_view line : split_lines(report)) {
        const std::string_view method = text_between(line, "\tat ", "(");
        const bool is_library =
            contains(method, "/") || method.starts_with("java.") || method.starts_with("kotlin.");
        if (!method.empty() && !is_library) {
            return exception_reason(exception, leading_number(text_between(line, ":", ")")));
        }
    }
    return exception_reason(exception, 0);
}

}  // namespace

const LanguageDiagnoses kForJava{.note_habits = note_java_names,
                                 .note_input_misuse = note_jvm_readers,
                                 .slow_readers = jvm_readers,
                                 .slow_writers = java_writers,
                                 .last_words = jvm_last_words,
                                 .always_flushes = true};

const LanguageDiagnoses kForKotlin{.note_habits = note_old_kotlin,
                                   .note_input_misuse = note_jvm_readers,
                                   .slow_readers = jvm_readers,
                                   .slow_writers = kotlin_writers,
                                   .last_words = jvm_last_words,
                                   .always_flushes = true};

}  // namespace judge
