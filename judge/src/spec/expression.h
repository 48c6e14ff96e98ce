#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "base/integers.h"

namespace judge::spec {

inline constexpr int kNone = -1;

// These stop at plus or minus kInfinity.
Wide times(Wide a, Wide b);
Wide power(Wide base, Wide exponent);

// The largest number whose `degree`th power is at most `value`.
Int root(Int value, int degree);

Interval operator*(Interval a, Interval b);

enum class Op {
    kNumber,
    kVar,
    kAdd,
    kSubtract,
    kMultiply,
    kDivide,
    kRemainder,
    kPower,
    kMin,
    kMax,
    kGcd,
    kAbs
};

using ExprId = int;

struct Expr {
    Op op = Op::kNumber;
    ExprId left = kNone;
    ExprId right = kNone;
    Wide number = 0;
    std::vector<int> vars;  // all that it mentions, sorted
    int size = 1;
};

// All expressions of a spec. Constants are folded, and equal expressions have equal ids.
class Expressions {
  public:
    ExprId number(Wide value);
    ExprId var(int id);
    ExprId make(Op op, ExprId left, ExprId right);
    ExprId plus(ExprId expr, Wide offset) { return make(Op::kAdd, expr, number(offset)); }
    ExprId negated(ExprId expr) { return make(Op::kSubtract, number(0), expr); }

    const Expr& operator[](ExprId id) const { return nodes_[id]; }
    bool is_number(ExprId id) const { return nodes_[id].op == Op::kNumber; }
    bool mentions(ExprId id, int var) const;
    // The x of `x`, `x + 1` or `x - 1`; else kNone.
    int shifted_var(ExprId id) const;

    Wide evaluate(ExprId id, const std::vector<Wide>& values) const;
    Interval span(ExprId id, const std::vector<Interval>& ranges) const;
    // The part of `var`'s range in which the expression can still fall inside `goal`.
    Interval narrow(ExprId id, int var, std::vector<Interval> ranges, Interval goal) const;

  private:
    ExprId intern(Expr expr);
    std::pair<ExprId, Wide> split_offset(ExprId id) const;

    std::vector<Expr> nodes_;
    std::map<std::tuple<Op, ExprId, ExprId, Wide>, ExprId> ids_;
};

}  // namespace judge::spec
