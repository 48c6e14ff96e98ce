#include "spec/input/state.h"

namespace judge::spec {

State::State(const Model& model)
    : model_(model),
      values_(model.vars.size()),
      lists_(model.vars.size()),
      counts_(model.loops.size()),
      positions_(model.loops.size()),
      goals_(model.vars.size()),
      is_started_(model.vars.size()),
      memories_(model.constraints.size()) {
    for (std::size_t id = 0; id < lists_.size(); ++id)
        lists_[id].settled = lists_[id].lasting = model.vars[id].values.range;
}

void State::begin_loop(int loop, Int count) {
    counts_[loop] = count;
    for (const int id : model_.loops[loop].gathers) {
        lists_[id].gathered.resize(counts_.size());
        lists_[id].gathered[loop].clear();
    }
    for (const int id : model_.loops[loop].members) {
        List& list = lists_[id];
        list.previous.reset();
        if (model_.vars[id].loop == loop) settle(id);
        if (model_.vars[id].group != loop) continue;
        list.taken = 0;
        list.recorded.clear();
        list.texts.clear();
    }
    for (const int tally : model_.loops[loop].tallies) {
        values_[tally] = 0;
        is_started_[tally] = false;
        goals_[tally] = goal(tally);
    }
    for (const Constraint* constraint : model_.loops[loop].starts)
        memories_[constraint->slot].reset();
}

std::optional<Fault> State::end_loop(int loop) {
    for (const int tally : model_.loops[loop].tallies) {
        if (const auto broken = broken_rule(tally)) return broken;
    }
    for (const Constraint* constraint : model_.loops[loop].completes) {
        if (!constraint->holds(*this)) return Fault{constraint->origin};
    }
    return std::nullopt;
}

void State::set_text(int var, std::string_view text) {
    values_[var] = text.size();
    lists_[var].text = text;
}

std::span<const Int> State::elements_of(const Rule& rule) const {
    const std::span<const Int> all = lists_[rule.each].gathered[rule.each_in];
    if (rule.position == kNone) return all;
    const Wide place = evaluate(rule.position) - 1;
    return place < 0 || place >= std::ssize(all) ? all.first(0)
                                                 : all.subspan(static_cast<Int>(place), 1);
}

bool State::applies(const Rule& rule) const {
    return rule.when == kNone || (evaluate(rule.when) == 0) != rule.unless;
}

bool State::holds(const Rule& rule) const {
    const Wide excess = evaluate(rule.excess);
    return rule.form == Rule::Form::kUnequal ? excess != 0 : excess <= 0;
}

void State::load_partners(const Var& var) {
    for (const int partner : var.uses.partners) {
        const std::vector<Int>& recorded = lists_[partner].recorded;
        const Int place = lists_[&var - model_.vars.data()].taken;
        if (place < std::ssize(recorded)) values_[partner] = recorded[place];
    }
}

std::optional<Fault> State::broken_rule(int var) {
    load_partners(model_.vars[var]);
    const bool is_inside = settled(var).holds(values_[var]);
    for (const Rule& rule : model_.vars[var].values.rules) {
        if ((rule.is_settled && is_inside) || rule.is_derived || !applies(rule)) continue;
        if (rule.each == kNone) {
            if (!holds(rule)) return Fault{rule.origin, var};
            continue;
        }
        for (const Int element : elements_of(rule)) {
            values_[rule.each] = element;
            if (!holds(rule)) return Fault{rule.origin, var};
        }
    }
    return std::nullopt;
}

Wide State::addend(const Tally& tally) const {
    if (tally.kind != Tally::Kind::kMatches) return evaluate(tally.term);
    if (!model_.vars[tally.source].is_text()) return values_[tally.source] == tally.match ? 1 : 0;
    const std::string_view text = lists_[tally.source].text;
    return std::count(text.begin(), text.end(), static_cast<char>(tally.match));
}

std::optional<Fault> State::fault(int id) {
    if (const auto broken = broken_rule(id)) return broken;
    const Var& var = model_.vars[id];
    for (const Constraint* constraint : var.uses.constraints) {
        if (!constraint->allows(*this, id)) return Fault{constraint->origin, id};
    }
    for (const int tally : var.uses.tallies) {
        if (model_.vars[tally].tally.group != kNone) continue;
        values_[tally] = addend(model_.vars[tally].tally);
        if (const auto broken = broken_rule(tally)) return broken;
    }
    for (const Constraint* constraint : var.uses.completes) {
        if (!constraint->holds(*this)) return Fault{constraint->origin, id};
    }
    return std::nullopt;
}

void State::commit(int id) {
    const Var& var = model_.vars[id];
    List& list = lists_[id];
    for (const Constraint* constraint : var.uses.constraints) constraint->commit(*this, id);
    ++list.taken;
    list.previous = static_cast<Int>(values_[id]);
    for (const int loop : var.uses.gathered_in) list.gathered[loop].push_back(*list.previous);
    if (var.uses.is_recorded) list.recorded.push_back(*list.previous);
    if (var.uses.is_recorded && var.is_text()) list.texts.emplace_back(list.text);
    for (const int index : var.uses.tallies) {
        const Tally& tally = model_.vars[index].tally;
        if (tally.source != id || tally.group == kNone) continue;
        const Wide term = addend(tally);
        Wide& total = values_[index];
        if (tally.kind <= Tally::Kind::kMatches) {
            total = Interval{}.clamp(total + term);
        } else if (!is_started_[index] || (tally.kind == Tally::Kind::kMin) == (term < total)) {
            total = term;
        }
        is_started_[index] = true;
    }
}

}  // namespace judge::spec
