#include "spec/input/graph_check.h"

#include <utility>

namespace judge::spec {

bool is_connected(const std::vector<Int>& from, const std::vector<Int>& to, Interval vertices) {
    if (vertices.size() > std::ssize(from) + 1) return false;
    if (vertices.empty()) return true;
    auto parts = static_cast<Int>(vertices.size());
    const auto first = static_cast<Int>(vertices.lo);
    DisjointSets sets(parts);
    for (std::size_t k = 0; k < from.size(); ++k) {
        if (sets.join(from[k] - first, to[k] - first)) --parts;
    }
    return parts == 1;
}

// Peels off vertices that no edge enters, until none is left or a cycle remains.
bool is_acyclic(const std::vector<Int>& from, const std::vector<Int>& to) {
    std::vector<Int> vertices = from;
    vertices.insert(vertices.end(), to.begin(), to.end());
    vertices = sorted_set(std::move(vertices));
    std::vector<Int> entering(vertices.size());
    std::vector<Int> first_edge(vertices.size(), kNone);
    std::vector<Int> next_edge(from.size());
    std::vector<Int> heads(from.size());
    for (Int k = 0; k < std::ssize(from); ++k) {
        heads[k] = rank_in(vertices, to[k]);
        ++entering[heads[k]];
        next_edge[k] = std::exchange(first_edge[rank_in(vertices, from[k])], k);
    }
    std::vector<Int> peeled;
    for (Int vertex = 0; vertex < std::ssize(vertices); ++vertex) {
        if (entering[vertex] == 0) peeled.push_back(vertex);
    }
    for (std::size_t done = 0; done < peeled.size(); ++done) {
        for (Int k = first_edge[peeled[done]]; k != kNone; k = next_edge[k]) {
            if (--entering[heads[k]] == 0) peeled.push_back(heads[k]);
        }
    }
    return peeled.size() == vertices.size();
}

}  // namespace judge::spec
