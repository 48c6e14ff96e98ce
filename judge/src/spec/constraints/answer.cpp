// `answer < 2^31`. It says nothing of the input's text, so the engine checks it, on what a
// reference prints.

#include "spec/constraints/kind.h"

namespace judge::spec {
namespace {

bool is_answer(const syntax::Clause& clause) {
    return clause.terms.size() == 1 && clause.terms[0].word() == "answer";
}

// A name of the format wins.
bool bounds_answer(const Model& model, const syntax::Statement& line) {
    return find_var(model, "answer") == kNone && std::ranges::any_of(line.clauses, is_answer);
}

Wide limit_in(Model& model, const syntax::Statement& line, std::size_t clause) {
    const std::vector<syntax::Term>& terms = line.clauses[clause].terms;
    const Quantity limit = quantity_of(model, terms[0], kNone);
    if (terms.size() > 1 || !model.exprs.is_number(limit.expr) || limit.places > 0)
        model.fail(terms[0].place, Message("spec.answer_misused"));
    return model.exprs[limit.expr].number;
}

void read_answer(Model& model, const syntax::Statement& line) {
    using enum syntax::Relation;
    if (line.clauses.size() == 1) model.fail(line.place, Message("spec.answer_misused"));
    for (std::size_t at = 1; at < line.clauses.size(); ++at) {
        const syntax::Relation relation = line.clauses[at].relation;
        const bool rises = relation == kLess || relation == kAtMost;
        const bool is_left = is_answer(line.clauses[at - 1]);
        if (is_left == is_answer(line.clauses[at]) ||
            (!rises && relation != kGreater && relation != kAtLeast))
            model.fail(line.place_of(at), Message("spec.answer_misused"));
        const Wide limit = limit_in(model, line, is_left ? at : at - 1);
        const Wide gap = relation == kLess || relation == kGreater ? 1 : 0;
        model.answer = model.answer & (is_left == rises ? Interval{.hi = limit - gap}
                                                        : Interval{.lo = limit + gap});
    }
    if (model.answer.empty())
        model.fail(line.place, Message("spec.never_holds", model.source.quote(line.place)));
}

}  // namespace

ConstraintKind answer_kind() {
    return {.recognises = bounds_answer, .read = read_answer};
}

}  // namespace judge::spec
