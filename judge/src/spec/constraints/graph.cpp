// `simple u, v`, `connected u, v`, `tree u, v` and `acyclic u, v`.

#include "spec/constraints/kind.h"
#include "spec/generate/edges.h"
#include "spec/generate/planning.h"
#include "spec/input/graph_check.h"

namespace judge::spec {
namespace {

struct OnGraph : Constraint {
    explicit OnGraph(int own) : index(own) {}

    Interval vertices(const State& state) const {
        const Graph& graph = state.model().graphs[index];
        return {state.evaluate(graph.first_vertex), state.evaluate(graph.last_vertex)};
    }

    int index;
};

// It checks nothing, but plans edges that meet all that is known of the graph.
struct Edges : OnGraph {
    using OnGraph::OnGraph;

    void plan(Planning& planning) const override {
        const Graph& graph = planning.state.model().graphs[index];
        Shape& shape = planning.shape;
        shape = planning.profile.shape == Shape::kAny ? any_shape(planning.random)
                                                      : planning.profile.shape;
        if (shape == Shape::kFormless && graph.origin == kNone && graph.allows_repeats) return;
        if (shape == Shape::kFormless) shape = Shape::kRandom;
        const Interval all = vertices(planning.state) & Interval{kMinInt, kMaxInt};
        for (const auto& [from, to] :
             make_edges(graph, shape, all, planning.state.count(scope.loop), planning.random)) {
            planning.cells[graph.from].push_back(from);
            planning.cells[graph.to].push_back(to);
        }
    }

    void derive(Model& model) const override {
        const Graph& graph = model.graphs[index];
        if (graph.allows_loops || model.vars[graph.from].alternatives != kEveryAlternative) return;
        Expressions& exprs = model.exprs;
        const Loop& loop = model.loops[scope.loop];
        const ExprId others = exprs.make(Op::kSubtract, graph.last_vertex, graph.first_vertex);
        // The vertices of a graph that is only guessed at must not rule out a fixed case.
        if (graph.origin == kNone && model.is_only_for_reading) return;
        derive_rule(model, exprs.number(1), others, origin, scope.loop);
        if (graph.allows_repeats) return;
        const bool is_one_way = graph.is_simple || graph.direction != 0 || graph.is_acyclic;
        const ExprId pairs = exprs.make(Op::kMultiply, others, exprs.plus(others, 1));
        derive_rule(model, loop.count,
                    exprs.make(Op::kDivide, pairs, exprs.number(is_one_way ? 2 : 1)), origin,
                    loop.parent);
    }
};

struct Connected : OnGraph {
    Connected(int own, bool own_is_tree) : OnGraph(own), is_tree(own_is_tree) {}

    bool holds(const State& state) const override {
        const std::vector<Int>& from = state.recorded(scope.lists[0]);
        return is_connected(from, state.recorded(scope.lists[1]), vertices(state)) &&
               (!is_tree || std::ssize(from) < vertices(state).size());
    }

    void derive(Model& model) const override {
        const Graph& graph = model.graphs[index];
        if (model.vars[graph.from].alternatives != kEveryAlternative) return;
        const Loop& loop = model.loops[model.vars[graph.from].loop];
        const ExprId others =
            model.exprs.make(Op::kSubtract, graph.last_vertex, graph.first_vertex);
        derive_rule(model, others, loop.count, origin, loop.parent);
        if (is_tree) derive_rule(model, loop.count, others, origin, loop.parent);
    }

    bool is_tree;
};

struct Acyclic : Constraint {
    bool holds(const State& state) const override {
        return is_acyclic(state.recorded(scope.lists[0]), state.recorded(scope.lists[1]));
    }
};

int add_graph(Model& model, const Graph& graph, Place origin) {
    const int index = static_cast<int>(model.graphs.size());
    model.graphs.push_back(graph);
    add_constraint(model, std::make_unique<Edges>(index), origin,
                   {.loop = model.vars[graph.from].loop});
    return index;
}

void read_graph(Model& model, const syntax::Statement& line) {
    const std::string_view word = line.word(0);
    const int index = graph_of(model, line, 1);
    require_end(model, line, 2);
    Graph& graph = model.graphs[index];
    const std::vector<int> ends{graph.from, graph.to};
    if (word != "connected") add_unequal(model, graph.from, graph.to, line.place);
    if (word == "simple" || word == "tree") {
        graph.is_simple = true;
        add_distinct(model, ends, model.vars[graph.from].group, line.place, true);
    }
    if (word == "connected" || word == "tree") {
        graph.is_connected = true;
        add_constraint(model, std::make_unique<Connected>(index, word == "tree"), line.place,
                       {.lists = ends});
    }
    if (word == "acyclic") {
        graph.is_acyclic = true;
        add_constraint(model, std::make_unique<Acyclic>(), line.place, {.lists = ends});
    }
}

}  // namespace

int graph_of(Model& model, const syntax::Statement& line, std::size_t clause) {
    const std::vector<int> ends = columns_of(model, line, clause);
    if (ends.size() != 2) model.fail(line.place, Message("spec.not_an_edge", line.word(0)));
    for (const int id : ends) require_numbers(model, id, line.place);
    for (int index = 0; index < std::ssize(model.graphs); ++index) {
        const Graph& graph = model.graphs[index];
        if (graph.from == ends[0] && graph.to == ends[1]) return index;
        for (const int id : ends) {
            if (id == graph.from || id == graph.to)
                model.fail(line.place, Message("spec.values_twice", model.vars[id].name));
        }
    }
    const bool has_queries = model.vars[ends[0]].choice != kNone;
    return add_graph(
        model, {.from = ends[0], .to = ends[1], .origin = line.place, .has_queries = has_queries},
        line.place);
}

ConstraintKind graph_kind() {
    return {.words = "connected acyclic simple tree",
            .read = read_graph,
            .expand =
                [](Model& model, const syntax::Statement& line) {
                    name_vertices(model, graph_of(model, line, 1));
                },
            .finish =
                [](Model& model) {
                    for (int index = 0; index < std::ssize(model.graphs); ++index)
                        name_vertices(model, index);
                    for (Graph& graph : model.graphs) describe_edges(model, graph);
                    for (int loop = 0; loop < std::ssize(model.loops); ++loop) {
                        if (const auto graph = guess_graph(model, loop))
                            add_graph(model, *graph, model.loops[loop].origin);
                    }
                }};
}

}  // namespace judge::spec
