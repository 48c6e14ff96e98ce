// `(x1, y1) != (x2, y2)` and `(x, y) = (0, 0)`. They become comparisons of numbers.

#include "spec/constraints/kind.h"

namespace judge::spec {
namespace {

bool is_tuple(const syntax::Term& term) {
    return term.kind == syntax::Term::Kind::kTuple && term.parts.size() > 1;
}

syntax::Term joined(Op op, const syntax::Term& left, const syntax::Term& right) {
    return {.kind = syntax::Term::Kind::kOperation,
            .place = left.place,
            .parts = {left, right},
            .op = op};
}

void compare_tuples(Model& model, const syntax::Statement& line, const syntax::Term& a,
                    syntax::Relation relation, const syntax::Term& b) {
    constexpr std::size_t kMaxParts = 20;
    const auto read = [&](const syntax::Term& left, const syntax::Term& right) {
        syntax::Statement plain = line;
        plain.clauses = {{.terms = {left}}, {relation, {right}}};
        kind_of(model, plain).read(model, plain);
    };
    if (relation != syntax::Relation::kEqual && relation != syntax::Relation::kUnequal)
        model.fail(b.place, Message("structure.tuple_relation"));
    if (!is_tuple(a) || !is_tuple(b) || a.parts.size() != b.parts.size())
        model.fail(b.place, Message("structure.tuple_sizes"));
    if (a.parts.size() > kMaxParts) model.fail(a.place, Message("spec.too_many", kMaxParts));
    const syntax::Term zero{.place = b.place};
    syntax::Term distance = zero;
    for (std::size_t k = 0; k < a.parts.size(); ++k) {
        if (relation == syntax::Relation::kEqual) read(a.parts[k], b.parts[k]);
        const syntax::Term gap = joined(Op::kSubtract, a.parts[k], b.parts[k]);
        distance = joined(Op::kAdd, {syntax::Term::Kind::kBars, gap.place, "", {gap}}, distance);
    }
    if (relation == syntax::Relation::kUnequal) read(distance, zero);
}

void read_tuples(Model& model, const syntax::Statement& line) {
    for (std::size_t at = 1; at < line.clauses.size(); ++at) {
        for (const syntax::Term& a : line.clauses[at - 1].terms) {
            for (const syntax::Term& b : line.clauses[at].terms)
                compare_tuples(model, line, a, line.clauses[at].relation, b);
        }
    }
}

}  // namespace

ConstraintKind tuples_kind() {
    return {.recognises =
                [](const Model&, const syntax::Statement& line) {
                    return line.clauses.size() > 1 && is_tuple(line.clauses[0].terms[0]);
                },
            .read = read_tuples};
}

}  // namespace judge::spec
