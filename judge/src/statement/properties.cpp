#include "statement/properties.h"

#include "base/text.h"
#include "statement/alphabets.h"
#include "statement/cells.h"

namespace judge::statement {
namespace {

constexpr double kLargestPower = 1e17;

std::vector<std::string> on_each(const std::string& word, const Values& values) {
    std::vector<std::string> readings;
    for (const Value* value : values) readings.push_back(word + " " + value->name);
    return readings;
}

std::vector<std::string> pairs_that_differ(const Values& values) {
    std::vector<std::string> readings;
    for (std::size_t i = 0; i < values.size() && values.size() <= 4; ++i) {
        for (std::size_t j = 0; j < i; ++j)
            readings.push_back(values[j]->name + " != " + values[i]->name);
    }
    return readings;
}

std::vector<std::string> ways_to_differ(const Values& values) {
    if (values.size() == 1) return {"distinct " + values[0]->name};
    if (!values[0]->is_column() || values[0]->step != values.back()->step)
        return values[0]->is_list() ? on_each("distinct", values) : pairs_that_differ(values);
    const std::string rows = "distinct (" + names_of(values) + ")";
    if (values.size() > 2) return {rows, "distinct (" + names_of({values[0], values[1]}) + ")"};
    return {rows, pairs_that_differ(values)[0]};
}

// "The start is less than the end": the samples tell which way, and whether strictly.
std::vector<std::string> ways_to_be_ordered(const Knowledge& known, const Value& value) {
    const Values line = known.beside(value);
    if (line.size() < 2 || known.is_text(value)) return {};
    // Its partner is the neighbour that is the same kind of thing.
    const Value* next = &value == line.back() ? &value : &value + 1;
    if (&value != line[0] && known.ceiling_of(next->name) != known.ceiling_of(value.name))
        next = &value;
    const std::string& first = (next - 1)->name;
    const std::string& second = next->name;
    return {first + " <= " + second, first + " < " + second, second + " <= " + first,
            second + " < " + first};
}

// Edges may be directed, so that both u v and v u occur.
std::vector<std::string> ways_to_be_simple(const Values& ends) {
    return {"simple " + names_of(ends), "distinct (" + names_of(ends) + ")"};
}

std::vector<std::string> ways_along_edges(const std::string& between, const Values& ends) {
    const std::string way = "path from " + between + " in " + names_of(ends);
    return {way, "directed " + way};
}

// Between the two vertices that are asked about, or from the first; in a grid, between corners.
std::vector<std::string> ways_to_have_a_path(const Knowledge& known) {
    const std::vector<Value>& values = known.layout.values;
    const Value& last = values.back();
    const Values ends = known.edge_ends();
    if (!ends.empty()) {
        std::string between = "1 to all";
        for (const Value& goal : values) {
            const Values asked = known.beside(goal);
            if (asked.size() == 2 && !goal.is_list() && asked[1] == &goal &&
                (&goal == &last || known.run_up_to_one_size(*asked[0], goal)))
                between = asked[0]->name + " to " + goal.name;
        }
        return ways_along_edges(between, ends);
    }
    const std::set<std::string> cells = cells_seen(last);
    if (!last.is_grid() || cells.size() != 2) return {};
    std::vector<std::string> readings;
    readings.reserve(cells.size());
    for (const std::string& cell : cells) {
        readings.push_back("path from (1, 1) to (" + last.height + ", " + last.grid_width() +
                           ") in " + last.name + " through " + cell);
    }
    return readings;
}

bool is_plain_list(const Value& value) {
    return value.is_list() && !value.counts && !value.is_in_form();
}

// Each of N things names one of them, and never itself.
std::vector<std::string> ways_to_name_others(const Knowledge& known) {
    std::vector<std::string> readings;
    for (const Value* list : known.values_where(is_plain_list)) {
        if (known.size_above(*list) == list->list_size()) readings.push_back(list->name + " != i");
    }
    return readings;
}

}  // namespace

bool learn_powers(Knowledge& known, const Clause& clause, const std::string& powers_of,
                  const Values& subject) {
    const Int base = powers_of[0] - '0';
    const Int less = powers_of.ends_with("-1") ? 1 : 0;
    std::vector<std::string> readings;
    for (const Value* value : subject) {
        const std::string size = known.size_above(*value);
        const auto most = known.ceiling_of(size.empty() ? value->name : size);
        if (!most || base < 2 || *most < 1 || *most > kLargestPower) continue;
        // Where 0 is an empty cell, 1 is seldom a power.
        const bool has_zero = least_seen(*value) == 0 || known.explained.contains("0");
        std::vector<std::string> powers{has_zero || less > 0 ? "0" : "1"};
        for (Int power = base; power - less <= static_cast<Int>(*most); power *= base)
            powers.push_back(std::to_string(power - less));
        readings.push_back(value->name + " in {" + join(powers, ", ") + "}");
    }
    return known.keep(clause, std::move(readings));
}

bool learn_same_length(Knowledge& known, const Clause& clause) {
    // Digits are known for a string only once their length is read.
    const Values texts = known.values_where([&](const Value& value) {
        return known.is_text(value) ||
               (!known.has_upper_bound(value) && !value.is_list() && !value.counts);
    });
    if (texts.size() == 2)
        return known.keep(clause, {"len(" + texts[0]->name + ") = len(" + texts[1]->name + ")"});
    if (texts.size() != 1 || !texts[0]->is_list()) return false;
    known.texts[texts[0]->name].has_one_length = true;
    return true;
}

bool learn_some_positive(Knowledge& known, const Clause& clause) {
    std::vector<std::string> readings;
    for (const Value* list : known.values_where(is_plain_list)) {
        if (!known.is_text(*list)) readings.push_back("max(" + list->name + ") >= 1");
    }
    return known.keep(clause, std::move(readings));
}

bool learn_equal_sums(Knowledge& known, const Clause& clause) {
    const Values lists = known.values_where(is_plain_list);
    if (lists.empty()) return false;
    const std::string other = lists.size() == 1 ? "0" : "sum(" + lists[1]->name + ")";
    return known.keep(clause, {"sum(" + lists[0]->name + ") = " + other});
}

std::vector<std::string> real_dates(const Knowledge& known) {
    const std::vector<Value>& values = known.layout.values;
    std::vector<std::string> dates;
    for (std::size_t i = 1; i < values.size(); ++i) {
        for (const auto& [month, day] : {std::pair{i - 1, i}, {i, i - 1}}) {
            if (known.ceiling_of(values[month].name) == 12 &&
                known.ceiling_of(values[day].name) == 31)
                dates.push_back(values[day].name +
                                replace_all(" <= 28 + (@ + @ / 8) % 2 + 2 % @ + 1 / @ * 2", "@",
                                            values[month].name));
        }
    }
    return dates;
}

bool learn_triangle(Knowledge& known, const Clause& clause) {
    const Values sides = known.beside(known.layout.values.back());
    if (sides.size() != 3 || sides[0]->counts) return false;
    for (std::size_t i = 0; i < 3; ++i) {
        known.keep(clause, {sides[i]->name + " < " + sides[(i + 1) % 3]->name + " + " +
                            sides[(i + 2) % 3]->name});
    }
    return true;
}

bool learn_omitted(Knowledge& known, const std::string& name) {
    const Value* count = known.value_called(name);
    if (count == nullptr || !count->counts) return false;
    known.narrowings.push_back("1 <= " + count->name);
    return true;
}

bool learn_first(Knowledge& known, const Clause& clause, const std::string& number) {
    std::vector<std::string> readings;
    for (const Value* list : known.values_where(is_plain_list))
        readings.push_back(list->name + "[1] = " + number);
    return clause.is_about_input() && known.keep(clause, std::move(readings));
}

bool learn_avoided(Knowledge& known, const Clause& clause, const std::string& place) {
    const Values point = known.first_pair();
    return !point.empty() && known.keep(clause, {"(" + names_of(point) + ") != " + place});
}

bool learn_unequal(Knowledge& known, const Clause& clause, const std::string& parts) {
    std::vector<std::string> names;
    for (const std::string_view part : split_words(parts)) {
        const Value* value = known.value_called(std::string(part));
        if (value == nullptr && !parse_integer(part)) return false;
        names.emplace_back(value == nullptr ? part : value->name);
    }
    const std::string first = "(" + names[0] + ", " + names[1] + ")";
    const std::string second = "(" + names[2] + ", " + names[3] + ")";
    // (x_i, y_i) != (x_j, y_j)
    return known.keep(clause, {first == second ? "distinct " + first : first + " != " + second});
}

bool learn_points_apart(Knowledge& known, const Clause& clause) {
    std::vector<std::string> points;
    for (const Values& point : known.points()) points.push_back("(" + names_of(point) + ")");
    std::vector<std::string> readings;
    // Two segments may meet at their ends.
    const std::size_t stride = points.size() % 2 == 0 ? 2 : 1;
    for (std::size_t i = 0; i + 1 < points.size(); i += stride)
        readings.push_back(points[i] + " != " + points[i + 1]);
    if (points.size() == 3) readings.push_back(points[0] + " != " + points[2]);
    if (const Values last = known.beside(known.layout.values.back());
        points.empty() && last.size() == 2)
        readings = pairs_that_differ(last);
    // From one corner to the other
    if (const Value& grid = known.layout.values.back(); readings.empty() && grid.is_grid())
        readings = {grid.height + " * " + grid.grid_width() + " > 1"};
    return known.keep(clause, std::move(readings));
}

bool learn_property(Knowledge& known, const Clause& clause, const std::string& word,
                    const Values& subject) {
    // Whatever it is that never repeats, it is among the lists that the samples never repeat.
    if (subject.empty())
        return word == "distinct" &&
               known.keep(clause, on_each(word, known.values_where(is_plain_list)));
    const Value& first = *subject[0];
    if (word == "permutation" && first.is_array && !known.has_upper_bound(first)) {
        const bool is_from_zero = least_seen(first) == 0;
        known.compare({term_of(is_from_zero ? "0" : "1"), "<=", term_of(first.name)});
        known.compare({term_of(first.name), is_from_zero ? "<" : "<=", term_of(first.width)});
    }
    if (word == "ordered") return known.keep(clause, ways_to_be_ordered(known, first));
    // "서로 다른 색의 개수"
    const bool is_one_number = subject.size() == 1 && !first.is_list() && !known.is_text(first);
    if (clause.describes_line &&
        (std::ranges::all_of(subject, &Value::counts) || (is_one_number && word == "distinct")))
        return true;
    // "모든 점은 중복되지 않는다" is not about their number.
    if (is_one_number && word == "distinct" && first.counts)
        return learn_unrepeated(known, clause, "");
    const std::string names = names_of(subject);
    if (word == "increasing") return known.keep(clause, {"sorted " + names, word + " " + names});
    if (word == "decreasing")
        return known.keep(clause, {"nonincreasing " + names, word + " " + names});
    if (word != "distinct") return known.keep(clause, on_each(word, subject));
    // "서로 다른 세 정수 a, b, c"
    const bool are_on_one_line = clause.describes_line && clause.has(Meaning::kNumeral) &&
                                 subject.size() > 2 && first.step == subject.back()->step;
    if (are_on_one_line) return known.keep(clause, pairs_that_differ(subject));
    // "선분의 두 점이 같은 경우는 없다"
    if (subject.size() == 4 && clause.has(Meaning::kNumeral) && known.points().size() == 2)
        return learn_points_apart(known, clause);
    std::vector<std::string> readings = ways_to_differ(subject);
    // "u와 v는 서로 다르다" still lets an edge come twice.
    const bool are_two_ends = subject == known.edge_ends() ||
                              (subject.size() == 2 && known.run_up_to_one_size(first, *subject[1]));
    if (are_two_ends && known.points().empty() && clause.has(Meaning::kAnd) &&
        !clause.has(Meaning::kNumeral) && !clause.has(Meaning::kOpen) &&
        !clause.has(Meaning::kEvery) && first.step == subject[1]->step)
        readings = pairs_that_differ(subject);
    // "서로 다른 두 정수 a, b"
    if (clause.describes_line && clause.has(Meaning::kNumeral) && subject.size() == 2 &&
        known.points().empty())
        std::ranges::reverse(readings);
    // A point may well have x = y.
    if (first.is_column() && known.size_above(first).empty() &&
        std::ranges::count(known.points(), subject) > 0)
        readings.resize(1);
    // "서로 다른 칸의 행 r과 열 c"
    if (const Values line = known.beside(first);
        subject.size() == 1 && first.is_column() && line.size() == 2 && !line[0]->counts) {
        // "위치는 서로 다르다" is not said of x alone.
        if (std::ranges::count(known.points(), line) > 0 && !clause.has(Meaning::kName) &&
            !clause.has(Meaning::kMention))
            readings.clear();
        readings.push_back(ways_to_differ(line)[0]);
    }
    return known.keep(clause, std::move(readings));
}

bool learn_unrepeated(Knowledge& known, const Clause& clause, const std::string& phrase) {
    const Values lists = known.values_where([&](const Value& value) {
        return is_plain_list(value) && (clause.line < 0 || value.line <= clause.line);
    });
    if (lists.empty()) return false;
    const auto is_spoken_of = [&](const Value* value) {
        return !value->nouns.empty() && !is_noun_for(Notion::kAnyNumber, value->nouns.back()) &&
               contains(phrase, value->nouns.back());
    };
    // Of two lists of words, "집합에 같은 단어는 없다" is about the one that is a 집합.
    const auto likeness = [&](const Value* list) {
        const auto is_said = [&](const std::string& noun) {
            return contains(clause.sentence, noun);
        };
        return is_spoken_of(list) ? 1 + std::ranges::count_if(list->nouns, is_said) : 0;
    };
    auto named = std::ranges::max_element(lists.rbegin(), lists.rend(), {}, likeness);
    if (!is_spoken_of(*named)) named = lists.rend();
    if (!clause.is_about_input() && named == lists.rend()) return false;
    const Value& near = named == lists.rend() ? *lists.back() : **named;
    // "S는 한 번만 주어진다" counts cells, not rows.
    if (near.is_grid() && !near.is_array && !near.is_about(Notion::kString) &&
        cells_seen(near).size() > 2)
        return learn_of_cells(known, clause, "count(@, $) = 1");
    Values line = known.beside(near);
    std::erase_if(line, [](const Value* value) { return value->counts; });
    if (const Values ends = known.edge_ends(); !ends.empty() && ends[0]->step == near.step) {
        if (named == lists.rend() || std::ranges::count(ends, &near) > 0)
            return known.keep(clause, ways_to_be_simple(ends));
    }
    std::vector<std::string> readings = ways_to_differ(line);
    if (line.size() == 2) readings.resize(1);
    if (line.size() > 1 && std::ranges::count_if(line, is_spoken_of) == 1)
        readings.insert(readings.begin(), "distinct " + near.name);
    if (line.size() > 1 && contains(phrase, "x좌표"))
        readings.push_back("distinct " + line[0]->name);
    // "무게가 같은 귤"
    for (const Value* column : line.size() > 1 && known.points().empty() ? line : Values()) {
        const auto is_the_same = [&](const std::string& noun) {
            return contains(phrase, noun + "가 같은") || contains(phrase, noun + "이 같은") ||
                   contains(phrase, "같은 " + noun + "에");
        };
        if (std::ranges::any_of(column->nouns, is_the_same))
            readings.push_back("distinct " + column->name);
    }
    for (const Value* list : lists) {
        if (list != &near && known.beside(*list).size() == 1 &&
            (named == lists.rend() || likeness(list) == likeness(&near)))
            readings.push_back("distinct " + list->name);
    }
    return known.keep(clause, std::move(readings));
}

void narrow_to_forest(Knowledge& known, const Values& ends) {
    // No cycle forms if each vertex has at most one edge to an earlier one.
    known.narrowings.push_back(ends[0]->name + " < " + ends[1]->name);
    known.narrowings.push_back("distinct " + ends[1]->name);
}

bool learn_of_graph(Knowledge& known, const Clause& clause, const std::string& word) {
    // It is a promise wherever it stands.
    if (word == "path") {
        known.properties.push_back({ways_to_have_a_path(known), clause.sentence});
        return true;
    }
    Values ends = known.first_pair();
    // A story may speak of a graph that the input does not list.
    if (!clause.is_about_input() && !ends.empty() && known.edge_ends().empty() &&
        !known.run_up_to_one_size(*ends[0], *ends[1]))
        ends.clear();
    if (const Value& table = known.layout.values.back(); ends.empty() && table.is_grid())
        return word == "loopless" && known.keep(clause, {"diagonal(" + table.name + ") = 0"});
    if (ends.empty() && word == "loopless") return known.keep(clause, ways_to_name_others(known));
    if (ends.empty()) return false;
    if (word == "forest") {
        narrow_to_forest(known, ends);
        return true;
    }
    if (word == "path to the last") {
        const Value* last = known.vertex_count();
        return known.keep(clause,
                          ways_along_edges("1 to " + (last == nullptr ? "all" : last->name), ends));
    }
    if (word == "one parent") return known.keep(clause, on_each("distinct", ends));
    if (word == "simple") return known.keep(clause, ways_to_be_simple(ends));
    return known.keep(clause, {word == "loopless" ? ends[0]->name + " != " + ends[1]->name
                                                  : word + " " + names_of(ends)});
}

}  // namespace judge::statement
