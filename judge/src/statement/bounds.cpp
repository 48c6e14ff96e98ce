#include "statement/bounds.h"

#include <cmath>

#include "base/text.h"

namespace judge::statement {
namespace {

bool is_row_with_digits(const Value& value) {
    return !value.length.empty() && std::ranges::any_of(letters_seen(value), is_digit);
}

// A bound on a row of digits is one on each digit.
void note_digits(TextRule& rule, const Formula& bound) {
    for (const auto& [left, sign, right] : bound.comparisons) {
        const std::string digit = (left.constant ? left : right).text();
        if (sign == "<=" && digit.size() == 1 && is_digit(digit[0])) rule.digits.insert(digit[0]);
    }
}

constexpr Int kMostDigitsOfInteger = 18;

bool name_as_in_spec(const Knowledge& known, Term& term, const Value& subject) {
    for (std::string& part : term.parts) {
        if (!Term{{part}}.is_name()) continue;
        const Value* value = part == "@" ? &subject : known.value_called(part);
        // "They are numbered up to N - 1" is no bound on N.
        if (value == nullptr || (value == &subject && part != "@")) return false;
        part = value->name;
    }
    return true;
}

// "0 is an empty cell, and a tree is 1 to 9 high"
bool has_empty_cells(const Knowledge& known, const Value& value) {
    return value.is_grid() && known.explained.contains("0");
}

void promise_of_sum(Knowledge& known, const Clause& clause, const std::string& bound,
                    const std::string& sum) {
    known.properties.push_back(
        {{replace_all(replace_all(bound, "#", ""), "@", sum)}, clause.sentence});
}

// "두 문자열 길이의 합"
bool learn_sum_of_two_texts(Knowledge& known, const Clause& clause, const std::string& bound) {
    const Values texts = known.values_where(
        [&](const Value& value) { return known.is_text(value) && !value.is_list(); });
    if (texts.size() != 2 || !bound.starts_with('@')) return false;
    promise_of_sum(known, clause, bound,
                   "len(" + texts[0]->name + ") + len(" + texts[1]->name + ")");
    return std::ranges::all_of(texts, [&](const Value* text) {
        return learn_bound(known, bound, *text, Measure::kLength);
    });
}

// No part is more than the sum.
bool learn_bound_of_part(Knowledge& known, const std::string& bound_of_sum, const Value& part) {
    return learn_bound(known, replace_all(bound_of_sum, " = ", " <= "), part,
                       known.is_text(part) ? Measure::kLength : Measure::kValue);
}

// "A와 B의 합", or "모든 테스트 케이스에서 N * M의 합"
bool learn_sum_of_numbers(Knowledge& known, const Clause& clause, const std::string& bound,
                          const Values& parts) {
    const bool is_product = clause.has(Meaning::kName) && !clause.has(Meaning::kAnd) &&
                            (parts[0]->is_in_case || parts[0]->is_list());
    const std::string whole = replace_all(names_of(parts), ", ", is_product ? " * " : " + ");
    promise_of_sum(known, clause, bound, is_product ? "sum(" + whole + ")" : whole);
    return std::ranges::all_of(parts, [&](const Value* part) {
        return known.has_upper_bound(*part) || !bound.starts_with('@') ||
               (least_seen(*part) >= 0 && learn_bound_of_part(known, bound, *part));
    });
}

}  // namespace

bool learn_bound(Knowledge& known, const std::string& bound, const Value& value, Measure measure) {
    const auto formula = find_formula(replace_all(bound, "#", ""));
    if (!formula) return false;
    const bool is_length = (measure == Measure::kLength || contains(bound, "#")) && !value.counts;
    // "수열의 길이" is not that of each number.
    if (is_length && value.is_array && !known.is_text(value) && !contains(bound, "#")) return false;
    if (!is_length && is_row_with_digits(value)) {
        note_digits(known.texts[value.name], *formula);
        return std::ranges::none_of(bound, is_letter);
    }
    std::vector<Comparison> comparisons = formula->comparisons;
    for (Comparison& comparison : comparisons) {
        const bool is_upper = comparison.left.parts[0] == "@";
        Term& limit = is_upper ? comparison.right : comparison.left;
        if (is_length && !known.is_text(value) && limit.constant <= kMostDigitsOfInteger) {
            if (!limit.constant || *limit.constant < 1) return false;
            const std::string digits =
                std::to_string(static_cast<int>(*limit.constant) - (is_upper ? 0 : 1));
            comparison = find_formula(is_upper ? "@ < 10^" + digits : "10^" + digits + " <= @")
                             ->comparisons[0];
        } else if (is_length) {
            known.texts.try_emplace(
                value.name,
                TextRule{contains(bound, "#") && !value.is_about(Notion::kString) ? "0-9" : ""});
        } else if (!is_upper && (limit.text() == "1" || limit.text() == "2") &&
                   has_empty_cells(known, value)) {
            limit = term_of("0");
        } else if (measure == Measure::kAbsolute && is_upper) {
            comparison.left.parts = {"|", "@", "|"};
        } else if (measure == Measure::kAbsolute && limit.constant >= 1) {
            comparison.right.parts = {"|", "@", "|"};
        }
        if (!name_as_in_spec(known, comparison.left, value) ||
            !name_as_in_spec(known, comparison.right, value) || !known.may_hold(comparison))
            return false;
    }
    for (Comparison& comparison : comparisons) known.compare(std::move(comparison));
    return true;
}

bool learn_second_limit(Knowledge& known, const std::string& bound, const Value& value) {
    const auto formula = find_formula(bound);
    const double most = formula ? formula->comparisons[0].right.constant.value_or(NAN) : NAN;
    if (!is_row_with_digits(value)) return most == known.ceiling_of(value.name);
    return most <= 10 && learn_bound(known, bound, value);
}

bool learn_sum(Knowledge& known, const Clause& clause, const std::string& bound, Values subject) {
    // "A의 합과 B의 합"
    if (subject.size() > 1 && std::ranges::count(clause.tokens, Meaning::kSum, &Token::meaning) > 1)
        return std::ranges::all_of(
            subject, [&](const Value* part) { return learn_sum(known, clause, bound, {part}); });
    if (subject.size() > 1 && subject[0]->step == subject.back()->step &&
        (bound.starts_with('@') || subject.size() > 2) &&
        std::ranges::none_of(subject,
                             [&](const Value* one) { return known.is_text(*one) || one->counts; }))
        return learn_sum_of_numbers(known, clause, bound, subject);
    if (subject.size() > 1)
        std::erase_if(subject,
                      [](const Value* value) { return !value->is_list() && !value->is_in_case; });
    if (subject.empty()) return learn_sum_of_two_texts(known, clause, bound);
    if (subject.size() != 1) return false;
    // "The sum of the seats" may have been taken for their number.
    const Values counted =
        known.values_where([&](const Value& list) { return list.width == subject[0]->name; });
    const Value& value = counted.size() == 1 && !subject[0]->is_in_case && !subject[0]->is_list()
                             ? *counted[0]
                             : *subject[0];
    const std::string sum =
        "sum(" + (known.is_text(value) ? "len(" + value.name + ")" : value.name) + ")";
    promise_of_sum(known, clause, bound, sum);
    if (bound.starts_with('@') && !known.has_upper_bound(value) && least_seen(value) >= 0)
        return learn_bound_of_part(known, bound, value);
    return true;
}

bool learn_decimals(Knowledge& known, const Clause& clause, const std::string& most) {
    if (!clause.is_about_input() || clause.has(Meaning::kRemark)) return true;
    for (Value& value : known.layout.values) {
        const std::string seen = replace_all(value.decimals, "up to ", "");
        if (seen.size() == 1 && seen < most && (clause.line < 0 || value.line == clause.line))
            value.decimals = "up to " + most;
    }
    return true;
}

void learn_positive(Knowledge& known, const Values& subject) {
    for (const Value* value : subject) {
        if (known.is_text(*value) || known.has_lower_bound(*value) || least_seen(*value) <= 0)
            continue;
        known.compare({term_of(value->decimals.empty() ? "1" : "0"),
                       value->decimals.empty() ? "<=" : "<", term_of(value->name)});
    }
}

bool learn_choices(Knowledge& known, const Clause& clause, const Value& value) {
    std::set<std::int64_t> numbers;
    for (const Token& token : clause.tokens) {
        const auto number =
            token.meaning == Meaning::kLiteral ? parse_integer(token.text) : std::nullopt;
        if (number) numbers.insert(*number);
    }
    if (numbers.size() < 2) return false;
    std::vector<std::string> choices;
    choices.reserve(numbers.size());
    for (const std::int64_t number : numbers) choices.push_back(std::to_string(number));
    known.properties.push_back(
        {{value.name + " in {" + join(choices, ", ") + "}"}, clause.sentence});
    return learn_bound(known, choices.front() + " <= @ <= " + choices.back(), value);
}

}  // namespace judge::statement
