// Works out what must be done at each value and loop. Nothing else says what is recorded or which
// checks may be skipped, and this says it only from the finished rules and scopes.

#include "spec/analysis/analysis.h"

namespace judge::spec {
namespace {

void add_once(std::vector<int>& ids, int id) {
    if (std::count(ids.begin(), ids.end(), id) == 0) ids.push_back(id);
}

void link_tally(Model& model, int id) {
    const Tally& tally = model.vars[id].tally;
    if (tally.group != kNone) model.loops[tally.group].tallies.push_back(id);
    model.vars[tally.source].uses.tallies.push_back(id);
    for (const int other : model.exprs[tally.term].vars) {
        if (other != tally.source && model.vars[other].loop == model.vars[tally.source].loop) {
            model.vars[other].uses.tallies.push_back(id);
        }
    }
}

void link_constraint(Model& model, const Constraint* constraint) {
    const Scope& scope = constraint->scope;
    for (const int id : scope.values) model.vars[id].uses.constraints.push_back(constraint);
    for (const int id : scope.repairs) model.vars[id].uses.repairers.push_back(constraint);
    if (scope.loop != kNone) model.loops[scope.loop].starts.push_back(constraint);
    // It is checked at whichever of its lists and scalars is whole last.
    std::vector<const Constraint*>* last = nullptr;
    int last_order = kNone;
    const auto consider = [&](int order, std::vector<const Constraint*>& completes) {
        if (order > last_order) last = &completes;
        last_order = std::max(last_order, order);
    };
    for (const int id : scope.lists) {
        model.vars[id].uses.is_recorded = true;
        Loop& group = model.loops[model.vars[id].group];
        consider(group.end_order, group.completes);
    }
    for (const int id : scope.scalars)
        consider(model.vars[id].order, model.vars[id].uses.completes);
    if (last != nullptr) last->push_back(constraint);
}

void link_rules(Model& model, Var& var) {
    Uses& uses = var.uses;
    for (const Rule& rule : var.values.rules) {
        for (const int id : model.exprs[rule.excess].vars) {
            if (model.encloses(model.vars[id].loop, var.loop)) continue;
            if (id == rule.each) {
                add_once(model.vars[id].uses.gathered_in, rule.each_in);
                add_once(model.loops[rule.each_in].gathers, id);
            } else {
                add_once(uses.partners, id);
            }
            model.vars[id].uses.is_recorded = true;
        }
    }
    uses.is_steady = uses.partners.empty();
    uses.is_free = var.is_number() && uses.constraints.empty() && uses.completes.empty() &&
                   uses.repairers.empty() && uses.tallies.empty();
    for (Rule& rule : var.values.rules) {
        if (rule.bound == kNone) uses.is_free = false;
        if (rule.bound == kNone || !rule.is_plain()) continue;
        rule.is_settled = var.loop != kNone && var.is_number() && uses.partners.empty() &&
                          model.is_known_before(rule.bound, var.loop);
        if (var.group != kNone && !model.is_known_before(rule.bound, var.group))
            uses.is_steady = false;
    }
}

bool can_dead_end(const Model& model) {
    const auto is_risky = [&](const Var& var) {
        if (var.kind == Var::Kind::kIndex) return false;
        if (model.loops.empty() || var.order < model.vars[model.loops[0].index].order) return false;
        return !var.uses.is_free ||
               std::any_of(var.values.rules.begin(), var.values.rules.end(), [&](const Rule& rule) {
                   return !rule.is_plain() || !model.exprs.is_number(rule.bound);
               });
    };
    const auto is_risky_loop = [&](const Loop& loop) {
        const int size = model.last_var(loop.count);
        return loop.hidden != kNone || !loop.completes.empty() || !loop.starts.empty() ||
               model.exprs.span(loop.count, model.ranges()).lo < 0 ||
               (size != kNone && model.vars[size].kind != Var::Kind::kIndex &&
                !model.is_known_before(loop.count, 0));
    };
    return std::any_of(model.vars.begin(), model.vars.end(), is_risky) ||
           std::any_of(model.loops.begin(), model.loops.end(), is_risky_loop);
}

}  // namespace

void link_uses(Model& model) {
    for (int id = 0; id < std::ssize(model.vars); ++id) {
        const Var& var = model.vars[id];
        if (var.kind == Var::Kind::kTally) link_tally(model, id);
        if (var.kind != Var::Kind::kValue || var.loop == kNone) continue;
        model.loops[var.loop].members.push_back(id);
        if (var.group != var.loop) model.loops[var.group].members.push_back(id);
    }
    for (const auto& constraint : model.constraints) link_constraint(model, constraint.get());
    for (Var& var : model.vars) link_rules(model, var);
    model.cannot_dead_end = !can_dead_end(model);
}

}  // namespace judge::spec
