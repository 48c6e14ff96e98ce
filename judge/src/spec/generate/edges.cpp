#include "spec/generate/edges.h"

#include <unordered_set>

#include "spec/generate/numbers.h"

namespace judge::spec {
namespace {

// Builds on vertices 0..active-1, with every edge that must not close a cycle running upwards,
// and gives the vertices their real numbers last.
class EdgeBuilder {
  public:
    EdgeBuilder(const Graph& graph, Shape shape, Interval vertices, Int count, Random& random)
        : graph_(graph),
          shape_(shape),
          vertices_(vertices),
          count_(count),
          random_(random),
          is_path_(is_path(shape)),
          is_one_way_(graph.is_simple || graph.direction != 0 || graph.is_acyclic),
          islands_(2 + random.below(3)),
          repeat_chance_(random.one_of({0, 0, 10, 30})) {}

    std::vector<Edge> build() {
        // With far more vertices than edges, random edges would never meet.
        const Int wanted = is_path_ || graph_.is_connected || shape_ != Shape::kRandom
                               ? count_ + 1
                               : std::max<Int>(6, count_ * random_.one_of({1, 2, 4}) / 2);
        active_ = static_cast<Int>(std::min<Wide>(vertices_.size(), wanted));
        if (active_ < 1 || capacity() < count_) return {};
        if (is_path_ && graph_.has_queries) active_ = std::min(active_, count_ / 2 + 2);
        if (capacity() < count_)
            active_ = static_cast<Int>(std::min<Wide>(vertices_.size(), wanted));
        const bool is_formless = shape_ == Shape::kRandom || shape_ == Shape::kIslands;
        if (graph_.is_connected || !is_formless) {
            for (Int vertex = 1; vertex < active_ && std::ssize(edges_) < count_; ++vertex) {
                add({parent_in(shape_, vertex, random_), vertex});
            }
        }
        if (shape_ == Shape::kPathDown) std::reverse(edges_.begin(), edges_.end());
        if (capacity() < 2 * Wide{count_}) add_from_all_pairs();
        for (int misses = 0; std::ssize(edges_) < count_;) {
            misses = add(misses < 8 ? extra_edge() : any_edge()) ? 0 : misses + 1;
        }
        if (!is_path_) random_.shuffle(edges_);
        label();
        return std::move(edges_);
    }

  private:
    Wide capacity() const {
        const Wide pairs = Wide{active_} * (active_ - 1) / (is_one_way_ ? 2 : 1);
        const Wide distinct = pairs + (graph_.allows_loops ? active_ : 0);
        return graph_.allows_repeats && distinct > 0 ? kInfinity : distinct;
    }

    Edge any_edge() {
        const Int from = random_.below(active_);
        return {from, random_.below(active_)};
    }

    // In a nearly complete graph, drawing at random would seldom find an unused pair.
    void add_from_all_pairs() {
        std::vector<Edge> pairs;
        for (Int from = 0; from < active_; ++from) {
            for (Int to = is_one_way_ ? from : 0; to < active_; ++to) pairs.emplace_back(from, to);
        }
        random_.shuffle(pairs);
        for (const Edge& pair : pairs) {
            if (std::ssize(edges_) < count_) add(pair);
        }
    }

    Edge extra_edge() {
        Edge edge = any_edge();
        if (is_path_ && graph_.has_queries) {
            // Queries go to the far ends of the chain, where they cost the most.
            return {random_.percent(50) ? 0 : active_ - 1, edge.second};
        }
        if (is_path_ || shape_ == Shape::kDeep) {
            // No shortcuts: the graph stays as long as it is.
            const Int jump =
                is_path_ && graph_.allows_repeats ? 1 : 1 + random_.below(2 + 2 * count_ / active_);
            return {edge.first, edge.first + jump < active_ ? edge.first + jump : active_ - 1};
        }
        if (!edges_.empty() && random_.percent(repeat_chance_)) {
            edge = edges_[random_.below(std::ssize(edges_))];
            return random_.percent(30) ? Edge{edge.second, edge.first} : edge;
        }
        if (shape_ == Shape::kStar) edge.first = 0;
        if (shape_ == Shape::kIslands) {
            edge.second = std::max<Int>(
                0, edge.second - (edge.second - edge.first + active_ * islands_) % islands_);
        }
        return edge;
    }

    bool add(Edge edge) {
        if (is_one_way_ && edge.first > edge.second) std::swap(edge.first, edge.second);
        if (edge.first == edge.second && !graph_.allows_loops) return false;
        if (!graph_.allows_repeats && !used_.insert(edge.first * active_ + edge.second).second)
            return false;
        edges_.push_back(edge);
        return true;
    }

    void label() {
        const bool keeps_numbers =
            is_path_ || shape_ == Shape::kStar || shape_ == Shape::kBinary || random_.percent(20);
        NumberStyle style{.order = keeps_numbers ? Order::kAscending : Order::kRandom};
        if (keeps_numbers)
            style.window = shape_ == Shape::kPathBack ? Window::kHighest : Window::kLowest;
        const std::vector<Int> labels =
            NumberList(style, vertices_, active_, true, random_).distinct(vertices_, 0, random_);
        // Turning single edges could close a cycle, or repeat a one-way edge.
        const bool can_turn = !graph_.is_acyclic && (graph_.allows_repeats || graph_.is_simple);
        const int turn_chance = can_turn && !is_path_ ? random_.one_of({0, 20, 50}) : 0;
        for (auto& [from, to] : edges_) {
            from = labels[from];
            to = labels[to];
            const bool turns = graph_.direction != 0
                                   ? (from > to) == (graph_.direction > 0)
                                   : shape_ == Shape::kPathBack || random_.percent(turn_chance);
            if (turns) std::swap(from, to);
        }
    }

    const Graph& graph_;
    Shape shape_;
    Interval vertices_;
    Int count_;
    Random& random_;
    bool is_path_;
    bool is_one_way_;
    Int islands_;
    int repeat_chance_;
    Int active_ = 0;
    std::vector<Edge> edges_;
    std::unordered_set<std::uint64_t> used_;
};

}  // namespace

Shape any_shape(Random& random) {
    using S = Shape;
    return random.one_of({S::kFormless, S::kFormless, S::kFormless, S::kRandom, S::kRandom,
                          S::kRandom, S::kRandom, S::kRandom, S::kPath, S::kPathBack, S::kPathDown,
                          S::kStar, S::kBinary, S::kDeep, S::kDeep, S::kIslands});
}

Int parent_in(Shape shape, Int vertex, Random& random) {
    if (is_path(shape)) return vertex - 1;
    if (shape == Shape::kStar) return 0;
    if (shape == Shape::kBinary) return (vertex - 1) / 2;
    if (shape == Shape::kDeep) return vertex - 1 - random.below(std::min<Int>(vertex, 3));
    return random.below(vertex);
}

std::vector<Edge> make_edges(const Graph& graph, Shape shape, Interval vertices, Int count,
                             Random& random) {
    return EdgeBuilder(graph, shape, vertices, count, random).build();
}

}  // namespace judge::spec
