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

bool is_about_fields(const Clause& clause) {
    static const RE2 kTop("(?:<= ?(?:23|59)|< ?(?:24|60))$");
    bool speaks_of_one = false;
    for (const Token& token : clause.tokens) {
        const bool is_limit =
            (token.meaning == Meaning::kBound || token.meaning == Meaning::kFormula) &&
            !token.text.ends_with('@') && !token.text.ends_with('#');
        if (is_limit && !RE2::PartialMatch(token.text, kTop)) return false;
        speaks_of_one |= is_limit || is_noun_for(Notion::kSecond, token.text);
    }
    return speaks_of_one && !clause.describes_line;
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
    if (has_clock) std::erase_if(clauses, is_about_fields);
}

}  // namespace judge::statement
