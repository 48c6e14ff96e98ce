#include <algorithm>

#include "base/text.h"
#include "diagnose/by_language.h"

namespace judge {
namespace {

SourceTokens python_tokens(std::string_view source) {
    return {source, Syntax::kPython};
}

bool python_may_repeat(const SourceReview& review, std::size_t at) {
    const std::string_view source = review.source();
    const std::string_view line = source.substr(source.rfind('\n', review.tokens()[at].offset) + 1);
    return line.starts_with(' ') || line.starts_with('\t') ||
           contains(line.substr(0, line.find('\n')), "for ");
}

bool python_may_not_run(const SourceReview& review, std::size_t at) {
    const auto lines = split_lines(review.source());
    std::size_t line = review.tokens()[at].line;
    if (contains(lines[line - 1], "if ")) return true;
    std::size_t indent = std::string_view::npos;
    while (line-- > 0) {
        const std::size_t start = lines[line].find_first_not_of(" \t");
        if (start >= indent) continue;
        indent = start;
        for (const char* guard : {"if ", "elif ", "else", "try", "except"}) {
            const std::string_view text = lines[line].substr(start);
            if (text.starts_with(guard) && !contains(text, "__name__")) return true;
        }
    }
    return false;
}

bool replaces_input(const SourceTokens& tokens) {
    return tokens.has({"input", "="}) || tokens.has({"def", "input"});
}

void note_python_readers(SourceReview& review) {
    const SourceTokens& tokens = review.tokens();
    std::vector<std::size_t> readers = review.places_of({"open", "(", "0"});
    const std::size_t raw = tokens.find({"stdin", ".", "buffer"});
    if (raw < tokens.size()) readers.push_back(raw);
    const std::size_t as_text =
        std::min(replaces_input(tokens) ? tokens.size() : tokens.find({"input", "("}),
                 tokens.find({"stdin", ".", "readline"}));
    if (as_text < tokens.size()) readers.push_back(as_text);
    review.note_rival_readers(std::move(readers));
}

Suspects python_readers(const SourceReview& review, const IoLoad& load) {
    const SourceTokens& tokens = review.tokens();
    const bool reads_otherwise =
        tokens.has({"stdin"}) || tokens.has({"open", "(", "0"}) || replaces_input(tokens);
    if (load.lines < kManyLines || reads_otherwise) return {};
    return {{review.places_of({"input", "("}), "hint.python_input"}};
}

Suspects python_writers(const SourceReview& review, const IoLoad& /*load*/) {
    Suspects suspects = {{review.places_of({"flush"}), "hint.flush"}};
    if (!replaces_input(review.tokens())) {
        suspects.push_back({review.places_of({"input", "("}), "hint.input_flushes"});
    }
    return suspects;
}

std::optional<Reason> python_last_words(std::string_view errors, const Language& language) {
    const std::string frame = language.source_name + "\", line ";
    const std::string_view report = from_last_line_with(errors, frame);
    for (const std::string_view line : split_lines(report)) {
        if (!line.empty() && !is_space(line.front())) {
            return exception_reason(line, leading_number(text_between(report, frame, "\n")));
        }
    }
    return std::nullopt;
}

}  // namespace

const LanguageDiagnoses kForPython{.tokens_of = python_tokens,
                                   .may_repeat = python_may_repeat,
                                   .may_not_run = python_may_not_run,
                                   .note_input_misuse = note_python_readers,
                                   .slow_readers = python_readers,
                                   .slow_writers = python_writers,
                                   .last_words = python_last_words};

}  // namespace judge
