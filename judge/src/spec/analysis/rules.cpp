#include "spec/analysis/rules.h"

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

// Whether two lists have their elements side by side, one for one.
bool are_parallel(const Model& model, const Var& a, const Var& b) {
    const auto same_count = [&](int x, int y) {
        return model.loops[x].count == model.loops[y].count;
    };
    return a.group != kNone && b.group != kNone && a.choice == kNone && b.choice == kNone &&
           model.parent_of(a.group) == model.parent_of(b.group) &&
           (a.group == a.loop) == (b.group == b.loop) && same_count(a.group, b.group) &&
           same_count(a.loop, b.loop);
}

// Arranges for the value of `id` to be at hand when `subject` is read. False if it cannot be.
bool bring_to(Model& model, int subject, int id, Rule& rule) {
    Var& target = model.vars[subject];
    Var& var = model.vars[id];
    if (var.is_hidden && !rule.is_derived) return false;
    if (var.alternatives != kEveryAlternative &&
        (var.choice != target.choice || (target.alternatives & ~var.alternatives) != 0)) {
        return false;
    }
    if (model.encloses(var.loop, target.loop)) return true;
    if (var.kind != Var::Kind::kNumber && var.kind != Var::Kind::kText) return false;
    if (are_parallel(model, var, target)) {
        if (std::count(target.partners.begin(), target.partners.end(), id) == 0) {
            target.partners.push_back(id);
        }
    } else if (model.parent_of(var.group) == target.loop && rule.each == kNone) {
        rule.each = id;
    } else {
        return false;
    }
    var.is_recorded = true;
    return true;
}

}  // namespace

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
        model.fail(rule.origin, Message("spec.never_holds", model.origins[rule.origin].text));
    }
    Var& target = model.vars[subject];
    if (target.kind == Var::Kind::kIndex) {
        if (rule.is_derived) return;
        model.fail(rule.origin, Message("spec.element_misused"));
    }
    for (const int var : exprs[rule.excess].vars) {
        if (var == subject || bring_to(model, subject, var, rule)) continue;
        if (rule.is_derived) return;
        model.fail(rule.origin, Message("spec.unrelated", model.vars[var].name, target.name));
    }
    if (!is_unequal) isolate(exprs, subject, left, right, rule);
    const bool is_known =
        std::any_of(target.rules.begin(), target.rules.end(), [&](const Rule& old) {
            return old.is_plain() && old.form == rule.form &&
                   (rule.bound == kNone ? old.excess == rule.excess : old.bound == rule.bound);
        });
    if (is_known || (rule.is_derived && target.rules.size() >= kMaxRules / 4)) return;
    if (target.rules.size() >= kMaxRules)
        model.fail(rule.origin, Message("spec.too_many", kMaxRules));
    target.rules.push_back(rule);
}

std::vector<ExprId> steady_bounds(const Model& model, int var, Rule::Form form, int loop) {
    std::vector<ExprId> bounds;
    for (const Rule& rule : model.vars[var].rules) {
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
