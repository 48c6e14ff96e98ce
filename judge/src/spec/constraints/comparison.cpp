// `1 <= a, b < N`. Comparisons become rules, which State checks and from which bounds are derived.

#include "spec/constraints/kind.h"
#include "spec/constraints/text_rules.h"

namespace judge::spec {
namespace {

int last_name_in(const Model& model, const std::vector<syntax::Term>& terms) {
    int last = kNone;
    for (const syntax::Term& term : terms) {
        if (term.kind == syntax::Term::Kind::kName)
            last = std::max(last, find_var_or_list(model, term.text));
        last = std::max(last, last_name_in(model, term.parts));
    }
    return last;
}

void compare(Model& model, const Quantity& a, syntax::Relation relation, const Quantity& b,
             Place origin) {
    using syntax::Relation;
    const int places = std::max(a.places, b.places);
    const ExprId left = scaled(model, a, places);
    const ExprId right = scaled(model, b, places);
    const Quantity& element = a.element_of != kNone ? a : b;
    Rule rule{.origin = origin,
              .when = element.when,
              .unless = element.unless,
              .position = element.position};
    if (a.element_of != kNone && b.element_of != kNone)
        model.fail(origin, Message("spec.element_misused"));
    const int subject = model.last_var(model.exprs.make(Op::kAdd, left, right));
    if (element.element_of != kNone && subject != element.element_of) {
        if (element.position == kNone || subject == kNone ||
            model.encloses(model.vars[element.element_of].loop, model.vars[subject].loop)) {
            model.fail(origin, Message("spec.element_misused"));
        }
        rule.each = element.element_of;
        rule.when = kNone;
    }
    if (relation == Relation::kUnequal) rule.form = Rule::Form::kUnequal;
    if (relation <= Relation::kUnequal) {
        add_rule(model, left, model.exprs.plus(right, relation == Relation::kLess ? -1 : 0), rule);
    }
    if (relation == Relation::kEqual || relation >= Relation::kAtLeast) {
        add_rule(model, right, model.exprs.plus(left, relation == Relation::kGreater ? -1 : 0),
                 rule);
    }
}

std::optional<TextSide> text_side_of(const Model& model, const syntax::Term& term) {
    if (term.kind == syntax::Term::Kind::kQuoted) return TextSide{kNone, term.text};
    // Statements write `S[i]` for every string of a list.
    const bool is_each =
        term.parts.size() == 1 && term.parts[0].word() == "i" && find_var(model, "i") == kNone;
    if (term.kind != syntax::Term::Kind::kName || !(term.parts.empty() || is_each)) return {};
    const int id = find_var_or_list(model, term.text);
    if (id == kNone || !model.vars[id].is_text() || (is_each && model.vars[id].loop == kNone))
        return {};
    return TextSide{id};
}

// False, with nothing done, unless the line is a chain of strings and quoted words.
bool read_text_comparison(Model& model, const syntax::Statement& line) {
    std::vector<std::vector<TextSide>> sides;
    for (const syntax::Clause& clause : line.clauses) {
        if (sides.empty() != (clause.relation == syntax::Relation::kNothing)) return false;
        sides.emplace_back();
        for (const syntax::Term& term : clause.terms) {
            const auto side = text_side_of(model, term);
            if (!side) return false;
            sides.back().push_back(*side);
        }
    }
    for (std::size_t at = 1; at < sides.size(); ++at) {
        for (const TextSide& a : sides[at - 1]) {
            for (const TextSide& b : sides[at]) {
                if (a.var == kNone && b.var == kNone)
                    model.source.fail_expecting(line.place_of(at), Message("spec.a_string_name"));
                compare_texts(model, a, line.clauses[at].relation, b, line.place);
            }
        }
    }
    return sides.size() > 1;
}

}  // namespace

int loop_of(const Model& model, const syntax::Statement& line) {
    int last = kNone;
    for (const syntax::Clause& clause : line.clauses)
        last = std::max(last, last_name_in(model, clause.terms));
    return last == kNone ? kNone : model.vars[last].loop;
}

void read_comparison(Model& model, const syntax::Statement& line) {
    if (read_text_comparison(model, line)) return;
    const int loop = loop_of(model, line);
    std::vector<Quantity> left;
    for (std::size_t at = 0; at < std::max<std::size_t>(line.clauses.size(), 2); ++at) {
        if (at > 0 && (at == line.clauses.size() ||
                       line.clauses[at].relation == syntax::Relation::kNothing)) {
            model.source.fail_expecting(line.place_of(at), at == 1 ? Message("spec.a_comparison")
                                                                   : Message("spec.end_of_line"));
        }
        const syntax::Clause& clause = line.clauses[at];
        std::vector<Quantity> right;
        for (const syntax::Term& term : clause.terms) {
            right.push_back(quantity_of(model, term, loop));
            if (clause.terms.size() > 1 && model.exprs.is_number(right.back().expr)) {
                model.fail(term.place, Message("spec.one_a_line"));
            }
        }
        for (const Quantity& a : left) {
            for (const Quantity& b : right) compare(model, a, clause.relation, b, line.place);
        }
        left = std::move(right);
    }
}

ConstraintKind comparison_kind() {
    return {.read = read_comparison};
}

}  // namespace judge::spec
