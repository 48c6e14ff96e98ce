#include "statement/knowledge.h"

#include <cmath>

#include "base/text.h"

namespace judge::statement {
namespace {

constexpr double kLargestInteger = 9.2233720368547758e18;
constexpr double kLongestText = 1e9;
constexpr std::size_t kMostCellKinds = 8;
constexpr std::size_t kMostCellLetters = 14;
constexpr std::size_t kSmallestBoard = 3;

std::string sole_name(const Term& term) {
    return term.is_name() ? term.parts[0] : term.is_absolute_name() ? term.parts[1] : "";
}

// A sum or a product.
bool grows_with(const Term& term, const std::string& name) {
    const auto keeps_growth = [](const std::string& part) {
        return part == "+" || part == "*" || is_word_character(part[0]);
    };
    return term.parts.size() > 1 && std::ranges::count(term.parts, name) > 0 &&
           std::ranges::all_of(term.parts, keeps_growth);
}

// Of a number below 10^k, which may be past any double.
std::optional<Int> digits_below(const Term& term) {
    if (term.parts.size() >= 3 && term.parts[0] == "10" && term.parts[1] == "^")
        return parse_integer(term.parts[2]);
    return std::isfinite(*term.constant)
               ? std::optional(static_cast<Int>(std::log10(*term.constant)))
               : std::nullopt;
}

void bound_length(TextRule& rule, const Comparison& comparison) {
    const bool is_upper = comparison.right.constant.has_value();
    const double bound = is_upper ? *comparison.right.constant : *comparison.left.constant;
    const Int step = comparison.sign == "<" ? 1 : 0;
    const auto length = static_cast<Int>(std::clamp(bound, 0.0, kLongestText));
    if (is_upper || comparison.sign == "=")
        rule.longest = std::min(rule.longest.value_or(length), length - step);
    if (!is_upper || comparison.sign == "=")
        rule.shortest = std::max(rule.shortest.value_or(0), length + step);
}

Values first_pair_where(const Knowledge& known, const std::function<bool(const Value&)>& test) {
    const Values columns = known.values_where([&](const Value& value) {
        return value.is_column() && !value.is_array && !value.is_in_form() &&
               !known.is_text(value) && value.decimals.empty();
    });
    for (std::size_t i = 0; i + 1 < columns.size(); ++i) {
        if (columns[i]->step == columns[i + 1]->step && test(*columns[i]))
            return {columns[i], columns[i + 1]};
    }
    return {};
}

bool is_long_number(const Knowledge& known, const std::string& name) {
    const Value* value = known.value_named(name);
    return value->is_text() && value->length.empty() && is_all_digits(*value) &&
           greatest_seen(*value) > kLargestInteger &&
           std::ranges::none_of(value->words,
                                [](std::string_view word) { return word.starts_with('0'); });
}

// "1 <= W" is said of a table of distances, too.
bool spares_diagonal(const Knowledge& known, const Comparison& comparison) {
    const Value* grid = known.value_named(comparison.right.text());
    return comparison.left.constant == 1 && comparison.sign == "<=" && grid != nullptr &&
           grid->is_array && grid->width == grid->height && least_seen(*grid) == 0;
}

// "1 <= A" is said of a list in which -1 stands for "none", too.
bool spares_mark(const Knowledge& known, const Comparison& comparison) {
    const Value* list = known.value_named(comparison.right.text());
    const double least = comparison.left.constant.value_or(NAN);
    return (least == 0 || least == 1) && comparison.sign == "<=" && list != nullptr &&
           list->is_list() && !known.is_text(*list) && least_seen(*list) == -1 &&
           greatest_seen(*list) > 1;
}

}  // namespace

Knowledge::Knowledge(Layout found) : layout(std::move(found)) {
    for (Value& value : layout.values) {
        const auto is_as_long_as_high = [&](std::string_view row) {
            return std::to_string(row.size()) == value.height;
        };
        if (value.is_text() && !value.is_array && value.words.size() >= kSmallestBoard &&
            beside(value).size() == 1 && std::ranges::all_of(value.words, is_as_long_as_high))
            value.length = value.height;
        const bool is_called_string = !value.counts && !value.nouns.empty() &&
                                      is_noun_for(Notion::kString, value.nouns.back());
        if (value.is_text() || is_called_string) texts[value.name].length = value.length;
    }
}

Values Knowledge::values_where(const std::function<bool(const Value&)>& test) const {
    Values found;
    for (const Value& value : layout.values) {
        if (test(value)) found.push_back(&value);
    }
    return found;
}

Values Knowledge::beside(const Value& value) const {
    return values_where([&](const Value& one) { return one.step == value.step; });
}

const Value* Knowledge::value_called(const std::string& spoken) const {
    const std::string name = without_index(spoken);
    const std::function<bool(const Value&)> tests[] = {
        [&](const Value& value) { return value.spoken == name; },
        [&](const Value& value) {
            return !value.spoken.empty() &&
                   (value.spoken + "i" == name || value.spoken == name + "i");
        },
        [&](const Value& value) {
            return name != "i" && name != "j" && (name != "k" || !mentions.contains("k")) &&
                   to_lower(value.spoken) == to_lower(name);
        }};
    for (const auto& test : tests) {
        Values found = values_where(test);
        std::stable_partition(found.begin(), found.end(),
                              [&](const Value* one) { return one->line == line; });
        for (const Value* value : found) {
            if (form < 0 || !value->is_in_form() || value->form == form) return value;
        }
        // Another form's q is not Q.
        if (!found.empty()) break;
    }
    return nullptr;
}

const Value* Knowledge::value_named(const std::string& name) const {
    const auto found = std::ranges::find(layout.values, name, &Value::name);
    return found == layout.values.end() ? nullptr : &*found;
}

bool Knowledge::speaks_of(Notion notion) const {
    return std::ranges::any_of(nouns, [&](auto& noun) { return is_noun_for(notion, noun); });
}

bool Knowledge::has(const Comparison& comparison) const {
    return std::ranges::any_of(comparisons, [&](const Comparison& one) {
        return one.left.parts == comparison.left.parts && one.sign == comparison.sign &&
               one.right.parts == comparison.right.parts;
    });
}

bool Knowledge::is_promised(const std::string& constraint) const {
    return std::ranges::any_of(properties, [&](const Property& property) {
        return std::ranges::count(property.readings, constraint) > 0;
    });
}

bool Knowledge::may_hold(const Comparison& comparison) const {
    const auto& [left, sign, right] = comparison;
    const auto number_in = [&](const Term& term) -> const Value* {
        const Value* value = value_named(term.text());
        return value == nullptr || is_text(*value) ? nullptr : value;
    };
    if (spares_diagonal(*this, comparison) || spares_mark(*this, comparison)) return true;
    const Value* low = number_in(left);
    const Value* high = number_in(right);
    if (sign == "=" && low != nullptr && right.constant)
        return least_seen(*low) == right.constant && greatest_seen(*low) == right.constant;
    if (sign[0] != '<' || (low == nullptr && !left.constant) ||
        (high == nullptr && !right.constant))
        return true;
    const double small = low != nullptr ? greatest_seen(*low) : *left.constant;
    const double large = high == nullptr  ? *right.constant
                         : low == nullptr ? least_seen(*high)
                                          : greatest_seen(*high);
    return sign == "<" && large < kLargestExact ? small < large : small <= large;
}

bool Knowledge::has_lower_bound(const Value& value) const {
    return std::ranges::any_of(comparisons, [&](const Comparison& one) {
        if (one.sign == "!=") return false;
        if (one.left.is_absolute_name() && sole_name(one.left) == value.name) return true;
        if (!one.right.is_name() || sole_name(one.right) != value.name) return false;
        // A list may be empty.
        const Value* other_value = value_named(one.left.text());
        if (other_value != nullptr && other_value->is_list() && !value.is_list()) return false;
        // A value that is itself unbounded bounds nothing.
        return !one.left.is_name() ||
               std::ranges::any_of(comparisons, [&](const Comparison& other) {
                   return other.sign != "!=" && other.right.parts == one.left.parts;
               });
    });
}

bool Knowledge::has_upper_bound(const Value& value) const {
    if (const auto text = texts.find(value.name); text != texts.end())
        return text->second.is_bounded();
    return std::ranges::any_of(comparisons, [&](const Comparison& one) {
        if (one.sign == "!=") return false;
        if (grows_with(one.left, value.name))
            return (one.right.constant || ceiling_of(one.right.text())) && least_seen(value) >= 0;
        if (sole_name(one.left) != value.name) return false;
        return !one.right.is_name() || one.right.text().starts_with("len(") ||
               std::ranges::any_of(comparisons, [&](const Comparison& other) {
                   return other.sign != "!=" && other.left.parts == one.right.parts;
               });
    });
}

bool Knowledge::are_bounded(const Values& values) const {
    return std::ranges::all_of(values, [&](const Value* one) { return has_upper_bound(*one); });
}

std::optional<double> Knowledge::ceiling_of(const std::string& name) const {
    for (const auto& [left, sign, right] : comparisons) {
        if (sign[0] == '<' && left.text() == name && right.constant) return right.constant;
    }
    return std::nullopt;
}

std::optional<double> Knowledge::reach_of(const std::string& name) const {
    const Value* value = value_named(name);
    const auto own = ceiling_of(name);
    return own || value == nullptr ? own : ceiling_of(size_above(*value));
}

std::string Knowledge::size_above(const Value& value) const {
    for (const auto& [left, sign, right] : comparisons) {
        if (sign[0] == '<' && left.text() == value.name) return right.constant ? "" : right.text();
    }
    return "";
}

bool Knowledge::run_up_to_one_size(const Value& first, const Value& second) const {
    const std::string size = size_above(first);
    return !size.empty() && size == size_above(second);
}

Values Knowledge::edge_ends() const {
    return first_pair_where(*this, [&](const Value& end) {
        const auto counts_edges = [&](const Value& count) {
            return count.name == end.height && count.is_about(Notion::kEdge);
        };
        const Value& other = (&end)[1];
        const bool is_called_so = to_lower(end.spoken + other.spoken) == "uv" ||
                                  any_is_for(Notion::kEdge, end.line_nouns) ||
                                  end.height.ends_with(" - 1") ||
                                  std::ranges::any_of(layout.values, counts_edges);
        return is_called_so && least_seen(end) >= 0 && least_seen(other) >= 0;
    });
}

Values Knowledge::first_pair() const {
    const Values ends = edge_ends();
    return ends.empty() ? first_pair_where(*this, [](const Value&) { return true; }) : ends;
}

std::vector<Values> Knowledge::points() const {
    std::vector<Values> points;
    const std::vector<Value>& values = layout.values;
    for (std::size_t i = 0; i + 1 < values.size(); ++i) {
        const Value& x = values[i];
        const Value& y = values[i + 1];
        const bool is_named_so =
            (to_lower(x.spoken).starts_with('x') && to_lower(y.spoken).starts_with('y')) ||
            (x.spoken.ends_with('x') && y.spoken.ends_with('y'));
        if (x.step == y.step && !x.counts && !x.is_array &&
            (is_named_so || (x.is_about(Notion::kPlace) && y.is_about(Notion::kPlace))))
            points.push_back({&x, &values[++i]});
    }
    return points;
}

const Value* Knowledge::vertex_count() const {
    const Values sizes =
        values_where([](const Value& one) { return !one.counts_cases && !one.is_list(); });
    // It is likeliest to stand just before the number of edges.
    const Values ends = edge_ends();
    for (std::size_t i = 1; i < sizes.size() && !ends.empty(); ++i) {
        if (sizes[i]->name == ends[0]->height &&
            beside(*sizes[i]) == Values{sizes[i - 1], sizes[i]})
            return sizes[i - 1];
    }
    return sizes.empty() || is_text(*sizes[0]) ? nullptr : sizes[0];
}

void Knowledge::compare(Comparison comparison) {
    auto& [left, sign, right] = comparison;
    const std::string name = sole_name(left.constant ? right : left);
    if (spares_diagonal(*this, comparison)) {
        properties.push_back({{"offdiagonal(" + name + ") >= 1"}});
        left = term_of("0");
    } else if (spares_mark(*this, comparison)) {
        if (left.constant == 1) properties.push_back({{name + " != 0"}});
        properties.push_back({{"count(" + name + ", -1) = 1"}});
        left = term_of("-1");
    }
    // A spec's division rounds down, and a statement's does not.
    if (!left.constant && left.parts.size() == 3 && left.parts[1] == "/" && sign == "<=" &&
        right.is_name())
        properties.push_back({{left.parts[0] + " <= " + left.parts[2] + " * " + right.text()}});
    if (left.constant && left.constant < 0) signed_names.insert(name);
    const bool is_bound = (left.constant || right.constant) && sign != "!=";
    if (is_bound && left.is_name() && right.constant > kLargestInteger) {
        texts[name] = {.letters = "0-9", .longest = digits_below(right), .is_number = true};
    } else if (is_bound && texts.contains(name) && texts[name].length.empty()) {
        bound_length(texts[name], comparison);
    } else if (sign == "=" && texts.contains(name) && texts[name].length.empty() &&
               right.is_name() && !texts.contains(right.text())) {
        texts[name].length = right.text();
    } else {
        // "The length is odd"
        if (left.parts.size() > 2 && left.parts[1] == "%" && texts.contains(left.parts[0]))
            left.parts[0] = "len(" + left.parts[0] + ")";
        for (Term* term : {&left, &right}) {
            const auto text = texts.find(sole_name(*term));
            if (text == texts.end() ||
                (term->is_name() && (sign == "!=" || is_long_number(*this, text->first))))
                continue;
            *term = term_of(text->second.length.empty() ? "len(" + text->first + ")"
                                                        : text->second.length);
        }
        if (left.parts != right.parts && !has(comparison))
            comparisons.push_back(std::move(comparison));
    }
}

bool Knowledge::keep(const Clause& clause, std::vector<std::string> readings) {
    const bool matters = clause.is_about_input() || clause.has(Meaning::kPromise);
    properties.push_back({std::move(readings), matters ? clause.sentence : ""});
    return !properties.back().readings.empty();
}

void Knowledge::leave_unread(const std::string& sentence) {
    if (unread.empty() || unread.back() != sentence) unread.push_back(sentence);
}

std::string names_of(const Values& values) {
    std::vector<std::string> names;
    for (const Value* value : values) names.push_back(value->name);
    return join(names, ", ");
}

Term term_of(const std::string& word) {
    return {{word}, is_letter(word[0]) ? std::nullopt : parse_real(word)};
}

double least_seen(const Value& value) {
    double least = INFINITY;
    for (const std::string_view word : value.words)
        least = std::min(least, parse_real(word).value_or(least));
    return least;
}

double greatest_seen(const Value& value) {
    double greatest = -INFINITY;
    for (const std::string_view word : value.words)
        greatest = std::max(greatest, parse_real(word).value_or(greatest));
    return greatest;
}

std::set<std::string> cells_seen(const Value& grid) {
    std::set<std::string> cells;
    for (const std::string_view word : grid.words) {
        if (grid.is_array) cells.emplace(word);
        for (std::size_t i = 0; !grid.is_array && i < word.size(); ++i)
            cells.insert({'"', word[i], '"'});
    }
    return cells.size() > (grid.is_array ? kMostCellKinds : kMostCellLetters)
               ? std::set<std::string>()
               : cells;
}

std::set<char> letters_seen(const Value& value) {
    std::set<char> seen;
    for (const std::string_view word : value.words) seen.insert(word.begin(), word.end());
    return seen;
}

std::set<std::size_t> lengths_seen(const Value& value) {
    std::set<std::size_t> seen;
    for (const std::string_view word : value.words) seen.insert(word.size());
    return seen;
}

bool is_all_digits(const Value& value) {
    return std::ranges::all_of(
        value.words, [](std::string_view word) { return std::ranges::all_of(word, is_digit); });
}

}  // namespace judge::statement
