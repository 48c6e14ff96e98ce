#include "statement/formula_facts.h"

#include "base/text.h"

namespace judge::statement {
namespace {

bool is_index(const Knowledge& known, const std::string& name) {
    return contains("ijk", name.substr(0, 1)) && (name.size() == 1 || is_digit(name[1])) &&
           known.value_called(name) == nullptr;
}

// A1 and A_N are the ends of the list A. Empty for another name.
std::string element_called(const Knowledge& known, const std::string& name) {
    const std::size_t stem = name.ends_with('1') ? name.size() - 1 : name.find('_');
    const Value* list = stem == name.npos ? nullptr : known.value_called(name.substr(0, stem));
    if (list == nullptr || !list->is_list() || list->is_grid() || known.is_text(*list)) return "";
    if (name.ends_with('1')) return list->name + "[1]";
    const std::string& size = list->list_size();
    return to_lower(name.substr(stem + 1)) == to_lower(size) ? list->name + "[" + size + "]" : "";
}

// NM is N * M.
std::optional<Term> in_spec_names(const Knowledge& known, const Term& term) {
    Term renamed{{}, term.constant};
    for (const std::string& part : term.parts) {
        const auto called = [&](std::size_t letter) {
            return known.value_called(part.substr(letter, 1));
        };
        if (!Term{{part}}.is_name()) {
            renamed.parts.push_back(part);
        } else if (const Value* value = known.value_called(part)) {
            renamed.parts.push_back(value->name);
        } else if (std::string element = element_called(known, part); !element.empty()) {
            renamed.parts.push_back(std::move(element));
        } else if (part.size() == 2 && called(0) != nullptr && called(1) != nullptr) {
            renamed.parts.insert(renamed.parts.end(), {called(0)->name, "*", called(1)->name});
        } else {
            return std::nullopt;
        }
    }
    return renamed;
}

// A_i < A_next, A_i != A_j.
std::string order_word(const Comparison& comparison) {
    const std::string left = comparison.left.text();
    const std::string right = comparison.right.text();
    if (comparison.sign == "!=") return "distinct";
    if (left.ends_with("_i") && right.ends_with("_j") && comparison.sign == "<")
        return "increasing";
    if (left.ends_with("_previous") || right.ends_with("_next"))
        return comparison.sign == "<" ? "increasing" : "sorted";
    if (left.ends_with("_next") || right.ends_with("_previous"))
        return comparison.sign == "<" ? "decreasing" : "nonincreasing";
    return "";
}

// x_i stands for x1 and x2.
bool learn_for_each_index(Knowledge& known, const Comparison& comparison) {
    const bool is_left = comparison.right.constant.has_value();
    const Term& term = is_left ? comparison.left : comparison.right;
    if ((!is_left && !comparison.left.constant) || term.names().size() != 1) return false;
    const std::string name = term.names()[0];
    const Values values = known.values_where([&](const Value& value) {
        return !value.spoken.empty() && is_digit(value.spoken.back()) &&
               value.spoken.substr(0, value.spoken.size() - 1) == without_index(name);
    });
    for (const Value* value : values) {
        Comparison own = comparison;
        std::ranges::replace((is_left ? own.left : own.right).parts, name, value->name);
        known.compare(std::move(own));
    }
    return !values.empty();
}

// What a formula is to its clause.
enum class Part { kFact, kCondition, kConsequence, kEither };

Part part_of(const Token& formula, const Clause& clause) {
    const auto ends_condition = [](const Token& token) {
        return token.meaning == Meaning::kQueryKind ||
               (token.meaning == Meaning::kCondition && !token.text.empty());
    };
    const auto end = std::ranges::find_if(clause.tokens, ends_condition);
    // "If it is milked by day d (1 <= d <= 9)"
    const bool introduces_name = &formula > clause.tokens.data() && formula.is_aside &&
                                 (&formula)[-1].meaning == Meaning::kOpen &&
                                 formula.comparisons.size() > 1;
    if ((end == clause.tokens.end() && !clause.has(Meaning::kCondition)) ||
        (clause.describes_line && formula.is_aside) || introduces_name)
        return Part::kFact;
    // A promise may rule the case out.
    if (end == clause.tokens.end() || !clause.is_about_input() || clause.has(Meaning::kPromise))
        return Part::kEither;
    if (&formula == &clause.tokens.back() || !ends_condition((&formula)[1]))
        return &formula < &*end ? Part::kEither : Part::kConsequence;
    // What is given only sometimes changes the format.
    return clause.has(Meaning::kGiven) || clause.has(Meaning::kAlways) ? Part::kEither
                                                                       : Part::kCondition;
}

bool learn_comparison(Knowledge& known, const Comparison& comparison, const Clause& clause,
                      Part part) {
    const auto is_about_index = [&](const Term& term) {
        return term.is_name() && is_index(known, term.parts[0]);
    };
    const auto is_list_element = [&](const Term& term) {
        if (!term.is_name() || without_index(term.parts[0]) == term.parts[0]) return false;
        const Value* value = known.value_called(term.parts[0]);
        return value == nullptr || !value->counts;
    };
    const auto& [left, sign, right] = comparison;
    if (part == Part::kCondition && sign != "=") return true;
    if ((is_about_index(left) && !is_list_element(right)) ||
        (is_about_index(right) && !is_list_element(left)))
        return true;
    const auto low = in_spec_names(known, left);
    const auto high = in_spec_names(known, right);
    if (!low || !high) return learn_for_each_index(known, comparison);
    if (low->constant && high->constant) return true;
    if (low->is_name() && low->parts == high->parts) {
        const std::string word = order_word(comparison);
        if (!word.empty())
            known.properties.push_back({{word + " " + low->text()}, clause.sentence});
        return !word.empty();
    }
    const std::string both = left.text() + " " + right.text();
    // "If t = 1" only tells what a value means.
    const bool explains = clause.has(Meaning::kCondition) || clause.has(Meaning::kRemark) ||
                          !known.may_hold({*low, sign, *high});
    if (explains && sign == "=" && right.constant) {
        known.choices[low->text()].insert(right.text());
        // "t = 1이면 사과, 2이면 배"
        for (std::size_t i = 1; i < clause.tokens.size(); ++i) {
            if (clause.tokens[i].meaning == Meaning::kCondition &&
                clause.tokens[i - 1].meaning == Meaning::kLiteral)
                known.choices[low->text()].insert(clause.tokens[i - 1].text);
        }
        return true;
    }
    if (contains(both, "_next") || contains(both, "_previous")) return false;
    // What holds always, holds when it has to.
    if (part == Part::kConsequence && sign != "=") {
        known.consequences.push_back({*low, sign, *high});
        return true;
    }
    if (part != Part::kFact) return false;
    // "The wall is x = w" is about something else.
    const Value* one = known.value_named(low->text());
    const Value* other = known.value_named(high->text());
    if (sign == "=" && one != nullptr && other != nullptr && one->words != other->words &&
        !known.is_text(*one))
        return !clause.has(Meaning::kAlways) && !clause.has(Meaning::kPromise);
    known.compare({*low, sign, *high});
    return true;
}

// Of "a <= x <= b", where the input has no x, "a <= b" is left.
std::vector<Comparison> across_absent_links(const Knowledge& known, const Token& formula) {
    std::vector<Comparison> left_over;
    for (const Comparison& lower : formula.comparisons) {
        for (const Comparison& upper : formula.comparisons) {
            if (lower.right.parts == upper.left.parts && lower.sign[0] == '<' &&
                upper.sign[0] == '<' && !in_spec_names(known, lower.right))
                left_over.push_back({lower.left, "<=", upper.right});
        }
    }
    return left_over;
}

// "i <= j <= N" bounds i in a form that has no j, too.
void skip_absent_links(Knowledge& known, const Token& formula) {
    const auto is_in_form = [&](const Term& term) {
        const Value* value = known.value_named(term.text());
        return value != nullptr && value->is_in_form();
    };
    for (const auto& [left, sign, right] : across_absent_links(known, formula)) {
        const auto low = in_spec_names(known, left);
        const auto high = in_spec_names(known, right);
        if (low && high && (is_in_form(*low) || is_in_form(*high)))
            known.compare({*low, sign, *high});
    }
}

std::vector<std::string> unknown_names_in(const Knowledge& known, const Token& formula) {
    std::vector<std::string> names;
    for (const Comparison& comparison : formula.comparisons) {
        for (const Term* term : {&comparison.left, &comparison.right}) {
            if (!term->is_name() && !term->is_absolute_name()) continue;
            const std::string name = without_index(term->names()[0]);
            if (known.value_called(name) == nullptr && !is_index(known, name) &&
                std::ranges::count(names, name) == 0)
                names.push_back(name);
        }
    }
    return names;
}

// The story has "a weight w (1 <= w <= 9)", and the input section only "the weights".
void name_by_story(Knowledge& known, const Clause& clause) {
    const std::vector<Token>& tokens = clause.tokens;
    for (std::size_t i = 3; i < tokens.size(); ++i) {
        const std::string name = without_index(tokens[i - 2].text);
        const Token& noun =
            tokens[i > 3 && tokens[i - 3].meaning == Meaning::kTopic ? i - 4 : i - 3];
        if (noun.meaning != Meaning::kNoun || tokens[i - 2].meaning != Meaning::kName ||
            unknown_names_in(known, tokens[i]) != std::vector{name})
            continue;
        std::vector<Value*> nameless;
        for (Value& value : known.layout.values) {
            if (value.spoken.empty() && !value.nouns.empty() && value.nouns.back() == noun.text)
                nameless.push_back(&value);
        }
        if (nameless.size() == 1) nameless[0]->spoken = name;
    }
}

}  // namespace

void name_by_formulas(Knowledge& known, const std::vector<Clause>& clauses) {
    for (const Clause& clause : clauses) {
        if (clause.section == Section::kDescription) name_by_story(known, clause);
        if (!clause.is_about_input()) continue;
        known.line = clause.line;
        for (const Token& token : clause.tokens) {
            const std::vector<std::string> names = unknown_names_in(known, token);
            std::vector<Value*> nameless;
            for (Value& value : known.layout.values) {
                const bool is_near = clause.line < 0 ? value.line >= 0 && !value.counts_cases
                                                     : value.line == clause.line;
                if (value.spoken.empty() && is_near) nameless.push_back(&value);
            }
            if (Value& first = known.layout.values[0]; names == std::vector<std::string>{"T"} &&
                                                       first.counts_cases && first.spoken.empty())
                nameless = {&first};
            for (std::size_t i = 0; names.size() == nameless.size() && i < names.size(); ++i)
                nameless[i]->spoken = names[i];
        }
    }
}

Values values_in(const Knowledge& known, const Token& formula) {
    Values values;
    for (const Comparison& comparison : formula.comparisons) {
        for (const Term* term : {&comparison.left, &comparison.right}) {
            const Value* value = term->is_name() || term->is_absolute_name()
                                     ? known.value_called(term->names()[0])
                                     : nullptr;
            if (value != nullptr && std::ranges::count(values, value) == 0) values.push_back(value);
        }
    }
    return values;
}

void note_relations(Knowledge& known, const Token& formula) {
    std::vector<Comparison> relations = across_absent_links(known, formula);
    std::erase_if(relations, [](const Comparison& one) {
        return !one.left.is_name() || !one.right.is_name();
    });
    if (formula.is_aside) std::ranges::copy(formula.comparisons, std::back_inserter(relations));
    for (const auto& [left, sign, right] : relations) {
        const auto low = in_spec_names(known, left);
        const auto high = in_spec_names(known, right);
        if (low && high && sign != "=" && !high->constant && !known.has({*low, sign, *high}))
            known.properties.push_back({{low->text() + " " + sign + " " + high->text()}});
    }
}

bool learn_formula(Knowledge& known, const Token& formula, const Clause& clause) {
    const Values in_forms = known.values_where(&Value::is_in_form);
    const int forms = in_forms.empty() ? 1 : in_forms.back()->form + 1;
    const Part part = part_of(formula, clause);
    bool is_read = true;
    for (const Comparison& comparison : formula.comparisons) {
        // It holds in each form that has its names.
        bool is_learnt = false;
        for (known.form = 0; known.form < forms; ++known.form)
            is_learnt |= learn_comparison(known, comparison, clause, part);
        is_read &= is_learnt;
    }
    for (known.form = 0; known.form < forms && part == Part::kFact; ++known.form)
        skip_absent_links(known, formula);
    known.form = -1;
    return is_read;
}

}  // namespace judge::statement
