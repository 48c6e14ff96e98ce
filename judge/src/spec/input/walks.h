#pragma once

#include <vector>

#include "spec/expression.h"

namespace judge::spec {

// Where a graph's edges lead. Edge k runs from from[k] to to[k].
class Walks {
  public:
    Walks(const std::vector<Int>& from, const std::vector<Int>& to, bool is_directed);

    // The vertices that `start` leads to, nearest first, beginning with itself.
    const std::vector<Int>& search(Int start);
    // The same vertices, from an earlier search if there is one that found them.
    const std::vector<Int>& reached_from(Int start);
    bool leads(Int start, Int end);
    // The vertex from which the latest search came to this one; for its start, that itself.
    Int before(Int vertex) const { return vertices_[before_[rank_in(vertices_, vertex)]]; }

  private:
    Int find(Int vertex) const;

    bool is_directed_;
    std::vector<Int> vertices_;  // those with an edge, sorted; the rest go by rank
    std::vector<Int> first_arc_;
    std::vector<std::pair<Int, Int>> arcs_;  // its head, and the next from the same vertex
    std::vector<Int> before_;
    std::vector<Int> found_by_;
    std::vector<std::vector<Int>> searches_;
    std::vector<Int> alone_;
};

}  // namespace judge::spec
