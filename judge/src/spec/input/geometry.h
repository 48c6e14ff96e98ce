#pragma once

// Exact for all 64-bit coordinates.

#include <compare>
#include <vector>

#include "base/integers.h"

namespace judge::spec {

struct Point {
    Int x = 0;
    Int y = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): it misreads the 0 that an ordering is compared with.
    auto operator<=>(const Point&) const = default;
};

// 1 if the way from `a` over `b` to `c` turns left, -1 if right, and 0 if they are in line.
int turn_of(Point a, Point b, Point c);

// Whether there are three corners or more, and sides meet only where one ends and the next begins.
bool is_simple_polygon(const std::vector<Point>& corners);
int turn_at(const std::vector<Point>& corners, Int corner);
// Of a simple polygon: 1 if it runs counterclockwise, else -1.
int winding_of(const std::vector<Point>& corners);

}  // namespace judge::spec
