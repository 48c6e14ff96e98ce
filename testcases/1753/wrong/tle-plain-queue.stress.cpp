// A plain queue in place of the heap: a vertex is visited again whenever its distance improves.
#include <iostream>
#include <limits>
#include <queue>
#include <utility>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);

    int n = 0, m = 0, source = 0;
    std::cin >> n >> m >> source;
    std::vector<std::vector<std::pair<int, int>>> graph(n + 1);
    for (int i = 0; i < m; ++i) {
        int from = 0, to = 0, weight = 0;
        std::cin >> from >> to >> weight;
        graph[from].emplace_back(to, weight);
    }

    constexpr int kUnreachable = std::numeric_limits<int>::max();
    std::vector<int> best(n + 1, kUnreachable);
    std::queue<int> waiting;
    best[source] = 0;
    for (waiting.push(source); !waiting.empty(); waiting.pop()) {
        const int v = waiting.front();
        for (const auto& [to, weight] : graph[v]) {
            if (best[v] + weight < best[to]) {
                best[to] = best[v] + weight;
                waiting.push(to);
            }
        }
    }

    for (int v = 1; v <= n; ++v) {
        if (best[v] == kUnreachable) {
            std::cout << "INF\n";
        } else {
            std::cout << best[v] << '\n';
        }
    }
}
