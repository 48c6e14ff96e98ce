#include "spec/input/text_bounds.h"

namespace judge::spec {
namespace {

template <typename Visit>
void for_each_compared(const State& state, int var, const TextRule& rule, Visit visit) {
    switch (rule.against) {
        case TextRule::Against::kWord: return visit(rule.word);
        case TextRule::Against::kLatest: return visit(state.text(rule.other));
        case TextRule::Against::kParallel:
            return visit(state.recorded_texts(rule.other)[state.taken(var)]);
        case TextRule::Against::kPrevious:
            if (state.previous(var)) visit(state.recorded_texts(var).back());
            return;
        case TextRule::Against::kEach:
            for (const std::string& text : state.recorded_texts(rule.other)) visit(text);
    }
}

}  // namespace

bool keeps(const State& state, int var, const TextRule& rule) {
    bool is_kept = true;
    for_each_compared(state, var, rule, [&](std::string_view other) {
        const int order = state.text(var).compare(other);
        is_kept &= order < 0   ? rule.may_be_less
                   : order > 0 ? rule.may_be_greater
                               : rule.may_be_equal;
    });
    return is_kept;
}

TextBounds text_bounds(const State& state, int var) {
    TextBounds bounds;
    for (const TextRule& rule : state.model().vars[var].values.text_rules) {
        for_each_compared(state, var, rule, [&](std::string_view other) {
            if (!rule.may_be_less && (!bounds.lo || other > *bounds.lo)) bounds.lo = other;
            if (!rule.may_be_greater && (!bounds.hi || other < *bounds.hi)) bounds.hi = other;
        });
    }
    return bounds;
}

}  // namespace judge::spec
