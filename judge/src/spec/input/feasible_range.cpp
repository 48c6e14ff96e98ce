#include "spec/input/state.h"

namespace judge::spec {

std::vector<Interval> State::known_before(int var) const {
    std::vector<Interval> ranges = model_.ranges();
    for (int id = 0; id < std::ssize(ranges); ++id) {
        if (model_.reads_before(id, var)) ranges[id] = {values_[id], values_[id]};
    }
    return ranges;
}

Interval State::goal(int tally) const {
    const Var& var = model_.vars[tally];
    const int start =
        var.tally.group == kNone ? var.tally.source : model_.loops[var.tally.group].index;
    Interval range = var.values.range;
    for (const Rule& rule : var.values.rules) {
        if (rule.bound == kNone || !rule.is_plain()) continue;
        const int last = model_.last_var(rule.bound);
        if (last == kNone || model_.reads_before(last, start))
            range = allowed_by(rule, tally, range);
    }
    return range;
}

Interval State::allowed_by(const Rule& rule, int var, Interval range) const {
    if (rule.form == Rule::Form::kLower) return range & Interval{evaluate(rule.bound)};
    if (rule.form == Rule::Form::kUpper) return range & Interval{.hi = evaluate(rule.bound)};
    std::vector<Interval> ranges = known_before(var);
    ranges[var] = range;
    return model_.exprs.narrow(rule.excess, var, std::move(ranges), {.hi = 0});
}

void State::settle(int id) {
    const Var& var = model_.vars[id];
    List& list = lists_[id];
    list.settled = var.values.range;
    for (const Rule& rule : var.values.rules) {
        if (rule.is_settled) list.settled = allowed_by(rule, id, list.settled);
    }
    list.lasting = list.settled;
    list.pins.clear();
    for (const Rule& rule : var.values.rules) {
        if (rule.is_settled || rule.form == Rule::Form::kUnequal) continue;
        const std::vector<int>& used = model_.exprs[rule.excess].vars;
        const bool is_known = std::all_of(used.begin(), used.end(), [&](int other) {
            return other == id ||
                   model_.encloses(model_.vars[other].loop, model_.parent_of(var.loop));
        });
        if (!is_known || !var.is_number()) continue;
        if (rule.is_plain()) list.lasting = allowed_by(rule, id, list.lasting);
        if (rule.position == kNone || var.choice != kNone) continue;
        const Wide position = evaluate(rule.position) - 1;
        if (position < 0 || position >= counts_[var.loop]) continue;
        auto pin = std::find_if(list.pins.begin(), list.pins.end(),
                                [&](const Pin& old) { return old.position == position; });
        if (pin == list.pins.end())
            pin = list.pins.insert(pin, {static_cast<Int>(position), list.settled});
        pin->range = allowed_by(rule, id, pin->range);
    }
}

Interval State::bounds(int id) {
    const Var& var = model_.vars[id];
    load_partners(var);
    Interval range = settled(id);
    for (const Rule& rule : var.values.rules) {
        if (rule.is_settled || rule.form == Rule::Form::kUnequal || !applies(rule)) continue;
        if (rule.each == kNone) {
            range = allowed_by(rule, id, range);
            continue;
        }
        for (const Int element : elements_of(rule)) {
            values_[rule.each] = element;
            range = allowed_by(rule, id, range);
        }
    }
    return range;
}

Interval State::remaining(int var, int group) const {
    Interval later{0, 0};
    Interval per_item{model_.vars[var].alternatives == kEveryAlternative ? 1 : 0, 1};
    for (int loop = model_.vars[var].loop;; loop = model_.parent_of(loop)) {
        const Int items = counts_[loop] - positions_[loop] - 1;
        later = {later.lo + times(per_item.lo, items), later.hi + times(per_item.hi, items)};
        if (loop == group) return later;
        const Loop& inner = model_.loops[loop];
        per_item = per_item * (model_.is_known_before(inner.count, group)
                                   ? Interval{counts_[loop], counts_[loop]}
                                   : Interval{0, model_.vars[inner.index].values.range.hi});
    }
}

Interval State::leave_room_in_tally(int id, int index, Interval range) const {
    const Var& var = model_.vars[id];
    const Tally& tally = model_.vars[index].tally;
    if (tally.group == kNone ||
        model_.exprs.is_number(tally.term) != (tally.kind == Tally::Kind::kMatches)) {
        return range;
    }
    const Interval goal = goals_[index];
    const Wide total = values_[index];
    const Interval later = remaining(id, tally.group);
    if (tally.kind == Tally::Kind::kMatches) {
        if (var.is_text()) return range;
        if (total + later.hi < goal.lo) return range & Interval{tally.match, tally.match};
        return range;
    }
    const bool is_alone = model_.exprs[tally.term].op == Op::kVar;
    Interval term = goal;
    if (tally.kind == Tally::Kind::kSum) {
        const bool is_fixed = var.uses.is_steady && tally.group == var.group;
        const Interval each = !is_alone  ? model_.exprs.span(tally.term, model_.ranges())
                              : is_fixed ? lasting_bounds(id)
                                         : var.values.range;
        const Interval rest = later * each;
        term = {goal.lo - total - rest.hi, goal.hi - total - rest.lo};
    } else if (later.hi > 0 || (is_started_[index] && goal.holds(total))) {
        term = tally.kind == Tally::Kind::kMin ? Interval{goal.lo} : Interval{.hi = goal.hi};
    }
    if (is_alone) return range & term;
    std::vector<Interval> ranges = known_before(id);
    ranges[id] = range;
    return model_.exprs.narrow(tally.term, id, std::move(ranges), term);
}

Interval State::range(int id) {
    const Var& var = model_.vars[id];
    Interval range = bounds(id);
    for (const Constraint* constraint : var.uses.constraints)
        range = constraint->narrow(*this, id, range);
    for (const int tally : var.uses.tallies) range = leave_room_in_tally(id, tally, range);
    return range;
}

bool State::admits(int id, Int number) {
    values_[id] = number;
    const Var& var = model_.vars[id];
    if (var.uses.is_free) return true;
    for (const int index : var.uses.tallies) {
        const Tally& tally = model_.vars[index].tally;
        if (tally.kind == Tally::Kind::kMatches && tally.match == number &&
            values_[index] >= goals_[index].hi) {
            return false;
        }
    }
    // Without repeats, the value that a later element must take is not to be had.
    for (const Pin& pin : pins(id)) {
        if (pin.position > positions_[var.loop] && pin.range == Interval{number, number} &&
            var.is_distinct())
            return false;
    }
    return !fault(id);
}

bool State::set_near(int id, Int wish, Interval range) {
    const Var& var = model_.vars[id];
    const auto start = static_cast<Int>(range.clamp(wish));
    if (admits(id, start)) return true;
    const auto takes = [&](Wide number) {
        return range.holds(number) && admits(id, static_cast<Int>(number));
    };
    for (const Constraint* constraint : var.uses.constraints) {
        for (const int steps : {0, -1, 1, -2, 2, -3, 3}) {
            const auto number = constraint->near(*this, id, start, steps);
            if (number && takes(*number)) return true;
        }
    }
    for (const int steps : {-1, 1, -2, 2, -3, 3}) {
        if (takes(Wide{start} + steps)) return true;
    }
    // Under `(a + b) % 100 = 50` the next value is far. Each of its rules leads part of the way.
    Interval rest{start, range.hi};
    for (int round = 0; round < 2; ++round) {
        for (const Rule& rule : var.values.rules) {
            if (rule.form == Rule::Form::kOther && rule.is_plain())
                rest = allowed_by(rule, id, rest);
        }
    }
    return !rest.empty() && rest.lo != start && takes(rest.lo);
}

Alternatives State::open_alternatives(const Node& choice) const {
    Alternatives open = (Alternatives{1} << choice.children.size()) - 1;
    for (int index = 0; index < std::ssize(model_.vars); ++index) {
        const Tally& tally = model_.vars[index].tally;
        if (tally.group == kNone || tally.kind != Tally::Kind::kSum ||
            !model_.exprs.is_number(tally.term)) {
            continue;
        }
        const Var& source = model_.vars[tally.source];
        if (source.choice != choice.id || model_.loops[source.loop].kind == Loop::Kind::kArray)
            continue;
        if (values_[index] >= goals_[index].hi) open &= ~source.alternatives;
        if (values_[index] + remaining(tally.source, tally.group).hi < goals_[index].lo) {
            open &= source.alternatives;
        }
    }
    return open;
}

}  // namespace judge::spec
