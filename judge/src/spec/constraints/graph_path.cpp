// `path from 1 to N in u, v`, `path from S to all in u, v`, and the same after `directed`.

#include <map>
#include <set>

#include "spec/analysis/phrases.h"
#include "spec/constraints/kind.h"
#include "spec/generate/planning.h"
#include "spec/input/walks.h"

namespace judge::spec {
namespace {

// Planned edges. Renaming vertices keeps their shape, and so all else that is asked of them.
struct PlannedEdges {
    std::vector<Int>& tails;
    std::vector<Int>& heads;
    int direction;  // as in Graph

    void rename(std::map<Int, Int> names) const {
        std::set<Int> freed;
        std::vector<Int> displaced;
        for (const auto& [old, name] : names) freed.insert(old);
        for (const auto& [old, name] : names) {
            if (freed.erase(name) == 0) displaced.push_back(name);
        }
        for (auto name = freed.begin(); const Int vertex : displaced) names[vertex] = *name++;
        for (std::size_t k = 0; k < tails.size(); ++k) {
            for (Int* const end : {&tails[k], &heads[k]}) {
                if (const auto name = names.find(*end); name != names.end()) *end = name->second;
            }
            if (direction != 0 && (tails[k] > heads[k]) == (direction > 0))
                std::swap(tails[k], heads[k]);
        }
    }

    // Makes the ends of a long way `start` and `end`.
    void join(Int start, Int end, bool is_directed, Random& random) const {
        Walks walks(tails, heads, is_directed && direction == 0);
        const auto [lowest, highest] = std::ranges::minmax(tails);
        std::vector<Int> way;
        for (const Int root : {tails[random.below(std::ssize(tails))], lowest, highest}) {
            std::vector<Int> own{walks.search(root).back()};
            while (own.back() != root) own.push_back(walks.before(own.back()));
            if (own.size() > way.size()) way.assign(own.rbegin(), own.rend());
        }
        if (way.size() < 2) return;
        if (!is_directed || direction == 0) return rename({{way[0], start}, {way.back(), end}});
        // Every edge runs the same way, so the names along it must too.
        const Wide span = Wide{end} - start;
        const auto steps = static_cast<Int>(std::min<Wide>(std::ssize(way) - 1, magnitude(span)));
        std::map<Int, Int> names;
        for (Int k = 0; k <= steps; ++k) names[way[k]] = static_cast<Int>(start + span * k / steps);
        rename(std::move(names));
    }

    // Makes the directed edges of a connected graph lead from `root` to every vertex.
    void spread_from(Int root, Wide vertices, bool is_acyclic) const {
        Walks walks(tails, heads, false);
        const std::vector<Int>& order = walks.search(root);
        if (std::ssize(order) != vertices || vertices < 2) return;
        if (direction != 0) {
            std::map<Int, Int> names;
            for (Int k = 0; k < std::ssize(order); ++k) names[order[k]] = root + direction * k;
            return rename(std::move(names));
        }
        const std::vector<Int> entered = sorted_set(heads);
        if (is_acyclic) {
            // An acyclic graph is drawn with one vertex that no edge enters.
            for (const Int tail : tails) {
                if (!std::ranges::binary_search(entered, tail)) return rename({{tail, root}});
            }
            return;
        }
        std::set<Int> served{root};
        for (const bool may_turn : {false, true}) {
            for (std::size_t k = 0; k < tails.size(); ++k) {
                if (may_turn && walks.before(tails[k]) == heads[k] && !served.contains(tails[k]))
                    std::swap(tails[k], heads[k]);
                if (walks.before(heads[k]) == tails[k]) served.insert(heads[k]);
            }
        }
    }
};

struct GraphPath : Constraint {
    struct Found : State::Memory {
        std::optional<Walks> walks[2];  // along the edges, and against them
        std::optional<Int> root;        // that was planned for a start that is still to come
    };

    Walks& walks_of(const State& state, bool is_backwards = false) const {
        std::optional<Walks>& walks = state.memory<Found>(*this).walks[is_backwards ? 1 : 0];
        if (!walks) {
            walks.emplace(state.recorded(is_backwards ? head : tail),
                          state.recorded(is_backwards ? tail : head), is_directed);
        }
        return *walks;
    }

    Interval vertices(const State& state) const {
        const Graph& own = state.model().graphs[graph];
        return Interval{state.evaluate(own.first_vertex), state.evaluate(own.last_vertex)} &
               Interval{kMinInt, kMaxInt};
    }

    int direction(const Model& model) const {
        return model.graphs[graph].direction * (model.graphs[graph].from == tail ? 1 : -1);
    }

    bool holds(const State& state) const override {
        const Interval all = vertices(state);
        if (!all.holds(state.evaluate(start))) return false;
        const auto from = static_cast<Int>(state.evaluate(start));
        if (end == kNone) return std::ssize(walks_of(state).reached_from(from)) == all.size();
        return all.holds(state.evaluate(end)) &&
               walks_of(state).leads(from, static_cast<Int>(state.evaluate(end)));
    }

    void derive(Model& model) const override {
        Expressions& exprs = model.exprs;
        const Graph& own = model.graphs[graph];
        const Loop& loop = model.loops[scope.loop];
        const auto derive_at_most = [&](ExprId left, ExprId right) {
            derive_rule(model, left, right, origin, loop.parent);
        };
        if (end == kNone)
            return derive_at_most(exprs.make(Op::kSubtract, own.last_vertex, own.first_vertex),
                                  loop.count);
        const ExprId gap = exprs.make(Op::kSubtract, end, start);
        const int way = is_directed ? direction(model) : 0;
        if (way != 0 && exprs.is_number(start) == exprs.is_number(end))
            derive_at_most(way > 0 ? start : end, way > 0 ? end : start);
        if (model.is_known_before(gap, scope.loop)) {
            const ExprId apart = exprs.make(Op::kAbs, gap, gap);
            derive_at_most(exprs.make(Op::kMin, apart, exprs.number(1)), loop.count);
        }
    }

    void plan(Planning& planning) const override {
        const State& state = planning.state;
        const Model& model = state.model();
        const PlannedEdges edges{planning.cells[tail], planning.cells[head], direction(model)};
        // Another constraint may have planned one column anew.
        if (edges.tails.empty() || edges.tails.size() != edges.heads.size()) return;
        const Interval all = vertices(state);
        const auto is_known = [&](ExprId expr) { return model.is_known_before(expr, scope.loop); };
        const auto vertex_or = [&](ExprId expr, bool is_lowest) {
            const Wide other = is_lowest == (edges.direction >= 0) ? all.lo : all.hi;
            return static_cast<Int>(is_known(expr) ? all.clamp(state.evaluate(expr)) : other);
        };
        Int from = vertex_or(start, true);
        if (end == kNone) {
            if (!is_directed) return;
            if (!is_known(start) && edges.direction == 0) from = planning.random.in(all);
            state.memory<Found>(*this).root = from;
            return edges.spread_from(from, all.size(), model.graphs[graph].is_acyclic);
        }
        const Int to = vertex_or(end, false);
        if (from == to || (!is_known(start) && !is_known(end))) return;
        // Renaming would undo the paths before this one, so it gets an edge of its own.
        if (earlier_paths > 0) {
            Walks walks(edges.tails, edges.heads, is_directed);
            const Int spare = std::ssize(edges.tails) - earlier_paths;
            if (spare < 0 || walks.leads(from, to)) return;
            edges.tails[spare] = walks.reached_from(from).back();
            edges.heads[spare] = to;
            return edges.rename({});
        }
        // A way that is there by chance is mostly short.
        const bool lengthens = !is_path(planning.shape) && planning.random.percent(50);
        if (lengthens || !Walks(edges.tails, edges.heads, is_directed).leads(from, to))
            edges.join(from, to, is_directed, planning.random);
    }

    // An end that is read after the edges is chosen among those that will do.
    Int adjust(Planning& planning, int var, Int wish, Interval /*range*/) const override {
        const State& state = planning.state;
        const Model& model = state.model();
        Random& random = planning.random;
        const bool is_start = model.last_var(start) == var;
        const ExprId other = is_start ? end : start;
        if (other == kNone) return state.memory<Found>(*this).root.value_or(wish);
        const int last = model.last_var(other);
        if (last != kNone && !model.reads_before(last, var)) {
            const std::vector<Int>& ends = state.recorded(is_start ? tail : head);
            const bool keeps = ends.empty() || is_path(planning.shape) || random.percent(20);
            return keeps ? wish : ends[random.below(std::ssize(ends))];
        }
        const auto known = static_cast<Int>(vertices(state).clamp(state.evaluate(other)));
        const std::vector<Int>& reached = walks_of(state, is_start).reached_from(known);
        return random.percent(50) ? reached.back() : reached[random.below(std::ssize(reached))];
    }

    int graph = kNone;
    int tail = kNone;
    int head = kNone;
    ExprId start = kNone;
    ExprId end = kNone;  // kNone for every vertex
    bool is_directed = false;
    int earlier_paths = 0;  // in the same graph
};

// Its graph is named when all bounds have been read.
void expand_graph_path(Model& model, const syntax::Statement& line) {
    auto path = std::make_unique<GraphPath>();
    path->is_directed = line.word(0) == "directed";
    const std::size_t at = path->is_directed ? 1 : 0;
    require_word(model, line, at, "path");
    require_word(model, line, at + 1, "from");
    require_word(model, line, at + 3, "to");
    require_word(model, line, at + 5, "in");
    if (columns_of(model, line, at + 6).size() != 2)
        model.fail(line.place_of(at + 6), Message("structure.path_forms"));
    require_end(model, line, at + 7);
    path->start = whole_number_of(model, term_at(model, line, at + 2));
    std::vector<ExprId> ends{path->start};
    if (line.word(at + 4) != "all" || find_var(model, "all") != kNone)
        ends.push_back(path->end = whole_number_of(model, term_at(model, line, at + 4)));
    name_vertices(model, path->graph = graph_of(model, line, at + 6));
    Graph& graph = model.graphs[path->graph];
    const syntax::Term& named = line.clauses[at + 6].terms[0];
    path->tail = var_of(model, named.kind == syntax::Term::Kind::kTuple ? named.parts[0] : named);
    path->head = graph.from + graph.to - path->tail;
    for (const auto& constraint : model.constraints) {
        const auto* const other = dynamic_cast<const GraphPath*>(constraint.get());
        if (other != nullptr && other->graph == path->graph) ++path->earlier_paths;
    }
    graph.is_connected |= path->end == kNone;

    Scope scope = scope_over(model, {graph.from, graph.to}, ends, line.place);
    scope.loop = model.vars[graph.from].loop;
    for (const ExprId end : ends) {
        if (model.is_known_before(end, scope.loop)) continue;
        const int later = model.last_var(end);
        // Each such line would take a search of the whole graph.
        if (path->is_directed && end == path->start &&
            model.vars[later].loop != model.parent_of(scope.loop)) {
            model.fail(line.place_of(at + 2), Message("structure.many_starts"));
        }
        if (model.exprs[end].op == Op::kVar) scope.values.push_back(later);
    }
    add_constraint(model, std::move(path), line.place, std::move(scope));
}

}  // namespace

ConstraintKind graph_path_kind() {
    return {.words = "path directed", .expand = expand_graph_path};
}

}  // namespace judge::spec
