#include "statement/story.h"

#include "base/text.h"
#include "statement/properties.h"

namespace judge::statement {
namespace {

bool is_kind_of_number(const Token& token) {
    return token.meaning == Meaning::kPositive ||
           (token.meaning == Meaning::kVague && is_noun_for(Notion::kAnyNumber, token.text));
}

// The values named from there on, or back, with only "and" between them.
Values run_of_values(const Knowledge& known, std::span<const Token> tokens, Int at, int step,
                     bool takes_several) {
    Values values;
    for (; at >= 0 && at < std::ssize(tokens); at += step) {
        const Token& token = tokens[at];
        if (token.meaning == Meaning::kAnd && takes_several && !values.empty()) continue;
        const Value* value =
            token.meaning == Meaning::kName ? known.value_called(token.text) : nullptr;
        if (value == nullptr) break;
        values.push_back(value);
    }
    return values;
}

// As in "two even integers N and M", "N and M are even" and "(2 <= N, N even)".
Values values_beside(const Knowledge& known, std::span<const Token> tokens, std::size_t fact) {
    const auto next = std::ranges::find_if_not(tokens.subspan(fact + 1), is_kind_of_number);
    const bool is_plural = fact > 0 && tokens[fact - 1].meaning == Meaning::kNumeral;
    if (Values after = run_of_values(known, tokens, next - tokens.begin(), 1, is_plural);
        !after.empty())
        return after;
    bool has_topic = false;
    for (auto i = static_cast<Int>(fact); i-- > 0;) {
        const Meaning meaning = tokens[i].meaning;
        if (meaning == Meaning::kName && (has_topic || tokens[fact].is_aside))
            return run_of_values(known, tokens, i, -1, has_topic);
        has_topic |= meaning == Meaning::kTopic;
        if (meaning != Meaning::kTopic && meaning != Meaning::kAlways &&
            meaning != Meaning::kBound && !is_kind_of_number(tokens[i]))
            break;
    }
    return {};
}

}  // namespace

void learn_from_story(Knowledge& known, const Clause& clause) {
    for (std::size_t i = 0; i < clause.tokens.size(); ++i) {
        const Token& fact = clause.tokens[i];
        const bool is_prime = fact.meaning == Meaning::kProperty && fact.text == "prime";
        const bool is_parity = fact.meaning == Meaning::kBound && fact.text.starts_with("@ % 2");
        const bool is_nonzero = fact.meaning == Meaning::kProperty && fact.text == "0 !=";
        if (!is_prime && !is_parity && !is_nonzero && fact.meaning != Meaning::kPower) continue;
        if (clause.has(Meaning::kCondition) && !fact.is_aside && !is_prime) continue;
        for (const Value* value : values_beside(known, clause.tokens, i)) {
            if (known.is_text(*value)) continue;
            if (fact.meaning == Meaning::kPower) {
                learn_powers(known, clause, fact.text, {value});
            } else {
                known.properties.push_back({{is_parity ? replace_all(fact.text, "@", value->name)
                                                       : fact.text + " " + value->name}});
            }
        }
    }
}

}  // namespace judge::statement
