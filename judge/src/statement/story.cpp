#include "statement/story.h"

#include "base/text.h"
#include "statement/properties.h"

namespace judge::statement {
namespace {

bool is_kind_of_number(const Token& token) {
    return token.meaning == Meaning::kPositive ||
           (token.meaning == Meaning::kVague && is_noun_for(Notion::kAnyNumber, token.text));
}

// As in "an even integer N", "N is even" and "(2 <= N, N even)". Null if it stands by no name.
const Value* value_beside(const Knowledge& known, std::span<const Token> tokens, std::size_t fact) {
    const auto value_at = [&](const Token& token) {
        return token.meaning == Meaning::kName ? known.value_called(token.text) : nullptr;
    };
    const auto after = tokens.subspan(fact + 1);
    if (const auto next = std::ranges::find_if_not(after, is_kind_of_number);
        next != after.end() && value_at(*next) != nullptr)
        return value_at(*next);
    bool is_said_of_it = tokens[fact].is_aside;
    for (std::size_t i = fact; i-- > 0;) {
        const Meaning meaning = tokens[i].meaning;
        if (meaning == Meaning::kName) return is_said_of_it ? value_at(tokens[i]) : nullptr;
        is_said_of_it |= meaning == Meaning::kTopic;
        if (meaning != Meaning::kTopic && meaning != Meaning::kAlways &&
            meaning != Meaning::kBound && !is_kind_of_number(tokens[i]))
            break;
    }
    return nullptr;
}

}  // namespace

void learn_from_story(Knowledge& known, const Clause& clause) {
    for (std::size_t i = 0; i < clause.tokens.size(); ++i) {
        const Token& fact = clause.tokens[i];
        const bool is_prime = fact.meaning == Meaning::kProperty && fact.text == "prime";
        const bool is_parity = fact.meaning == Meaning::kBound && fact.text.starts_with("@ % 2");
        const bool is_nonzero = fact.meaning == Meaning::kProperty && fact.text == "0 !=";
        if (!is_prime && !is_parity && !is_nonzero && fact.meaning != Meaning::kPower) continue;
        const Value* value = value_beside(known, clause.tokens, i);
        if (value == nullptr || known.is_text(*value) ||
            (clause.has(Meaning::kCondition) && !fact.is_aside && !is_prime))
            continue;
        if (fact.meaning == Meaning::kPower) {
            learn_powers(known, clause, fact.text, {value});
        } else {
            known.properties.push_back({{is_parity ? replace_all(fact.text, "@", value->name)
                                                   : fact.text + " " + value->name}});
        }
    }
}

}  // namespace judge::statement
