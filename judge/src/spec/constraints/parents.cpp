// `parents P from 2`, of a tree whose root is vertex 1, and `parents P from 0 root = -1`.

#include "base/disjoint_sets.h"
#include "spec/analysis/phrases.h"
#include "spec/constraints/kind.h"
#include "spec/generate/edges.h"
#include "spec/generate/planning.h"

namespace judge::spec {
namespace {

// Element k is node k, and node 0 is `top`: the root that has no element, or the root's mark.
// Then the elements make a tree just if none closes a cycle, and a mark comes only once.
struct Parents : Constraint {
    struct Forest : State::Memory {
        std::optional<DisjointSets> trees;
        std::optional<Int> root;  // the vertex that has the mark
    };

    Forest& forest_of(const State& state) const {
        auto& forest = state.memory<Forest>(*this);
        if (!forest.trees) forest.trees.emplace(state.count(scope.loop) + 1);
        return forest;
    }

    Wide node_of(Wide value) const { return value == top ? 0 : value - first + 1; }
    Int value_of(Int node) const { return node == 0 ? top : first + node - 1; }

    bool allows(const State& state, int var) const override {
        Forest& forest = forest_of(state);
        if (state.value(var) == top && forest.root) return false;
        const Wide parent = node_of(state.value(var));
        if (state.value(var) != top && !Interval{1, state.count(scope.loop)}.holds(parent))
            return false;
        return forest.trees->find(static_cast<Int>(parent)) !=
               forest.trees->find(state.position(scope.loop) + 1);
    }

    void commit(const State& state, int var) const override {
        Forest& forest = forest_of(state);
        const Int node = state.position(scope.loop) + 1;
        forest.trees->join(node, static_cast<Int>(node_of(state.value(var))));
        if (has_mark && state.value(var) == top) forest.root = value_of(node);
    }

    // Any vertex may hang from the root.
    std::optional<Wide> near(const State& state, int /*var*/, Int wish, int steps) const override {
        return steps == 3 ? forest_of(state).root.value_or(top) : Wide{wish} + steps;
    }

    void plan(Planning& planning) const override {
        const State& state = planning.state;
        const Var& var = state.model().vars[scope.values[0]];
        Random& random = planning.random;
        const Shape shape = planning.shape =
            planning.profile.shape == Shape::kAny ? any_shape(random) : planning.profile.shape;
        // The nodes, each after its parent.
        std::vector<Int> order(state.count(scope.loop));
        std::iota(order.begin(), order.end(), 1);
        const bool is_tied = var.values.direction != 0 ||
                             std::ranges::any_of(var.values.rules, [](const Rule& rule) {
                                 return !rule.is_settled && rule.position == kNone;
                             });
        const bool keeps_numbers = shape == Shape::kPath || shape == Shape::kBinary;
        if (!is_tied && shape == Shape::kPathBack) {
            std::ranges::reverse(order);
        } else if (!is_tied && !keeps_numbers && random.percent(90)) {
            random.shuffle(order);
        }
        for (const State::Pin& pin : state.pins(scope.values[0])) {
            if (pin.range == Interval{top, top})
                std::swap(order[0], *std::ranges::find(order, pin.position + 1));
        }
        std::vector<Int>& cells = planning.cells[scope.values[0]];
        cells.assign(order.size(), top);
        if (!has_mark) order.insert(order.begin(), 0);
        for (Int k = 1; k < std::ssize(order); ++k)
            cells[order[k] - 1] = value_of(order[parent_in(shape, k, random)]);
    }

    unsigned features() const override { return kGraphs; }

    Int first = 0;
    Int top = 0;
    bool has_mark = false;
};

void read_parents(Model& model, const syntax::Statement& line) {
    constexpr Int kLargestFirst = 1'000'000'000;
    const int id = var_of(model, term_at(model, line, 1));
    require_numbers(model, id, line.place);
    const Var& var = model.vars[id];
    const Loop& loop = model.loops[var.loop];
    if (var.form.places > 0) model.fail(line.place_of(1), Message("structure.not_whole"));
    if (var.choice != kNone || var.group != var.loop || loop.hidden != kNone)
        model.fail(line.place_of(1), Message("structure.not_counted", var.name));
    if (line.word(2) != "from")
        model.fail(line.place_of(2), Message("structure.no_first_vertex", var.name));
    auto parents = std::make_unique<Parents>();
    parents->first = constant_of(model, term_at(model, line, 3), 0);
    if (magnitude(parents->first) > kLargestFirst)
        model.fail(line.place_of(3), Message("spec.number_too_long"));
    parents->top = parents->first - 1;
    parents->has_mark = line.clauses.size() > 4;
    if (parents->has_mark) {
        if (line.word(4) != "root") model.fail(line.place_of(4), Message("structure.root_mark"));
        parents->top = constant_of(model, term_at(model, line, 5, syntax::Relation::kEqual), 0);
        if (parents->top >= parents->first)
            model.fail(line.place_of(5), Message("structure.root_mark"));
        require_end(model, line, 6);
    }
    const ExprId last = model.exprs.plus(loop.count, parents->first - 1);
    add_bounds(model, id, model.exprs.number(parents->top), last, line.place);
    add_constraint(model, std::move(parents), line.place,
                   {.values = {id}, .loop = model.vars[id].loop});
}

}  // namespace

ConstraintKind parents_kind() {
    return {.words = "parents", .read = read_parents};
}

}  // namespace judge::spec
