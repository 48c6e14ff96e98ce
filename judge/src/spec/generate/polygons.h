#pragma once

// Each is drawn in the box from (0, 0) to `box`, whose sides are at most kWidestBox, and is empty
// if it finds no room there.

#include "base/random.h"
#include "spec/input/geometry.h"

namespace judge::spec {

inline constexpr Int kWidestBox = Int{1} << 61;

// If `is_bulky`, its area is near the box's.
std::vector<Point> draw_simple_polygon(Int count, Point box, bool is_bulky, Random& random);
// Unless `is_strict`, some corners may lie on its sides.
std::vector<Point> draw_convex_polygon(Int count, Point box, bool is_strict, Random& random);

// How many corners, up to `wanted`, a strictly convex polygon can be drawn with.
Int most_corners_drawn(Int wanted, Point box);

}  // namespace judge::spec
