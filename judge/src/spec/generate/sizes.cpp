#include "spec/generate/sizes.h"

#include <bit>

namespace judge::spec {
namespace {

constexpr Int kSmallSize = 8;
// Statements often bound T and N but not their product, which no real test comes near.
constexpr Int kCellsOfBlocks = 2'000'000;
constexpr Int kCellsOfLines = 20'000'000;

// Runs each loop once, and multiplies.
struct Estimator {
    const Model& model;
    State& state;
    SizePlanner& planner;

    Extent of_value(int id) const {
        const Var& var = model.vars[id];
        const Interval here = state.range(id);
        const Interval range = here.empty() ? var.values.range : here;
        const Wide value = var.role.is_size || var.role.is_domain
                               ? planner.wish(id, range)
                               : planner.affordable(id, range).hi;
        state.set(id, static_cast<Int>(value));
        if (var.is_hidden) return {};
        if (var.is_text()) return {value, value + 1};
        return {1, std::ssize(number_text(std::max(magnitude(range.lo), magnitude(value)))) + 1};
    }

    // An input is at full size whichever forms its lines take, and may need room for the longest.
    Extent of_choice(const Node& node) const {
        Extent extent{kInfinity, 0};
        for (const Node& line : node.children) {
            const Extent own = of(line);
            extent = {std::min(extent.cells, std::max<Wide>(own.cells, 1)),
                      std::max(extent.bytes, own.bytes)};
        }
        return extent;
    }

    Extent of(const Node& node) const {
        if (node.kind == Node::Kind::kValue) return of_value(node.id);
        if (node.kind == Node::Kind::kLiteral) return {0, std::ssize(node.literal) + 1};
        if (node.kind == Node::Kind::kChoice) return of_choice(node);
        if (node.kind == Node::Kind::kLine) return of_all(node.children);
        const Loop& loop = model.loops[node.id];
        const Interval counts{0, model.vars[loop.index].values.range.hi};
        const auto count = static_cast<Int>(counts.clamp(state.evaluate(loop.count)));
        state.begin_loop(node.id, std::max<Int>(count, 1));
        state.begin_item(node.id, 0);
        state.set(loop.index, count / 2 + 1);  // the average row of a triangle
        const Extent item = of_all(node.children);
        return {times(item.cells, count), times(std::max<Wide>(item.bytes, 1), count)};
    }

    Extent of_all(const std::vector<Node>& nodes) const {
        Extent total;
        for (const Node& node : nodes) {
            const Extent part = of(node);
            total = {Interval{}.clamp(total.cells + part.cells),
                     Interval{}.clamp(total.bytes + part.bytes)};
        }
        return total;
    }
};

}  // namespace

SizePlanner::SizePlanner(const State& state, Sizes sizes, Int size, Random& random)
    : state_(state), model_(state.model()), sizes_(sizes), size_(size), random_(random) {
    for (int id = static_cast<int>(model_.vars.size()) - 1; id >= 0; --id) {
        const Var& var = model_.vars[id];
        if (var.kind == Var::Kind::kIndex || var.kind == Var::Kind::kTally) continue;
        const bool counts_blocks = var.role.outer_of != kNone &&
                                   model_.loops[var.role.outer_of].kind == Loop::Kind::kBlock;
        if (var.role.is_size && !counts_blocks && var.values.range.size() > 1) first_size_ = id;
        if (var.is_text()) first_text_ = id;
    }
}

// The most that `var` can be while `cost` stays within `limit`, if later sizes take as much;
// in a tall case, if they take their least.
Wide SizePlanner::fair_share(int var, Interval range, ExprId cost, Wide limit) const {
    std::vector<Interval> known = state_.known_before(var);
    return last_that(range, [&](Wide share) {
        for (const int id : model_.exprs[cost].vars) {
            if (model_.reads_before(id, var)) continue;
            const Interval whole = model_.vars[id].values.range;
            const Wide taken = whole.clamp(sizes_ == Sizes::kTall && id != var ? 1 : share);
            known[id] = {taken, taken};
        }
        return model_.exprs.span(cost, known).lo <= limit;
    });
}

// Under `N * M <= 1e6`, a greedy N would leave nothing to M.
Wide SizePlanner::leave_room_for_later(int var, Interval range) const {
    for (int later = var + 1; later < std::ssize(model_.vars); ++later) {
        if (!model_.vars[later].role.is_size) continue;
        for (const Rule& rule : model_.vars[later].values.rules) {
            const bool is_limit =
                rule.form == Rule::Form::kUpper || rule.form == Rule::Form::kOther;
            if (!is_limit || !rule.is_plain() || !model_.exprs.mentions(rule.excess, var)) continue;
            std::vector<Interval> known = state_.known_before(var);
            const auto excess_at = [&](Wide value) {
                known[var] = {value, value};
                return model_.exprs.span(rule.excess, known).hi;
            };
            if (excess_at(range.hi) > std::max<Wide>(excess_at(range.lo), 0)) {
                range.hi = fair_share(var, range, rule.excess, 0);
            }
        }
    }
    return range.hi;
}

// For a size inside a loop: its part of a bounded sum, or else of a sensible total.
Wide SizePlanner::share_of_lists(int id, Interval range) const {
    const Var& var = model_.vars[id];
    Wide items = 1;
    Int budget = kCellsOfLines;
    int dimensions = var.role.dimensions;
    bool is_first = true;
    for (int loop = var.loop; loop != kNone; loop = model_.parent_of(loop)) {
        items = times(items, state_.count(loop));
        is_first &= state_.position(loop) == 0;
        if (model_.loops[loop].kind == Loop::Kind::kBlock) budget = kCellsOfBlocks;
        if (model_.vars[model_.loops[loop].index].values.range.hi > 20) --dimensions;
    }
    const bool is_lopsided = sizes_ == Sizes::kLopsided;
    if (is_lopsided && !is_first) return range.clamp(range.lo + 2);
    for (const int index : var.uses.tallies) {
        const Tally& tally = model_.vars[index].tally;
        if (tally.kind != Tally::Kind::kSum) continue;
        const Wide sharers = is_lopsided ? 1 : state_.remaining(id, tally.group).hi + 1;
        const Wide share = (state_.goal(index).hi - state_.value(index)) / sharers;
        const bool is_alone = model_.exprs[tally.term].op == Op::kVar;
        range.hi = is_alone ? range.clamp(share) : fair_share(id, range, tally.term, share);
    }
    if (is_lopsided || items <= 2) return range.hi;
    return range.clamp(root(static_cast<Int>(budget / items), dimensions));
}

Wide SizePlanner::largest(int id, Interval range) const {
    const Var& var = model_.vars[id];
    if (size_ != kFullSize) {
        Int most =
            size_ <= kSmallSize ? size_ : std::max(kSmallSize, root(size_, var.role.dimensions));
        if (var.role.outer_of != kNone && size_ <= kSmallSize) most = std::min<Int>(most, 4);
        range.hi = range.clamp(std::max<Wide>(range.lo, 0) + most);
    }
    if (var.loop != kNone) range.hi = share_of_lists(id, range);
    const bool is_greedy = sizes_ == Sizes::kTall || var.is_text();
    return is_greedy ? range.hi : leave_room_for_later(id, range);
}

std::optional<Wide> SizePlanner::wish_of_graph(int id, Interval range) const {
    for (const Graph& graph : model_.graphs) {
        const Loop& edges = model_.loops[model_.vars[graph.from].loop];
        const int vertices = model_.exprs.shifted_var(graph.last_vertex);
        const int count = model_.exprs.shifted_var(edges.count);
        if (vertices == count || vertices == kNone) continue;
        if (sizes_ == Sizes::kChain && id == count && vertices < id && !graph.has_queries) {
            return state_.value(vertices) - model_.vars[graph.from].values.range.lo;
        }
        if (sizes_ == Sizes::kDense && id == vertices) {
            const Wide most = std::min<Wide>(model_.vars[edges.index].values.range.hi, size_);
            return root(static_cast<Int>(2 * most), 2) + 1;
        }
        // Small graphs need more edges than vertices, to have cycles and repeats.
        if (sizes_ == Sizes::kAny && id == count && size_ <= 100 && random_.percent(40)) {
            return random_.in({range.lo, range.lo + 2 * size_});
        }
    }
    return std::nullopt;
}

Interval SizePlanner::affordable(int var, Interval range) const {
    if (size_ == kFullSize || !model_.vars[var].role.raises_size) return range;
    std::vector<Interval> known = state_.known_before(var);
    for (int later = var + 1; later < std::ssize(model_.vars); ++later) {
        const Role& role = model_.vars[later].role;
        if (!role.is_size && !role.is_domain && !role.raises_size) continue;
        known[later].hi = known[later].clamp(std::max<Wide>(known[later].lo, 0) + 2 * Wide{size_});
        for (const Rule& rule : model_.vars[later].values.rules) {
            if (!rule.is_plain() || rule.form == Rule::Form::kUnequal ||
                !model_.exprs.mentions(rule.excess, var))
                continue;
            known[var] = range;
            const Interval cheap = model_.exprs.narrow(rule.excess, var, known, {.hi = 0});
            if (!cheap.empty()) range = cheap;
        }
    }
    return range;
}

Int SizePlanner::wish(int id, Interval range) {
    const Var& var = model_.vars[id];
    if (range.size() == 1) return static_cast<Int>(range.lo);
    if (const auto edges = wish_of_graph(id, range)) return static_cast<Int>(range.clamp(*edges));
    range.hi = largest(id, range);
    const auto within = [&](Wide wish) { return static_cast<Int>(range.clamp(wish)); };
    const bool is_free = sizes_ == Sizes::kAny && size_ != kFullSize;
    const bool wants_many = sizes_ == Sizes::kMany || sizes_ == Sizes::kLopsided;
    if (var.role.outer_of != kNone && !wants_many && !is_free) {
        const Loop& loop = model_.loops[var.role.outer_of];
        // Two blocks show what the first leaves behind; but one can have all of a bounded sum.
        if (loop.kind == Loop::Kind::kBlock) return within(loop.tallies.empty() ? 2 : 1);
    }
    if (is_free) {
        const Int roll = random_.below(10);
        if (roll == 0) return within(0);
        if (roll < 6)
            return random_.in({range.clamp(size_ > 20 && roll > 2 ? range.hi / 2 : 0), range.hi});
    }
    if (var.role.is_size && var.role.outer_of == kNone) {
        if (sizes_ == Sizes::kTall && id != first_size_) return within(1);
        if (sizes_ == Sizes::kHalved && var.is_text() && id != first_text_)
            return within(range.hi / 2);
        if (sizes_ == Sizes::kPiece && var.is_text() && id != first_text_)
            return within(std::bit_floor(static_cast<std::uint64_t>(range.hi / 16)));
    }
    if (sizes_ == Sizes::kWide && id == first_size_) return within(1);
    return within(range.hi);
}

Extent estimate(const Model& model, Sizes sizes, Int size) {
    State state(model);
    Random random(0);
    SizePlanner planner(state, sizes, size, random);
    return Estimator{model, state, planner}.of_all(model.format);
}

}  // namespace judge::spec
