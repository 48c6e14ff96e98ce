// `symmetric W`.

#include "spec/constraints/kind.h"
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

void read_symmetric(Model& model, const syntax::Statement& line) {
    for (const int id : number_lists_of(model, line)) {
        const Var& var = model.vars[id];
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
