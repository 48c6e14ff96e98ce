#include "base/disjoint_sets.h"
#include "spec/generate/generator.h"
#include "spec/generate/grid_draft.h"

namespace judge::spec {

Interval Generator::ranks_of(const Var& var, Interval range) {
    if (var.values.allowed.empty()) return range;
    const Interval all{0, std::ssize(var.values.allowed) - 1};
    const Interval ranks{
        rank_in(var.values.allowed, static_cast<Int>(range.lo)),
        std::upper_bound(var.values.allowed.begin(), var.values.allowed.end(), range.hi) -
            var.values.allowed.begin() - 1};
    return ranks.empty() ? all : ranks;
}

Int Generator::value_of(const Var& var, Int rank) {
    return var.values.allowed.empty() ? rank : var.values.allowed[rank];
}

Int Generator::cells_of(const Var& var) const {
    const bool is_by_row =
        !var.role.is_grid || var.values.direction != 0 || var.values.is_permutation;
    return state_.count(var.loop) * (is_by_row ? 1 : state_.count(var.group));
}

void Generator::mend(int id, std::vector<Int>& cells, int group,
                     const std::function<Int()>& any_value) {
    meet_quotas(cells, quotas_over(state_, id, group), any_value, random_);
    for (const Constraint* constraint : model_.vars[id].uses.repairers)
        constraint->repair(planning_, id, cells);
}

NumberStyle Generator::style_of_list(int id) {
    const Var& var = model_.vars[id];
    const Loop& loop = model_.loops[var.loop];
    const bool is_free = profile_.window == Window::kAny;
    NumberStyle style = style_;
    if (is_free && random_.percent(25)) style.window = any_window(random_);
    if (is_free && random_.percent(40)) style.order = any_order(random_);

    // Positions and kinds of query should vary, whatever the values do.
    const bool shares_line = loop.kind == Loop::Kind::kLines && loop.members.size() > 1;
    const bool is_selector = shares_line && id == loop.members[0] && var.values.range.size() <= 5;
    const bool is_plain = profile_.window == Window::kFull || profile_.window == Window::kLowest;
    if ((is_selector || (shares_line && var.role.domain != kNone && !is_plain)) &&
        (!is_free || random_.percent(80))) {
        style.window = Window::kFull;
        style.order = is_selector && is_path(planning_.shape) ? Order::kAscending : Order::kRandom;
    }
    if (is_free && var.values.range.size() <= 10 && random_.percent(50))
        style.window = Window::kFull;

    if (profile_.contrast != Contrast::kAlike && var.is_amounts()) {
        const auto place = std::count_if(model_.vars.begin(), model_.vars.begin() + id,
                                         [](const Var& other) { return other.is_amounts(); });
        const bool is_low = (place % 2 == 0) == (profile_.contrast == Contrast::kLowFirst);
        style.window = is_low ? Window::kNearLow : Window::kNearHigh;
        style.reach = static_cast<Int>(std::min<Wide>(var.values.range.size() / 100, 1000));
    }

    Spans spans = profile_.spans;
    if (spans == Spans::kAny)
        spans = style_.step_seed % 5 == 0 ? Spans::kShort : Spans::kLikeValues;
    if (spans == Spans::kLong && var.role.opens_range) style.window = Window::kNearLow;
    if (spans == Spans::kLong && var.role.closes_range) style.window = Window::kNearHigh;
    if (spans == Spans::kShort && var.role.closes_range)
        style = {Window::kNearLow, Order::kRandom, style.reach};
    if (var.values.direction != 0)
        style.order = var.values.direction > 0 ? Order::kAscending : Order::kDescending;
    return style;
}

void Generator::prepare_numbers(int id) {
    const Var& var = model_.vars[id];
    Source& source = sources_[id] = Source{.is_ready = true};
    const Interval own = state_.bounds(id);
    const bool is_fixed = var.uses.is_steady && !own.empty() &&
                          std::all_of(var.values.rules.begin(), var.values.rules.end(),
                                      [](const Rule& rule) { return rule.is_plain(); });
    Interval range = is_fixed ? own : var.values.range;
    if (!is_fixed && var.uses.is_steady && !state_.lasting_bounds(id).empty())
        range = state_.lasting_bounds(id);
    const Int count = cells_of(var);
    const NumberStyle style = style_of_list(id);
    for (const int index : var.uses.tallies) {
        const Tally& tally = model_.vars[index].tally;
        if (tally.kind != Tally::Kind::kSum || model_.exprs[tally.term].op != Op::kVar ||
            style.order == Order::kSpike)
            continue;
        const Wide average = (state_.goal(index).hi - state_.value(index)) /
                             (state_.remaining(id, tally.group).hi + 1);
        const bool is_level = style.window == Window::kHighest ||
                              style.window == Window::kNearHigh || var.values.direction != 0 ||
                              !var.values.keys.empty();
        source.ceiling = std::min(source.ceiling, is_level ? average : 2 * average - range.lo);
    }
    range.hi = range.clamp(std::max<Wide>(
        source.ceiling,
        var.values.keys.empty() && !var.values.is_strict ? range.lo : range.lo + count));
    NumberStyle drawn = style;
    if (var.values.direction != 0 && !var.values.is_strict)
        drawn.order = Order::kRandom;  // and sorted later
    source.numbers = NumberList(drawn, ranks_of(var, range), count, is_fixed, random_);
    if (profile_.window == Window::kAny && style.order == Order::kRandom &&
        var.role.domain == kNone) {
        source.echo_chance = random_.one_of({0, 0, 0, 20, 50});
    }

    const Picture picture =
        profile_.picture == Picture::kAny ? any_picture(random_) : profile_.picture;
    const Interval ranks = ranks_of(var, range);
    const bool has_few = ranks.size() <= 10;
    const bool draws = has_few || profile_.picture != Picture::kAny || random_.percent(20);
    if (var.role.is_grid && picture != Picture::kBlank && draws && var.values.direction == 0 &&
        var.values.keys.empty()) {
        std::vector<Int> values;
        for (Wide rank = ranks.lo; rank <= ranks.hi; rank += has_few ? 1 : ranks.size() - 1) {
            values.push_back(value_of(var, static_cast<Int>(rank)));
        }
        source.grid.emplace(picture, values, state_.count(var.group), state_.count(var.loop),
                            profile_.picture == Picture::kAny, random_);
    }
    plan_numbers(id, range);
}

void Generator::plan_numbers(int id, Interval range) {
    const Var& var = model_.vars[id];
    Source& source = sources_[id];
    const Interval ranks = ranks_of(var, range);
    const auto any_value = [&] { return value_of(var, random_.in(ranks)); };
    source.plan = planning_.cells[id];
    if (!source.plan.empty()) return mend(id, source.plan, var.group, any_value);
    if (var.values.is_chained) return;
    const Int count = cells_of(var);
    Int spares = 0;
    for (const Constraint* constraint : var.uses.constraints)
        spares += constraint->excluded(state_);
    for (const Rule& rule : var.values.rules) spares += rule.form == Rule::Form::kUnequal ? 1 : 0;
    // A few edge values are better nudged apart than spread evenly.
    const bool is_uneven = source.numbers.style().window >= Window::kScales && count < 10 &&
                           ranks.size() > 100 && !var.values.is_strict;
    if (var.is_distinct() && !is_uneven && ranks.size() >= count && var.uses.is_steady) {
        source.plan = source.numbers.distinct(ranks, spares, random_);
        source.is_queue = true;
        for (Int& cell : source.plan) cell = value_of(var, cell);
        return;
    }
    if (var.uses.repairers.empty() &&
        (quotas_over(state_, id, var.group).empty() || var.choice != kNone))
        return;
    const Int columns = state_.count(var.loop);
    for (Int cell = 0; cell < count; ++cell) {
        source.plan.push_back(source.grid ? source.grid->at(cell / columns, cell % columns, random_)
                                          : value_of(var, source.numbers.at(cell, ranks, random_)));
    }
    mend(id, source.plan, var.group, any_value);
}

void Generator::prepare_rows(int id, Int columns) {
    const Var& var = model_.vars[id];
    Source& source = sources_[id] = Source{.is_ready = true};
    const std::vector<Quota> quotas = quotas_over(state_, id, var.group);
    const std::string& all = var.role.spelling->letters;
    const auto any_letter = [&] { return all[random_.below(std::ssize(all))]; };
    source.plan = planning_.cells[id];
    if (!source.plan.empty()) return mend(id, source.plan, var.group, any_letter);
    const bool is_mended = !quotas.empty() || !var.uses.repairers.empty();
    Picture picture = profile_.picture == Picture::kAny ? any_picture(random_) : profile_.picture;
    if (picture == Picture::kBlank && is_mended) picture = Picture::kNoise;
    if (picture == Picture::kBlank || columns == 0) return;
    const std::string letters =
        all.size() <= 10 ? all
                         : letterer_.alphabet(*var.role.spelling).substr(0, 2 + random_.below(9));
    const Int rows = state_.count(var.loop);
    // Letters with a quota, such as a start and an exit, are neither floor nor wall.
    std::vector<Int> values(letters.begin(), letters.end());
    const auto is_rare = [&](Int value) {
        return std::any_of(quotas.begin(), quotas.end(), [&](const Quota& quota) {
            return quota.value == value && quota.count.hi < 3;
        });
    };
    if (!std::all_of(values.begin(), values.end(), is_rare)) std::erase_if(values, is_rare);
    source.grid.emplace(picture, values, rows, columns, profile_.picture == Picture::kAny, random_);
    if (!is_mended) return;
    for (Int cell = 0; cell < rows * columns; ++cell) {
        source.plan.push_back(source.grid->at(cell / columns, cell % columns, random_));
    }
    mend(id, source.plan, var.group, any_letter);
}

}  // namespace judge::spec
