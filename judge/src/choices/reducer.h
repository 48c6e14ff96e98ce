#pragma once

#include <functional>
#include <unordered_map>

#include "choices/reduce.h"

namespace judge::choices {

// Edits the choices of a failing input in ever finer ways, and keeps each edit that still fails.
class Reducer {
  public:
    Reducer(const InputModel& model, const std::function<bool(std::string_view)>& still_fails,
            const std::function<bool()>& should_stop)
        : model_(model),
          sites_(model.sites),
          has_only_scalars_(
              std::none_of(sites_.begin(), sites_.end(),
                           [](const Site& site) { return site.is_listed || site.is_text(); })),
          still_fails_(still_fails),
          should_stop_(should_stop) {}

    std::string reduce(std::string_view input);

  private:
    // Only kMissed has cost the caller a run.
    enum class Outcome { kKept, kMissed, kUnfit };
    using Cells = std::vector<Int>;

    struct Candidate {
        std::string text;
        Choices choices;
        std::pair<Int, Wide> weight;  // its cells, then the size of its values
    };

    // reducer.cpp
    std::optional<Candidate> read(std::string text) const;
    Outcome attempt(const Choices& edited, const Cut& cut = {}, bool may_grow = false);
    bool is_stopped();
    bool is_large() const { return best_.weight.first > 500; }
    // Calls `remove(at, length)` on ever shorter stretches of a list of `count()` items, of which
    // `fewest` must stay. With `shifts` off, the items stay and are only made plain.
    void sweep(const std::function<Int()>& count, Int fewest, bool shifts,
               const std::function<Outcome(Int, Int)>& remove);
    Cells cells_where(const std::function<bool(int)>& wanted, Int owner = kNone) const;
    Int last_cell_of(int site, Int before) const;
    const Choices& current() const { return best_.choices; }

    // reduce_large.cpp
    // True if nothing finer is worth trying: the input stays large, and its lists are plain.
    bool reduce_as_a_whole();
    void bisect_sizes();
    bool flatten(int site);

    // reduce_lists.cpp
    void shorten_lists();
    void shorten_list(Int cell);
    Outcome cut_items(Choices edited, const Cut& cut);
    void contract_edges(const EdgeList& graph, Int cell);
    Outcome contract(const EdgeList& graph, Int cell, Int at, Int length);
    void merge_neighbours(int site);
    void raise_and_shorten(int site, Wide extreme);

    // reduce_values.cpp
    void lower_values();
    void lower_together(const std::function<bool(int)>& wanted);
    void lower(const Cells& cells);
    bool change(const Cells& cells, const std::function<Wide(Int)>& to);
    void shorten_text(Int cell);
    void shorten_texts_together();
    void simplify_letters();

    const InputModel& model_;
    const std::vector<Site>& sites_;
    const bool has_only_scalars_;
    const std::function<bool(std::string_view)>& still_fails_;
    const std::function<bool()>& should_stop_;
    Candidate best_;
    std::unordered_map<std::uint64_t, bool> verdicts_;  // by the hash of the input
    bool is_stopped_ = false;
};

// The order in which a shrunk string prefers its letters.
int plainness(char letter);

}  // namespace judge::choices
