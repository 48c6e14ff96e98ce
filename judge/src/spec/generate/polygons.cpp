#include "spec/generate/polygons.h"

#include <numeric>
#include <queue>
#include <set>
#include <span>

#include "spec/generate/numbers.h"

namespace judge::spec {
namespace {

using Points = std::vector<Point>;

// `count` different numbers below `limit`, in order.
std::vector<Int> some_below(Int limit, Int count, Random& random) {
    if (count == 0) return {};
    const Interval all{0, limit - 1};
    return sorted_set(NumberList({}, all, count, true, random).distinct(all, 0, random));
}

// Different points, in order.
Points scatter(Int count, Point box, bool is_bulky, Random& random) {
    const Wide room = Wide{box.x + 1} * (box.y + 1);
    if (room < count) return {};
    Points points;
    if (room <= 4 * Wide{count}) {
        for (const Int place : some_below(static_cast<Int>(room), count, random))
            points.push_back({place / (box.y + 1), place % (box.y + 1)});
        return points;
    }
    const Int margin = is_bulky ? std::min(box.y, box.y / 1000 + 2 * count / (box.x + 1)) : box.y;
    std::set<Point> chosen;
    while (std::ssize(chosen) < count) {
        const Point point{random.in({0, box.x}), random.in({0, margin})};
        chosen.insert({point.x, random.percent(50) ? point.y : box.y - point.y});
    }
    return {chosen.begin(), chosen.end()};
}

// From left to right below the line between the outermost two points, and back above it.
Points there_and_back(const Points& sorted) {
    const auto side_of = [&](Point point) { return turn_of(sorted[0], sorted.back(), point); };
    const bool has_lower = std::ranges::any_of(sorted, [&](Point p) { return side_of(p) < 0; });
    Points lower;
    Points upper;
    for (const Point point : sorted)
        (side_of(point) < (has_lower ? 0 : 1) ? lower : upper).push_back(point);
    lower.insert(lower.end(), upper.rbegin(), upper.rend());
    return lower;
}

// Orders points on one side of `from` and `to` into a way between the two, by parting them again
// and again along a line through one of them. Points in line can spoil it.
void wind_through(Point from, Point to, std::span<Point> points, Random& random) {
    if (points.size() < 2) return;
    std::swap(points.back(), points[random.below(std::ssize(points))]);
    const Point pivot = points.back();
    const auto cross = [&](Point a, Point b) {
        return Wide{a.x - pivot.x} * (b.y - pivot.y) - Wide{a.y - pivot.y} * (b.x - pivot.x);
    };
    std::size_t early = 0;
    for (Point& point : points.first(points.size() - 1)) {
        const Wide side = cross(from, point) + cross(to, point);
        if (side == 0 ? random.percent(50) : (side > 0) == (cross(to, from) > 0))
            std::swap(point, points[early++]);
    }
    std::swap(points[early], points.back());
    wind_through(from, pivot, points.first(early), random);
    wind_through(pivot, to, points.subspan(early + 1), random);
}

Points winding(Points points, Random& random) {
    random.shuffle(points);
    const Point a = points[0];
    const Point b = points[1];
    Points halves[] = {{a}, {b}};
    for (const Point point : std::span(points).subspan(2))
        halves[turn_of(a, b, point) > 0 ? 1 : 0].push_back(point);
    wind_through(a, b, std::span(halves[0]).subspan(1), random);
    wind_through(b, a, std::span(halves[1]).subspan(1), random);
    halves[0].insert(halves[0].end(), halves[1].begin(), halves[1].end());
    return halves[0];
}

// Up to `wanted` steps in different directions of one half turn, whose lengths add up to no more
// than the box. The shortest come first, from the tree of Stern and Brocot.
Points shortest_steps(Int wanted, Point box) {
    using Gap = std::tuple<Wide, Point, Point>;  // between two directions, and what its step costs
    std::priority_queue<Gap, std::vector<Gap>, std::greater<>> gaps;
    const auto offer = [&](Point a, Point b) {
        gaps.emplace(Wide{a.x + b.x} * box.y + Wide{std::abs(a.y + b.y)} * box.x, a, b);
    };
    if (box.x < 1 || box.y < 1) return {};
    Points steps{{1, 0}, {0, 1}};
    Point left{box.x - 1, box.y - 1};
    offer({0, -1}, {1, 0});
    offer({1, 0}, {0, 1});
    while (std::ssize(steps) < wanted && !gaps.empty()) {
        const auto [cost, a, b] = gaps.top();
        gaps.pop();
        const Point step{a.x + b.x, a.y + b.y};
        if (step.x > left.x || std::abs(step.y) > left.y) continue;
        left = {left.x - step.x, left.y - std::abs(step.y)};
        steps.push_back(step);
        offer(a, step);
        offer(step, b);
    }
    return steps;
}

// A strictly convex polygon, counterclockwise, that is stretched to fill the box.
Points round_polygon(Int count, Point box, bool keeps_shape, Random& random) {
    Points steps = shortest_steps((count + 1) / 2 + random.below(count + 2), box);
    if (2 * std::ssize(steps) < count) return {};
    std::ranges::sort(steps, [](Point a, Point b) { return turn_of({}, a, b) > 0; });
    Point size;
    Point at;
    for (const Point step : steps) {
        size = {size.x + step.x, size.y + std::abs(step.y)};
        at.y -= std::min<Int>(step.y, 0);
    }
    Point scale{box.x / size.x, box.y / size.y};
    if (keeps_shape) scale.x = scale.y = std::min(scale.x, scale.y);
    Points all;
    for (const int sign : {1, -1}) {
        for (const Point step : steps) {
            all.push_back({at.x * scale.x, at.y * scale.y});
            at = {at.x + sign * step.x, at.y + sign * step.y};
        }
    }
    Points corners;
    for (const Int kept : some_below(std::ssize(all), count, random)) corners.push_back(all[kept]);
    return corners;
}

// Moves corners at random, as far as the polygon stays strictly convex.
void shake(Points& corners, Point box, Random& random) {
    const Int count = std::ssize(corners);
    for (Int move = 0; move < 2 * count + 40; ++move) {
        const auto moved = [&](Int at, Int most) {
            const Wide reach = random.of_any_scale(most);
            return random.in(Interval{at - reach, at + reach} & Interval{0, most});
        };
        Point& corner = corners[move % count];
        const Point old = std::exchange(corner, {moved(corner.x, box.x), moved(corner.y, box.y)});
        for (const Int near : {move + count - 1, move, move + 1}) {
            if (turn_at(corners, near % count) <= 0) corner = old;
        }
    }
}

// Adds corners on the sides until there are `count`.
Points subdivided(const Points& corners, Int count, Random& random) {
    const auto side_of = [&](std::size_t k) {
        const Point next = corners[(k + 1) % corners.size()];
        return Point{next.x - corners[k].x, next.y - corners[k].y};
    };
    Int room = 0;
    for (std::size_t k = 0; k < corners.size(); ++k)
        room += std::gcd(side_of(k).x, side_of(k).y) - 1;
    if (room < count - std::ssize(corners)) return {};
    const std::vector<Int> added = some_below(room, count - std::ssize(corners), random);
    Points all;
    auto next = added.begin();
    Int passed = 0;
    for (std::size_t k = 0; k < corners.size(); ++k) {
        const Point side = side_of(k);
        const Int parts = std::gcd(side.x, side.y);
        all.push_back(corners[k]);
        for (; next != added.end() && *next < passed + parts - 1; ++next) {
            const Int part = *next - passed + 1;
            all.push_back(
                {corners[k].x + side.x / parts * part, corners[k].y + side.y / parts * part});
        }
        passed += parts - 1;
    }
    return all;
}

}  // namespace

std::vector<Point> draw_simple_polygon(Int count, Point box, bool is_bulky, Random& random) {
    constexpr Int kFewCorners = 7;
    for (int attempt = 0; attempt < 4; ++attempt) {
        const Points points = scatter(count, box, is_bulky, random);
        if (points.empty()) break;
        Points corners = points;
        // Any order of a few points has its chance.
        for (int tries = 0; count <= kFewCorners && tries < 30; ++tries) {
            random.shuffle(corners);
            if (is_simple_polygon(corners)) return corners;
        }
        if (!is_bulky && random.percent(70)) {
            corners = winding(points, random);
            if (is_simple_polygon(corners)) return corners;
        }
        corners = there_and_back(points);
        if (is_simple_polygon(corners)) return corners;
    }
    return {};
}

std::vector<Point> draw_convex_polygon(Int count, Point box, bool is_strict, Random& random) {
    if (is_strict || random.percent(50)) {
        Points corners = round_polygon(count, box, false, random);
        if (!corners.empty() && random.percent(80)) shake(corners, box, random);
        if (is_strict || !corners.empty()) return corners;
    }
    const Int sharp = 3 + static_cast<Int>(random.of_any_scale(count - 3));
    Points corners = subdivided(round_polygon(sharp, box, true, random), count, random);
    if (!corners.empty() || count < 4 || box.x < 1 || box.y < 1) return corners;
    return subdivided({{0, 0}, {box.x, 0}, box, {0, box.y}}, count, random);
}

Int most_corners_drawn(Int wanted, Point box) {
    return std::min<Int>(wanted, 2 * std::ssize(shortest_steps((wanted + 1) / 2, box)));
}

}  // namespace judge::spec
