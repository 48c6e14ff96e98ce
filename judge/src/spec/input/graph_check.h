#pragma once

#include <numeric>
#include <vector>

#include "base/disjoint_sets.h"
#include "spec/expression.h"

namespace judge::spec {

// Edge k runs from from[k] to to[k].
bool is_connected(const std::vector<Int>& from, const std::vector<Int>& to, Interval vertices);
bool is_acyclic(const std::vector<Int>& from, const std::vector<Int>& to);

}  // namespace judge::spec
