// `N in {3, 6, 12}`.

#include "base/disjoint_sets.h"
#include "spec/constraints/kind.h"
#include "spec/input/state.h"

namespace judge::spec {
namespace {

struct InSet : Constraint {
    bool allows(const State& state, int var) const override {
        return std::binary_search(members.begin(), members.end(), state.value(var));
    }

    std::optional<Wide> near(const State& state, int var, Int wish, int steps) const override {
        const std::vector<Int>& allowed = state.model().vars[var].values.allowed;
        const Int rank = rank_in(allowed, wish) + steps;
        if (rank < 0 || rank >= std::ssize(allowed)) return std::nullopt;
        return allowed[rank];
    }

    std::vector<Int> members;
};

void read_number_set(Model& model, const syntax::Statement& line) {
    for (const int id : vars_of(model, line, 0)) {
        if (model.vars[id].is_text())
            model.fail(line.place, Message("spec.text_as_number", model.vars[id].name));
        auto set = std::make_unique<InSet>();
        for (const syntax::Term& term : set_of(model, line)) {
            set->members.push_back(constant_of(model, term, model.vars[id].form.places));
        }
        const std::vector<Int>& members = set->members = sorted_set(std::move(set->members));
        std::vector<Int>& allowed = model.vars[id].values.allowed;
        if (allowed.empty()) allowed = members;
        std::erase_if(allowed, [&](Int value) {
            return !std::binary_search(members.begin(), members.end(), value);
        });
        if (allowed.empty()) {
            model.fail(line.place, Message("spec.no_value", model.vars[id].name,
                                           model.source.quote(line.place)));
        }
        const ExprId lowest = model.exprs.number(allowed.front());
        add_bounds(model, id, lowest, model.exprs.number(allowed.back()), line.place);
        add_constraint(model, std::move(set), line.place, {.values = {id}});
    }
}

}  // namespace

const std::vector<syntax::Term>& set_of(const Model& model, const syntax::Statement& line) {
    if (line.clauses.size() < 3 || line.clauses[2].terms[0].kind != syntax::Term::Kind::kSet ||
        line.clauses[2].relation != syntax::Relation::kNothing) {
        model.source.fail_expecting(line.place_of(2), Message("spec.symbol", "{"));
    }
    const std::vector<syntax::Term>& terms = line.clauses[2].terms;
    if (terms.size() > 1) model.source.fail_expecting(terms[1].place, Message("spec.end_of_line"));
    require_end(model, line, 3);
    return terms[0].parts;
}

ConstraintKind number_set_kind() {
    return {.recognises = [](const Model&,
                             const syntax::Statement& line) { return line.word(1) == "in"; },
            .read = read_number_set};
}

}  // namespace judge::spec
