// `multiples A`: each element divides the next.

#include "spec/constraints/kind.h"
#include "spec/generate/planning.h"

namespace judge::spec {
namespace {

struct Multiples : Constraint {
    bool allows(const State& state, int var) const override {
        return state.value(var) % state.previous(var).value_or(1) == 0;
    }

    Interval narrow(const State& state, int id, Interval range) const override {
        const Var& var = state.model().vars[id];
        // Each strictly larger multiple at least doubles.
        const bool grows = var.is_distinct();
        const Wide later = grows ? state.remaining(id, var.loop).lo : 0;
        const auto previous = state.previous(id);
        return range & Interval{previous ? Wide{*previous} * (grows ? 2 : 1) : 1,
                                state.lasting_bounds(id).hi / power(2, later)};
    }

    std::optional<Wide> near(const State& state, int var, Int wish, int steps) const override {
        const Wide previous = state.previous(var).value_or(1);
        return (wish / previous + steps) * previous;
    }

    Int adjust(Planning& planning, int var, Int wish, Interval range) const override {
        const auto previous = planning.state.previous(var);
        if (!previous) return wish;
        return static_cast<Int>(
            range.clamp(Wide{*previous} * planning.random.one_of({1, 2, 2, 3, 5, 10, 100})));
    }
};

void read_multiples(Model& model, const syntax::Statement& line) {
    for (const int id : number_lists_of(model, line)) {
        model.vars[id].values.is_chained = true;
        add_rule(model, model.exprs.number(1), model.exprs.var(id), {.origin = line.place});
        add_constraint(model, std::make_unique<Multiples>(), line.place, {.values = {id}});
    }
}

}  // namespace

ConstraintKind multiples_kind() {
    return {.words = "multiples", .read = read_multiples};
}

}  // namespace judge::spec
