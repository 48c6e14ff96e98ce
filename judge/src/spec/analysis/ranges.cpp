// The widest range of each variable, by interval arithmetic.

#include <numeric>

#include "spec/analysis/analysis.h"

namespace judge::spec {
namespace {

constexpr Int kMaxCount = 100'000'000;

Interval tally_range(Model& model, const Tally& tally) {
    Interval total = addend_range(model, tally);
    if (tally.kind > Tally::Kind::kMatches) {
        const bool has_items =
            is_sure_to_follow(model, kNone, model.vars[tally.source].loop, kEveryAlternative);
        return has_items ? total
                         : Interval{std::min<Wide>(total.lo, 0), std::max<Wide>(total.hi, 0)};
    }
    for (int loop = model.vars[tally.source].loop;
         tally.group != kNone && model.encloses(tally.group, loop); loop = model.parent_of(loop)) {
        total = total * (model.exprs.span(model.loops[loop].count, model.ranges()) & Interval{0});
    }
    return total;
}

void narrow_range(Model& model, int id, Interval limit, Place origin) {
    Var& var = model.vars[id];
    const Interval narrowed = var.values.range & limit;
    if (narrowed.empty())
        model.fail(origin, Message("spec.no_value", var.name, model.source.quote(origin)));
    var.values.range = narrowed;
}

void apply_rule(Model& model, int id, const Rule& rule) {
    if (!rule.is_plain() || rule.form == Rule::Form::kUnequal) return;
    if (rule.form != Rule::Form::kOther) {
        const Interval bound = model.exprs.span(rule.bound, model.ranges());
        narrow_range(
            model, id,
            rule.form == Rule::Form::kLower ? Interval{bound.lo} : Interval{.hi = bound.hi},
            rule.origin);
        return;
    }
    const Var& subject = model.vars[id];
    for (const int var : model.exprs[rule.excess].vars) {
        if (var != id && !is_sure_to_follow(model, var, subject.loop, subject.alternatives))
            continue;
        narrow_range(model, var, model.exprs.narrow(rule.excess, var, model.ranges(), {.hi = 0}),
                     rule.origin);
    }
}

void find_range(Model& model, int id) {
    const Var& var = model.vars[id];
    if (var.kind == Var::Kind::kIndex) {
        const Wide most = model.exprs.span(model.loops[var.loop].count, model.ranges()).hi;
        narrow_range(model, id, {1, std::max<Wide>(most, 1)}, var.origin);
    }
    if (var.kind == Var::Kind::kTally)
        narrow_range(model, id, tally_range(model, var.tally), var.origin);
    for (const Rule& rule : var.values.rules) apply_rule(model, id, rule);
    // No term of a sum without negative terms exceeds the sum.
    if (var.kind != Var::Kind::kTally || var.tally.kind != Tally::Kind::kSum ||
        addend_range(model, var.tally).lo < 0) {
        return;
    }
    for (const int part : model.exprs[var.tally.term].vars) {
        if (model.vars[part].loop != model.vars[var.tally.source].loop) continue;
        narrow_range(
            model, part,
            model.exprs.narrow(var.tally.term, part, model.ranges(), {.hi = var.values.range.hi}),
            var.origin);
    }
}

}  // namespace

Interval addend_range(const Model& model, const Tally& tally) {
    const Var& source = model.vars[tally.source];
    if (tally.kind == Tally::Kind::kMatches)
        return {0, source.is_text() ? source.values.range.hi : 1};
    const Interval term = model.exprs.span(tally.term, model.ranges());
    if (source.alternatives == kEveryAlternative) return term;
    return {std::min<Wide>(term.lo, 0), std::max<Wide>(term.hi, 0)};
}

std::vector<int> in_reading_order(const Model& model) {
    std::vector<int> order(model.vars.size());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(), [&](int a, int b) { return model.reads_before(a, b); });
    return order;
}

void find_ranges(Model& model) {
    std::vector<Interval> before;
    for (int round = 0; round < 4 && before != model.ranges(); ++round) {
        before = model.ranges();
        for (const int id : in_reading_order(model)) find_range(model, id);
    }
}

void require_bounded(Model& model) {
    for (Var& var : model.vars) {
        if (!model.is_only_for_reading || var.kind == Var::Kind::kTally) continue;
        var.values.range =
            var.values.range & Interval{kMinInt, var.is_number() ? kMaxInt : kMaxCount};
    }
    // A list's own name makes a better message than the later bound that leans on it.
    for (const int id : in_reading_order(model)) {
        const Var& var = model.vars[id];
        if (var.kind != Var::Kind::kValue) continue;
        const bool lacks_lower = var.values.range.lo < kMinInt;
        const bool lacks_upper = var.values.range.hi > kMaxInt;
        if (lacks_lower && lacks_upper) model.fail(var.origin, Message("spec.no_bounds", var.name));
        if (var.is_text() && var.values.range.hi > kMaxCount) {
            model.fail(var.form.origin, Message("spec.too_long", var.name, kMaxCount));
        }
        if (lacks_lower) model.fail(var.origin, Message("spec.no_lower_bound", var.name));
        if (lacks_upper) model.fail(var.origin, Message("spec.no_upper_bound", var.name));
    }
    for (const Loop& loop : model.loops) {
        if (model.vars[loop.index].values.range.hi > kMaxCount) {
            model.fail(loop.origin, Message("spec.count_too_large", kMaxCount));
        }
    }
}

}  // namespace judge::spec
