#include "statement/habits.h"

#include "base/text.h"
#include "statement/properties.h"

namespace judge::statement {
namespace {

constexpr std::size_t kFewestTelling = 3;  // values, for the samples to show a habit

void add_grid_habits(const Knowledge& known, const Value& grid, std::vector<std::string>& habits) {
    const std::set<std::string> cells = cells_seen(grid);
    habits.push_back("diagonal(" + grid.name + ") = 0");
    if (grid.is_array) habits.push_back("symmetric " + grid.name);
    if (grid.width == grid.height && least_seen(grid) == 0 && !known.has_lower_bound(grid) &&
        known.has_upper_bound(grid))
        habits.push_back("offdiagonal(" + grid.name + ") >= 1");
    // It may mark the goal.
    if (grid.is_array && std::ranges::count(grid.words, "-1") == known.sample_count)
        habits.push_back(grid.name + "[" + grid.height + "][" + grid.width + "] = -1");
    for (const std::string& cell : cells) {
        // A square of yes and no may tell which pairs are joined.
        if (grid.length == grid.height && cells.size() == 2 &&
            (cell == R"("0")" || cell == R"("N")")) {
            habits.push_back("diagonal(" + grid.name + ") = " + cell);
            habits.push_back("symmetric " + grid.name);
        }
        if (cells.size() > 2 && grid.words.size() > cells.size() &&
            (!grid.is_array || !known.has_upper_bound(grid)))
            habits.push_back("count(" + grid.name + ", " + cell + ") = 1");
        const bool is_named_cell = known.explained.contains(cell.substr(1, 1)) ||
                                   known.literals.contains(cell.substr(1, 1));
        if (cells.size() > 2 && is_named_cell && !grid.is_array && known.sample_count > 1)
            habits.push_back("count(" + grid.name + ", " + cell + ") = 2");
        if (known.speaks_of(Notion::kStart) && !grid.length.empty()) {
            habits.push_back(grid.name + "[1][1] = " + cell);
            habits.push_back(grid.name + "[" + grid.height + "][" + grid.length + "] = " + cell);
        }
        habits.push_back("border(" + grid.name + ") = " + cell);
    }
}

// Else a list without repeats could not be of the full size.
bool has_room_to_differ(const Knowledge& known, const Value& list) {
    const auto most = known.ceiling_of(list.name);
    return known.has_upper_bound(list) && (!most || most >= known.ceiling_of(list.list_size()));
}

void add_list_habits(const Knowledge& known, const Value& list, std::vector<std::string>& habits) {
    if (list.is_grid() && list.is_array && list.words.size() > 2 * kFewestTelling &&
        known.story_properties.contains("distinct") && !known.allows_repeats &&
        known.has_upper_bound(list))
        habits.push_back("distinct " + list.name);
    if (list.words.size() < kFewestTelling || (list.is_array && list.is_column()) ||
        list.is_about(Notion::kParent))
        return;
    // A list that shares out a total has room for no habit.
    const auto fixes_sum = [&](const Property& property) {
        return !property.readings.empty() &&
               property.readings[0].starts_with("sum(" + list.name + ") =");
    };
    if (std::ranges::any_of(known.properties, fixes_sum)) return;
    const Values line = known.beside(list);
    const Values ends = known.edge_ends();
    const std::string size = known.size_above(list);
    // At most N of the numbers up to N are a choice among them.
    const bool is_choice =
        line.size() == 1 && std::ranges::any_of(known.comparisons, [&](const Comparison& one) {
            return std::ranges::count(one.left.parts, list.list_size()) > 0 &&
                   std::ranges::count(one.right.parts, size) > 0 &&
                   (one.right.is_name() || one.right.parts[1] == "/");
        });
    // Each line brings one thing, with its own name or number.
    const bool is_key = !list.nouns.empty() && is_noun_for(Notion::kIdentity, list.nouns.back()) &&
                        (line[0] == &list || line[0]->counts) &&
                        (known.is_text(list) || size == list.height || line[0]->counts);
    // Or with its own place along a line.
    const bool is_spot = line.size() == 2 && line[0] == &list &&
                         is_noun_for(Notion::kPlace, list.telling_noun()) &&
                         !line[1]->is_about(Notion::kPlace) && known.points().empty();
    if (!known.allows_repeats && has_room_to_differ(known, list) &&
        (is_choice || is_key || is_spot || list.is_about(Notion::kSet) ||
         (known.story_properties.contains("distinct") && ends.empty())))
        habits.push_back("distinct " + list.name);
    if (known.story_properties.contains("0 !=") && least_seen(list) < 0)
        habits.push_back(list.name + " != 0");
    if (known.story_properties.contains("sorted")) habits.push_back("sorted " + list.name);
    // For each of N things but the first, one of them: a tree, by its parents.
    if (list.list_size() == size + " - 1" && (ends.empty() || known.size_above(*ends[0]).empty()))
        habits.push_back("parents " + list.name + " from 2");
    const bool is_small = !size.empty() || known.values_where(&Value::counts).empty();
    if (is_small && line.size() == 1) habits.push_back("permutation " + list.name);
}

// "No two are at one place" reads as rows that differ, but means their first values, or all.
void add_key_habit(const Knowledge& known, const Value& key, std::vector<std::string>& habits) {
    const Values line = known.beside(key);
    const auto parts_rows = [&](const Property& property) {
        return !property.sentence.empty() && !property.readings.empty() &&
               property.readings[0] == "distinct (" + names_of(line) + ")";
    };
    const auto room = known.reach_of(key.name);
    if (line.size() == 1 || line[0] != &key || !known.points().empty() ||
        !known.edge_ends().empty() ||
        room.value_or(0) <= 2 * known.reach_of(key.height).value_or(0) ||
        std::ranges::none_of(known.properties, parts_rows))
        return;
    const bool are_alike = line.size() == 2 && known.reach_of(line[1]->name) == room;
    if (are_alike) habits.push_back("distinct " + names_of(line));
    habits.push_back("distinct " + key.name);
}

// Beside a count and with its bound, a value is often a place in that list.
void add_place_habit(const Knowledge& known, const Value& place, std::vector<std::string>& habits) {
    if (place.is_list() || place.counts || !known.mentions.contains(place.spoken)) return;
    const Values line = known.beside(place);
    if (line.size() != 2) return;
    const Value& count = *line[line[0] == &place ? 1 : 0];
    if (count.counts && known.edge_ends().empty() && known.size_above(place).empty() &&
        known.ceiling_of(place.name) == known.ceiling_of(count.name))
        habits.push_back(place.name + " <= " + count.name);
}

// "Two of the N doors" are not one door twice.
void add_two_things_habit(const Knowledge& known, const Value& first, const Value& second,
                          std::vector<std::string>& habits) {
    if (!first.is_list() && known.beside(first) == Values{&first, &second} &&
        (first.spoken + second.spoken).empty() && first.nouns == second.nouns &&
        known.run_up_to_one_size(first, second))
        habits.push_back(first.name + " != " + second.name);
}

bool is_point(const Knowledge& known, const Value& first, const Value& second) {
    return (first.is_about(Notion::kPlace) && second.is_about(Notion::kPlace)) ||
           (known.size_above(first).empty() && to_lower(first.spoken + second.spoken) == "xy");
}

bool is_interval(const Knowledge& known, const Value& first, const Value& second) {
    if (first.is_about(Notion::kStart) && !first.is_about(Notion::kEnd) &&
        second.is_about(Notion::kEnd))
        return true;
    const auto is_said = [&](Notion notion) { return any_is_for(notion, first.line_nouns); };
    return (is_said(Notion::kInterval) || (is_said(Notion::kStart) && is_said(Notion::kEnd))) &&
           known.beside(first).size() == 2 && known.points().empty() &&
           known.ceiling_of(first.name) == known.ceiling_of(second.name);
}

bool are_compared(const Knowledge& known, const Value& first, const Value& second) {
    return std::ranges::any_of(known.comparisons, [&](const Comparison& one) {
        return std::minmax({one.left.text(), one.right.text()}) ==
               std::minmax({first.name, second.name});
    });
}

// A query about two places in a list is likely about the range between them.
void add_range_habit(const Knowledge& known, const Value& first, const Value& second,
                     std::vector<std::string>& habits) {
    if (first.form == second.form && known.edge_ends().empty() &&
        known.run_up_to_one_size(first, second) && !are_compared(known, first, second) &&
        !known.speaks_of(Notion::kSet))
        habits.push_back(first.name + " <= " + second.name);
}

// A walk across a grid is likely to start in one corner and to end in the other.
void add_corner_habits(const Knowledge& known, const Value& row, const Value& column,
                       std::vector<std::string>& habits) {
    const std::string height = known.size_above(row);
    const std::string width = known.size_above(column);
    if (height.empty() || width.empty() || known.points().size() > 1 ||
        !known.speaks_of(Notion::kStart) || !known.speaks_of(Notion::kGoal))
        return;
    const std::string differs = "(" + names_of({&row, &column}) + ") != ";
    const bool is_from_zero = known.has({term_of("0"), "<=", term_of(row.name)});
    habits.push_back(differs + (is_from_zero ? "(0, 0)" : "(1, 1)"));
    habits.push_back(differs + "(" + height + ", " + width + ")");
}

// Two columns that both run up to some N are a cell, a range in a list, or an edge.
void add_pair_habits(const Knowledge& known, const Value& first, const Value& second,
                     std::vector<std::string>& habits) {
    const std::string names = names_of({&first, &second});
    const std::string size = known.size_above(first);
    const Value* vertices = known.vertex_count();
    const bool is_edge =
        known.edge_ends() == Values{&first, &second} &&
        (vertices == nullptr || !size.empty() || greatest_seen(first) <= greatest_seen(*vertices));
    const bool is_asked_pair = !known.edge_ends().empty() && known.beside(first).size() == 2;
    if ((is_edge || is_asked_pair) && size.empty() && vertices != nullptr &&
        (!vertices->counts || !is_edge))
        habits.push_back(names + " <= " + vertices->name);
    // A child has one parent.
    if (is_edge && any_is_for(Notion::kParent, first.line_nouns)) {
        for (const Value* end : {&second, &first}) habits.push_back("distinct " + end->name);
    }
    if (!is_edge && size.empty() && is_interval(known, first, second)) {
        if (are_compared(known, first, second)) return;
        habits.push_back(first.name + " <= " + second.name);
        if (!known.story_properties.contains("repeats"))
            habits.push_back(first.name + " < " + second.name);
    } else if (!is_edge && is_point(known, first, second)) {
        const auto ends_with_first = [&](const Values& point) { return point[1] == &first; };
        // The y of one point and the x of the next are no point.
        if (std::ranges::any_of(known.points(), ends_with_first)) return;
        if (!known.allows_repeats) habits.push_back("distinct (" + names + ")");
        if (known.speaks_of(Notion::kOrigin) && least_seen(first) < 0)
            habits.push_back("(" + names + ") != (0, 0)");
        add_corner_habits(known, first, second, habits);
    } else if (is_edge && first.height.ends_with(" - 1")) {
        habits.push_back("tree " + names);
    } else if (is_edge || known.run_up_to_one_size(first, second)) {
        const bool is_range =
            !is_edge && std::ranges::any_of(known.layout.values, [&](const Value& list) {
                return list.is_list() && list.step < first.step;
            });
        if (are_compared(known, first, second) && !is_edge) return;
        if (is_range && first.is_about(Notion::kVertex))
            habits.push_back(first.name + " != " + second.name);
        if (is_range) return habits.push_back(first.name + " <= " + second.name);
        const bool allows_loops =
            known.allows_repeats && known.story_properties.contains("repeats");
        if (!allows_loops && !are_compared(known, first, second))
            habits.push_back(first.name + " != " + second.name);
        // Elsewhere, a second part or a cycle is the very trap.
        if (known.speaks_of(Notion::kDistance) && !known.may_have_no_answer &&
            !known.story_properties.contains("apart"))
            habits.push_back("connected " + names);
        if (known.allows_repeats) return;
        if (known.speaks_of(Notion::kRanking) || known.speaks_of(Notion::kParent))
            habits.push_back("acyclic " + names);
        // Between weighted edges, repeats are a trap that is worth keeping.
        const Value* count = known.value_named(first.height);
        const bool has_room_for_each_pair_once =
            count != nullptr && contains(known.size_above(*count), "- 1)");
        if (&second == &known.layout.values.back() || (&second)[1].step != second.step ||
            has_room_for_each_pair_once || known.is_promised("distinct (" + names + ")"))
            habits.push_back("simple " + names);
    }
}

// Points on one line are a rectangle's corners, or as distinct as the story says.
void add_figure_habits(const Knowledge& known, std::vector<std::string>& habits) {
    const std::vector<Values> points = known.points();
    const bool are_apart = known.story_properties.contains("distinct") ||
                           known.story_properties.contains("a few distinct") ||
                           std::ranges::any_of(points, [&](const Values& point) {
                               return known.is_promised("distinct (" + names_of(point) + ")");
                           });
    for (std::size_t last = 0; last < points.size(); ++last) {
        for (std::size_t first = 0; first < last; ++first) {
            const Values& from = points[first];
            const Values& to = points[last];
            if (from[0]->is_in_form() || to[0]->is_in_form()) continue;
            if (known.speaks_of(Notion::kRectangle) && from[0]->step == to[0]->step &&
                !are_compared(known, *from[0], *to[0])) {
                for (const int axis : {0, 1}) {
                    habits.push_back(from[axis]->name + " < " + to[axis]->name);
                    habits.push_back(to[axis]->name + " < " + from[axis]->name);
                }
            } else if (are_apart && (!from[0]->is_column() || !to[0]->is_column())) {
                habits.push_back("(" + names_of(from) + ") != (" + names_of(to) + ")");
            }
        }
    }
}

void add_text_habits(const Knowledge& known, const Value& text, std::vector<std::string>& habits) {
    if (text.words[0].starts_with('(')) habits.push_back("balanced " + text.name);
    const Value* before = &text == known.layout.values.data() ? nullptr : &text - 1;
    if (before != nullptr && before->is_text() && text.length.empty() &&
        lengths_seen(text).size() > 1 && text.words.size() >= kFewestTelling &&
        before->is_list() == text.is_list() && (!text.is_list() || before->step == text.step) &&
        !known.texts.at(text.name).is_number)
        habits.push_back("len(" + before->name + ") = len(" + text.name + ")");
}

std::vector<std::string> every_form_occurs(const Knowledge& known) {
    const Values values = known.values_where(&Value::is_in_form);
    std::vector<std::string> counts;
    std::vector<std::string> habits;
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (i > 0 && values[i - 1]->form == values[i]->form) continue;
        counts.push_back("count(" + values[i]->name + ")");
        habits.push_back(counts.back() + " >= 1");
    }
    // A form that has no values is what the others leave.
    if (!values.empty()) habits.push_back(join(counts, " + ") + " < " + values[0]->height);
    return habits;
}

}  // namespace

std::vector<std::string> likely_habits(const Knowledge& known) {
    const std::vector<Value>& values = known.layout.values;
    std::vector<std::string> habits = every_form_occurs(known);
    add_figure_habits(known, habits);
    std::ranges::move(real_dates(known), std::back_inserter(habits));
    for (std::size_t i = 0; i < values.size(); ++i) {
        const Value& value = values[i];
        if (value.is_in_form()) {
            if (i > 0) add_range_habit(known, values[i - 1], value, habits);
            continue;
        }
        if (i > 0) add_two_things_habit(known, values[i - 1], value, habits);
        if (i > 0 && contains(known.layout.format, values[i - 1].name + "/" + value.name))
            habits.push_back("gcd(" + names_of({&values[i - 1], &value}) + ") = 1");
        add_place_habit(known, value, habits);
        if (value.is_text()) add_text_habits(known, value, habits);
        if (value.is_list() && !value.counts) add_list_habits(known, value, habits);
        if (!value.is_column()) continue;
        add_key_habit(known, value, habits);
        if (value.is_grid()) add_grid_habits(known, value, habits);
        if (i > 0 && values[i - 1].step == value.step)
            add_pair_habits(known, values[i - 1], value, habits);
    }
    return habits;
}

std::vector<std::string> likely_polygons(const Knowledge& known) {
    const Values corner = known.first_pair();
    if (!known.speaks_of(Notion::kPolygon) || corner.empty() ||
        !is_point(known, *corner[0], *corner[1]))
        return {};
    std::vector<std::string> polygons;
    for (const std::string shape : {"strictly convex ", "convex ", ""}) {
        for (const std::string turn : {"counterclockwise ", "clockwise ", ""}) {
            if ((shape.empty() || known.speaks_of(Notion::kConvex)) &&
                (turn.empty() || known.speaks_of(Notion::kClockwise)))
                polygons.push_back(shape + turn + "polygon " + names_of(corner));
        }
    }
    return polygons;
}

}  // namespace judge::statement
