#include "spec/generate/numbers.h"

namespace judge::spec {
namespace {

constexpr std::uint64_t kTopHeight = ~std::uint64_t{0};

bool is_evenly_spaced(Window window) {
    return window < Window::kScales;
}

Wide step_of(const NumberStyle& style, Interval range) {
    if (style.window != Window::kMultiples) return 1;
    const Wide most = std::max(magnitude(range.lo), magnitude(range.hi));
    Random random(style.step_seed);
    const Wide step = 2 + random.of_any_scale(most / style.steps);
    return step * 2 < range.size() ? step : 1;
}

// In multiples of `step`.
Interval window_of(const NumberStyle& style, Interval range, Wide step) {
    const Wide near_zero = range.clamp(0);
    const Wide reach = style.reach;
    switch (style.window) {
        case Window::kTiny: return range & Interval{near_zero - reach, near_zero + reach};
        case Window::kLowest: return {range.lo, range.lo};
        case Window::kHighest: return {range.hi, range.hi};
        case Window::kNearLow: return range & Interval{.hi = range.lo + reach};
        case Window::kNearHigh: return range & Interval{range.hi - reach};
        case Window::kNegative:
            if (range.lo >= 0) return range & Interval{.hi = range.lo + reach};
            return range &
                   Interval{style.step_seed % 2 == 0 ? range.lo : range.clamp(-1) - reach, -1};
        case Window::kMultiples: {
            const Interval steps{range.lo / step + (range.lo % step > 0 ? 1 : 0),
                                 range.hi / step - (range.hi % step < 0 ? 1 : 0)};
            return steps & Interval{steps.clamp(0) - 2 * reach, steps.clamp(0) + 2 * reach};
        }
        default: return range;
    }
}

Wide of_any_scale(Interval range, Random& random) {
    const Wide near_zero = range.clamp(0);
    const bool goes_down = range.lo < near_zero && (range.hi == near_zero || random.percent(50));
    return goes_down ? near_zero - random.of_any_scale(near_zero - range.lo)
                     : near_zero + random.of_any_scale(range.hi - near_zero);
}

Wide near_an_edge(Interval range, Random& random) {
    const Int kind = random.below(10);
    const Int nudge = random.one_of<Int>({-1, 0, 0, 0, 1});
    if (kind < 3) return range.hi + nudge;
    if (kind < 5) return range.lo + nudge;
    if (kind < 6) return nudge;
    const Wide near = kind == 6 ? range.hi : of_any_scale(range, random);
    const auto size = static_cast<Int>(std::min<Wide>(magnitude(near), kMaxInt));
    const Int base = random.one_of<Int>({0, 2, 2, 2, 3, 10});
    Wide edge = base == 0 ? power(root(size, 2), 2) : 1;
    while (base != 0 && edge * base <= size) edge *= base;
    return (near < 0 ? -edge : edge) + nudge;
}

}  // namespace

Window any_window(Random& random) {
    using W = Window;
    return random.one_of({W::kTiny, W::kTiny, W::kTiny, W::kTiny, W::kTiny, W::kTiny, W::kFull,
                          W::kFull, W::kNegative, W::kNegative, W::kNearLow, W::kNearHigh,
                          W::kNearHigh, W::kMultiples, W::kScales, W::kScales, W::kEdges, W::kEdges,
                          W::kFew});
}

Order any_order(Random& random) {
    if (random.percent(60)) return Order::kRandom;
    return static_cast<Order>(
        random.in({static_cast<int>(Order::kAscending), static_cast<int>(Order::kRuns)}));
}

Int draw_number(const NumberStyle& style, Interval range, Random& random) {
    if (style.window == Window::kScales) return static_cast<Int>(of_any_scale(range, random));
    if (style.window == Window::kEdges)
        return static_cast<Int>(range.clamp(near_an_edge(range, random)));
    const Wide step = step_of(style, range);
    return static_cast<Int>(step * random.in(window_of(style, range, step)));
}

NumberList::NumberList(NumberStyle style, Interval range, Int count, bool is_steady, Random& random)
    : style_(style),
      count_(count),
      rise_(kTopHeight / std::max<Int>(count - 1, 1)),
      salt_(random.next()),
      period_(2 + random.below(count > 20 ? 10 : 2)) {
    spike_ = random.one_of<Int>({0, count - 1, random.below(std::max<Int>(count, 1))});
    if (is_evenly_spaced(style.window) || !is_steady) return;
    const Int pool_size =
        style.window == Window::kFew ? period_ : std::min<Int>(4 * count + 1, 4096);
    for (Int i = 0; i < pool_size; ++i) pool_.push_back(draw_number(style, range, random));
    std::sort(pool_.begin(), pool_.end());
}

std::uint64_t NumberList::height(Int position, Random& random) const {
    const Int last = count_ - 1;
    switch (style_.order) {
        case Order::kAscending: return rise_ * position;
        case Order::kDescending: return rise_ * (last - position);
        case Order::kEqual: return salt_;
        case Order::kNearlySorted:
            return position == spike_ || random.below(200) == 0 ? random.next() : rise_ * position;
        case Order::kZigzag:
            return position % 2 == 0 ? rise_ * (position / 2) : kTopHeight - rise_ * (position / 2);
        case Order::kHill: return 2 * rise_ * std::min(position, last - position);
        case Order::kPeriodic: return mixed(salt_, position % period_);
        case Order::kRuns: {
            const Int start = position - position % period_;
            return rise_ * (start + std::min(start + period_ - 1, last) - position);
        }
        default: return random.next();
    }
}

Int NumberList::at(Int position, Interval range, Random& random) {
    if (style_.order == Order::kSpike && position == spike_) {
        const bool is_low = style_.window == Window::kNearHigh || (range.lo < 0 && salt_ % 4 == 0);
        return static_cast<Int>(is_low ? range.lo : range.hi);
    }
    const auto share_of = [&](Wide size) {
        return static_cast<Wide>(
            (static_cast<unsigned __int128>(size) * height(position, random)) >> 64);
    };
    if (!pool_.empty()) return pool_[static_cast<Int>(share_of(std::ssize(pool_)))];
    if (!is_evenly_spaced(style_.window)) return draw_number(style_, range, random);
    if (range != range_) {
        range_ = range;
        step_ = step_of(style_, range);
        window_ = window_of(style_, range, step_);
    }
    return static_cast<Int>(step_ * (window_.lo + share_of(window_.size())));
}

std::vector<Int> NumberList::distinct(Interval range, Int spares, Random& random) {
    const auto total = static_cast<Int>(std::min<Wide>(count_ + spares, range.size()));
    NumberStyle style = style_;
    const bool is_packed = style.window == Window::kLowest || style.window == Window::kHighest;
    if (is_packed)
        style.window = style.window == Window::kLowest ? Window::kNearLow : Window::kNearHigh;
    style.reach = total - 1 + (is_packed ? 0 : style.reach);
    Wide step = step_of(style, range);
    Interval window = window_of(style, range, step);
    if (window.size() < total) std::tie(window, step) = std::pair(range, 1);

    std::vector<Int> values(total);
    for (Int& value : values) value = random.in({window.lo, window.hi - total + 1});
    std::sort(values.begin(), values.end());
    for (Int i = 0; i < total; ++i) values[i] = static_cast<Int>(step * (values[i] + i));
    // The spares come from the low end, so that the top of the window is used.
    if (style_.window != Window::kLowest)
        std::rotate(values.begin(), values.end() - count_, values.end());

    std::vector<std::pair<std::uint64_t, Int>> heights;
    for (Int position = 0; position < count_; ++position)
        heights.emplace_back(height(position, random), position);
    std::sort(heights.begin(), heights.end());
    std::vector<Int> list = values;
    for (Int rank = 0; rank < count_; ++rank) list[heights[rank].second] = values[rank];
    return list;
}

}  // namespace judge::spec
