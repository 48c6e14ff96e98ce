#include <algorithm>

#include "stand_in/draw/drawer.h"

namespace judge::stand_in {
namespace {

// From 0 to count - 1, of which those from `first` on are shuffled.
std::vector<Int> shuffled(Int count, Int first, Chance& chance) {
    std::vector<Int> order(count);
    for (Int i = 0; i < count; ++i) {
        order[i] = i;
        if (i > first) std::swap(order[i], order[chance.in(first, i)]);
    }
    return order;
}

}  // namespace

// Vertices count from 0, and each parent is below its child.
Int Drawer::parent_of(const State& state, Int child) const {
    Chance chance(state.seed, child);
    switch (state.style.shape) {
        case Shape::kPath:
        case Shape::kPathBack: return child - 1;
        case Shape::kStar: return 0;
        case Shape::kBinary: return (child - 1) / 2;
        case Shape::kDeep: return chance.in(std::max<Int>(child - 3, 0), child - 1);
        default: return chance.below(child);
    }
}

// A list of distinct ones takes each in turn, since by chance it would miss the last.
Int Drawer::one_among(int id, const std::vector<Int>& values) {
    State& state = states_[id];
    const Int count = size_of(values);
    if (book_.sites[id].rule[kOrder] != kDistinct || is_redrawn_ || state.index >= count)
        return values[chance_.below(count)];
    if (state.index == 0 || size_of(state.turns) != count) {
        Chance chance(state.seed);
        const Values style = state.style.values;
        const bool keeps_order = style == Values::kAscending || style == Values::kDescending;
        state.turns = shuffled(count, keeps_order ? count : 0, chance);
        if (style == Values::kDescending) std::reverse(state.turns.begin(), state.turns.end());
    }
    return values[state.turns[state.index]];
}

// With no check to say so, the first two numbers that share a domain are taken for an edge.
bool Drawer::starts_edge(int id) const {
    const Site& site = book_.sites[id];
    if (site.role.partner == kNoSite || is_redrawn_ || is_by_line(site.rule)) return false;
    const Rule& far = book_.sites[site.role.partner].rule;
    return site.rule[kPairing] != 0 ||
           (id == first_edge_ && states_[id].style.shape != Shape::kRandom &&
            site.rule[kOrder] == 0 && far[kOrder] == 0);
}

// Returns one end, and leaves the other for the partner.
Int Drawer::edge(int id, Range range) {
    const Site& site = book_.sites[id];
    State& state = states_[id];
    State& far = states_[site.role.partner];
    const Int flags = site.rule[kPairing];
    const auto has = [&](int flag) { return (flags & flag) != 0; };
    const Shape shape = state.style.shape;
    const bool is_cell = flags == kNoRepeats;
    Range across{range.lo, within(static_cast<__int128>(range.hi) + site.role.partner_reach,
                                  range.lo, kNoLimit)};
    if (is_cell) {
        // The partner's range is not known before it is read.
        if (state.index == 0) return styled(id, range);
        across = far.range;
        if (state.index == 1) state.edges.add(state.last * 0x9E3779B1'00000001UL + far.last);
    } else {
        range = across;
    }
    const Int count = within(static_cast<__int128>(range.hi) - range.lo + 1, 1, kNoLimit);
    const Int columns = within(static_cast<__int128>(across.hi) - across.lo + 1, 1, kNoLimit);
    const bool is_sorted = has(kUpwards) || has(kDownwards) || site.role.partner_reach != 0;
    if (state.index == 0 || is_cell) {
        state.labels.clear();
        state.turns.clear();
    }
    if (state.index == 0 && count <= 4 * state.expected + 64 &&
        (shape == Shape::kRandom || shape == Shape::kDeep)) {
        Chance chance(state.seed);
        if (!is_sorted)
            state.labels = shuffled(count, has(kConnected) && has(kAcyclic) ? 1 : 0, chance);
        state.turns = shuffled(count - 1, 0, chance);
    }
    Int from = 0;
    Int to = 0;
    const auto key = [&] {
        const bool swaps = has(kUndirected) && from > to;
        return (range.lo + (swaps ? to : from)) * 0x9E3779B1'00000001UL + across.lo +
               (swaps ? from : to);
    };
    const auto is_free = [&] {
        if ((has(kAcyclic) || is_sorted) && from > to) std::swap(from, to);
        return !(has(kNoLoops) && from == to) && !(has(kNoRepeats) && state.edges.has(key()));
    };
    if (!is_cell && state.index < count - 1 &&
        (has(kConnected) || (shape != Shape::kRandom && id == first_edge_))) {
        to = 1 + (state.index < size_of(state.turns) ? state.turns[state.index]
                  : shape == Shape::kPathBack        ? count - 2 - state.index
                                                     : state.index);
        from = parent_of(state, to);
        if (!is_sorted && !has(kAcyclic) &&
            (shape == Shape::kPathBack || (!state.labels.empty() && chance_.percent(50))))
            std::swap(from, to);
    } else {
        bool is_found = false;
        for (int tries = 0; tries < 12 && !is_found; ++tries) {
            const bool keeps_style = tries < 3 && (is_cell || site.role.domain == kNoSite);
            from = keeps_style
                       ? within(static_cast<__int128>(styled(id, range)) - range.lo, 0, count - 1)
                       : chance_.below(count);
            to = keeps_style
                     ? within(static_cast<__int128>(styled(id, across)) - across.lo, 0, columns - 1)
                     : chance_.below(columns);
            if (tries < 3 && !is_cell && state.style.values == Values::kApart) {
                from = near_end({0, count - 1}, -1);
                to = near_end({0, columns - 1}, 1);
            }
            is_found = is_free();
        }
        while (!is_found && state.cursor / columns < count) {
            from = state.cursor / columns;
            to = state.cursor++ % columns;
            is_found = is_free();
        }
    }
    if (has(kNoRepeats)) state.edges.add(key());
    if (std::max(from, to) < size_of(state.labels)) {
        from = state.labels[from];
        to = state.labels[to];
    }
    if (has(kDownwards) || has(kReversed)) std::swap(from, to);
    far.has_pending = true;
    far.pending = across.lo + to;
    return range.lo + from;
}

}  // namespace judge::stand_in
