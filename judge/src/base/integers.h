#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <string>
#include <vector>

// The numbers that inputs are made of.
namespace judge {

using Int = std::int64_t;
// Bounds are worked out in 128 bits, so that `2^63 - 1` and sums of such values are exact.
using Wide = __int128;

inline constexpr Wide kInfinity = Wide{1} << 120;
inline constexpr Int kMaxInt = std::numeric_limits<Int>::max();
inline constexpr Int kMinInt = std::numeric_limits<Int>::min();

constexpr Wide magnitude(Wide value) {
    return value < 0 ? -value : value;
}

struct Interval {
    Wide lo = -kInfinity;
    Wide hi = kInfinity;

    bool empty() const { return lo > hi; }
    Wide size() const { return hi - lo + 1; }
    bool holds(Wide value) const { return lo <= value && value <= hi; }
    Wide clamp(Wide value) const { return std::max(lo, std::min(hi, value)); }
    Interval operator&(Interval other) const {
        return {std::max(lo, other.lo), std::min(hi, other.hi)};
    }
    bool operator==(const Interval&) const = default;
};

// The largest x in `range` for which `holds`, which is true up to some point; `range.lo` if none.
template <typename Predicate>
Wide last_that(Interval range, const Predicate& holds) {
    if (holds(range.hi)) return range.hi;
    while (range.lo < range.hi) {
        const Wide middle = range.hi - (range.hi - range.lo) / 2;
        if (holds(middle)) {
            range.lo = middle;
        } else {
            range.hi = middle - 1;
        }
    }
    return range.lo;
}

// `places` digits stand after the decimal point.
std::string number_text(Wide value, int places = 0);

// Sorted, and without repeats.
std::vector<Int> sorted_set(std::vector<Int> values);
Int rank_in(const std::vector<Int>& sorted, Int value);

}  // namespace judge
