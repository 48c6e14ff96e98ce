#include "spec/analysis/rules.h"

namespace judge::spec {
namespace {

void mark_size(Model& model, ExprId count) {
    for (const int id : model.exprs[count].vars) model.vars[id].is_size = true;
}

void read_rules(Model& model, int id) {
    Var& var = model.vars[id];
    var.is_free = var.kind == Var::Kind::kNumber && var.allowed.empty() && var.keys.empty() &&
                  var.tallies.empty() && var.multiples_at == kNone;
    for (Rule& rule : var.rules) {
        if (rule.bound == kNone) var.is_free = false;
        if (rule.bound == kNone || !rule.is_plain()) continue;
        rule.is_settled = var.loop != kNone && var.kind == Var::Kind::kNumber &&
                          var.partners.empty() && model.is_known_before(rule.bound, var.loop);
        const int other = model.exprs.shifted_var(rule.bound);
        if (var.group != kNone && !model.is_known_before(rule.bound, var.group))
            var.is_steady = false;
        if (other == kNone || var.kind != Var::Kind::kNumber) continue;
        Var& limit = model.vars[other];
        if (limit.kind != Var::Kind::kNumber) continue;
        if (rule.form == Rule::Form::kLower && limit.loop == var.loop && var.loop != kNone &&
            model.loops[var.loop].kind == Loop::Kind::kLines) {
            limit.opens_range = var.closes_range = true;
        }
        if (rule.form == Rule::Form::kUpper && model.encloses(limit.loop, var.loop)) {
            if (limit.loop != var.loop) limit.is_domain = true;
            if (limit.loop != var.loop || var.domain == kNone) var.domain = other;
        }
    }
    if (!var.partners.empty()) var.is_steady = false;
}

bool is_grid(const Model& model, const Var& var) {
    if (var.loop == kNone || var.choice != kNone || var.group == kNone) return false;
    if (var.kind == Var::Kind::kNumber) {
        return var.group != var.loop &&
               model.is_known_before(model.loops[var.loop].count, var.group);
    }
    const Loop& loop = model.loops[var.loop];
    return var.pattern && var.pattern->kind == Pattern::Kind::kLetters &&
           var.pattern->fewest == var.pattern->most && var.balanced_at == kNone &&
           loop.kind == Loop::Kind::kLines && loop.members.size() == 1 &&
           model.is_known_before(var.pattern->most, var.loop);
}

// The sizes that multiply to give the number of a variable's cells.
void measure_nest(Model& model, int id) {
    const Var& var = model.vars[id];
    std::vector<ExprId> factors;
    if (var.pattern) factors.push_back(var.pattern->longest);
    for (int loop = var.loop; loop != kNone; loop = model.parent_of(loop)) {
        factors.push_back(model.loops[loop].count);
    }
    std::vector<int> sizes{id};
    int dimensions = 0;
    for (const ExprId factor : factors) {
        if (model.exprs.span(factor, model.ranges()).hi > 20) ++dimensions;
        for (const int size : model.exprs[factor].vars) sizes.push_back(size);
    }
    for (const int size : sizes) {
        model.vars[size].dimensions = std::max(model.vars[size].dimensions, dimensions);
    }
}

void mark_outer_counts(Model& model, const Var& inner) {
    if (!inner.is_size || inner.is_grid || inner.kind == Var::Kind::kIndex) return;
    for (int loop = inner.loop; loop != kNone; loop = model.parent_of(loop)) {
        const int count = model.exprs.shifted_var(model.loops[loop].count);
        if (count != kNone) model.vars[count].outer_of = loop;
    }
}

bool is_flat(const Model& model, const Node& node) {
    if (node.kind == Node::Kind::kLine) {
        return !node.children.empty() &&
               std::all_of(node.children.begin(), node.children.end(),
                           [&](const Node& item) { return is_flat(model, item); });
    }
    if (node.kind != Node::Kind::kValue) return false;
    const Var& var = model.vars[node.id];
    return var.is_free && var.places == 0 && !var.is_size && !var.is_domain && !var.is_recorded &&
           var.direction == 0 &&
           std::all_of(var.rules.begin(), var.rules.end(),
                       [](const Rule& rule) { return rule.is_settled; });
}

void mark_flat_loops(Model& model, const std::vector<Node>& nodes) {
    for (const Node& node : nodes) {
        mark_flat_loops(model, node.children);
        if (node.kind != Node::Kind::kLoop) continue;
        Loop& loop = model.loops[node.id];
        loop.is_flat = loop.kind != Loop::Kind::kBlock && loop.hidden == kNone &&
                       is_flat(model, node.children[0]);
    }
}

bool can_dead_end(const Model& model) {
    const auto is_risky = [&](const Var& var) {
        if (var.kind == Var::Kind::kIndex) return false;
        if (model.loops.empty() || var.order < model.vars[model.loops[0].index].order) return false;
        return !var.is_free || var.is_size || var.sorted_at != kNone || var.symmetric_at != kNone ||
               std::any_of(var.rules.begin(), var.rules.end(), [&](const Rule& rule) {
                   return !rule.is_plain() || !model.exprs.is_number(rule.bound);
               });
    };
    const auto is_risky_loop = [&](const Loop& loop) {
        return loop.hidden != kNone || model.exprs.span(loop.count, model.ranges()).lo < 0;
    };
    return !model.graphs.empty() || std::any_of(model.vars.begin(), model.vars.end(), is_risky) ||
           std::any_of(model.loops.begin(), model.loops.end(), is_risky_loop);
}

}  // namespace

void assign_roles(Model& model) {
    for (const Loop& loop : model.loops) mark_size(model, loop.count);
    model.has_only_scalars = model.loops.empty();
    for (int id = 0; id < std::ssize(model.vars); ++id) {
        Var& var = model.vars[id];
        read_rules(model, id);
        var.is_grid = is_grid(model, var);
        if (var.pattern) {
            var.is_size = true;
            mark_size(model, var.pattern->longest);
            model.has_only_scalars = false;
        }
        measure_nest(model, id);
    }
    for (Var& var : model.vars) {
        mark_outer_counts(model, var);
        if (var.domain == kNone) continue;
        if (!model.vars[var.domain].is_domain && !model.vars[var.domain].is_size)
            var.domain = kNone;
    }
    mark_flat_loops(model, model.format);
    model.cannot_dead_end = !can_dead_end(model);
}

}  // namespace judge::spec
