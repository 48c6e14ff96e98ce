#include "statement/answer.h"

#include "base/text.h"

namespace judge::statement {
namespace {

constexpr double kLargeAnswer = 1e8;
constexpr double kLeastAnswerBound = 1e6;
constexpr double kLargestInSpec = 1e30;

std::vector<Comparison> comparisons_of(const Token& token) {
    const auto formula = token.meaning == Meaning::kBound ? find_formula(token.text) : std::nullopt;
    return formula ? formula->comparisons : token.comparisons;
}

// None unless each has a constant on one side, and on the other nothing that the input holds.
std::optional<std::vector<std::string>> as_answer_bounds(const Knowledge& known,
                                                         const Token& token) {
    std::vector<std::string> bounds;
    for (const auto& [left, sign, right] : comparisons_of(token)) {
        if (left.constant && right.constant) continue;
        const Term& own = right.constant ? left : right;
        if (sign[0] != '<' || !(left.constant || right.constant) || own.parts.size() != 1 ||
            known.value_called(own.text()) != nullptr)
            return std::nullopt;
        if (right.constant >= kLeastAnswerBound && right.constant < kLargestInSpec)
            bounds.push_back("answer " + sign + " " + right.text());
        // A small one would rule out the -1 that stands for no answer.
        if (left.constant && left.constant < -kLargeAnswer && left.constant > -kLargestInSpec)
            bounds.push_back(left.text() + " " + sign + " answer");
    }
    return bounds;
}

bool may_say_more(const Token& token) {
    if (token.meaning == Meaning::kNoun)
        return is_noun_for(Notion::kMidway, token.text) || is_noun_for(Notion::kLength, token.text);
    return token.meaning == Meaning::kDoubt || token.meaning == Meaning::kCondition ||
           token.meaning == Meaning::kAbsolute || contains(token.text, "#") ||
           (token.meaning > Meaning::kSum && token.meaning <= Meaning::kGrant);
}

// By its name, or in a promise by the very words that ask for it.
bool speaks_of_answer(const Knowledge& known, std::span<const Clause> rest,
                      const std::set<std::string>& asked_for) {
    const Clause& clause = rest.front();
    if (clause.section == Section::kOutput || clause.has(Meaning::kAnswer)) return true;
    Nouns nouns;
    for (const Token& token : clause.tokens) {
        if (token.meaning == Meaning::kBound || token.meaning == Meaning::kFormula) break;
        if (token.meaning == Meaning::kNoun) nouns.push_back(token.text);
    }
    if (nouns.empty()) return false;
    const auto is_asked_for = [&](const std::string& noun) { return asked_for.contains(noun); };
    const auto is_given = [&](const Value& value) {
        return std::ranges::find_first_of(value.nouns, nouns) != value.nouns.end();
    };
    if (clause.is_about_input() && std::ranges::none_of(known.layout.values, is_given) &&
        !clause.has(Meaning::kName) && std::ranges::all_of(nouns, is_asked_for))
        return true;
    // In the input section, a word or two may as well name what is given.
    return is_noun_for(Notion::kAnswer, nouns.back()) ||
           ((rest.back().has(Meaning::kPromise) || rest.back().has(Meaning::kAlways)) &&
            (!clause.is_about_input() || nouns.size() > 2) &&
            std::ranges::all_of(nouns, is_asked_for));
}

// Of the clauses from there to the end of their sentence. Empty unless that is all they say.
std::vector<std::string> bounds_in(const Knowledge& known, std::span<const Clause> rest) {
    std::vector<std::string> bounds;
    for (const Clause& clause : rest) {
        if (clause.describes_line || clause.has(Meaning::kRemark) ||
            std::ranges::any_of(clause.tokens, may_say_more) ||
            (&clause != rest.data() && clause.has(Meaning::kTopic)))
            return {};
        for (const Token& token : clause.tokens) {
            const auto own = as_answer_bounds(known, token);
            if (!own) return {};
            bounds.insert(bounds.end(), own->begin(), own->end());
        }
    }
    return bounds;
}

std::set<std::string> nouns_of_output(const std::vector<Clause>& clauses) {
    std::set<std::string> nouns;
    for (const Clause& clause : clauses) {
        for (const Token& token : clause.tokens) {
            if (clause.section == Section::kOutput && token.meaning == Meaning::kNoun)
                nouns.insert(token.text);
        }
    }
    return nouns;
}

}  // namespace

bool is_large_bound(const Token& token) {
    return token.meaning == Meaning::kBound &&
           std::ranges::any_of(comparisons_of(token), [](const Comparison& one) {
               return one.right.constant > kLargeAnswer;
           });
}

std::set<std::string> take_answer_bounds(const Knowledge& known, std::vector<Clause>& clauses) {
    if (known.value_called("answer") != nullptr) return {};
    const std::set<std::string> asked_for = nouns_of_output(clauses);
    std::set<std::string> lines;
    std::vector<Clause> kept;
    for (auto first = clauses.begin(), last = first; first != clauses.end();) {
        while (last != clauses.end() && last->sentence == first->sentence) ++last;
        const std::vector<std::string> bounds = speaks_of_answer(known, {first, last}, asked_for)
                                                    ? bounds_in(known, {first, last})
                                                    : std::vector<std::string>();
        lines.insert(bounds.begin(), bounds.end());
        if (bounds.empty()) {
            kept.push_back(std::move(*first++));
        } else {
            first = last;
        }
    }
    clauses = std::move(kept);
    return lines;
}

}  // namespace judge::statement
