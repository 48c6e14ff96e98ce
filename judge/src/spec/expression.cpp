#include "spec/expression.h"

#include <iterator>
#include <numeric>

namespace judge::spec {
namespace {

Wide saturated(Wide value) {
    return Interval{}.clamp(value);
}

// Rounds down. A division by zero bounds nothing.
Wide quotient(Wide a, Wide b) {
    if (b == 0) return a < 0 ? -kInfinity : kInfinity;
    return a / b - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0);
}

Wide operate(Op op, Wide a, Wide b) {
    switch (op) {
        case Op::kAdd: return saturated(a + b);
        case Op::kSubtract: return saturated(a - b);
        case Op::kMultiply: return times(a, b);
        case Op::kDivide: return quotient(a, b);
        case Op::kRemainder: return b > 0 ? a - b * quotient(a, b) : 0;
        case Op::kPower: return power(a, b);
        case Op::kMin: return std::min(a, b);
        case Op::kMax: return std::max(a, b);
        case Op::kGcd: return std::gcd(a, b);
        default: return magnitude(a);
    }
}

// For an operation that is monotone in each argument.
Interval span_of_corners(Op op, Interval a, Interval b) {
    const auto [lo, hi] = std::minmax({operate(op, a.lo, b.lo), operate(op, a.lo, b.hi),
                                       operate(op, a.hi, b.lo), operate(op, a.hi, b.hi)});
    return {lo, hi};
}

}  // namespace

Wide times(Wide a, Wide b) {
    const bool is_small = magnitude(a) <= kMaxInt && magnitude(b) <= kMaxInt;
    if (is_small || a == 0 || magnitude(b) <= kInfinity / magnitude(a)) return saturated(a * b);
    return (a < 0) == (b < 0) ? kInfinity : -kInfinity;
}

Wide power(Wide base, Wide exponent) {
    if (exponent < 0) return 0;
    // Beyond this only the parity matters: the result is 0, 1 or infinite in size.
    if (exponent > 128) exponent = 128 + exponent % 2;
    Wide result = 1;
    for (; exponent > 0; --exponent) result = times(result, base);
    return result;
}

Int root(Int value, int degree) {
    if (degree <= 1) return value;
    return static_cast<Int>(
        last_that({0, value}, [&](Wide x) { return power(x, degree) <= value; }));
}

Interval operator*(Interval a, Interval b) {
    return span_of_corners(Op::kMultiply, a, b);
}

ExprId Expressions::intern(Expr expr) {
    const auto [entry, is_new] = ids_.try_emplace({expr.op, expr.left, expr.right, expr.number},
                                                  static_cast<ExprId>(nodes_.size()));
    if (is_new) nodes_.push_back(std::move(expr));
    return entry->second;
}

ExprId Expressions::number(Wide value) {
    return intern({.number = saturated(value)});
}

ExprId Expressions::var(int id) {
    return intern({.op = Op::kVar, .number = id, .vars = {id}});
}

std::pair<ExprId, Wide> Expressions::split_offset(ExprId id) const {
    const Expr& expr = nodes_[id];
    if (expr.op == Op::kAdd && is_number(expr.right)) return {expr.left, nodes_[expr.right].number};
    return {id, 0};
}

ExprId Expressions::make(Op op, ExprId left, ExprId right) {
    if (is_number(left) && is_number(right)) {
        return number(operate(op, nodes_[left].number, nodes_[right].number));
    }
    if (is_number(left) && (op == Op::kAdd || op == Op::kMultiply)) std::swap(left, right);
    const auto [base, offset] = split_offset(left);
    if (is_number(right)) {
        const Wide constant = nodes_[right].number;
        if (op == Op::kSubtract) return plus(left, -constant);
        if (op == Op::kAdd && base != left) return plus(base, offset + constant);
        if (op == Op::kAdd && constant == 0) return left;
        if (op == Op::kMultiply && constant == 0) return right;
        if ((op == Op::kMultiply || op == Op::kDivide) && constant == 1) return left;
    } else if (op == Op::kSubtract && base == split_offset(right).first) {
        return number(offset - split_offset(right).second);
    }
    const Expr& a = nodes_[left];
    const Expr& b = nodes_[right];
    Expr expr{.op = op, .left = left, .right = right, .size = std::min(a.size + b.size + 1, 9999)};
    std::set_union(a.vars.begin(), a.vars.end(), b.vars.begin(), b.vars.end(),
                   std::back_inserter(expr.vars));
    return intern(std::move(expr));
}

bool Expressions::mentions(ExprId id, int var) const {
    return std::binary_search(nodes_[id].vars.begin(), nodes_[id].vars.end(), var);
}

int Expressions::shifted_var(ExprId id) const {
    const Expr& base = nodes_[split_offset(id).first];
    return base.op == Op::kVar ? base.vars[0] : kNone;
}

Wide Expressions::evaluate(ExprId id, const std::vector<Wide>& values) const {
    const Expr& expr = nodes_[id];
    if (expr.op == Op::kNumber) return expr.number;
    if (expr.op == Op::kVar) return values[static_cast<int>(expr.number)];
    return operate(expr.op, evaluate(expr.left, values), evaluate(expr.right, values));
}

Interval Expressions::span(ExprId id, const std::vector<Interval>& ranges) const {
    const Expr& expr = nodes_[id];
    if (expr.op == Op::kNumber) return {expr.number, expr.number};
    if (expr.op == Op::kVar) return ranges[expr.vars[0]];
    const Interval a = span(expr.left, ranges);
    const Wide largest = std::max(magnitude(a.lo), magnitude(a.hi));
    if (expr.op == Op::kAbs) return {magnitude(a.clamp(0)), largest};
    const Interval b = span(expr.right, ranges);
    const bool is_exact = a.size() == 1 && b.size() == 1 && largest < kInfinity;
    if (expr.op == Op::kGcd && !is_exact)
        return {a.holds(0) && b.holds(0) ? 0 : 1,
                std::max({largest, magnitude(b.lo), magnitude(b.hi)})};
    if (expr.op == Op::kDivide && b.holds(0) && !is_exact) return {};
    if (expr.op == Op::kRemainder &&
        (b.size() != 1 || largest >= kInfinity || quotient(a.lo, b.lo) != quotient(a.hi, b.lo)))
        return {0, std::max<Wide>(b.hi - 1, 0)};
    if (expr.op == Op::kPower && (a.lo < 1 || b.lo < 0) && !is_exact) {
        const Wide most = std::max<Wide>(power(largest, b.hi), 1);
        return {a.lo < 0 ? -most : 0, most};
    }
    Interval result = span_of_corners(expr.op, a, b);
    // kInfinity stands for anything from there on, so nothing brings it back down.
    const bool adds = expr.op == Op::kAdd || expr.op == Op::kSubtract;
    if (!adds && expr.op != Op::kDivide) return result;
    const Interval first = !adds && b.hi < 0 ? Interval{-a.hi, -a.lo} : a;
    const Interval second = !adds                 ? Interval{0, 0}
                            : expr.op == Op::kAdd ? b
                                                  : Interval{-b.hi, -b.lo};
    if (std::min(first.lo, second.lo) <= -kInfinity) result.lo = -kInfinity;
    if (std::max(first.hi, second.hi) >= kInfinity) result.hi = kInfinity;
    return result;
}

Interval Expressions::narrow(ExprId id, int var, std::vector<Interval> ranges,
                             Interval goal) const {
    const Interval whole = ranges[var];
    const auto can_reach = [&](Interval part) {
        ranges[var] = part;
        return !(span(id, ranges) & goal).empty();
    };
    if (whole.empty() || !can_reach(whole)) return {1, 0};
    const Wide hi = last_that(whole, [&](Wide x) { return can_reach({x, whole.hi}); });
    const Wide lo = -last_that({-hi, -whole.lo}, [&](Wide x) { return can_reach({whole.lo, -x}); });
    return {lo, hi};
}

}  // namespace judge::spec
