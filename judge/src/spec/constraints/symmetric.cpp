// `symmetric W`, of numbers or of rows of letters.

#include "spec/analysis/phrases.h"
#include "spec/constraints/kind.h"
#include "spec/generate/grid_draft.h"
#include "spec/input/state.h"

namespace judge::spec {
namespace {

struct Symmetric : Constraint {
    bool allows(const State& state, int var) const override {
        return narrow(state, var, {}).holds(state.value(var));
    }

    Interval narrow(const State& state, int var, Interval range) const override {
        const Var& cell = state.model().vars[var];
        const Int row = state.position(cell.group);
        const Int column = state.position(cell.loop);
        if (column >= row) return range;
        // Sizes are estimated without recording anything.
        const Int place = column * state.count(cell.loop) + row;
        if (place >= std::ssize(state.recorded(var))) return range;
        const Int image = state.recorded(var)[place];
        return range & Interval{image, image};
    }
};

struct SymmetricLetters : Constraint {
    explicit SymmetricLetters(int id) : grid(id) {}

    bool holds(const State& state) const override {
        const auto& rows = state.recorded_texts(grid);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (rows[row].size() != rows.size()) return false;
            for (std::size_t column = 0; column < row; ++column) {
                if (rows[row][column] != rows[column][row]) return false;
            }
        }
        return true;
    }

    bool suits(const State& state, const GridDraft& draft, Int place, Int value) const override {
        const Int row = draft.first_row() + place / draft.columns();
        const Int column = place % draft.columns();
        if (column >= row || row >= draft.columns()) return true;
        if (draft.first_row() == 0) return value == draft.cells()[column * draft.columns() + row];
        const std::string_view above = state.recorded_texts(grid)[column];
        return row >= std::ssize(above) || value == above[row];
    }

    void repair(Planning& planning, int var, std::vector<Int>& cells) const override {
        GridDraft(planning, var, cells);
    }

    int grid;
};

void read_symmetric(Model& model, const syntax::Statement& line) {
    require_end(model, line, 2);
    for (const int id : vars_of(model, line, 1)) {
        const Var& var = model.vars[id];
        if (var.is_text() && var.loop != kNone && var.group == var.loop && var.choice == kNone &&
            model.loops[var.loop].kind != Loop::Kind::kBlock) {
            Scope scope = scope_over(model, {id}, {}, line.place);
            scope.repairs = {id};
            add_constraint(model, std::make_unique<SymmetricLetters>(id), line.place,
                           std::move(scope));
            continue;
        }
        require_numbers(model, id, line.place);
        if (var.group == var.loop || var.choice != kNone ||
            model.loops[var.group].count != model.loops[var.loop].count) {
            model.fail(line.place, Message("spec.not_a_matrix", var.name));
        }
        add_constraint(model, std::make_unique<Symmetric>(), line.place,
                       {.values = {id}, .lists = {id}});
    }
}

}  // namespace

ConstraintKind symmetric_kind() {
    return {.words = "symmetric", .read = read_symmetric};
}

}  // namespace judge::spec
