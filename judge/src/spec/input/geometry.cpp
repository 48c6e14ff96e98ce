#include "spec/input/geometry.h"

#include <numeric>
#include <set>

namespace judge::spec {
namespace {

struct Side {
    Point left;  // the lesser end
    Point right;
    Int index = 0;
};

bool sides_meet(const Side& a, const Side& b) {
    return a.left <= b.right && b.left <= a.right &&
           turn_of(a.left, a.right, b.left) * turn_of(a.left, a.right, b.right) <= 0 &&
           turn_of(b.left, b.right, a.left) * turn_of(b.left, b.right, a.right) <= 0;
}

// Orders two sides where the later one begins. If it begins on the other, neither is below.
struct IsBelow {
    bool operator()(const Side& a, const Side& b) const {
        if (a.left == b.left) return turn_of(a.left, a.right, b.right) > 0;
        return a.left < b.left ? turn_of(a.left, a.right, b.left) > 0
                               : turn_of(b.left, b.right, a.left) < 0;
    }
};

}  // namespace

int turn_of(Point a, Point b, Point c) {
    // A product of two differences needs all 128 bits, so its sign is kept apart.
    const auto product = [](Wide p, Wide q) {
        const auto size = static_cast<unsigned __int128>(magnitude(p)) * magnitude(q);
        const bool is_negative = size != 0 && (p < 0) != (q < 0);
        return std::pair(!is_negative, is_negative ? ~size : size);
    };
    const auto left = product(Wide{b.x} - a.x, Wide{c.y} - a.y);
    const auto right = product(Wide{b.y} - a.y, Wide{c.x} - a.x);
    return left == right ? 0 : left > right ? 1 : -1;
}

int turn_at(const std::vector<Point>& corners, Int corner) {
    const Int count = std::ssize(corners);
    return turn_of(corners[(corner + count - 1) % count], corners[corner],
                   corners[(corner + 1) % count]);
}

int winding_of(const std::vector<Point>& corners) {
    return turn_at(corners, std::ranges::min_element(corners) - corners.begin());
}

// Shamos and Hoey's sweep: the first sides to meet are next to each other just before they do.
bool is_simple_polygon(const std::vector<Point>& corners) {
    const Int count = std::ssize(corners);
    if (count < 3) return false;
    std::vector<Int> order(count);
    std::iota(order.begin(), order.end(), 0);
    const auto point_of = [&](Int corner) { return corners[corner]; };
    std::ranges::sort(order, {}, point_of);
    if (std::ranges::adjacent_find(order, {}, point_of) != order.end()) return false;

    using Sides = std::set<Side, IsBelow>;
    Sides open;
    std::vector<Sides::iterator> places(count);
    const auto meets_the_one_below = [&](Sides::iterator side) {
        if (side == open.begin() || side == open.end()) return false;
        const Int gap = std::abs(side->index - std::prev(side)->index);
        return gap != 1 && gap != count - 1 && sides_meet(*side, *std::prev(side));
    };
    for (const Int corner : order) {
        const Int before = (corner + count - 1) % count;
        const Point here = corners[corner];
        const std::pair<Int, Point> ends[] = {{before, corners[before]},
                                              {corner, corners[(corner + 1) % count]}};
        const bool goes_on = (ends[0].second < here) != (ends[1].second < here);
        if (!goes_on && turn_at(corners, corner) == 0) return false;
        for (const auto& [index, other] : ends) {
            if (other < here && meets_the_one_below(open.erase(places[index]))) return false;
        }
        for (const auto& [index, other] : ends) {
            if (other < here) continue;
            const auto [side, is_apart] = open.insert({here, other, index});
            if (!is_apart || meets_the_one_below(side) || meets_the_one_below(std::next(side)))
                return false;
            places[index] = side;
        }
    }
    return true;
}

}  // namespace judge::spec
