#include "spec/analysis/phrases.h"

namespace judge::spec {

void require_word(const Model& model, const syntax::Statement& line, std::size_t clause,
                  std::string_view word) {
    if (line.word(clause) != word)
        model.source.fail_expecting(line.place_of(clause), Message("spec.symbol", word));
}

const syntax::Term& term_at(const Model& model, const syntax::Statement& line, std::size_t clause,
                            syntax::Relation relation) {
    if (clause >= line.clauses.size())
        model.source.fail_expecting(line.end, Message("spec.a_value"));
    const syntax::Clause& found = line.clauses[clause];
    if (found.relation != relation || found.terms.size() > 1)
        model.fail(found.terms.back().place, Message("structure.one_value"));
    return found.terms[0];
}

ExprId whole_number_of(Model& model, const syntax::Term& term) {
    const Quantity quantity = quantity_of(model, term, kNone);
    if (quantity.places > 0 || quantity.element_of != kNone)
        model.fail(term.place, Message("structure.not_whole"));
    return quantity.expr;
}

Int quoted_letter(const Model& model, const syntax::Term& term) {
    if (term.kind != syntax::Term::Kind::kQuoted || term.text.size() != 1)
        model.source.fail_expecting(term.place, Message("spec.a_letter"));
    return term.text[0];
}

Scope scope_over(const Model& model, const std::vector<int>& lists,
                 const std::vector<ExprId>& exprs, Place origin) {
    Scope scope{.lists = lists};
    for (const ExprId expr : exprs) {
        const std::vector<int>& used = model.exprs[expr].vars;
        scope.scalars.insert(scope.scalars.end(), used.begin(), used.end());
    }
    // When each is known, and in which loop. A list is known at the end of its group.
    struct Moment {
        int order;
        int loop;
        const Var* var;
    };
    std::vector<Moment> moments;
    for (const int id : lists) {
        const Var& var = model.vars[id];
        if (var.choice != kNone) model.fail(origin, Message("structure.in_one_form", var.name));
        moments.push_back({model.loops[var.group].end_order, model.parent_of(var.group), &var});
    }
    for (const int id : scope.scalars) {
        const Var& var = model.vars[id];
        if (var.kind != Var::Kind::kValue || var.is_hidden)
            model.fail(origin, Message("structure.not_written", var.name));
        moments.push_back({var.order, var.loop, &var});
    }
    if (moments.empty()) return scope;
    const Moment last = std::ranges::max(moments, {}, &Moment::order);
    for (const Moment& each : moments) {
        if (!model.encloses(each.loop, last.loop) || !is_read_with(*each.var, *last.var))
            model.fail(origin,
                       Message("structure.no_single_value", each.var->name, last.var->name));
    }
    return scope;
}

}  // namespace judge::spec
