// `path from (1, 1) to (N, M) in G through {0, 2}` and `path from "S" to "E" in row through "."`.

#include <deque>

#include "base/disjoint_sets.h"
#include "spec/analysis/phrases.h"
#include "spec/constraints/kind.h"
#include "spec/generate/grid_draft.h"

namespace judge::spec {
namespace {

// One cell by its place, or else every cell that holds `mark`.
struct PathEnd {
    ExprId row = kNone;  // from 1
    ExprId column = kNone;
    std::optional<Int> mark;
};

struct GridPath : Constraint {
    struct Areas : State::Memory {
        std::vector<Int> cells;
        std::optional<DisjointSets> sets;
        Int columns = 0;
        Int chosen[2] = {0, 0};  // for ends that are read after the grid
    };

    bool is_mark(Int value) const { return value == ends[0].mark || value == ends[1].mark; }
    bool is_floor(Int value) const { return std::ranges::binary_search(floors, value); }
    bool is_open(Int value) const { return is_floor(value) || is_mark(value); }

    static std::vector<Int> places_of(const State& state, const PathEnd& end,
                                      const std::vector<Int>& cells, Int columns) {
        std::vector<Int> places;
        if (end.mark) {
            for (Int place = 0; place < std::ssize(cells); ++place) {
                if (cells[place] == end.mark) places.push_back(place);
            }
        } else if (Interval{1, columns}.holds(state.evaluate(end.column)) &&
                   Interval{1, std::ssize(cells) / columns}.holds(state.evaluate(end.row))) {
            const Wide place = (state.evaluate(end.row) - 1) * columns + state.evaluate(end.column);
            places.push_back(static_cast<Int>(place - 1));
        }
        return places;
    }

    Areas& areas_of(const State& state) const {
        auto& areas = state.memory<Areas>(*this);
        if (areas.sets) return areas;
        std::vector<Int>& cells = areas.cells;
        if (!state.model().vars[grid].is_text()) cells = state.recorded(grid);
        for (const std::string& row : state.recorded_texts(grid))
            cells.insert(cells.end(), row.begin(), row.end());
        const Int columns = areas.columns =
            cells.empty() ? 0 : static_cast<Int>(state.evaluate(width));
        DisjointSets& sets = areas.sets.emplace(std::ssize(cells));
        for (Int place = 0; place < std::ssize(cells); ++place) {
            if (!is_open(cells[place])) continue;
            if (place % columns > 0 && is_open(cells[place - 1])) sets.join(place, place - 1);
            if (place >= columns && is_open(cells[place - columns]))
                sets.join(place, place - columns);
        }
        return areas;
    }

    bool holds(const State& state) const override {
        Areas& areas = areas_of(state);
        std::vector<Int> entered;
        for (const Int place : places_of(state, ends[0], areas.cells, areas.columns)) {
            if (is_open(areas.cells[place])) entered.push_back(areas.sets->find(place));
        }
        entered = sorted_set(std::move(entered));
        const std::vector<Int> targets = places_of(state, ends[1], areas.cells, areas.columns);
        return !targets.empty() && std::ranges::all_of(targets, [&](Int place) {
            return std::ranges::binary_search(entered, areas.sets->find(place));
        });
    }

    // The generator can only guess what is floor and what is wall, and knows no mazes.
    void plan(Planning& planning) const override {
        const State& state = planning.state;
        Random& random = planning.random;
        const Var& var = state.model().vars[grid];
        const Int rows = state.count(scope.loop);
        const auto columns = static_cast<Int>(state.evaluate(width));
        const bool is_free = planning.profile.picture == Picture::kAny;
        std::vector<Int>& cells = planning.cells[grid];
        if (!cells.empty() || rows < 1 || columns < 1 || !var.role.is_grid ||
            (is_free && random.percent(25))) {
            return;
        }
        std::vector<Int> plain[] = {floors, palette_of(planning, grid)};
        std::erase_if(plain[1], [&](Int value) { return is_open(value); });
        if (plain[1].empty()) return;
        for (const Quota& quota : quotas_over(state, grid, scope.loop)) {
            for (std::vector<Int>& values : plain) {
                if (quota.count.hi < rows * columns / 4 && values.size() > 1)
                    std::erase(values, quota.value);
            }
        }
        for (const bool is_wall : draw_walls(planning.profile, rows, columns, random)) {
            const std::vector<Int>& values = plain[is_wall ? 1 : 0];
            cells.push_back(values[random.below(std::ssize(values))]);
        }
        if (is_free && random.percent(60)) return;
        cells.front() = ends[0].mark.value_or(cells.front());
        cells.back() = ends[1].mark.value_or(cells.back());
    }

    // For each cell, the one before it on a way from `starts` through the fewest walls.
    std::vector<Int> cheapest_ways(const GridDraft& draft, const std::vector<Int>& starts,
                                   Random& random) const {
        const std::vector<Int>& cells = draft.cells();
        const Int columns = draft.columns();
        std::vector<Int> before(cells.size(), kNone);
        std::deque<Int> queue(starts.begin(), starts.end());
        for (const Int start : starts) before[start] = start;
        while (!queue.empty()) {
            const Int here = queue.front();
            queue.pop_front();
            const Int around[] = {here - columns, here % columns > 0 ? here - 1 : kNone,
                                  here + columns, (here + 1) % columns > 0 ? here + 1 : kNone};
            for (Int turn = random.below(4), left = 4; left > 0; ++turn, --left) {
                const Int next = around[turn % 4];
                if (next < 0 || next >= std::ssize(cells) || before[next] != kNone) continue;
                if (is_open(cells[next])) {
                    queue.push_front(next);
                } else if (std::ranges::any_of(floors,
                                               [&](Int v) { return draft.suits(next, v); })) {
                    queue.push_back(next);
                } else {
                    continue;
                }
                before[next] = here;
            }
        }
        return before;
    }

    // The cells of an end, of which there is then at least one. For an end that is read later, any.
    std::vector<Int> settle(Planning& planning, GridDraft& draft, const PathEnd& end,
                            const std::vector<bool>& is_kept) const {
        const bool is_placed = end.mark || is_known(planning.state.model(), end);
        std::vector<Int> places;
        if (is_placed) places = places_of(planning.state, end, draft.cells(), draft.columns());
        const Int size = std::ssize(draft.cells());
        for (Int at = planning.random.below(size), left = size; left > 0 && places.empty();
             ++at, --left) {
            const Int place = at % size;
            const bool is_taken = (is_kept[place] || is_mark(draft.cells()[place])) && end.mark;
            if (!is_taken && draft.set(place, end.mark ? std::vector{*end.mark} : floors))
                places.push_back(place);
        }
        return places;
    }

    // Opens as few walls as it can, so that the way stays as hard as the grid makes it.
    void repair(Planning& planning, int /*var*/, std::vector<Int>& cells) const override {
        GridDraft draft(planning, grid, cells);
        if (!draft.is_whole() || cells.empty() || !planning.state.model().vars[grid].role.is_grid)
            return;
        std::vector<bool> is_kept(cells.size());
        const auto keep_open = [&](Int place) {
            if (!is_open(cells[place])) draft.set(place, floors);
            is_kept[place] = true;
        };
        const std::vector<Int> starts = settle(planning, draft, ends[0], is_kept);
        std::ranges::for_each(starts, keep_open);
        const std::vector<Int> targets = settle(planning, draft, ends[1], is_kept);
        const std::vector<Int> before = cheapest_ways(draft, starts, planning.random);
        for (const Int target : targets) {
            for (Int place = target; place != kNone && !is_kept[place]; place = before[place])
                keep_open(place);
        }
        draft.meet_quotas(
            [&](Int place, Int value) { return !is_kept[place] && value != ends[1].mark; });
    }

    bool is_known(const Model& model, const PathEnd& end) const {
        return end.mark || (model.is_known_before(end.row, scope.loop) &&
                            model.is_known_before(end.column, scope.loop));
    }

    // Ends that are read after the grid are chosen together, in one area.
    Int adjust(Planning& planning, int var, Int wish, Interval /*range*/) const override {
        const State& state = planning.state;
        const Model& model = state.model();
        Areas& areas = areas_of(state);
        const Int size = std::ssize(areas.cells);
        if (size == 0) return wish;
        const auto some_cell = [&](const auto& will_do) {
            Int place = planning.random.below(size);
            for (int tries = 0; tries < 20 && !will_do(place); ++tries)
                place = planning.random.below(size);
            for (Int left = size; left > 0 && !will_do(place); --left) place = (place + 1) % size;
            return place;
        };
        if (var == scope.values[0]) {
            const PathEnd& known = ends[is_known(model, ends[0]) ? 0 : 1];
            std::vector<Int> places;
            if (is_known(model, known))
                places = places_of(state, known, areas.cells, areas.columns);
            const Int anchor =
                places.empty() ? some_cell([&](Int place) { return is_open(areas.cells[place]); })
                               : places[0];
            for (Int& chosen : areas.chosen) {
                chosen = some_cell(
                    [&](Int place) { return areas.sets->find(place) == areas.sets->find(anchor); });
            }
        }
        for (const int side : {0, 1}) {
            const std::pair<ExprId, Int> parts[] = {
                {ends[side].row, areas.chosen[side] / areas.columns + 1},
                {ends[side].column, areas.chosen[side] % areas.columns + 1}};
            for (const auto& [expr, wanted] : parts) {
                if (expr != kNone && model.exprs.shifted_var(expr) == var)
                    return static_cast<Int>(wanted - (state.evaluate(expr) - state.value(var)));
            }
        }
        return wish;
    }

    int grid = kNone;
    ExprId width = kNone;
    std::vector<Int> floors;  // sorted
    PathEnd ends[2];
};

// The length that all its rows have; kNone if it is no grid.
ExprId width_of(const Model& model, const Var& var) {
    if (var.loop == kNone || (var.group == var.loop) != var.is_text()) return kNone;
    ExprId width = var.is_text() ? kNone : model.loops[var.loop].count;
    for (const Pattern& pattern : var.values.patterns) {
        if (pattern.shortest == pattern.longest) width = pattern.longest;
    }
    return width != kNone && model.is_known_before(width, var.group) ? width : kNone;
}

Int cell_value_of(Model& model, int grid, const syntax::Term& term) {
    if (!model.vars[grid].is_text()) return constant_of(model, term, model.vars[grid].form.places);
    const Int letter = quoted_letter(model, term);
    if (!model.vars[grid].values.patterns[0].has(term.text[0]))
        model.fail(term.place,
                   Message("structure.no_such_letter", model.vars[grid].name, term.text));
    return letter;
}

// Patterns have been read by now.
void expand_grid_path(Model& model, const syntax::Statement& line) {
    require_word(model, line, 1, "from");
    require_word(model, line, 3, "to");
    auto path = std::make_unique<GridPath>();
    const int grid = path->grid = var_of(model, term_at(model, line, 6));
    path->width = width_of(model, model.vars[grid]);
    if (path->width == kNone)
        model.fail(line.place_of(6), Message("structure.not_a_grid", model.vars[grid].name));
    if (line.word(7) != "through") model.fail(line.place_of(7), Message("structure.path_forms"));
    const syntax::Term& floors = term_at(model, line, 8);
    require_end(model, line, 9);
    const bool is_set = floors.kind == syntax::Term::Kind::kSet;
    for (const syntax::Term& term : is_set ? floors.parts : std::vector{floors})
        path->floors.push_back(cell_value_of(model, grid, term));
    path->floors = sorted_set(std::move(path->floors));

    std::vector<ExprId> places;
    for (const int side : {0, 1}) {
        const syntax::Term& term = term_at(model, line, 2 + 2 * side);
        PathEnd& end = path->ends[side];
        if (term.kind == syntax::Term::Kind::kTuple && term.parts.size() == 2) {
            places.push_back(end.row = whole_number_of(model, term.parts[0]));
            places.push_back(end.column = whole_number_of(model, term.parts[1]));
        } else {
            end.mark = cell_value_of(model, grid, term);
        }
    }
    Scope scope = scope_over(model, {grid}, places, line.place);
    scope.loop = model.vars[grid].group;
    scope.repairs = {grid};
    for (int id = grid + 1; id < std::ssize(model.vars); ++id) {
        if (std::ranges::count(scope.scalars, id) > 0) scope.values.push_back(id);
    }
    add_constraint(model, std::move(path), line.place, std::move(scope));
}

}  // namespace

ConstraintKind grid_path_kind() {
    return {.recognises =
                [](const Model&, const syntax::Statement& line) {
                    return line.word(0) == "path" && line.word(5) == "in" && !line.word(6).empty();
                },
            .expand = expand_grid_path};
}

}  // namespace judge::spec
