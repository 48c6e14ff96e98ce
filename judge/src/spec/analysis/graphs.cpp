#include "spec/analysis/rules.h"

namespace judge::spec {
namespace {

void expand_permutation(Model& model, int id) {
    Expressions& exprs = model.exprs;
    const Var& var = model.vars[id];
    const Rule rule{.origin = var.permutation_at};
    const std::vector<ExprId> lower = steady_bounds(model, id, Rule::Form::kLower, var.loop);
    const int first = std::count(lower.begin(), lower.end(), exprs.number(0)) > 0 ? 0 : 1;
    add_rule(model, exprs.number(first), exprs.var(id), rule);
    add_rule(model, exprs.var(id), exprs.plus(model.loops[var.loop].count, first - 1), rule);
    model.keys.push_back({{id}, static_cast<int>(model.keys.size()), var.loop, rule.origin});
}

void check_text(Model& model, int id) {
    Var& var = model.vars[id];
    var.has_spaces = var.pattern->has(' ');
    if (var.has_spaces && (!var.ends_line || var.choice != kNone)) {
        model.fail(var.values_at, Message("spec.spaces_not_last", var.name));
    }
    // An empty string can be told only where the line ends.
    const int shortest = var.ends_line && var.choice == kNone ? 0 : 1;
    add_rule(model, model.exprs.number(shortest), model.exprs.var(id), {.origin = var.values_at});
}

void expand_var(Model& model, int id) {
    Var& var = model.vars[id];
    if (var.kind == Var::Kind::kText) check_text(model, id);
    if (var.permutation_at != kNone) expand_permutation(model, id);
    if (var.multiples_at != kNone) {
        add_rule(model, model.exprs.number(1), model.exprs.var(id), {.origin = var.multiples_at});
    }
    if (var.balanced_at != kNone && !var.pattern) {
        model.fail(var.balanced_at, Message("spec.needs_pattern", var.name));
    }
    if (var.symmetric_at != kNone) {
        if (var.group == var.loop || var.choice != kNone ||
            model.loops[var.group].count != model.loops[var.loop].count) {
            model.fail(var.symmetric_at, Message("spec.not_a_matrix", var.name));
        }
        var.is_recorded = true;
    }
}

// Of the bounds of an edge's two ends, the one that names the first or last vertex.
ExprId vertex_bound(const Model& model, const Graph& graph, Rule::Form form) {
    ExprId best = kNone;
    for (const int end : {graph.from, graph.to}) {
        for (const ExprId bound : steady_bounds(model, end, form, model.vars[end].loop)) {
            if (best == kNone || (model.exprs.is_number(best) && !model.exprs.is_number(bound))) {
                best = bound;
            }
        }
    }
    return best;
}

void describe_edges(Model& model, Graph& graph) {
    graph.first_vertex = vertex_bound(model, graph, Rule::Form::kLower);
    graph.last_vertex = vertex_bound(model, graph, Rule::Form::kUpper);
    for (const Rule& rule : model.vars[graph.to].rules) {
        if (!model.exprs.mentions(rule.excess, graph.from)) continue;
        if (rule.form == Rule::Form::kLower) graph.direction = 1;
        if (rule.form == Rule::Form::kUpper) graph.direction = -1;
        if (rule.bound != model.exprs.var(graph.from)) graph.allows_loops = false;
    }
    for (const Key& key : model.keys) {
        if (key.vars == std::vector{graph.from, graph.to}) graph.allows_repeats = false;
    }
    const Var& from = model.vars[graph.from];
    graph.has_queries = from.choice != kNone || model.loops[from.loop].index != graph.from - 1;
}

void expand_graph(Model& model, Graph& graph) {
    describe_edges(model, graph);
    if (graph.first_vertex == kNone || graph.last_vertex == kNone) {
        model.fail(graph.origin, Message("spec.no_vertices", model.vars[graph.from].name,
                                         model.vars[graph.to].name));
    }
    graph.has_queries = model.vars[graph.from].choice != kNone;
    for (const int end : {graph.from, graph.to}) {
        model.vars[end].is_recorded = graph.connected_at != kNone || graph.acyclic_at != kNone;
        add_rule(model, graph.first_vertex, model.exprs.var(end), {.origin = graph.origin});
        add_rule(model, model.exprs.var(end), graph.last_vertex, {.origin = graph.origin});
    }
}

// Two neighbours on repeated lines that both run up to some N are very likely an edge.
void find_unnamed_graph(Model& model, int loop) {
    if (model.loops[loop].kind != Loop::Kind::kLines) return;
    for (int from = 0; from + 1 < std::ssize(model.vars); ++from) {
        const auto can_be_end = [&](int id) {
            const Var& var = model.vars[id];
            return var.loop == loop && var.kind == Var::Kind::kNumber && var.graph == kNone &&
                   var.allowed.empty() && var.sorted_at == kNone && var.permutation_at == kNone;
        };
        if (!can_be_end(from) || !can_be_end(from + 1)) continue;
        Graph graph{.from = from, .to = from + 1};
        describe_edges(model, graph);
        const bool is_alike = steady_bounds(model, from, Rule::Form::kUpper, loop) ==
                              steady_bounds(model, from + 1, Rule::Form::kUpper, loop);
        const bool is_edge = graph.direction == 0 ? is_alike : !graph.allows_loops;
        if (!is_edge || graph.first_vertex == kNone || graph.last_vertex == kNone ||
            model.exprs.shifted_var(graph.last_vertex) == kNone) {
            continue;
        }
        model.vars[from].graph = model.vars[from + 1].graph = static_cast<int>(model.graphs.size());
        model.graphs.push_back(graph);
        return;
    }
}

}  // namespace

void expand_structures(Model& model) {
    for (int id = 0; id < std::ssize(model.vars); ++id) expand_var(model, id);
    for (Graph& graph : model.graphs) expand_graph(model, graph);
    for (int loop = 0; loop < std::ssize(model.loops); ++loop) find_unnamed_graph(model, loop);
    for (int key = 0; key < std::ssize(model.keys); ++key) {
        model.vars[model.keys[key].vars.back()].keys.push_back(key);
    }
    for (int id = 0; id < std::ssize(model.vars); ++id) {
        const Var& var = model.vars[id];
        if (var.kind == Var::Kind::kTally) {
            if (var.tally.group != kNone) model.loops[var.tally.group].tallies.push_back(id);
            model.vars[var.tally.source].tallies.push_back(id);
            for (const int other : model.exprs[var.tally.term].vars) {
                if (other != var.tally.source &&
                    model.vars[other].loop == model.vars[var.tally.source].loop) {
                    model.vars[other].tallies.push_back(id);
                }
            }
        } else if (var.kind != Var::Kind::kIndex && var.loop != kNone) {
            model.loops[var.loop].members.push_back(id);
            if (var.group != var.loop) model.loops[var.group].members.push_back(id);
        }
    }
}

}  // namespace judge::spec
