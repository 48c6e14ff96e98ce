#include "spec/generate/generator.h"

#include <bit>

namespace judge::spec {
namespace {

constexpr std::size_t kRecentValues = 32;

NumberStyle style_of_case(const Model& model, const CaseProfile& profile, Int size,
                          Random& random) {
    NumberStyle style{profile.window, profile.order};
    if (style.window == Window::kAny) style.window = any_window(random);
    if (style.order == Order::kAny) style.order = any_order(random);
    style.reach = random.one_of<Int>({1, 2, 2, 3, 3, 4, 5, 6, 9, 9, 20, 100});
    if (size > 20 && random.percent(40)) style.reach = std::min<Int>(size, 1000);
    if (profile.window == Window::kTiny) style.reach = 2;
    style.step_seed = random.next();
    const bool has_keys = std::any_of(model.vars.begin(), model.vars.end(),
                                      [](const Var& var) { return !var.values.keys.empty(); });
    style.steps = style.reach + 2 + (has_keys ? std::min(size, model.most_cells) : 0);
    return style;
}

}  // namespace

Generator::Generator(const Model& model, const Recipe& recipe)
    : Writer(model),
      profile_(profile_of(recipe.profile)),
      size_(recipe.size),
      random_(mixed(recipe.seed, recipe.profile)),
      style_(style_of_case(model, profile_, size_, random_)),
      planning_{state_, profile_, random_, profile_.shape},
      sizes_(state_, profile_.sizes, size_, random_),
      letterer_(profile_.lettering, profile_.window, random_),
      sources_(model.vars.size()) {
    planning_.cells.resize(model.vars.size());
    planning_.strings.resize(model.vars.size());
    if (recipe.profile == kCornerProfile) corner_ = recipe.seed;
}

bool Generator::enter_loop(const Node& node) {
    const Loop& loop = model_.loops[node.id];
    for (const int id : loop.members) {
        const Var& var = model_.vars[id];
        const bool is_by_row = var.values.direction != 0 || var.values.is_permutation;
        if (node.id == (is_by_row ? var.loop : var.group)) sources_[id].is_ready = false;
        if (node.id != var.group) continue;
        planning_.cells[id].clear();
        planning_.strings[id].clear();
    }
    for (const Constraint* constraint : loop.starts) constraint->plan(planning_);
    if (node.children[0].kind == Node::Kind::kChoice) {
        const bool is_free = profile_.order == Order::kAny;
        weights_.clear();
        if (is_path(planning_.shape) || style_.order == Order::kAscending) return true;
        for (std::size_t i = 0; i < node.children[0].children.size(); ++i) {
            weights_.push_back(is_free ? random_.one_of({1, 2, 2, 4}) : 1);
        }
    }
    return true;
}

// Where a kind of line must come an exact number of times, spreads it evenly over the rest.
Alternatives Generator::due_alternatives(const Node& choice, Alternatives open) {
    for (int index = 0; index < std::ssize(model_.vars); ++index) {
        const Tally& tally = model_.vars[index].tally;
        if (tally.group == kNone || model_.vars[tally.source].choice != choice.id ||
            tally.kind != Tally::Kind::kSum || !model_.exprs.is_number(tally.term)) {
            continue;
        }
        const Interval goal = state_.goal(index);
        const Alternatives counted = model_.vars[tally.source].alternatives;
        if (goal.size() != 1 || (open & counted) == 0 || (open & ~counted) == 0) continue;
        const Interval left{
            0, std::min<Wide>(state_.remaining(tally.source, tally.group).hi, kMaxInt)};
        return open & (random_.in(left) < goal.lo - state_.value(index) ? counted : ~counted);
    }
    return open;
}

int Generator::choose_alternative(const Node& choice, Alternatives open) {
    const int kinds = static_cast<int>(choice.children.size());
    const auto is_open = [&](int kind) { return (open >> kind & 1) != 0; };
    const auto member = std::find_if(model_.vars.begin(), model_.vars.end(),
                                     [&](const Var& var) { return var.choice == choice.id; });
    if (weights_.empty() && tries() == 0 && member != model_.vars.end() && member->loop != kNone &&
        model_.loops[member->loop].kind == Loop::Kind::kLines) {
        const auto phase =
            static_cast<int>(state_.position(member->loop) * kinds / state_.count(member->loop));
        return is_open(phase) ? phase : std::countr_zero(open);
    }
    open = due_alternatives(choice, open);
    int chosen = 0;
    Int total = 0;
    for (int kind = 0; kind < kinds; ++kind) {
        if (!is_open(kind)) continue;
        const Int weight = kind < std::ssize(weights_) ? weights_[kind] : 1;
        total += weight;
        if (random_.below(total) < weight) chosen = kind;
    }
    return chosen;
}

bool Generator::may_retry() {
    constexpr Int kCostlyLength = 1000;
    Int limit = last_length_ > kCostlyLength ? 2 : 30;
    // The last free value of a pool takes about as many tries as the pool has values.
    if (last_var_ == kNone) return tries() < limit;
    for (const Constraint* constraint : model_.vars[last_var_].uses.constraints)
        limit += 10 * constraint->excluded(state_);
    return tries() < limit;
}

// With no list in the spec, every number may be a size.
Int Generator::wish_of_lone_scalar(Interval range) {
    if (corner_) {
        const Wide corners[] = {range.hi, range.lo, range.hi - 1, range.lo + 1};
        const Wide corner = corners[std::exchange(*corner_, *corner_ / 4) % 4];
        return static_cast<Int>(range.clamp(corner));
    }
    if (size_ != kFullSize)
        range = range & Interval{range.clamp(0) - size_, range.clamp(0) + size_};
    NumberStyle style = style_;
    style.window = profile_.scalars;
    if (style.window == Window::kAny) {
        style.window = random_.one_of(
            {Window::kFull, Window::kFull, Window::kEdges, Window::kEdges, style_.window});
    }
    return draw_number(style, range, random_);
}

// In a spec with lists, each name that is not a size has one bit of the corner.
bool Generator::is_high_corner(int id) const {
    const auto place = std::count_if(model_.vars.begin(), model_.vars.begin() + id,
                                     [](const Var& var) { return var.is_value(); });
    return (*corner_ >> place % 64 & 1) != 0;
}

Int Generator::wish_of_scalar(int id, Interval range) {
    const Var& var = model_.vars[id];
    NumberStyle style = style_;
    if (profile_.scalars != Window::kAny) {
        style.window = profile_.scalars;
    } else if (var.role.domain != kNone) {
        style.window = Window::kFull;
    } else if (!recent_.empty() && random_.percent(20)) {
        return recent_[random_.below(std::ssize(recent_))];
    } else {
        if (random_.percent(35)) style.window = any_window(random_);
        // A target or a capacity matters when it is about the sum of a few elements.
        style.reach *= random_.one_of<Int>({1, 2, 1 + std::min<Int>(size_, 1000)});
    }
    return value_of(var, draw_number(style, ranks_of(var, range), random_));
}

Int Generator::wish_of_element(int id, Interval range) {
    const Var& var = model_.vars[id];
    Source& source = sources_[id];
    const Int position = var.role.is_grid ? state_.taken(id) : state_.position(var.loop);
    if (!source.plan.empty() && !source.is_queue)
        return source.plan[position % std::ssize(source.plan)];
    if (source.grid)
        return source.grid->at(state_.position(var.group), state_.position(var.loop), random_);
    if (source.echo_chance > 0 && !recent_.empty() && random_.percent(source.echo_chance)) {
        return recent_[random_.below(std::ssize(recent_))];
    }
    range.hi = range.clamp(source.ceiling);
    return value_of(var, source.numbers.at(position, ranks_of(var, range), random_));
}

bool Generator::pour(int id, Int position, std::span<Int> values) {
    const Var& var = model_.vars[id];
    const Interval range = state_.settled(id);
    if (var.role.is_grid || var.role.graph != kNone || !planning_.cells[id].empty() ||
        range.empty())
        return false;
    Source& source = sources_[id];
    if (!source.is_ready) prepare_numbers(id);
    if (style_.order == Order::kOddEnd && position + std::ssize(values) == state_.count(var.loop))
        return false;
    for (Int& value : values)
        value = static_cast<Int>(range.clamp(source.numbers.at(position++, range, random_)));
    return true;
}

// Mistakes with clocks and calendars show on either side of a carry.
Int Generator::wish_of_moment(const Var& var, Int wish, Interval range) {
    if (corner_ || profile_.window != Window::kAny || var.values.direction != 0 ||
        !random_.percent(30))
        return wish;
    const Int turn =
        var.form.calendar.turn_near(static_cast<Int>(range.clamp(wish)), random_.below(3600));
    const Int moment = turn - random_.below(2);
    return range.holds(moment) ? moment : wish;
}

// Looks ever farther from the wish.
Int Generator::wish_of_retry(Int wish, Interval range, Int misses) {
    const Wide reach = Wide{2} << std::min<Int>(misses < 8 ? misses : 4 * misses - 24, 64);
    return random_.in(range & Interval{range.clamp(wish) - reach, range.clamp(wish) + reach});
}

bool Generator::choose_from_queue(int id, Interval range) {
    Source& source = sources_[id];
    const auto stands = [&](Int value) { return range.holds(value) && state_.admits(id, value); };
    const auto next = source.plan.begin() + source.next;
    const Var& var = model_.vars[id];
    for (const State::Pin& pin : state_.pins(id)) {
        if (pin.position != state_.position(var.loop)) continue;
        // The values that do not suit this one element are kept for the others.
        const auto found = var.values.direction != 0
                               ? source.plan.end()
                               : std::find_if(next, source.plan.end(), stands);
        if (found == source.plan.end()) return false;
        std::swap(*next, *found);
        break;
    }
    while (source.next < std::ssize(source.plan)) {
        if (stands(source.plan[source.next++])) return true;
    }
    return false;
}

bool Generator::choose_number(int id, Interval allowed) {
    const Var& var = model_.vars[last_var_ = id];
    const Interval range = var.role.raises_size ? sizes_.affordable(id, allowed) : allowed;
    const bool is_planned = !planning_.cells[id].empty();
    const bool is_scalar =
        var.loop == kNone || (model_.loops[var.loop].kind == Loop::Kind::kBlock &&
                              var.values.direction == 0 && var.values.keys.empty());
    Int wish = 0;
    if (model_.has_only_scalars) {
        wish = value_of(var, wish_of_lone_scalar(ranks_of(var, range)));
    } else if (var.role.is_size || var.role.is_domain) {
        wish = sizes_.wish(id, range);
    } else if (corner_) {
        wish = static_cast<Int>(is_high_corner(id) ? range.hi : range.lo);
    } else if (is_scalar && !is_planned) {
        wish = wish_of_scalar(id, range);
    } else {
        if (!sources_[id].is_ready) prepare_numbers(id);
        const bool is_odd_end = style_.order == Order::kOddEnd && var.is_amounts() && !is_planned &&
                                state_.position(var.loop) + 1 == state_.count(var.loop);
        if (sources_[id].is_queue && !is_odd_end && choose_from_queue(id, range)) return true;
        wish = wish_of_element(id, range);
        if (is_odd_end) wish += wish < range.hi ? 1 : wish > range.lo ? -1 : 0;
    }
    if (var.form.kind == TextForm::Kind::kMoment) wish = wish_of_moment(var, wish, range);
    for (const Constraint* constraint : var.uses.constraints) {
        if (!corner_) wish = constraint->adjust(planning_, id, wish, range);
    }
    if (!state_.set_near(id, tries() == 0 ? wish : wish_of_retry(wish, allowed, tries()), allowed))
        return false;
    if (profile_.window == Window::kAny && !var.role.is_size && var.role.domain == kNone) {
        if (recent_.size() < kRecentValues) recent_.emplace_back();
        const bool is_full = recent_.size() == kRecentValues;
        recent_[is_full ? random_.below(kRecentValues) : std::ssize(recent_) - 1] =
            static_cast<Int>(state_.value(id));
    }
    return true;
}

}  // namespace judge::spec
