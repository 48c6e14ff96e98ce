#include "spec/analysis/analysis.h"

namespace judge::spec {
namespace {

using TermKind = syntax::Term::Kind;

ExprId index_of(Model& model, int loop) {
    return model.exprs.var(model.loops[loop].index);
}

// Statements write `A[i]` and `A[i][j]` for every element.
bool is_any_position(const Model& model, const syntax::Term& subscript) {
    const syntax::Term* first = &subscript;
    while (first->kind == TermKind::kOperation) first = first->parts.data();
    const std::string_view name = first->word();
    if ((name != "i" && name != "j") || find_var(model, name) != kNone) return false;
    if (first != &subscript) model.fail(first->place, Message("spec.neighbours"));
    return true;
}

Quantity named(Model& model, const syntax::Term& term, int loop) {
    const int id = find_var_or_list(model, term.text);
    if (id == kNone && term.word() == "i" && loop != kNone) return {index_of(model, loop)};
    if (id == kNone) fail_unknown(model, term);
    if (model.vars[id].is_text()) model.fail(term.place, Message("spec.text_as_number", term.text));
    Quantity quantity{model.exprs.var(id), model.vars[id].form.places};
    const int list = model.vars[id].loop;
    for (const syntax::Term& subscript : term.parts) {
        if (list == kNone) model.fail(term.place, Message("spec.not_a_list", term.text));
        if (quantity.element_of != kNone)
            model.fail(subscript.place, Message("spec.element_misused"));
        if (is_any_position(model, subscript)) continue;
        quantity.element_of = id;
        quantity.position = count_of(model, subscript, model.parent_of(list), id);
        quantity.when = model.exprs.make(Op::kSubtract, index_of(model, list), quantity.position);
    }
    return quantity;
}

Quantity diagonal(Model& model, const syntax::Term& call) {
    const int id = var_of(model, call.parts[0]);
    const Var& var = model.vars[id];
    if (var.group == var.loop || var.is_text())
        model.fail(call.place, Message("spec.not_a_matrix", var.name));
    const ExprId row = index_of(model, var.group);
    const ExprId when = model.exprs.make(Op::kSubtract, row, index_of(model, var.loop));
    return {model.exprs.var(id), var.form.places, id, when, call.text != "diagonal"};
}

// `|x|`, `abs(x)` and `len(S)`.
Quantity size_of(Model& model, const syntax::Term& term, int loop) {
    const syntax::Term& inner = term.parts[0];
    const int var = find_var(model, inner.word());
    if (term.text != "abs" && var != kNone && model.vars[var].is_text())
        return {model.exprs.var(var)};
    if (term.text == "len") model.source.fail_expecting(inner.place, Message("spec.a_string_name"));
    const Quantity value = quantity_of(model, inner, loop);
    return combine(model, Op::kAbs, value, value, term.place);
}

Quantity of_both_parts(Model& model, Op op, const syntax::Term& term, int loop) {
    const Quantity left = quantity_of(model, term.parts[0], loop);
    return combine(model, op, left, quantity_of(model, term.parts[1], loop), term.parts[1].place);
}

Quantity called(Model& model, const syntax::Term& call, int loop) {
    const std::string& name = call.text;
    if (name == "gcd") {
        if (call.parts.size() != 2) model.fail(call.place, Message("spec.gcd_of_two"));
        return of_both_parts(model, Op::kGcd, call, loop);
    }
    const bool is_extreme = name == "min" || name == "max";
    const bool is_size = name == "len" || name == "abs";
    const bool is_diagonal = name == "diagonal" || name == "offdiagonal";
    if (!is_extreme && !is_size && !is_diagonal && name != "count" && name != "sum" &&
        name != "total") {
        fail_unknown(model, call);
    }
    const std::size_t most = is_extreme || name == "count" ? 2 : 1;
    if (call.parts.size() > most)
        model.source.fail_expecting(call.parts[most].place, Message("spec.symbol", ")"));
    if (is_size) return size_of(model, call, loop);
    if (is_diagonal) return diagonal(model, call);
    if (!is_extreme || call.parts.size() == 1) return tally_of(model, call, loop);
    return of_both_parts(model, name == "min" ? Op::kMin : Op::kMax, call, loop);
}

}  // namespace

Quantity quantity_of(Model& model, const syntax::Term& term, int loop) {
    if (term.kind == TermKind::kName) return named(model, term, loop);
    if (term.kind == TermKind::kOperation) return of_both_parts(model, term.op, term, loop);
    if (term.kind == TermKind::kBars) return size_of(model, term, loop);
    if (term.kind == TermKind::kCall) return called(model, term, loop);
    if (term.kind == TermKind::kTuple && term.parts.size() == 1)
        return quantity_of(model, term.parts[0], loop);
    if (term.kind != TermKind::kNumber)
        model.source.fail_expecting(term.place, Message("spec.a_value"));
    // Adding nothing drops the zeros at the end of 2.50.
    const Quantity zero{model.exprs.number(0)};
    return combine(model, Op::kAdd, {model.exprs.number(term.digits), term.places}, zero,
                   term.place);
}

ExprId count_of(Model& model, const syntax::Term& term, int loop, int before) {
    const Quantity count = quantity_of(model, term, loop);
    if (count.places > 0 || count.element_of != kNone)
        model.fail(term.place, Message("spec.needs_whole"));
    for (const int id : model.exprs[count.expr].vars) {
        const Var& var = model.vars[id];
        if (!model.encloses(var.loop, loop) || var.is_hidden ||
            (before != kNone && !model.reads_before(id, before))) {
            model.fail(term.place, Message("spec.count_unknown", var.name));
        }
    }
    return count.expr;
}

Int constant_of(Model& model, const syntax::Term& term, int places) {
    const Quantity constant = quantity_of(model, term, kNone);
    if (!model.exprs.is_number(constant.expr) || constant.places > places) {
        model.source.fail_expecting(term.place, Message("spec.a_number"));
    }
    const Wide value = model.exprs[scaled(model, constant, places)].number;
    if (!Interval{kMinInt, kMaxInt}.holds(value))
        model.fail(term.place, Message("spec.number_too_long"));
    return static_cast<Int>(value);
}

}  // namespace judge::spec
