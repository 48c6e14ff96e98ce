// Rules that follow from the written ones, and spare a generator dead ends.

#include "spec/analysis/analysis.h"

namespace judge::spec {
namespace {

constexpr int kMaxDerivedSize = 60;

// How often a variable is read in one run of `group`; kNone if that is not known beforehand.
ExprId cells_of(Model& model, const Var& var, int group) {
    ExprId cells = model.exprs.number(1);
    for (int loop = var.loop; loop != model.parent_of(group); loop = model.parent_of(loop)) {
        if (loop == kNone || !model.is_known_before(model.loops[loop].count, group)) return kNone;
        cells = model.exprs.make(Op::kMultiply, cells, model.loops[loop].count);
    }
    return cells;
}

// At most how many values a variable can take in one run of `group`.
ExprId capacity_of(Model& model, int id, int group) {
    const Var& var = model.vars[id];
    if (!var.values.allowed.empty()) return model.exprs.number(std::ssize(var.values.allowed));
    ExprId lo = model.exprs.number(var.values.range.lo);
    ExprId hi = model.exprs.number(var.values.range.hi);
    for (const ExprId bound : steady_bounds(model, id, Rule::Form::kLower, group)) {
        if (!model.exprs.is_number(bound)) lo = bound;
    }
    for (const ExprId bound : steady_bounds(model, id, Rule::Form::kUpper, group)) {
        if (!model.exprs.is_number(bound)) hi = bound;
    }
    return model.exprs.plus(model.exprs.make(Op::kSubtract, hi, lo), 1);
}

void bound_tally(Model& model, int id) {
    const Tally tally = model.vars[id].tally;
    const Var& source = model.vars[tally.source];
    const ExprId cells = tally.group == kNone ? kNone : cells_of(model, source, tally.group);
    if (cells == kNone || tally.kind > Tally::Kind::kMatches) return;
    const Interval term = addend_range(model, tally);
    std::vector<ExprId> lower{model.exprs.number(term.lo)};
    std::vector<ExprId> upper{model.exprs.number(term.hi)};
    const bool is_own_term = tally.kind == Tally::Kind::kSum &&
                             tally.term == model.exprs.var(tally.source) &&
                             source.alternatives == kEveryAlternative;
    if (is_own_term) {
        for (const ExprId bound :
             steady_bounds(model, tally.source, Rule::Form::kLower, tally.group)) {
            lower.push_back(bound);
        }
    }
    if (is_own_term || (tally.kind == Tally::Kind::kMatches && source.is_text())) {
        for (const ExprId bound :
             steady_bounds(model, tally.source, Rule::Form::kUpper, tally.group)) {
            upper.push_back(bound);
        }
    }
    const Rule rule{.origin = model.vars[id].origin, .is_derived = true};
    const ExprId total = model.exprs.var(id);
    for (const ExprId lo : lower)
        add_rule(model, model.exprs.make(Op::kMultiply, cells, lo), total, rule);
    for (const ExprId hi : upper)
        add_rule(model, total, model.exprs.make(Op::kMultiply, cells, hi), rule);
}

// Each lower bound of a variable must stay below each upper one (Fourier and Motzkin).
void eliminate(Model& model, int id) {
    const Var& var = model.vars[id];
    const std::vector<Rule> rules = var.values.rules;
    for (const Rule& lower : rules) {
        for (const Rule& upper : rules) {
            if (lower.form != Rule::Form::kLower || upper.form != Rule::Form::kUpper ||
                lower.when != kNone || upper.when != kNone || lower.position != kNone ||
                upper.position != kNone) {
                continue;
            }
            derive_rule(model, lower.bound, upper.bound, std::max(lower.origin, upper.origin),
                        var.loop, var.alternatives);
        }
    }
}

}  // namespace

void derive_rule(Model& model, ExprId left, ExprId right, Place origin, int loop,
                 Alternatives alternatives) {
    const ExprId excess = model.exprs.make(Op::kSubtract, left, right);
    if (model.exprs[excess].size > kMaxDerivedSize) return;
    const int subject = model.last_var(excess);
    // A rule that the present ranges imply is of no use, unless it is what bounds its subject.
    const bool is_bound = subject != kNone && model.exprs[excess].vars.size() == 1;
    if (!is_bound && model.exprs.span(excess, model.ranges()).hi <= 0) return;
    if (!is_sure_to_follow(model, subject, loop, alternatives)) return;
    if (subject == kNone)
        model.fail(origin, Message("spec.contradiction", model.source.quote(origin)));
    add_rule(model, left, right, {.origin = origin, .is_derived = true});
}

void make_room(Model& model, const std::vector<int>& tuple, int group, Place origin) {
    const Var& last = model.vars[tuple.back()];
    if (last.alternatives != kEveryAlternative || !model.encloses(group, last.loop)) return;
    ExprId capacity = model.exprs.number(1);
    for (const int id : tuple) {
        if (model.vars[id].is_text()) return;
        capacity = model.exprs.make(Op::kMultiply, capacity, capacity_of(model, id, group));
    }
    const ExprId cells = cells_of(model, last, group);
    if (cells != kNone) derive_rule(model, cells, capacity, origin, model.parent_of(group));
}

void derive_bounds(Model& model) {
    find_ranges(model);
    for (const Loop& loop : model.loops) {
        derive_rule(model, model.exprs.number(0), loop.count, loop.origin, loop.parent,
                    loop.alternatives);
    }
    for (const auto& constraint : model.constraints) constraint->derive(model);
    const std::vector<int> order = in_reading_order(model);
    for (const int id : order) {
        if (model.vars[id].kind == Var::Kind::kTally) bound_tally(model, id);
    }
    for (auto id = order.rbegin(); id != order.rend(); ++id) eliminate(model, *id);
    find_ranges(model);
    require_bounded(model);
}

}  // namespace judge::spec
