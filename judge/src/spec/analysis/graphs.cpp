// What the rules of two columns say of them as edges.

#include "spec/analysis/analysis.h"

namespace judge::spec {
namespace {

// The first or last vertex: a bound that both ends are under, and not one that narrows only one.
ExprId vertex_bound(Model& model, const Graph& graph, Rule::Form form) {
    const bool is_last = form == Rule::Form::kUpper;
    const int loop = model.vars[graph.from].loop;
    const std::vector<ExprId> from = steady_bounds(model, graph.from, form, loop);
    const std::vector<ExprId> to = steady_bounds(model, graph.to, form, loop);
    // Vertices usually run from a number to a name.
    const auto likeliest = [&](const std::vector<ExprId>& bounds) {
        for (const ExprId bound : bounds) {
            if (model.exprs.is_number(bound) != is_last) return bound;
        }
        return bounds.empty() ? kNone : bounds[0];
    };
    if (from.empty() || to.empty()) return likeliest(from.empty() ? to : from);
    // Under u < v, an upper bound of v is one of u too.
    const std::vector<ExprId>& outer = (graph.direction > 0) == is_last ? to : from;
    std::vector<ExprId> shared = graph.direction != 0 ? outer : from;
    if (graph.direction == 0)
        std::erase_if(shared,
                      [&](ExprId bound) { return std::count(to.begin(), to.end(), bound) == 0; });
    if (!shared.empty()) return likeliest(shared);
    return model.exprs.make(is_last ? Op::kMax : Op::kMin, likeliest(from), likeliest(to));
}

bool find_vertices(Model& model, Graph& graph) {
    graph.first_vertex = vertex_bound(model, graph, Rule::Form::kLower);
    graph.last_vertex = vertex_bound(model, graph, Rule::Form::kUpper);
    return graph.first_vertex != kNone && graph.last_vertex != kNone;
}

}  // namespace

void name_vertices(Model& model, int index) {
    Graph& graph = model.graphs[index];
    if (graph.first_vertex != kNone) return;
    describe_edges(model, graph);
    if (!find_vertices(model, graph)) {
        model.fail(graph.origin, Message("spec.no_vertices", model.vars[graph.from].name,
                                         model.vars[graph.to].name));
    }
    for (const int end : {graph.from, graph.to})
        add_bounds(model, end, graph.first_vertex, graph.last_vertex, graph.origin);
}

void describe_edges(Model& model, Graph& graph) {
    Expressions& exprs = model.exprs;
    const ExprId from = exprs.var(graph.from);
    const ExprId to = exprs.var(graph.to);
    const Values& values = model.vars[graph.to].values;
    for (const Rule& rule : values.rules) {
        if (!rule.is_plain()) continue;
        if (rule.form == Rule::Form::kUnequal &&
            (rule.excess == exprs.make(Op::kSubtract, from, to) ||
             rule.excess == exprs.make(Op::kSubtract, to, from))) {
            graph.allows_loops = false;
        }
        if (rule.bound == kNone || exprs.shifted_var(rule.bound) != graph.from) continue;
        const int direction = rule.form == Rule::Form::kLower ? 1 : -1;
        const Wide gap = exprs[exprs.make(Op::kSubtract, rule.bound, from)].number * direction;
        if (gap >= 0) graph.direction = direction;
        if (gap > 0) graph.allows_loops = false;
    }
    const std::vector<int> ends{graph.from, graph.to};
    graph.allows_repeats = std::count(values.keys.begin(), values.keys.end(), ends) == 0;
}

std::optional<Graph> guess_graph(Model& model, int loop) {
    const auto can_be_end = [&](int id) {
        const Var& var = model.vars[id];
        return var.loop == loop && var.is_number() && var.values.allowed.empty() &&
               var.values.direction == 0 && !var.values.is_permutation &&
               std::none_of(model.graphs.begin(), model.graphs.end(),
                            [&](const Graph& graph) { return graph.from == id || graph.to == id; });
    };
    if (model.loops[loop].kind != Loop::Kind::kLines) return std::nullopt;
    for (int from = 0; from + 1 < std::ssize(model.vars); ++from) {
        if (!can_be_end(from) || !can_be_end(from + 1)) continue;
        Graph graph{.from = from, .to = from + 1};
        graph.has_queries = model.vars[from].choice != kNone || model.loops[loop].index != from - 1;
        describe_edges(model, graph);
        const bool is_alike = steady_bounds(model, from, Rule::Form::kUpper, loop) ==
                              steady_bounds(model, from + 1, Rule::Form::kUpper, loop);
        const bool is_edge = graph.direction == 0 ? is_alike : !graph.allows_loops;
        if (is_edge && find_vertices(model, graph) &&
            model.exprs.shifted_var(graph.last_vertex) != kNone)
            return graph;
    }
    return std::nullopt;
}

}  // namespace judge::spec
