// `sorted A`, `increasing A` and their kin.

#include "spec/constraints/kind.h"
#include "spec/constraints/text_rules.h"
#include "spec/generate/planning.h"

namespace judge::spec {
namespace {

struct InOrder : Constraint {
    InOrder(int own_direction, int own_step) : direction(own_direction), step(own_step) {}

    bool allows(const State& state, int var) const override {
        const auto previous = state.previous(var);
        return !previous || (state.value(var) - *previous) * direction >= step;
    }

    // Leaves room for the later values, up to the list's bounds and to each element's own.
    Interval narrow(const State& state, int var, Interval range) const override {
        const int loop = state.model().vars[var].loop;
        const auto stay_before = [&](Interval later, Wide distance) {
            range = range & (direction > 0 ? Interval{.hi = later.hi - step * distance}
                                           : Interval{later.lo + step * distance});
        };
        stay_before(state.lasting_bounds(var), state.remaining(var, loop).lo);
        for (const State::Pin& pin : state.pins(var)) {
            if (pin.position > state.position(loop))
                stay_before(pin.range, pin.position - state.position(loop));
        }
        const auto previous = state.previous(var);
        if (!previous) return range;
        return range & (direction > 0 ? Interval{Wide{*previous} + step}
                                      : Interval{.hi = Wide{*previous} - step});
    }

    void repair(Planning& planning, int var, std::vector<Int>& cells) const override {
        if (!planning.cells[var].empty()) return;  // they go with another column
        std::sort(cells.begin(), cells.end());
        if (direction < 0) std::reverse(cells.begin(), cells.end());
    }

    void derive(Model& model) const override {
        if (step == 0) return;
        const int id = scope.values[0];
        const Var& var = model.vars[id];
        make_room(model, {id}, var.loop, origin);
        if (var.choice != kNone) return;
        // A bound on the first or the last element holds for all.
        Expressions& exprs = model.exprs;
        const ExprId count = model.loops[var.loop].count;
        const ExprId lowest = direction > 0 ? exprs.number(1) : count;
        const ExprId highest = direction > 0 ? count : exprs.number(1);
        ExprId lo = exprs.number(var.values.range.lo);
        ExprId hi = exprs.number(var.values.range.hi);
        for (const Rule& rule : var.values.rules) {
            if (rule.bound == kNone || rule.each != kNone ||
                !model.is_known_before(rule.bound, var.loop))
                continue;
            if (rule.form == Rule::Form::kLower && rule.position == lowest) lo = rule.bound;
            if (rule.form == Rule::Form::kUpper && rule.position == highest) hi = rule.bound;
        }
        derive_rule(model, count, exprs.plus(exprs.make(Op::kSubtract, hi, lo), 1), origin,
                    var.loop);
    }

    int direction;
    int step;
};

void read_order(Model& model, const syntax::Statement& line) {
    const std::string_view word = line.word(0);
    const int direction = word == "nonincreasing" || word == "decreasing" ? -1 : 1;
    const bool is_strict = word == "increasing" || word == "decreasing";
    const std::vector<int> lists = vars_of(model, line, 1);
    for (const int id : lists) require_list(model, id, line.place);
    require_end(model, line, 2);
    for (const int id : lists) {
        Values& values = model.vars[id].values;
        if (values.direction == 0) values.direction = direction;
        values.is_strict |= is_strict;
        if (model.vars[id].is_text()) {
            sort_texts(model, id, direction, is_strict, line.place);
            continue;
        }
        add_constraint(model, std::make_unique<InOrder>(direction, is_strict ? 1 : 0), line.place,
                       {.values = {id}, .repairs = {id}});
    }
}

}  // namespace

ConstraintKind order_kind() {
    return {.words = "sorted increasing decreasing nondecreasing nonincreasing",
            .read = read_order};
}

}  // namespace judge::spec
