#include "statement/habits.h"

#include "base/text.h"

namespace judge::statement {
namespace {

constexpr std::size_t kMostCellKinds = 8;

void add_grid_habits(const Value& grid, std::vector<std::string>& habits) {
    std::set<std::string> cells;
    for (const std::string_view word : grid.words) {
        if (grid.is_array) cells.emplace(word);
        for (std::size_t i = 0; !grid.is_array && i < word.size(); ++i)
            cells.insert({'"', word[i], '"'});
    }
    habits.push_back("diagonal(" + grid.name + ") = 0");
    habits.push_back("symmetric " + grid.name);
    if (cells.size() > kMostCellKinds) return;
    for (const std::string& cell : cells) {
        if (cells.size() > 2) habits.push_back("count(" + grid.name + ", " + cell + ") = 1");
        habits.push_back("border(" + grid.name + ") = " + cell);
    }
}

std::string upper_bound_of(const Knowledge& known, const Value& value) {
    for (const auto& [left, sign, right] : known.comparisons) {
        if (sign[0] == '<' && left.text() == value.name) return right.constant ? "" : right.text();
    }
    return "";
}

}  // namespace

std::vector<std::string> likely_habits(const Knowledge& known) {
    std::vector<std::string> habits;
    const Values ends = known.edge_ends();
    if (!ends.empty() && ends[0]->height.ends_with(" - 1")) {
        habits.push_back("tree " + names_of(ends));
    } else if (!ends.empty() && !known.allows_repeats) {
        habits.push_back(ends[0]->name + " != " + ends[1]->name);
    }
    const std::vector<Value>& values = known.layout.values;
    for (std::size_t i = 0; i < values.size(); ++i) {
        const Value& value = values[i];
        if (value.is_column() && (value.is_array || !value.length.empty()))
            add_grid_habits(value, habits);
        // Two positions in one list are likely a range.
        const std::string size = upper_bound_of(known, value);
        if (i > 0 && ends.empty() && value.is_column() && values[i - 1].step == value.step &&
            !size.empty() && size == upper_bound_of(known, values[i - 1]) &&
            std::ranges::any_of(values, &Value::is_array)) {
            habits.push_back(values[i - 1].name + " <= " + value.name);
        }
    }
    return habits;
}

}  // namespace judge::statement
