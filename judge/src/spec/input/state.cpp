#include "spec/input/state.h"

#include "spec/generate/random.h"
#include "spec/input/graph_check.h"

namespace judge::spec {

State::State(const Model& model)
    : model_(model),
      values_(model.vars.size()),
      lists_(model.vars.size()),
      counts_(model.loops.size()),
      positions_(model.loops.size()),
      goals_(model.vars.size()),
      is_started_(model.vars.size()),
      pools_(model.keys.size()) {
    for (std::size_t id = 0; id < lists_.size(); ++id) lists_[id].settled = model.vars[id].range;
}

void State::settle(int id) {
    Interval range = model_.vars[id].range;
    for (const Rule& rule : model_.vars[id].rules) {
        if (rule.is_settled) range = allowed_by(rule, id, range);
    }
    lists_[id].settled = range;
}

void State::begin_loop(int loop, Int count) {
    counts_[loop] = count;
    for (const int id : model_.loops[loop].members) {
        List& list = lists_[id];
        list.previous.reset();
        if (model_.vars[id].loop == loop) settle(id);
        if (model_.vars[id].group != loop) continue;
        list.taken = 0;
        list.recorded.clear();
    }
    for (const int tally : model_.loops[loop].tallies) {
        values_[tally] = 0;
        is_started_[tally] = false;
        goals_[tally] = goal(tally);
    }
    for (const Key& key : model_.keys) {
        // Unlike clear(), this does not pay for the buckets of an earlier, larger list.
        if (key.group == loop) pools_[key.pool] = std::unordered_set<std::uint64_t>();
    }
}

std::optional<Fault> State::end_loop(int loop) {
    for (const int tally : model_.loops[loop].tallies) {
        if (const auto broken = broken_rule(tally)) return broken;
    }
    for (const Graph& graph : model_.graphs) {
        if (model_.vars[graph.from].loop != loop) continue;
        const std::vector<Int>& from = lists_[graph.from].recorded;
        const std::vector<Int>& to = lists_[graph.to].recorded;
        const Interval vertices{evaluate(graph.first_vertex), evaluate(graph.last_vertex)};
        if (graph.connected_at != kNone &&
            (!is_connected(from, to, vertices) ||
             (graph.is_tree && std::ssize(from) >= vertices.size()))) {
            return Fault{graph.connected_at};
        }
        if (graph.acyclic_at != kNone && !is_acyclic(from, to)) return Fault{graph.acyclic_at};
    }
    return std::nullopt;
}

void State::set_text(int var, std::string_view text) {
    values_[var] = text.size();
    lists_[var].text = text;
}

bool State::applies(const Rule& rule) const {
    return rule.when == kNone || (evaluate(rule.when) == 0) != rule.unless;
}

bool State::holds(const Rule& rule) const {
    const Wide excess = evaluate(rule.excess);
    return rule.form == Rule::Form::kUnequal ? excess != 0 : excess <= 0;
}

void State::load_partners(const Var& var) {
    for (const int partner : var.partners) {
        const std::vector<Int>& recorded = lists_[partner].recorded;
        const Int place = lists_[&var - model_.vars.data()].taken;
        if (place < std::ssize(recorded)) values_[partner] = recorded[place];
    }
}

std::optional<Fault> State::broken_rule(int var) {
    load_partners(model_.vars[var]);
    const bool is_inside = settled(var).holds(values_[var]);
    for (const Rule& rule : model_.vars[var].rules) {
        if ((rule.is_settled && is_inside) || rule.is_derived || !applies(rule)) continue;
        if (rule.each == kNone) {
            if (!holds(rule)) return Fault{rule.origin, var};
            continue;
        }
        for (const Int element : lists_[rule.each].recorded) {
            values_[rule.each] = element;
            if (!holds(rule)) return Fault{rule.origin, var};
        }
    }
    return std::nullopt;
}

std::optional<Int> State::mirror_image(int var) const {
    const Var& cell = model_.vars[var];
    if (cell.symmetric_at == kNone) return std::nullopt;
    const Int row = positions_[cell.group];
    const Int column = positions_[cell.loop];
    if (column >= row) return std::nullopt;
    return lists_[var].recorded[column * counts_[cell.loop] + row];
}

// One number is its own key. Strings and tuples are hashed to 64 bits.
std::uint64_t State::key_of(const Key& key) const {
    const auto part = [&](int var) -> std::uint64_t {
        if (model_.vars[var].pattern) return std::hash<std::string_view>()(lists_[var].text);
        return static_cast<std::uint64_t>(values_[var]);
    };
    if (key.is_unordered) {
        const auto [low, high] = std::minmax({part(key.vars[0]), part(key.vars[1])});
        return mixed(low, high);
    }
    std::uint64_t hash = part(key.vars[0]);
    for (std::size_t i = 1; i < key.vars.size(); ++i) hash = mixed(hash, part(key.vars[i]));
    return hash;
}

int State::broken_list_rule(int id) const {
    const Var& var = model_.vars[id];
    const Wide value = values_[id];
    if (const auto previous = lists_[id].previous) {
        if (var.direction != 0 && (value - *previous) * var.direction < (var.is_strict ? 1 : 0)) {
            return var.sorted_at;
        }
        if (var.multiples_at != kNone && value % *previous != 0) return var.multiples_at;
    }
    if (const auto image = mirror_image(id); image && *image != value) return var.symmetric_at;
    for (const int index : var.keys) {
        const Key& key = model_.keys[index];
        if (pools_[key.pool].contains(key_of(key))) return key.origin;
    }
    return kNone;
}

Wide State::addend(const Tally& tally) const {
    if (tally.kind != Tally::Kind::kMatches) return evaluate(tally.term);
    if (!model_.vars[tally.source].pattern) return values_[tally.source] == tally.match ? 1 : 0;
    const std::string_view text = lists_[tally.source].text;
    return std::count(text.begin(), text.end(), static_cast<char>(tally.match));
}

std::optional<Fault> State::fault(int id) {
    if (const auto broken = broken_rule(id)) return broken;
    const Var& var = model_.vars[id];
    if (var.pattern) {
        const std::string_view text = lists_[id].text;
        if (!matches(*var.pattern, text, pattern_scope())) return Fault{var.values_at, id};
        if (var.balanced_at != kNone && !is_balanced(text)) return Fault{var.balanced_at, id};
        for (const int tally : var.tallies) {
            if (model_.vars[tally].tally.group != kNone) continue;
            values_[tally] = addend(model_.vars[tally].tally);
            if (const auto broken = broken_rule(tally)) return broken;
        }
    } else if (!var.allowed.empty() &&
               !std::binary_search(var.allowed.begin(), var.allowed.end(), values_[id])) {
        return Fault{var.values_at, id};
    }
    const int origin = broken_list_rule(id);
    return origin == kNone ? std::nullopt : std::optional(Fault{origin, id});
}

void State::commit(int id) {
    const Var& var = model_.vars[id];
    List& list = lists_[id];
    ++list.taken;
    list.previous = static_cast<Int>(values_[id]);
    if (var.is_recorded) list.recorded.push_back(*list.previous);
    for (const int index : var.keys) {
        pools_[model_.keys[index].pool].insert(key_of(model_.keys[index]));
    }
    for (const int index : var.tallies) {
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
