#include "spec/generate/grid_draft.h"

namespace judge::spec {

std::vector<Int> palette_of(Planning& planning, int id) {
    constexpr int kMostValues = 16;
    const Var& var = planning.state.model().vars[id];
    if (var.is_text())
        return {var.role.spelling->letters.begin(), var.role.spelling->letters.end()};
    const Interval range = planning.state.lasting_bounds(id);
    const std::vector<Int>& allowed = var.values.allowed;
    const Interval ranks = allowed.empty() ? range : Interval{0, std::ssize(allowed) - 1};
    std::vector<Int> values;
    for (Int k = 0; k < std::min<Wide>(ranks.size(), kMostValues); ++k) {
        const bool is_drawn = k > 1 && ranks.size() > kMostValues;
        const auto rank = static_cast<Int>(is_drawn ? planning.random.in(ranks)
                                           : k == 0 ? ranks.hi
                                                    : ranks.lo + k - 1);
        values.push_back(allowed.empty() ? rank : allowed[rank]);
    }
    return sorted_set(std::move(values));
}

std::vector<Quota> quotas_over(const State& state, int var, int group) {
    std::vector<Quota> quotas;
    for (const int index : state.model().vars[var].uses.tallies) {
        const Tally& tally = state.model().vars[index].tally;
        if (tally.kind == Tally::Kind::kMatches && tally.group == group)
            quotas.push_back({tally.match, state.goal(index)});
    }
    return quotas;
}

GridDraft::GridDraft(Planning& planning, int var, std::vector<Int>& cells)
    : planning_(planning),
      var_(var),
      cells_(cells),
      palette_(palette_of(planning, var)),
      columns_(std::ssize(cells)) {
    const State& state = planning.state;
    const Var& grid = state.model().vars[var];
    const bool is_one_string = grid.is_text() && !grid.role.is_grid;
    if (!is_one_string) {
        rows_ = state.count(grid.group);
        columns_ = grid.is_text() ? std::ssize(cells) / rows_ : state.count(grid.loop);
    } else if (grid.loop != kNone) {
        first_row_ = state.position(grid.loop);
    }
    if (!is_whole() || palette_.empty()) return;
    quotas_ = quotas_over(state, var, is_one_string ? kNone : grid.group);
    for (const Quota& quota : quotas_) {
        if (!grid.is_text() && state.lasting_bounds(var).holds(quota.value))
            palette_.push_back(quota.value);
    }
    for (Int place = 0; place < std::ssize(cells); ++place) {
        if (!suits(place, cells[place])) set(place, palette_);
    }
    meet_quotas([](Int, Int) { return true; });
}

bool GridDraft::suits(Int place, Int value) const {
    const State& state = planning_.state;
    return std::ranges::all_of(
        state.model().vars[var_].uses.repairers,
        [&](const Constraint* each) { return each->suits(state, *this, place, value); });
}

bool GridDraft::set(Int place, const std::vector<Int>& values) {
    const Int count = std::ssize(values);
    for (Int at = planning_.random.below(count), left = count; left > 0; ++at, --left) {
        if (!suits(place, values[at % count])) continue;
        cells_[place] = values[at % count];
        return true;
    }
    return false;
}

void GridDraft::meet_quotas(const std::function<bool(Int, Int)>& may_change) {
    Random& random = planning_.random;
    spec::meet_quotas(
        cells_, quotas_, [&] { return palette_[random.below(std::ssize(palette_))]; }, random,
        [&](Int place, Int value) { return may_change(place, value) && suits(place, value); });
}

}  // namespace judge::spec
