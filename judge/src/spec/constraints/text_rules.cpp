#include "spec/constraints/text_rules.h"

#include "spec/input/text_bounds.h"

namespace judge::spec {
namespace {

struct KeepsTextRule : Constraint {
    explicit KeepsTextRule(TextRule own) : rule(std::move(own)) {}

    bool allows(const State& state, int var) const override { return keeps(state, var, rule); }

    // A list that rises all the way is no longer than there are strings.
    void derive(Model& model) const override {
        constexpr Int kLongestCounted = 32;
        const Var& var = model.vars[scope.values[0]];
        if (rule.against != TextRule::Against::kPrevious || rule.may_be_equal ||
            var.alternatives != kEveryAlternative || var.values.range.hi > kLongestCounted)
            return;
        Wide strings = 0;
        for (Wide length = var.values.range.lo; length <= var.values.range.hi; ++length)
            strings +=
                std::min<Wide>(power(var.values.patterns[0].letter_set.count(), length), kMaxInt);
        const Loop& loop = model.loops[var.loop];
        derive_rule(model, loop.count, model.exprs.number(strings), origin, loop.parent);
    }

    TextRule rule;
};

void add_text_rule(Model& model, int var, const TextRule& rule, Place origin) {
    Scope scope{.values = {var}};
    if (rule.other != kNone && rule.against != TextRule::Against::kLatest)
        scope.lists = {rule.other};
    model.vars[var].values.text_rules.push_back(rule);
    add_constraint(model, std::make_unique<KeepsTextRule>(rule), origin, std::move(scope));
}

// Which strings of an earlier variable a later one is held against; the same as for numbers.
TextRule::Against reach_of(const Model& model, const Var& earlier, const Var& later, Place origin) {
    if (model.encloses(earlier.loop, later.loop)) {
        if (is_read_with(earlier, later)) return TextRule::Against::kLatest;
    } else if (are_parallel(model, earlier, later)) {
        return TextRule::Against::kParallel;
    } else if (model.parent_of(earlier.group) == later.loop &&
               (model.loops[earlier.group].kind != Loop::Kind::kArray ||
                is_read_with(earlier, later))) {
        return TextRule::Against::kEach;
    }
    model.fail(origin, Message("spec.texts_unrelated", earlier.name, later.name));
}

}  // namespace

void compare_texts(Model& model, const TextSide& left, syntax::Relation relation,
                   const TextSide& right, Place origin) {
    using syntax::Relation;
    TextRule rule{.may_be_less = relation < Relation::kEqual || relation == Relation::kUnequal,
                  .may_be_equal = relation == Relation::kAtMost || relation == Relation::kEqual ||
                                  relation == Relation::kAtLeast,
                  .may_be_greater = relation >= Relation::kUnequal};
    if (left.var == right.var) {
        if (rule.may_be_equal) return;
        model.fail(origin, Message("spec.never_holds", model.source.quote(origin)));
    }
    const bool is_left_later = left.var > right.var;
    if (!is_left_later) std::swap(rule.may_be_less, rule.may_be_greater);
    const int subject = is_left_later ? left.var : right.var;
    const TextSide& other = is_left_later ? right : left;
    rule.other = other.var;
    rule.word = other.word;
    if (other.var != kNone)
        rule.against = reach_of(model, model.vars[other.var], model.vars[subject], origin);
    add_text_rule(model, subject, rule, origin);
    if (relation != Relation::kEqual) return;
    const ExprId length = other.var == kNone ? model.exprs.number(std::ssize(other.word))
                                             : model.exprs.var(other.var);
    add_bounds(model, subject, length, length, origin);
}

void sort_texts(Model& model, int var, int direction, bool is_strict, Place origin) {
    add_text_rule(model, var,
                  {.against = TextRule::Against::kPrevious,
                   .other = var,
                   .may_be_less = (direction < 0),
                   .may_be_equal = !is_strict,
                   .may_be_greater = (direction > 0)},
                  origin);
}

}  // namespace judge::spec
