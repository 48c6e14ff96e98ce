#include "spec/analysis/analysis.h"

namespace judge::spec {
namespace {

// Rewrites `side <= other` as a bound on `var` alone, where + - and * allow it.
void isolate(Expressions& exprs, int var, ExprId side, ExprId other, Rule& rule) {
    bool is_upper = exprs.mentions(side, var);
    if (is_upper && exprs.mentions(other, var)) return;
    if (!is_upper) std::swap(side, other);
    while (exprs[side].op != Op::kVar) {
        const Expr expr = exprs[side];
        const bool is_left = exprs.mentions(expr.left, var);
        const ExprId rest = is_left ? expr.right : expr.left;
        if (exprs.mentions(rest, var)) return;
        side = is_left ? expr.left : expr.right;
        if (expr.op == Op::kAdd) {
            other = exprs.make(Op::kSubtract, other, rest);
        } else if (expr.op == Op::kSubtract && is_left) {
            other = exprs.make(Op::kAdd, other, rest);
        } else if (expr.op == Op::kSubtract) {
            other = exprs.make(Op::kSubtract, rest, other);
            is_upper = !is_upper;
        } else if (expr.op == Op::kMultiply && exprs.is_number(rest) && exprs[rest].number > 0) {
            if (!is_upper) other = exprs.plus(other, exprs[rest].number - 1);
            other = exprs.make(Op::kDivide, other, rest);
        } else {
            return;
        }
    }
    rule.form = is_upper ? Rule::Form::kUpper : Rule::Form::kLower;
    rule.bound = other;
}

// Whether the value of `id` can be at hand when `target` is read; if need be, as `rule.each`.
bool is_at_hand(const Model& model, const Var& target, int id, Rule& rule) {
    const Var& var = model.vars[id];
    if (var.is_hidden && !rule.is_derived) return false;
    if (model.encloses(var.loop, target.loop)) return is_read_with(var, target);
    if (var.kind != Var::Kind::kValue) return false;
    if (rule.each != id && are_parallel(model, var, target)) return true;
    int outer = var.loop;
    while (outer != kNone && model.parent_of(outer) != target.loop) outer = model.parent_of(outer);
    if (outer == kNone || (rule.each != kNone && rule.each != id)) return false;
    if (model.loops[outer].kind == Loop::Kind::kArray && !is_read_with(var, target)) return false;
    rule.each_in = outer;
    rule.each = id;
    return true;
}

}  // namespace

bool are_parallel(const Model& model, const Var& a, const Var& b) {
    const auto same_count = [&](int x, int y) {
        return model.loops[x].count == model.loops[y].count;
    };
    return a.group != kNone && b.group != kNone && a.choice == kNone && b.choice == kNone &&
           model.parent_of(a.group) == model.parent_of(b.group) &&
           (a.group == a.loop) == (b.group == b.loop) && same_count(a.group, b.group) &&
           same_count(a.loop, b.loop);
}

bool is_read_with(const Var& var, const Var& other) {
    return var.alternatives == kEveryAlternative ||
           (var.choice == other.choice && (other.alternatives & ~var.alternatives) == 0);
}

void add_rule(Model& model, ExprId left, ExprId right, Rule rule) {
    constexpr std::size_t kMaxRules = 100;
    Expressions& exprs = model.exprs;
    const bool is_unequal = rule.form == Rule::Form::kUnequal;
    if (!is_unequal && exprs[left].op == Op::kAbs) {
        const ExprId inner = exprs[left].left;
        add_rule(model, inner, right, rule);
        add_rule(model, exprs.negated(right), inner, rule);
        return;
    }
    rule.excess = exprs.make(Op::kSubtract, left, right);
    const int subject = model.last_var(rule.excess);
    if (subject == kNone) {
        const Wide excess = exprs[rule.excess].number;
        if (is_unequal ? excess != 0 : excess <= 0) return;
        model.fail(rule.origin, Message("spec.never_holds", model.source.quote(rule.origin)));
    }
    Var& target = model.vars[subject];
    if (target.kind == Var::Kind::kIndex) {
        if (rule.is_derived) return;
        model.fail(rule.origin, Message("spec.element_misused"));
    }
    for (const int var : exprs[rule.excess].vars) {
        if (var == subject || is_at_hand(model, target, var, rule)) continue;
        if (rule.is_derived) return;
        const Var& other = model.vars[var];
        if (other.kind == Var::Kind::kTally && !model.encloses(other.loop, target.loop))
            model.fail(rule.origin, Message("spec.tally_of_each", other.name, target.name));
        model.fail(rule.origin, Message("spec.unrelated", other.name, target.name));
    }
    // One element of an earlier list is found by its place among those read.
    if (rule.position != kNone && rule.when == kNone &&
        (model.vars[rule.each].loop != rule.each_in ||
         model.vars[rule.each].alternatives != kEveryAlternative)) {
        model.fail(rule.origin, Message("spec.element_misused"));
    }
    if (!is_unequal) isolate(exprs, subject, left, right, rule);
    const bool is_known =
        std::any_of(target.values.rules.begin(), target.values.rules.end(), [&](const Rule& old) {
            return old.is_plain() && (rule.is_derived || !old.is_derived) &&
                   old.form == rule.form &&
                   (rule.bound == kNone ? old.excess == rule.excess : old.bound == rule.bound);
        });
    if (is_known || (rule.is_derived && target.values.rules.size() >= kMaxRules / 4)) return;
    if (target.values.rules.size() >= kMaxRules)
        model.fail(rule.origin, Message("spec.too_many", kMaxRules));
    target.values.rules.push_back(rule);
}

void add_bounds(Model& model, int var, ExprId lo, ExprId hi, Place origin) {
    add_rule(model, lo, model.exprs.var(var), {.origin = origin});
    add_rule(model, model.exprs.var(var), hi, {.origin = origin});
}

void add_unequal(Model& model, int a, int b, Place origin) {
    const int places = std::max(model.vars[a].form.places, model.vars[b].form.places);
    const auto side = [&](int var) {
        return scaled(model, {model.exprs.var(var), model.vars[var].form.places}, places);
    };
    const ExprId left = side(a);
    add_rule(model, left, side(b), {.form = Rule::Form::kUnequal, .origin = origin});
}

void add_constraint(Model& model, std::unique_ptr<Constraint> constraint, Place origin,
                    Scope scope) {
    constraint->slot = static_cast<int>(model.constraints.size());
    constraint->origin = origin;
    constraint->scope = std::move(scope);
    model.constraints.push_back(std::move(constraint));
}

std::vector<ExprId> steady_bounds(const Model& model, int var, Rule::Form form, int loop) {
    std::vector<ExprId> bounds;
    for (const Rule& rule : model.vars[var].values.rules) {
        if (rule.form != form || !rule.is_plain() || !model.is_known_before(rule.bound, loop))
            continue;
        const std::vector<int>& used = model.exprs[rule.bound].vars;
        const bool is_scalar = std::all_of(used.begin(), used.end(), [&](int id) {
            return model.encloses(model.vars[id].loop, loop);
        });
        if (is_scalar) bounds.push_back(rule.bound);
    }
    return bounds;
}

bool is_sure_to_follow(const Model& model, int subject, int loop, Alternatives alternatives) {
    const Var* const start = subject == kNone ? nullptr : &model.vars[subject];
    if (alternatives != kEveryAlternative && (start == nullptr || start->choice == kNone ||
                                              (start->alternatives & ~alternatives) != 0)) {
        return false;
    }
    const int home = start == nullptr ? kNone : start->loop;
    for (; !model.encloses(loop, home); loop = model.parent_of(loop)) {
        const ExprId count = model.loops[loop].count;
        if (home != kNone && model.loops[home].count == count) continue;
        if (model.exprs.span(count, model.ranges()).lo < 1) return false;
    }
    return true;
}

}  // namespace judge::spec
