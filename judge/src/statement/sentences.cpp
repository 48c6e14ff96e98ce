#include "statement/sentences.h"

#include <deque>

#include "base/text.h"
#include "base/unicode.h"
#include "statement/phrasings.h"
#include "statement/regex.h"

namespace judge::statement {
namespace {

std::string respelt(std::string text) {
    static const auto& kPatterns = never_freed([] {
        std::deque<RE2> patterns;
        for (const Spelling& spelling : spellings()) patterns.emplace_back(spelling.pattern);
        return patterns;
    }());
    for (const auto& [written, plain] : symbols()) text = replace_all(text, written, plain);
    for (std::size_t i = 0; i < kPatterns.size(); ++i) {
        const Spelling& spelling = spellings()[i];
        for (int pass = 0; pass < spelling.passes; ++pass) {
            if (RE2::GlobalReplace(&text, kPatterns[i], spelling.plain) == 0) break;
        }
    }
    return std::string(trim(text));
}

// Not the stop of "1.5", "a, ... b" or "'.'".
bool is_full_stop(std::string_view line, std::size_t at) {
    if (line[at] != '.' || at == 0) return false;
    if (line.substr(0, at).ends_with("다")) return true;
    return line[at - 1] != '.' && line[at - 1] != ' ' && line.substr(at + 1).starts_with(' ');
}

// Brackets after a full stop belong to the sentence before them, so they end there.
std::size_t sentence_length(std::string_view line) {
    static const RE2 kAside(R"(^(?:\$|\\\(|\\left| )*\([^)]*(?:[<≤≦]|\\le|이하|이상))");
    const bool is_aside = RE2::PartialMatch(piece(line), kAside);
    int depth = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line[at] == '\\') {
            ++at;  // TeX's \( and \) are no brackets
            continue;
        }
        if (line[at] == '(') ++depth;
        if (line[at] == ')' && depth > 0 && --depth == 0 && is_aside) {
            return std::min(line.find_first_not_of("$.\\)", at + 1), line.size());
        }
        if (depth == 0 && is_full_stop(line, at)) return at + 1;
        // As in "and $M.$ Each line"
        for (const std::string_view end : {".$ ", ".\\) "}) {
            if (depth == 0 && at > 0 && line[at - 1] != '.' && line.substr(at).starts_with(end))
                return at + end.size();
        }
    }
    return line.size();
}

}  // namespace

std::vector<Sentence> sentences_of(std::string_view section) {
    const std::string text = replace_all(composed(section), "\u00a0", " ");
    std::vector<Sentence> sentences;
    for (std::string_view line : split_lines(text)) {
        while (!(line = trim(line)).empty()) {
            const std::string written(line.substr(0, sentence_length(line)));
            sentences.push_back({written, respelt(written)});
            line.remove_prefix(written.size());
        }
    }
    return sentences;
}

}  // namespace judge::statement
