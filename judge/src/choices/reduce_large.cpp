// A fault that needs a large input, such as an overflow or an array that is too small, depends on
// how much there is and not on where anything stands. Each run is slow, so only a few are made.

#include <array>

#include "choices/reducer.h"

namespace judge::choices {

// Keeps the start of each list and string, and as little of it as still fails.
void Reducer::bisect_sizes() {
    int budget = 6;
    for (Int cell = 0; cell < current().size() && budget > 0 && is_large(); ++cell) {
        const int id = current().tags[cell];
        if (id < 0 || !sites_[id].is_size || sites_[id].has_fixed_length) continue;
        --budget;
        const bool is_text = sites_[id].is_text();
        const auto size = [&] {
            const Int value = current().values[cell];
            return is_text ? std::ssize(current().texts[value]) : value;
        };
        const auto fails_with = [&](Int kept) {
            Choices edited = current();
            if (!is_text)
                return cut_items(std::move(edited), {cell, kept, size() - kept}) == Outcome::kKept;
            edited.texts[edited.values[cell]].resize(kept);
            return attempt(edited, {.at = kept}) == Outcome::kKept;
        };
        auto passing = static_cast<Int>(std::max<Wide>(sites_[id].range.lo, 0)) - 1;
        while (passing + 1 < size() && !is_stopped()) {
            const Int middle = passing + (size() - passing) / 2;
            const Int before = size();
            if (!fails_with(middle) || size() >= before) passing = middle;
        }
    }
}

// Gives a list one value, or else values that count up or down. True if one of those still fails.
bool Reducer::flatten(int id) {
    const Site& site = sites_[id];
    const Cells cells = cells_where([&](int other) { return other == id; });
    const auto fails_with = [&](const std::function<void(Choices&, Int)>& set) {
        Choices edited = current();
        for (Int place = 0; place < std::ssize(cells); ++place) set(edited, place);
        if (edited.values == current().values && edited.texts == current().texts) return true;
        return attempt(edited, {}, true) == Outcome::kKept;
    };
    if (cells.empty()) return true;
    if (site.is_text()) {
        const char plainest =
            *std::min_element(site.letters.begin(), site.letters.end(),
                              [](char a, char b) { return plainness(a) < plainness(b); });
        const char first = current().texts[current().values[cells[0]]][0];
        return std::ranges::any_of(std::array{plainest, first}, [&](char letter) {
            return fails_with([&](Choices& edited, Int place) {
                std::string& text = edited.texts[edited.values[cells[place]]];
                text.assign(text.size(), letter);
            });
        });
    }
    const Wide plainest = site.range.clamp(0);
    const std::pair<Wide, int> runs[] = {
        {plainest, 0}, {site.range.hi, 0}, {site.range.lo, 0}, {current().values[cells[0]], 0},
        {plainest, 1}, {plainest + 1, 1},  {site.range.hi, -1}};
    return std::ranges::any_of(runs, [&](const std::pair<Wide, int>& run) {
        return fails_with([&](Choices& edited, Int place) {
            edited.values[cells[place]] =
                static_cast<Int>(site.range.clamp(run.first + run.second * place));
        });
    });
}

bool Reducer::reduce_as_a_whole() {
    bisect_sizes();
    bool is_plain = true;
    for (int id = 0; id < std::ssize(sites_) && is_large(); ++id) {
        const Site& site = sites_[id];
        if (site.is_text() || (site.is_number && site.is_listed && !site.is_size)) {
            is_plain &= flatten(id);
        }
    }
    bisect_sizes();
    if (!is_large() || !is_plain) return false;
    for (int id = 0; id < std::ssize(sites_); ++id) {
        if (!sites_[id].is_number || sites_[id].is_size) continue;
        const Cells cells = cells_where([&](int other) { return other == id; });
        const auto is_like_first = [&](Int cell) {
            return current().values[cell] == current().values[cells[0]];
        };
        if (!cells.empty() && std::ranges::all_of(cells, is_like_first)) lower(cells);
    }
    return true;
}

}  // namespace judge::choices
