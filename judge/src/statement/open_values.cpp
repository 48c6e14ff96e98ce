#include "statement/open_values.h"

#include <algorithm>
#include <cmath>

#include "base/text.h"

namespace judge::statement {
namespace {

bool are_namesakes(const Value& one, const Value& other) {
    if (one.is_list() != other.is_list() || one.counts != other.counts) return false;
    if (one.is_text()) return one.length.empty() && other.length.empty();
    const bool are_grids = one.is_grid() && other.is_grid();
    if (!are_grids && (!one.spoken.empty() || !other.spoken.empty()))
        return one.is_list() && one.spoken == other.spoken;
    const auto is_shared = [&](const std::string& noun) {
        return !is_noun_for(Notion::kAnyNumber, noun) && std::ranges::count(other.nouns, noun) > 0;
    };
    if (are_grids)
        return (!one.spoken.empty() && one.spoken == other.spoken) ||
               std::ranges::any_of(one.nouns, is_shared);
    // A column's nouns may be those of its whole line.
    return (!one.is_column() || one.listed_item >= 0) && !one.nouns.empty() &&
           !other.nouns.empty() && one.nouns.back() == other.nouns.back() &&
           is_shared(one.nouns.back());
}

void copy_bounds(Knowledge& known, const Value& from, const Value& to) {
    if (known.is_text(to)) {
        TextRule& rule = known.texts[to.name];
        const TextRule& model = known.texts[from.name];
        rule = {rule.letters.empty() ? model.letters : rule.letters, model.shortest, model.longest};
        return;
    }
    for (Comparison comparison : std::vector(known.comparisons)) {
        std::ranges::replace(comparison.left.parts, from.name, to.name);
        std::ranges::replace(comparison.right.parts, from.name, to.name);
        const auto is_on_another_line = [&](const Term& term) {
            const Value* list = known.value_named(term.text());
            return list != nullptr && list->is_list() &&
                   (list->step != to.step || list->form != to.form);
        };
        if (comparison.sign != "!=" && known.may_hold(comparison) &&
            !is_on_another_line(comparison.left) && !is_on_another_line(comparison.right))
            known.compare(std::move(comparison));
    }
}

}  // namespace

Values open_values_in_story(const Knowledge& known, const Clause& clause) {
    const Values ends = known.edge_ends();
    return known.values_where([&](const Value& value) {
        const bool is_lone_list = value.is_list() && known.beside(value).size() == 1;
        const auto speaks_of_it = [&](const Token& word) {
            if (word.meaning == Meaning::kName) return word.text == value.spoken;
            return (word.meaning == Meaning::kNoun ||
                    (word.meaning == Meaning::kVague && is_lone_list)) &&
                   std::ranges::count(value.nouns, word.text) > 0;
        };
        // "He jumps at most 3 cells" is not about what a map's cells hold.
        if (value.is_grid() && cells_seen(value) == std::set<std::string>{"0", "1"}) return false;
        return std::ranges::any_of(clause.tokens, speaks_of_it) && !known.has_upper_bound(value) &&
               !known.is_text(value) && !value.counts_cases && !value.is_in_form() &&
               std::ranges::count(ends, &value) == 0;
    });
}

void bound_like_namesakes(Knowledge& known) {
    for (const Value& open : known.layout.values) {
        for (const Value& other : known.layout.values) {
            if (!known.has_upper_bound(open) && known.has_upper_bound(other) &&
                are_namesakes(open, other) && known.is_text(open) == known.is_text(other))
                copy_bounds(known, other, open);
        }
    }
}

Values open_values_like(const Knowledge& known, const LooseBound& loose) {
    return known.values_where([&](const Value& value) {
        const auto describes = [&](const std::string& noun) {
            return std::ranges::count(value.nouns, noun) > 0;
        };
        const auto is_its_kind = [&](const std::string& noun) {
            return !is_noun_for(Notion::kAmount, noun) &&
                   (describes(noun) ||
                    (is_noun_for(Notion::kPlace, noun) && value.is_about(Notion::kPlace)));
        };
        const bool fits = loose.nouns.empty()
                              ? !value.counts
                              : std::ranges::all_of(loose.nouns, describes) ||
                                    (value.is_list() && describes(loose.nouns.back())) ||
                                    (!value.counts && is_its_kind(loose.nouns.back()));
        return fits && !known.has_upper_bound(value) && !known.is_text(value) &&
               !value.counts_cases && !value.is_in_form() &&
               (loose.line < 0 || value.line <= loose.line);
    });
}

void bound_last_open_list(Knowledge& known, const std::string& numbering) {
    const Values open = known.values_where(
        [&](const Value& value) { return !known.has_upper_bound(value) && !value.counts_cases; });
    if (open.size() == 1 && open[0]->is_list() && !open[0]->is_grid() && !known.is_text(*open[0]) &&
        !numbering.ends_with(" " + open[0]->width))
        learn_bound(known, numbering, *open[0]);
}

void bound_repeated_sizes(Knowledge& known) {
    const Values sizes = known.values_where([&](const Value& value) {
        return !value.spoken.empty() && !value.is_list() && !known.is_text(value);
    });
    for (const Value* open : sizes) {
        for (const Value* other : sizes) {
            if (known.has_upper_bound(*open) || !known.has_upper_bound(*other) ||
                open->spoken != other->spoken || open->words != other->words)
                continue;
            copy_bounds(known, *other, *open);
            known.compare({term_of(open->name), "=", term_of(other->name)});
        }
    }
}

void bound_by_earlier_sizes(Knowledge& known) {
    for (const Value* text :
         known.values_where([&](auto& value) { return known.is_text(value); })) {
        std::set<std::string> lengths;
        for (const std::size_t length : lengths_seen(*text)) lengths.insert(std::to_string(length));
        TextRule& rule = known.texts[text->name];
        const bool is_telling =
            lengths.size() > 1 || (!rule.is_bounded() && text->words[0].size() > 2);
        const Values sizes = known.values_where([&](const Value& size) {
            return &size < text && !size.counts && !known.is_text(size) &&
                   (!size.is_list() || size.step == text->step) &&
                   std::set<std::string>(size.words.begin(), size.words.end()) == lengths;
        });
        if (is_telling && rule.length.empty() && rule.form.empty() && !sizes.empty())
            rule.length = sizes.back()->name;
    }
}

void bound_by_later_lists(Knowledge& known) {
    for (const auto& [left, sign, right] : std::vector(known.comparisons)) {
        const Value* value = known.value_named(left.text());
        const Value* list = right.parts.size() == 4 ? known.value_named(right.parts[2]) : nullptr;
        if (sign[0] != '<' || value == nullptr || list == nullptr || list < value ||
            known.ceiling_of(value->name))
            continue;
        const double most =
            known.ceiling_of(list->name).value_or(INFINITY) *
            (right.parts[0] == "sum" ? known.ceiling_of(list->list_size()) : 1).value_or(INFINITY);
        if (most < kLargestExact)
            known.compare({left, "<=", term_of(std::to_string(static_cast<Int>(most)))});
    }
}

void bound_below_long_numbers(Knowledge& known) {
    std::erase_if(known.comparisons, [&](const Comparison& one) {
        const auto larger = known.texts.find(one.right.text());
        const Value* smaller = known.value_named(one.left.text());
        if (one.sign[0] != '<' || larger == known.texts.end() || !larger->second.is_number ||
            smaller == nullptr || least_seen(*smaller) < 0)
            return false;
        known.texts[smaller->name] = larger->second;
        // A spec compares strings by their bytes, so only the lengths can keep the order.
        known.narrowings.push_back("len(" + smaller->name + ") < len(" + larger->first + ")");
        return true;
    });
}

void bound_permutations(Knowledge& known) {
    const bool is_told = known.numbers_things || known.speaks_of(Notion::kPermutation);
    const double shortest_telling = is_told ? 4 : 7;
    for (const Value& list : known.layout.values) {
        if (!list.is_list() || known.beside(list).size() > 1 || known.is_text(list) ||
            known.has_upper_bound(list) || greatest_seen(list) < shortest_telling)
            continue;
        // A few of N things need not be the first few.
        const Value* count = known.value_named(list.list_size());
        if (count != nullptr && !known.size_above(*count).empty()) continue;
        // The samples' lists lie end to end, so each number is at least as common as the next.
        std::map<Int, int> counts;
        for (const std::string_view word : list.words) ++counts[parse_integer(word).value_or(-1)];
        const Int first = counts.begin()->first;
        if ((first != 0 && first != 1) ||
            counts.rbegin()->first - first + 1 != std::ssize(counts) ||
            !std::ranges::is_sorted(counts, std::greater(), &std::pair<const Int, int>::second))
            continue;
        // Elsewhere a few small numbers may as well be kinds of cell, or scores.
        const bool must_differ = list.is_grid() || first == 0 || !is_told;
        if (must_differ && counts.begin()->second > known.sample_count) continue;
        if (must_differ) known.properties.push_back({{"distinct " + list.name}});
        known.compare({term_of(std::to_string(first)), "<=", term_of(list.name)});
        known.compare(
            {term_of(list.name), first == 0 ? "<" : "<=",
             list.is_grid() ? Term{{list.height, "*", list.width}} : term_of(list.list_size())});
    }
}

void bound_parents(Knowledge& known, const Clause& clause) {
    for (const Value& list : known.layout.values) {
        if (list.line != clause.line || !list.is_about(Notion::kParent) || !list.is_list() ||
            list.is_grid() || known.is_text(list) || known.beside(list).size() > 1)
            continue;
        const std::string& size = list.list_size();
        const bool lacks_root = size.ends_with(" - 1");
        const double least = least_seen(list);
        if (lacks_root ? least != 1 : least != 0 && least != -1) continue;
        const std::string mark = std::to_string(static_cast<int>(least));
        const bool is_from_zero = least < 0 && std::ranges::count(list.words, "0") > 0;
        std::erase_if(known.comparisons, [&](const Comparison& one) {
            return one.left.text() == list.name || one.right.text() == list.name;
        });
        known.compare({term_of(mark), "<=", term_of(list.name)});
        known.compare({term_of(list.name), "<=", term_of(size.substr(0, size.find(' ')))});
        const std::string tree = "parents " + list.name + " from ";
        known.properties.push_back(
            {{tree + (lacks_root ? "2" : (is_from_zero ? "0" : "1") + (" root = " + mark))},
             clause.sentence});
        known.properties.push_back({{list.name + "[1] = " + mark}});
        if (!is_from_zero)
            known.properties.push_back({{list.name + (lacks_root ? " <= i" : " < i")}});
    }
}

}  // namespace judge::statement
