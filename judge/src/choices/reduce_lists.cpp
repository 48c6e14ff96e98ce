#include <set>

#include "base/disjoint_sets.h"
#include "choices/reducer.h"

namespace judge::choices {

void Reducer::shorten_lists() {
    // Of thousands of sizes that would not go, only the first are worth the runs.
    int budget = 40;
    for (Int cell = 0; cell < current().size() && budget > 0 && !is_stopped(); ++cell) {
        const int id = current().tags[cell];
        if (id < 0 || !(sites_[id].is_size || sites_[id].is_domain)) continue;
        --budget;
        if (sites_[id].is_text()) {
            shorten_text(cell);
            continue;
        }
        const auto contract_all = [&](bool connected) {
            for (const EdgeList& graph : model_.edge_lists) {
                if (graph.vertex_count == id && !graph.has_queries &&
                    graph.is_connected == connected && (connected || best_.weight.first < 100)) {
                    contract_edges(graph, cell);
                }
            }
        };
        contract_all(true);
        if (sites_[id].is_size) shorten_list(cell);
        contract_all(false);
    }
    shorten_texts_together();
}

void Reducer::shorten_list(Int cell) {
    const int id = current().tags[cell];
    const Site& site = sites_[id];
    const int kinds = site.kinds_counted;
    const auto fewest = static_cast<Int>(std::max<Wide>(site.range.lo, 0));
    for (int kind = kNone; kind < kinds; ++kind) {
        sweep([&] { return std::max(current().values[cell], fewest); }, fewest, true,
              [&](Int at, Int length) {
                  const Outcome outcome =
                      cut_items(current(), {cell, at, length, kind, site.is_domain});
                  const bool has_second_way =
                      site.is_domain && outcome != Outcome::kKept && best_.weight.first < 100;
                  return has_second_way ? cut_items(current(), {cell, at, length, kind}) : outcome;
              });
    }
}

Reducer::Outcome Reducer::cut_items(Choices edited, const Cut& cut) {
    const int size = edited.tags[cut.cell];
    edited.values[cut.cell] -= cut.length;
    // What is left of a permutation keeps its order, and closes its gaps.
    for (int id = 0; id < std::ssize(sites_); ++id) {
        const Site& site = sites_[id];
        if (!site.is_permutation || site.counted_by != size) continue;
        const Cells cells = cells_where([&](int other) { return other == id; }, cut.cell);
        std::vector<Int> gone;
        for (Int i = cut.at; i < std::min<Int>(cut.at + cut.length, std::ssize(cells)); ++i)
            gone.push_back(edited.values[cells[i]]);
        gone = sorted_set(std::move(gone));
        for (const Int cell : cells) edited.values[cell] -= rank_in(gone, edited.values[cell]);
    }
    return attempt(edited, cut);
}

void Reducer::contract_edges(const EdgeList& graph, Int cell) {
    const auto count = [&] {
        return std::ssize(cells_where([&](int site) { return site == graph.from; }, cell));
    };
    Int edges = count();
    sweep([&] { return edges; }, graph.fewest, true,
          [&](Int at, Int length) {
              const Outcome outcome = contract(graph, cell, at, length);
              if (outcome == Outcome::kKept) edges = count();
              return outcome;
          });
}

// Removes edges by making their ends one vertex, which keeps a tree a tree.
Reducer::Outcome Reducer::contract(const EdgeList& graph, Int cell, Int at, Int length) {
    const int vertices = current().tags[cell];
    const Cells starts = cells_where([&](int site) { return site == graph.from; }, cell);
    const Cells mentions = cells_where(
        [&](int id) {
            const Site& site = sites_[id];
            return id == graph.from || id == graph.to || (site.domain == vertices && !site.is_size);
        },
        cell);
    const Cells ends = cells_where([&](int site) { return site == graph.to; }, cell);
    // A validator may read one of the two in other places as well.
    if (at + length > std::ssize(starts) || ends.size() != starts.size()) return Outcome::kUnfit;
    Choices edited = current();
    std::vector<Int> labels;
    for (const Int mention : mentions) labels.push_back(edited.values[mention]);
    labels = sorted_set(std::move(labels));
    DisjointSets sets(std::ssize(labels));
    for (Int edge = at; edge < at + length; ++edge) {
        const Int from = rank_in(labels, edited.values[starts[edge]]);
        if (sets.join(from, rank_in(labels, edited.values[ends[edge]]))) --edited.values[cell];
    }
    std::vector<Int> renamed(labels.size());
    for (Int rank = 0, merged = 0; rank < std::ssize(labels); ++rank) {
        const bool stays = sets.find(rank) == rank;
        renamed[rank] = stays ? labels[rank] - merged : renamed[sets.find(rank)];
        if (!stays) ++merged;
    }
    for (const Int mention : mentions)
        edited.values[mention] = renamed[rank_in(labels, edited.values[mention])];

    Cut cut{.cell = cell, .at = at, .length = length, .masked_list = graph.list};
    std::set<std::pair<Int, Int>> seen;
    for (Int edge = 0; edge < std::ssize(starts); ++edge) {
        Int& from = edited.values[starts[edge]];
        Int& to = edited.values[ends[edge]];
        if (graph.direction != 0 && (from > to) == (graph.direction > 0)) std::swap(from, to);
        const auto pair = graph.is_simple && from > to ? std::pair(to, from) : std::pair(from, to);
        cut.mask.push_back((edge >= at && edge < at + length) ||
                           (from == to && !graph.allows_loops) ||
                           (!graph.allows_repeats && !seen.insert(pair).second));
    }
    const Int count_cell = last_cell_of(sites_[graph.from].counted_by, starts[0]);
    if (count_cell != kNone && count_cell != cell) {
        edited.values[count_cell] -= std::count(cut.mask.begin(), cut.mask.end(), true);
    }
    return attempt(edited, cut);
}

// Two elements become their sum.
void Reducer::merge_neighbours(int site) {
    const int size = sites_[site].counted_by;
    const auto own_cells = [&] { return cells_where([&](int other) { return other == site; }); };
    for (Int i = std::ssize(own_cells()) - 1; i > 0 && i < 16 && size != kNone; --i) {
        const Cells cells = own_cells();
        if (i >= std::ssize(cells)) continue;
        const Int size_cell = last_cell_of(size, cells[i]);
        if (size_cell == kNone || size_cell > cells[i - 1]) continue;
        Choices edited = current();
        const Wide sum = Wide{edited.values[cells[i - 1]]} + edited.values[cells[i]];
        edited.values[cells[i - 1]] = static_cast<Int>(sites_[site].range.clamp(sum));
        cut_items(std::move(edited), {size_cell, i - rank_in(cells, size_cell), 1});
    }
}

// Larger values may fail in fewer numbers, as an overflow does.
void Reducer::raise_and_shorten(int site, Wide extreme) {
    const Cells cells = cells_where([&](int other) { return other == site; });
    if (cells.size() < 2) return;
    Candidate before = best_;
    Choices edited = current();
    for (const Int cell : cells) edited.values[cell] = static_cast<Int>(extreme);
    if (attempt(edited, {}, true) != Outcome::kKept) return;
    shorten_lists();
    if (best_.weight.first >= before.weight.first) best_ = std::move(before);
}

}  // namespace judge::choices
