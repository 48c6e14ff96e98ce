#pragma once

// Slow and plain checks of what structures_test.cpp tests. They share no code with the product.

#include <algorithm>
#include <cstdint>
#include <set>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

namespace naive {

using Number = std::int64_t;
using Row = std::vector<Number>;
using Pair = std::pair<Number, Number>;

// The words of an input, one after another.
class Words {
  public:
    explicit Words(const std::string& input) : stream_(input) {}

    Number number() {
        Number value = 0;
        stream_ >> value;
        return value;
    }
    Row row(Number count) {
        Row values;
        while (count-- > 0) values.push_back(number());
        return values;
    }
    Pair pair() { return {number(), number()}; }
    std::vector<Pair> pairs(Number count) {
        std::vector<Pair> all;
        while (count-- > 0) all.push_back(pair());
        return all;
    }
    Row letters() {
        std::string word;
        stream_ >> word;
        return {word.begin(), word.end()};
    }
    // After its height and width.
    std::vector<Row> grid(bool of_letters) {
        const auto [height, width] = pair();
        std::vector<Row> rows(height);
        for (Row& each : rows) each = of_letters ? letters() : row(width);
        return rows;
    }

  private:
    std::istringstream stream_;
};

inline bool is_prime(Number number) {
    for (Number divisor = 2; divisor * divisor <= number; ++divisor) {
        if (number % divisor == 0) return false;
    }
    return number > 1;
}

inline bool has_prime(Pair range) {
    while (range.first <= range.second && !is_prime(range.first)) ++range.first;
    return range.first <= range.second;
}

inline std::set<Number> reached(const std::vector<Pair>& edges, Number start, bool is_directed) {
    std::set<Number> seen{start};
    for (std::size_t before = 0; before != seen.size();) {
        before = seen.size();
        for (const auto& [u, v] : edges) {
            if (seen.contains(u)) seen.insert(v);
            if (!is_directed && seen.contains(v)) seen.insert(u);
        }
    }
    return seen;
}

// Places count from 1.
inline std::set<Pair> cells_of(const std::vector<Row>& grid, Number value) {
    std::set<Pair> cells;
    for (Number r = 0; r < std::ssize(grid); ++r) {
        for (Number c = 0; c < std::ssize(grid[r]); ++c) {
            if (grid[r][c] == value) cells.insert({r + 1, c + 1});
        }
    }
    return cells;
}

// The steps to the farthest target; -1 if there is none, or one is out of reach.
inline Number walk(const std::vector<Row>& grid, const Row& open, std::set<Pair> front,
                   std::set<Pair> targets) {
    std::set<Pair> unseen;
    for (const Number value : open) unseen.merge(cells_of(grid, value));
    for (Number steps = 0; !front.empty() && !targets.empty(); ++steps) {
        std::set<Pair> next;
        for (const auto& [r, c] : front) {
            if (unseen.erase({r, c}) == 0) continue;
            targets.erase({r, c});
            next.insert({{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}});
        }
        if (targets.empty()) return steps;
        front = next;
    }
    return -1;
}

inline bool has_border(const std::vector<Row>& grid, Number value) {
    const Row line(grid[0].size(), value);
    return grid.front() == line && grid.back() == line &&
           std::ranges::all_of(
               grid, [&](const Row& row) { return row.front() == value && row.back() == value; });
}

// The most steps from a vertex up to `top`; -1 if one never gets there.
inline Number height(const Row& parents, Number first, Number top) {
    Number most = 0;
    for (Number vertex = first; vertex < first + std::ssize(parents); ++vertex) {
        Number steps = 0;
        for (Number at = vertex; at != top; at = parents[at - first]) {
            if (at < first || at >= first + std::ssize(parents) || ++steps > std::ssize(parents))
                return -1;
        }
        most = std::max(most, steps);
    }
    return most;
}

inline __int128 cross(Pair a, Pair b, Pair c) {
    return __int128{b.first - a.first} * (c.second - a.second) -
           __int128{b.second - a.second} * (c.first - a.first);
}

inline bool lies_on(Pair a, Pair b, Pair point) {
    return cross(a, b, point) == 0 && std::min(a, b) <= point && point <= std::max(a, b);
}

inline bool is_simple(const std::vector<Pair>& corners) {
    const std::size_t n = corners.size();
    const auto parts = [](Pair a, Pair b, Pair c, Pair d) {
        return (cross(a, b, c) > 0 && cross(a, b, d) < 0) ||
               (cross(a, b, c) < 0 && cross(a, b, d) > 0);
    };
    for (std::size_t i = 0; i < n; ++i) {
        const Pair a = corners[i];
        const Pair b = corners[(i + 1) % n];
        for (std::size_t j = 0; j < n; ++j) {
            const Pair c = corners[j];
            const Pair d = corners[(j + 1) % n];
            if (j != i && j != (i + 1) % n && lies_on(a, b, c)) return false;
            if (parts(a, b, c, d) && parts(c, d, a, b)) return false;
        }
    }
    return n >= 3;
}

inline __int128 double_area(const std::vector<Pair>& corners) {
    __int128 area = 0;
    for (std::size_t i = 2; i < corners.size(); ++i)
        area += cross(corners[0], corners[i - 1], corners[i]);
    return area;
}

inline bool is_convex(const std::vector<Pair>& corners, bool is_strict) {
    const std::size_t n = corners.size();
    const int sign = double_area(corners) > 0 ? 1 : -1;
    for (std::size_t i = 0; i < n; ++i) {
        for (std::size_t j = 2; j < n; ++j) {
            const __int128 side = cross(corners[i], corners[(i + 1) % n], corners[(i + j) % n]);
            if (side * sign < (is_strict ? 1 : 0)) return false;
        }
    }
    return is_simple(corners);
}

}  // namespace naive
