#include <utility>

#include "stand_in/draw/drawer.h"

namespace judge::stand_in {
namespace {

using Wide = __int128;

// Where the validator names no bound, the statement may have one all the same.
constexpr Int kModest = 100;

bool is_prime(Int value) {
    for (Int factor = 2; factor * factor <= value && factor < 100'000; ++factor) {
        if (value % factor == 0) return false;
    }
    return value >= 2;
}

Int power_near(int base, Int value, Int lo, Int hi) {
    Wide power = 1;
    while (power < lo || power * base <= value) power *= base;
    return within(power, lo, hi);
}

Int root_of(Int value) {
    return static_cast<Int>(__builtin_sqrt(static_cast<double>(std::max<Int>(value, 0))));
}

}  // namespace

bool passes_filter(Int filter, Int value) {
    switch (filter) {
        case kNotZero: return value != 0;
        case kOdd: return value % 2 != 0;
        case kEven: return value % 2 == 0;
        case kPowerOfTwo: return power_near(2, value, 0, kNoLimit) == value;
        case kPowerOfThree: return power_near(3, value, 0, kNoLimit) == value;
        case kPowerOfTen: return power_near(10, value, 0, kNoLimit) == value;
        case kPrime: return is_prime(value);
        case kSquare: return Wide{root_of(value)} * root_of(value) == value;
        default: return true;
    }
}

Span allowed_by(Int relation, Wide other) {
    switch (relation) {
        case kAtLeast: return {.lo = other};
        case kAbove: return {.lo = other + 1};
        case kAtMost: return {.hi = other};
        case kBelow: return {.hi = other - 1};
        case kAtLeastOneLess: return {.lo = other - 1};
        case kAboveTwice: return {.lo = 2 * other + 1};
        case kAtMostHalf: return {.hi = other / 2};
        case kAtMostPairs: return {.hi = other * (other - 1) / 2};
        case kAtMostSquare: return {.hi = other * other};
        case kEqual: return {other, other};
        case kOneLess: return {other - 1, other - 1};
        case kOneMore: return {other + 1, other + 1};
        case kTwice: return {2 * other, 2 * other};
        case kTwiceLessOne: return {2 * other - 1, 2 * other - 1};
        case kTwicePlusOne: return {2 * other + 1, 2 * other + 1};
        default: return {};
    }
}

// The other site's last value, or the one in the same place if it has had a whole list like this.
Int Drawer::beside(int id, int other) const {
    const State& own = states_[id];
    const State& theirs = states_[other];
    const bool is_parallel = other < id && is_numeric(book_.sites[other]) &&
                             own.index < size_of(theirs.values) &&
                             size_of(theirs.values) == own.expected &&
                             book_.sites[other].role.counted_by == book_.sites[id].role.counted_by;
    return is_parallel ? theirs.values[own.index] : theirs.last;
}

Drawer::Range Drawer::narrowed(const Ask& ask) const {
    const Site& site = book_.sites[ask.site];
    Range range{ask.lo, ask.hi};
    const auto at_least = [&](Wide bound) { range.lo = within(bound, range.lo, range.hi); };
    const auto at_most = [&](Wide bound) { range.hi = within(bound, range.lo, range.hi); };
    Wide unit = 1;
    for (int i = 0; i < ask.places && i < 18; ++i) unit *= 10;
    if (site.rule[kLeast] != 0) at_least(book_.numbers[site.rule[kLeast] - 1] * unit);
    if (site.rule[kMost] != 0) at_most(book_.numbers[site.rule[kMost] - 1] * unit);
    for (const int slot : {kRelation, kSecondRelation}) {
        if (site.rule[slot] == 0 || states_[site_in(site.rule[slot])].reads == 0) continue;
        const Span span =
            allowed_by(relation_in(site.rule[slot]), beside(ask.site, site_in(site.rule[slot])));
        at_least(span.lo);
        at_most(span.hi);
    }
    return range;
}

// The most that a size can be if what it counts is to fit in the recipe's bytes.
Int Drawer::affordable(int id) const {
    double bytes = 0;
    bool is_squared = false;
    for (int other = 0; other < size_of(book_.sites); ++other) {
        const Site& site = book_.sites[other];
        const bool is_length = site.role.length_by == id || (other == id && has_length(site));
        if (!is_length && (site.role.counters >> id & 1) == 0) continue;
        double each = is_length ? 1 : 2;
        for (Int most = site.hi;
             !is_length && is_numeric(site) && most > 9 && recipe_->bytes > 100'000; most /= 10)
            ++each;
        for (std::uint64_t rest = site.role.counters & ~(1UL << id); rest != 0; rest &= rest - 1) {
            const State& counter = states_[__builtin_ctzl(rest)];
            if (counter.reads > 0) each *= static_cast<double>(std::max<Int>(counter.last, 1));
        }
        bytes += each;
        is_squared |= site.role.counted_by == id && (site.role.rows_by == id || is_length);
    }
    if (bytes == 0) return kNoLimit;
    const auto most = static_cast<Int>(static_cast<double>(recipe_->bytes) / bytes);
    return std::max<Int>(is_squared ? root_of(most) : most, 1);
}

Int Drawer::restrained(Range range) const {
    const Restraint::To to = recipe_->restraint.to;
    const Int wanted = to == Restraint::To::kHalf   ? range.hi / 2
                       : to == Restraint::To::kRoot ? root_of(range.hi)
                                                    : 1;
    return within(wanted, range.lo, range.hi);
}

Int Drawer::size_in(int id, Range range, bool is_bounded) {
    const Site& site = book_.sites[id];
    State& state = states_[id];
    if (id == recipe_->forced_site) return within(recipe_->forced_value, range.lo, range.hi);
    Int cap = id < size_of(recipe_->caps) ? recipe_->caps[id] : recipe_->size;
    if (site.role.is_test_count != 0 && recipe_->caps.empty())
        cap = std::min<Int>(cap, recipe_->is_exact ? 2 : recipe_->seed % 4 == 0 ? 12 : 3);
    const bool is_open = !is_bounded && range.hi >= kAnyCount;
    range.hi = within(is_open && !recipe_->is_bold && site.limit == kNoLimit ? kModest : site.limit,
                      range.lo, range.hi);
    if (std::min(cap, range.hi) > std::max<Int>(range.lo, 8))
        range.hi = within(std::max<Int>(affordable(id), 8), range.lo, range.hi);
    // A size that cannot be as small as the cap still varies.
    if (cap < range.lo && recipe_->caps.empty())
        cap = within(Wide{range.lo} + cap / 2, range.lo, range.hi);
    Int top = within(cap, range.lo, range.hi);
    if (recipe_->restraint.holds(id)) top = restrained({range.lo, top});
    const Int bottom = within(0, range.lo, top);
    Int value = top;
    // A repair must not hide that a guess at the limit is too high.
    if (!recipe_->is_exact || (is_redrawn_ && top < 1000 && top != site.limit))
        value = std::max(chance_.in(bottom, top), chance_.in(bottom, top));
    if (site.rule[kFilter] != 0 || site.rule[kMultiple] != 0 || site.rule[kRelation] != 0 ||
        site.rule[kBanned] != 0 || site.loop != kNoSite) {
        value = filtered(id, range, value);
        for (int tries = 0; tries < 64 && !is_allowed(id, value); ++tries)
            value = within(Wide{value} + (value - tries > range.lo && tries < 32 ? -1 : 1),
                           range.lo, range.hi);
    }
    if (site.kind != Kind::kRepeat) state.reach = std::max(state.reach, value);
    state.was_full |= value >= range.hi - range.hi / 5 &&
                      (range.hi > range.lo || range.hi >= site.hi ||
                       (site.rule[kMost] != 0 && site.rule[kMost] == site.rule[kLeast]));
    return value;
}

Drawer::Range Drawer::window_of(int id, Range range) const {
    const Int plainest = within(0, range.lo, range.hi);
    const auto around = [&](Int middle, Wide reach) {
        return Range{within(middle - reach, range.lo, range.hi),
                     within(middle + reach, range.lo, range.hi)};
    };
    switch (book_.sites[id].rule[kWindow]) {
        case kUpperHalf: return {within(range.hi / 2 + 1, range.lo, range.hi), range.hi};
        case kShare: return around(plainest, (Wide{range.hi} - plainest) / states_[id].expected);
        case kSmall: return around(plainest, 9);
        case kNearTop: return around(range.hi, 2);
        case kNearBottom: return around(range.lo, 1);
        case kTop: return around(range.hi, 0);
        case kBottom: return around(plainest, 0);
        default: return range;
    }
}

Int Drawer::styled(int id, Range range) {
    const State& state = states_[id];
    const Int plainest = within(0, range.lo, range.hi);
    const auto fit = [&](Wide value) { return within(value, range.lo, range.hi); };
    const Wide climbed = (Wide{range.hi} - range.lo + 1) * state.index / state.expected;
    Values values = state.style.values;
    if (is_redrawn_)
        values = chance_.percent(50)   ? Values::kRandom
                 : chance_.percent(70) ? Values::kTiny
                                       : Values::kEdges;
    if (recipe_->restraint.holds(id) && !is_redrawn_) return restrained(range);
    // A lone number beside a large list often says how much work there is.
    if (book_.sites[id].role.is_listed == 0 && recipe_->size > 5000 && !is_redrawn_ &&
        recipe_->style.values != Values::kMixed && values != Values::kLowest &&
        values != Values::kTiny)
        return range.hi;
    switch (values) {
        case Values::kTiny: {
            const Int reach = within(Wide{recipe_->size} + 2, 2, 12);
            return chance_.in(fit(Wide{plainest} - reach), fit(Wide{plainest} + reach));
        }
        case Values::kLowest: return range.lo;
        case Values::kHighest: return range.hi;
        case Values::kEqual: return Chance(state.seed).in(range.lo, range.hi);
        case Values::kAscending: return fit(range.lo + climbed);
        case Values::kDescending: return fit(range.hi - climbed);
        case Values::kFew: return Chance(state.seed, chance_.below(3)).in(range.lo, range.hi);
        case Values::kEdges: {
            const Int edges[] = {range.lo, range.hi, plainest};
            const Int edge = edges[chance_.below(3)];
            return chance_.percent(60) ? edge : fit(Wide{edge} + chance_.in(-2, 2));
        }
        case Values::kScales: {
            const Wide reach =
                (Wide{range.hi} - range.lo) >>
                chance_.below(
                    64 - __builtin_clzl((static_cast<std::uint64_t>(range.hi) - range.lo) | 1));
            return chance_.in(fit(plainest - reach), fit(plainest + reach));
        }
        case Values::kZigzag:
            return fit(state.index % 2 == 0 ? Wide{range.lo} + state.index / 2
                                            : Wide{range.hi} - state.index / 2);
        case Values::kApart:
            if (const int end = end_of_pair(book_, id); end != 0) return near_end(range, end);
            return chance_.in(range.lo, range.hi);
        default: return chance_.in(range.lo, range.hi);
    }
}

Int Drawer::near_end(Range range, int end) {
    const Int margin = chance_.in(0, within((Wide{range.hi} - range.lo) / 50, 0, kNoLimit));
    return end < 0 ? range.lo + margin : range.hi - margin;
}

// The values that a rule fixes by their place in the list.
bool Drawer::placed(int id, Range range, Int& value) {
    const Site& site = book_.sites[id];
    const State& state = states_[id];
    const Int order = site.rule[kOrder];
    int which = 0;
    for (Int rest = site.rule[kOnce]; rest != 0; rest &= rest - 1) {
        value = __builtin_ctzl(rest) - 1;
        if (once_at(id, which++, state.expected) == state.index) return true;
    }
    const Int side = std::max<Int>(root_of(state.expected), 1);
    const Int row = state.index / side;
    const Int column = state.index % side;
    const Int first = within(std::min<Int>(range.lo, 1), 0, 1);
    if ((order == kZeroDiagonal || order == kSymmetricZeroDiagonal) && row == column) {
        value = 0;
    } else if ((order == kSymmetric || order == kSymmetricZeroDiagonal) && column < row &&
               row < side) {
        value = state.values[column * side + row];
    } else if (order == kIndex) {
        value = first + state.index;
    } else if (order == kSame && state.index > 0) {
        value = state.last;
    } else if (order == kParent) {
        value = first + parent_of(state, state.index + 1);
    } else if (order == kParentAfterRoot || order == kParentFromOne) {
        value = state.index == 0 ? range.lo
                                 : within(Wide{range.lo} + 1, order == kParentFromOne ? 1 : 0, 2) +
                                       parent_of(state, state.index);
    } else {
        return false;
    }
    return true;
}

Int Drawer::ordered(int id, Range range) {
    const State& state = states_[id];
    const Int order = book_.sites[id].rule[kOrder];
    if (order < kRising || order > kRisingStrictlyInLine) return styled(id, range);
    const bool falls = order == kFalling || order == kFallingStrictly;
    const Int gap =
        order == kRisingStrictly || order == kFallingStrictly || order == kRisingStrictlyInLine ? 1
                                                                                                : 0;
    const Int left = std::max<Int>(state.expected - state.index, 1);
    Wide from = falls ? range.hi : range.lo;
    if (state.index > 0) from = within(Wide{state.last} + (falls ? -gap : gap), range.lo, range.hi);
    const Values values = state.style.values;
    if (state.index == 0 && values == Values::kTiny)
        from = within(falls ? 3 * Wide{left} : -Wide{left}, range.lo, range.hi);
    const Wide room =
        std::max<Wide>((falls ? from - range.lo : range.hi - from) - Wide{gap} * (left - 1), 0);
    Wide step =
        chance_.in(0, within(std::min(room, 2 * room / left + chance_.below(2)), 0, kNoLimit));
    if (values == Values::kTiny || values == Values::kFew)
        step = std::min<Wide>(room, chance_.below(3));
    if (values == Values::kLowest || values == Values::kHighest)
        step = falls == (values == Values::kLowest) ? room : 0;
    return within(falls ? from - step : from + step, range.lo, range.hi);
}

// A value near `value` that may pass the rule's filters.
Int Drawer::filtered(int id, Range range, Int value) {
    const Site& site = book_.sites[id];
    Int unit = site.rule[kMultiple] != 0 ? book_.numbers[site.rule[kMultiple] - 1] : 1;
    for (const int slot : {kRelation, kSecondRelation}) {
        const State& other = states_[site_in(site.rule[slot])];
        if (site.rule[slot] == 0 || other.reads == 0) continue;
        if (relation_in(site.rule[slot]) == kMultipleOf) unit = other.last;
        if (relation_in(site.rule[slot]) == kAmong &&
            is_numeric(book_.sites[site_in(site.rule[slot])]) && !other.values.empty())
            value = one_among(id, other.values);
    }
    if (unit > 1)
        value = within(Wide{value / unit} * unit + (value / unit * unit < range.lo ? unit : 0),
                       range.lo, range.hi);
    switch (site.rule[kFilter]) {
        case kPowerOfTwo: return power_near(2, value, range.lo, range.hi);
        case kPowerOfThree: return power_near(3, value, range.lo, range.hi);
        case kPowerOfTen: return power_near(10, value, range.lo, range.hi);
        case kSquare: return within(Wide{root_of(value)} * root_of(value), range.lo, range.hi);
        case kConstant:
            for (int tries = 0; tries < 20; ++tries) {
                const Int constant = book_.numbers[chance_.below(size_of(book_.numbers))];
                if (constant >= range.lo && constant <= range.hi) return constant;
            }
            return value;
        case kExample:
            return site.examples.empty()
                       ? value
                       : within(number_in(site.examples[chance_.below(size_of(site.examples))]),
                                range.lo, range.hi);
        default: return within(value, range.lo, range.hi);
    }
}

bool Drawer::is_allowed(int id, Int value) const {
    const Site& site = book_.sites[id];
    const Rule& rule = site.rule;
    const State& state = states_[id];
    // `filtered` sees to powers and squares.
    if ((rule[kFilter] <= kEven || rule[kFilter] == kPrime) && !passes_filter(rule[kFilter], value))
        return false;
    if (!is_numeric(site)) return true;  // it is a length
    for (const int slot : {kRelation, kSecondRelation}) {
        const State& other = states_[site_in(rule[slot])];
        if (relation_in(rule[slot]) == kUnequal && other.reads > 0 && other.last == value)
            return false;
    }
    if (rule[kOrder] == kChanging && state.index > 0 && value == state.last) return false;
    if (rule[kOrder] == kNotItsIndex && value == state.index + 1) return false;
    if (site.loop != kNoSite && value == number_in(site.ending)) return false;
    return ((rule[kBanned] | rule[kOnce]) & bit_of(value)) == 0 && !is_taken(id, value);
}

Int Drawer::number(const Ask& ask) {
    const int id = ask.site;
    const Site& site = book_.sites[id];
    State& state = states_[id];
    Range range = narrowed(ask);
    if (std::exchange(state.has_pending, false) && !is_redrawn_)
        return within(state.pending, ask.lo, ask.hi);
    if (id == recipe_->forced_site) return within(recipe_->forced_value, ask.lo, ask.hi);
    if (scales(site)) {
        // A count that may be a billion was not told its bound either.
        const bool is_bounded = ask.has_range && (range.hi < 100'000'000 || site.role.is_size == 0);
        if (!is_bounded && range.hi == ask.hi) range.hi = std::max(range.hi, kAnyCount);
        if (!ask.has_range && range.lo == ask.lo) range.lo = within(1, range.lo, range.hi);
        return within(size_in(id, range, is_bounded), ask.lo, ask.hi);
    }
    if (!ask.has_range && !recipe_->is_bold) {
        if (range.lo == ask.lo)
            range.lo = within(range.hi > 0 ? 1 : Wide{range.hi} - kModest, range.lo, range.hi);
        if (range.hi == ask.hi)
            range.hi = within(Wide{std::max<Int>(range.lo, 0)} + kModest + state.expected, range.lo,
                              range.hi);
    }
    state.range = range;
    Int value = 0;
    if (placed(id, range, value)) return within(value, ask.lo, ask.hi);
    if (starts_edge(id)) return within(edge(id, range), ask.lo, ask.hi);
    const Range window = window_of(id, range);
    value = filtered(id, range, ordered(id, window));
    if (is_allowed(id, value)) return value;
    // Keep to the style if that can be done, else take any, else the next that is left.
    const bool falls =
        state.style.values == Values::kHighest || state.style.values == Values::kDescending;
    const bool is_ordered =
        site.rule[kOrder] >= kRising && site.rule[kOrder] <= kRisingStrictlyInLine;
    const bool sweeps =
        falls || state.style.values == Values::kLowest || state.style.values == Values::kAscending;
    for (int tries = 0;
         tries < 12 && !(sweeps && state.index > 0 && site.rule[kOrder] == kDistinct); ++tries) {
        const Int reach = 3 * state.index + 8;
        const bool is_near =
            is_ordered || (tries < 6 && (state.style.values == Values::kTiny || sweeps));
        const Int next = filtered(
            id, range,
            is_near
                ? chance_.in(within(is_ordered ? value : Wide{value} - reach, range.lo, range.hi),
                             within(Wide{value} + (is_ordered ? 2 : reach), range.lo, range.hi))
                : chance_.in(window.lo, window.hi));
        if (is_allowed(id, next)) return next;
    }
    const Wide width = Wide{range.hi} - range.lo + 1;
    for (Int tries = 0; tries < std::min<Wide>(width, 200 + state.index); ++tries) {
        const Wide offset = state.cursor++ % width;
        const auto next = static_cast<Int>(falls ? range.hi - offset : range.lo + offset);
        if (is_allowed(id, next)) return next;
        if (state.cursor > 2 * width + 200 && tries > 8) break;
    }
    return value;
}

}  // namespace judge::stand_in
