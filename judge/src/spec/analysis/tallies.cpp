#include "spec/analysis/analysis.h"

namespace judge::spec {
namespace {

// Equal tallies share one variable.
ExprId tally_var(Model& model, const Tally& tally, const syntax::Term& call) {
    const Var& source = model.vars[tally.source];
    const bool counts_letters = tally.kind == Tally::Kind::kMatches && source.is_text();
    if (source.kind != Var::Kind::kValue || (tally.group == kNone && !counts_letters)) {
        model.fail(call.place, Message("spec.not_a_list", source.name));
    }
    for (const int id : model.exprs[tally.term].vars) {
        const Var& var = model.vars[id];
        if (!model.encloses(var.loop, source.loop) || (var.is_hidden && id != tally.source) ||
            !is_read_with(var, source)) {
            model.fail(call.place, Message("spec.unrelated", var.name, source.name));
        }
    }
    for (int id = 0; id < std::ssize(model.vars); ++id) {
        if (model.vars[id].tally == tally) return model.exprs.var(id);
    }
    const bool is_own = tally.group == kNone;
    return model.exprs.var(
        add_var(model, {.name = call.text + "(" + source.name + ")",
                        .kind = Var::Kind::kTally,
                        .origin = call.place,
                        .order = is_own ? source.order : model.loops[tally.group].end_order,
                        .loop = is_own ? source.loop : model.parent_of(tally.group),
                        .tally = tally}));
}

Tally counting(Model& model, const syntax::Term& call) {
    const int source = var_of(model, call.parts[0]);
    const Var& var = model.vars[source];
    Tally tally{.source = source, .term = model.exprs.number(1), .group = var.group};
    if (call.parts.size() == 1) return tally;
    tally.kind = Tally::Kind::kMatches;
    const syntax::Term& match = call.parts[1];
    if (!var.is_text()) {
        tally.match = constant_of(model, match, var.form.places);
        return tally;
    }
    if (match.kind != syntax::Term::Kind::kQuoted || match.text.size() != 1) {
        model.source.fail_expecting(match.place, Message("spec.a_letter"));
    }
    tally.match = static_cast<unsigned char>(match.text[0]);
    if (var.loop != kNone && model.loops[var.loop].kind == Loop::Kind::kBlock) tally.group = kNone;
    return tally;
}

}  // namespace

Quantity tally_of(Model& model, const syntax::Term& call, int loop) {
    if (call.text == "count") return {tally_var(model, counting(model, call), call)};
    const Quantity term = quantity_of(model, call.parts[0], loop);
    const int source = model.last_var(term.expr);
    if (term.element_of != kNone) model.fail(call.place, Message("spec.element_misused"));
    if (source == kNone) model.fail(call.place, Message("spec.not_a_list", call.text + "(...)"));
    Tally tally{.source = source, .term = term.expr, .group = model.vars[source].group};
    if (call.text == "min") tally.kind = Tally::Kind::kMin;
    if (call.text == "max") tally.kind = Tally::Kind::kMax;
    while (call.text == "total" && model.parent_of(tally.group) != kNone) {
        tally.group = model.parent_of(tally.group);
    }
    return {tally_var(model, tally, call), term.places};
}

}  // namespace judge::spec
