// `permutation P`: of 1 to its length, or from 0 if another line says `0 <= P`.

#include "spec/constraints/kind.h"
#include "spec/input/state.h"

namespace judge::spec {
namespace {

// A reader knows the length of a list that ends at a sentinel only then.
struct WithinLength : Constraint {
    explicit WithinLength(int own) : first(own) {}

    bool holds(const State& state) const override {
        const std::vector<Int>& values = state.recorded(scope.lists[0]);
        return std::all_of(values.begin(), values.end(),
                           [&](Int value) { return value - first < std::ssize(values); });
    }

    int first;
};

void expand_permutation(Model& model, const syntax::Statement& line) {
    Expressions& exprs = model.exprs;
    for (const int id : number_lists_of(model, line)) {
        if (std::exchange(model.vars[id].values.is_permutation, true)) continue;
        const int loop = model.vars[id].loop;
        const std::vector<ExprId> lower = steady_bounds(model, id, Rule::Form::kLower, loop);
        const int first = std::count(lower.begin(), lower.end(), exprs.number(0)) > 0 ? 0 : 1;
        const ExprId last = exprs.plus(model.loops[loop].count, first - 1);
        const bool is_open_ended = model.loops[loop].hidden != kNone;
        add_rule(model, exprs.number(first), exprs.var(id), {.origin = line.place});
        add_rule(model, exprs.var(id), last, {.origin = line.place, .is_derived = is_open_ended});
        if (is_open_ended)
            add_constraint(model, std::make_unique<WithinLength>(first), line.place,
                           {.lists = {id}});
        add_distinct(model, {id}, loop, line.place);
    }
}

}  // namespace

ConstraintKind permutation_kind() {
    return {.words = "permutation", .expand = expand_permutation};
}

}  // namespace judge::spec
