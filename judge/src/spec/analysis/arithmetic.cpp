// Expressions stop at kInfinity. That is harmless in a bound that nothing reaches, but not where
// the result comes back down: there a spec is refused.

#include "spec/analysis/analysis.h"

namespace judge::spec {
namespace {

constexpr int kMaxTermSize = 200;

// The greatest size that an expression reaches, divisions by zero apart.
Wide peak_of(const Model& model, ExprId id, const std::vector<Interval>& ranges, Place origin) {
    const Expr& expr = model.exprs[id];
    const Interval span = model.exprs.span(id, ranges);
    const Wide peak = std::max(magnitude(span.lo), magnitude(span.hi));
    if (expr.op == Op::kNumber || expr.op == Op::kVar) return peak;
    const Wide left = peak_of(model, expr.left, ranges, origin);
    if (expr.op == Op::kAbs) return left;
    const Wide right = peak_of(model, expr.right, ranges, origin);
    if (expr.op == Op::kGcd && std::max(left, right) >= kInfinity)
        model.fail(origin, Message("spec.too_huge"));
    if (expr.op == Op::kDivide || expr.op == Op::kRemainder) {
        if (left >= kInfinity) model.fail(origin, Message("spec.too_huge"));
        return std::min(peak, expr.op == Op::kDivide ? left : right);
    }
    if (expr.op == Op::kAdd || expr.op == Op::kSubtract) {
        const Wide sign = expr.op == Op::kAdd ? 1 : -1;
        const Interval a = model.exprs.span(expr.left, ranges);
        const Interval b = model.exprs.span(expr.right, ranges) * Interval{sign, sign};
        const bool can_cancel =
            (a.hi >= kInfinity && b.lo <= -kInfinity) || (a.lo <= -kInfinity && b.hi >= kInfinity);
        if (can_cancel && std::min(left, right) >= kInfinity)
            model.fail(origin, Message("spec.too_huge"));
        return std::min(peak, left + right);
    }
    return expr.op == Op::kMultiply ? std::min(peak, times(left, right)) : peak;
}

// A power that may be a fraction is rounded down, which only an upper bound can bear. With several
// names in the exponent, as in 2^(N - K), their ranges alone do not show that it may.
void require_whole_powers(const Model& model, ExprId id, const Rule& rule) {
    const Expr& expr = model.exprs[id];
    if (expr.op == Op::kNumber || expr.op == Op::kVar) return;
    if (expr.op == Op::kPower && model.exprs[expr.right].vars.size() <= 1 &&
        model.exprs.span(expr.right, model.ranges()).lo < 0 &&
        (rule.form != Rule::Form::kUpper || rule.bound != id)) {
        model.fail(rule.origin, Message("spec.inexact_power"));
    }
    require_whole_powers(model, expr.left, rule);
    if (expr.op != Op::kAbs) require_whole_powers(model, expr.right, rule);
}

// 1 / divisor, as a decimal.
Quantity reciprocal(Model& model, Wide divisor, Place place) {
    for (int places = 0; places <= syntax::kMaxPlaces && divisor != 0; ++places) {
        if (power(10, places) % divisor == 0)
            return {model.exprs.number(power(10, places) / divisor), places};
    }
    model.fail(place, Message("spec.inexact_power"));
}

// Constants are folded at once, so they are checked here.
ExprId exactly(Model& model, Op op, ExprId left, ExprId right, Place place) {
    Expressions& exprs = model.exprs;
    const Wide a = exprs.is_number(left) ? exprs[left].number : 0;
    const Wide b = exprs.is_number(right) ? exprs[right].number : 1;
    const bool divides = op == Op::kDivide || op == Op::kRemainder;
    if (divides && (b == 0 || (b < 0 && op == Op::kRemainder)))
        model.fail(place, Message("spec.bad_divisor"));
    if (std::max(magnitude(a), magnitude(b)) < kInfinity) return exprs.make(op, left, right);
    const bool adds = op == Op::kAdd || op == Op::kSubtract;
    if (divides || op == Op::kGcd || (op == Op::kPower && a < 0) ||
        (adds && std::min(magnitude(a), magnitude(b)) > kMaxInt)) {
        model.fail(place, Message("spec.too_huge"));
    }
    const ExprId result = exprs.make(op, left, right);
    if (!adds || !exprs.is_number(result)) return result;
    return exprs.number(exprs[result].number < 0 ? -kInfinity : kInfinity);
}

}  // namespace

ExprId scaled(Model& model, const Quantity& quantity, int places) {
    return model.exprs.make(Op::kMultiply, quantity.expr,
                            model.exprs.number(power(10, places - quantity.places)));
}

Quantity combine(Model& model, Op op, const Quantity& a, const Quantity& b, Place place) {
    Expressions& exprs = model.exprs;
    if (a.element_of != kNone && b.element_of != kNone && op != Op::kAbs) {
        model.fail(place, Message("spec.element_misused"));
    }
    Quantity result = a.element_of != kNone ? a : b;
    if (op == Op::kMultiply || op == Op::kDivide || op == Op::kRemainder || op == Op::kPower ||
        op == Op::kGcd) {
        result.places = a.places + b.places;
        if (result.places > (op == Op::kMultiply ? syntax::kMaxPlaces : 0)) {
            model.fail(place, Message("spec.needs_whole"));
        }
        if (op == Op::kPower && exprs.is_number(a.expr) && exprs.is_number(b.expr) &&
            exprs[b.expr].number < 0) {
            return reciprocal(model, power(exprs[a.expr].number, -exprs[b.expr].number), place);
        }
        result.expr = exactly(model, op, a.expr, b.expr, place);
    } else {
        result.places = std::max(a.places, b.places);
        const ExprId left = scaled(model, a, result.places);
        result.expr = exactly(model, op, left, scaled(model, b, result.places), place);
    }
    if (exprs[result.expr].size > kMaxTermSize) model.fail(place, Message("spec.term_too_long"));
    if (!exprs.is_number(result.expr)) return result;
    Wide value = exprs[result.expr].number;
    if (result.places > 0 && magnitude(value) >= kInfinity)
        model.fail(place, Message("spec.too_huge"));
    for (; result.places > 0 && value % 10 == 0; --result.places) value /= 10;
    result.expr = exprs.number(value);
    return result;
}

void require_exactness(const Model& model) {
    const std::vector<Interval> ranges = model.ranges();
    const auto require = [&](const Rule& rule) {
        peak_of(model, rule.excess, ranges, rule.origin);
        require_whole_powers(model, rule.excess, rule);
    };
    for (const Loop& loop : model.loops) peak_of(model, loop.count, ranges, loop.origin);
    for (const Var& var : model.vars) {
        if (var.kind == Var::Kind::kTally)
            require({.excess = var.tally.term, .origin = var.origin});
        for (const Rule& rule : var.values.rules) {
            if (!rule.is_derived) require(rule);
        }
    }
}

}  // namespace judge::spec
