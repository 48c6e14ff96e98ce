#include "statement/clocks.h"

#include "statement/regex.h"

namespace judge::statement {
namespace {

// Empty unless it is a clock in every sample.
std::string form_of(const Value& value) {
    static const RE2 kClock(R"((?:[01]\d|2[0-3])(?::[0-5]\d){1,2})");
    const auto is_clock = [&](std::string_view word) {
        return word.size() == value.words[0].size() && RE2::FullMatch(piece(word), kClock);
    };
    return value.is_text() && std::ranges::all_of(value.words, is_clock)
               ? std::string("HH:MM:SS").substr(0, value.words[0].size())
               : "";
}

bool is_top_of_field(const Token& token) {
    static const RE2 kTop("(?:<= ?(?:23|59)|< ?(?:24|60))$");
    return (token.meaning == Meaning::kBound || token.meaning == Meaning::kFormula) &&
           RE2::PartialMatch(token.text, kTop);
}

}  // namespace

void take_clocks(Knowledge& known, std::vector<Clause>& clauses) {
    bool has_clock = false;
    for (const Value& value : known.layout.values) {
        const std::string form = form_of(value);
        if (form.empty()) continue;
        known.texts[value.name] = {.form = form};
        has_clock = true;
    }
    std::erase_if(clauses, [&](const Clause& clause) {
        return has_clock && !clause.describes_line &&
               std::ranges::any_of(clause.tokens, is_top_of_field);
    });
}

}  // namespace judge::statement
