#pragma once

#include <utility>
#include <vector>

#include "base/random.h"
#include "spec/generate/case_profile.h"

namespace judge::spec {

using Edge = std::pair<Int, Int>;

Shape any_shape(Random& random);

// The lower vertex that one hangs from, in a tree of that shape whose root is 0.
Int parent_in(Shape shape, Int vertex, Random& random);

// `count` edges among `vertices` that meet all that `graph` asks; none if there is no room.
std::vector<Edge> make_edges(const Graph& graph, Shape shape, Interval vertices, Int count,
                             Random& random);

}  // namespace judge::spec
