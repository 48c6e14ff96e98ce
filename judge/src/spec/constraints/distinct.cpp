// `distinct A`, `distinct A, B` and `distinct (x, y)`.

#include <unordered_set>

#include "base/random.h"
#include "spec/constraints/kind.h"
#include "spec/constraints/text_rules.h"
#include "spec/input/state.h"

namespace judge::spec {
namespace {

// The values of several tuples go into one pool, in which none may repeat.
struct Distinct : Constraint {
    struct Pool : State::Memory {
        std::unordered_set<std::uint64_t> seen;
    };

    // One number is its own key. Strings and tuples are hashed to 64 bits.
    std::uint64_t key(const State& state, int last) const {
        const auto part = [&](int var) -> std::uint64_t {
            const std::vector<Var>& vars = state.model().vars;
            const bool is_here = vars[var].loop == vars[last].loop;
            if (!vars[var].is_text())
                return is_here ? static_cast<Int>(state.value(var))
                               : state.recorded(var)[state.taken(last)];
            return std::hash<std::string_view>()(
                is_here ? state.text(var) : state.recorded_texts(var)[state.taken(last)]);
        };
        if (tuples[0].size() == 1) return part(last);
        const std::vector<int>& tuple = tuples[0];
        if (is_unordered) {
            const auto [low, high] = std::minmax({part(tuple[0]), part(tuple[1])});
            return mixed(low, high);
        }
        std::uint64_t hash = part(tuple[0]);
        for (std::size_t i = 1; i < tuple.size(); ++i) hash = mixed(hash, part(tuple[i]));
        return hash;
    }

    bool allows(const State& state, int var) const override {
        return !state.memory<Pool>(*this).seen.contains(key(state, var));
    }

    void commit(const State& state, int var) const override {
        state.memory<Pool>(*this).seen.insert(key(state, var));
    }

    Int excluded(const State& state) const override {
        return std::ssize(state.memory<Pool>(*this).seen);
    }

    void derive(Model& model) const override {
        for (const std::vector<int>& tuple : tuples) make_room(model, tuple, scope.loop, origin);
    }

    std::vector<std::vector<int>> tuples;  // one, or else single names
    bool is_unordered = false;
};

void add_pool(Model& model, std::vector<std::vector<int>> tuples, int group, Place origin,
              bool is_unordered) {
    Scope scope{.loop = group};
    for (const std::vector<int>& tuple : tuples) {
        scope.values.push_back(tuple.back());
        for (const int id : tuple) {
            if (model.vars[id].loop != model.vars[tuple.back()].loop) scope.lists.push_back(id);
        }
        model.vars[tuple.back()].values.keys.push_back(tuple);
    }
    auto distinct = std::make_unique<Distinct>();
    distinct->tuples = std::move(tuples);
    distinct->is_unordered = is_unordered;
    add_constraint(model, std::move(distinct), origin, std::move(scope));
}

void read_distinct(Model& model, const syntax::Statement& line) {
    require_end(model, line, 2);
    if (line.clauses.size() == 2 && line.clauses[1].terms[0].kind == syntax::Term::Kind::kTuple) {
        const std::vector<int> tuple = columns_of(model, line, 1, true);
        return add_distinct(model, tuple, model.vars[tuple.back()].group, line.place);
    }
    std::vector<int> vars = vars_of(model, line, 1);
    std::sort(vars.begin(), vars.end());
    const auto is_scalar = [&](int id) {
        const int loop = model.vars[id].loop;
        return vars.size() > 1 && (loop == kNone || model.loops[loop].kind == Loop::Kind::kBlock);
    };
    std::vector<std::vector<int>> lists;
    int group = kNone;
    for (const int id : vars) {
        const Var& var = model.vars[id];
        for (const int other : vars) {
            // A pool learns of a line's values only when the line is whole.
            const bool share_line = var.loop == model.vars[other].loop &&
                                    (var.alternatives & model.vars[other].alternatives) != 0;
            if (other >= id || !(share_line || is_scalar(id) || is_scalar(other))) continue;
            if (var.is_text() && model.vars[other].is_text()) {
                compare_texts(model, {other}, syntax::Relation::kUnequal, {id}, line.place);
                continue;
            }
            for (const int each : {id, other}) {
                if (model.vars[each].is_text())
                    model.fail(line.place, Message("spec.text_as_number", model.vars[each].name));
            }
            add_unequal(model, other, id, line.place);
        }
        if (is_scalar(id)) continue;
        require_list(model, id, line.place);
        if (group == kNone) group = var.group;
        if (model.parent_of(group) != model.parent_of(var.group)) {
            model.fail(line.place, Message("spec.unrelated", model.vars[vars[0]].name, var.name));
        }
        lists.push_back({id});
    }
    if (!lists.empty()) add_pool(model, std::move(lists), group, line.place, false);
}

}  // namespace

void add_distinct(Model& model, const std::vector<int>& tuple, int group, Place origin,
                  bool is_unordered) {
    add_pool(model, {tuple}, group, origin, is_unordered);
}

ConstraintKind distinct_kind() {
    return {.words = "distinct", .read = read_distinct};
}

}  // namespace judge::spec
