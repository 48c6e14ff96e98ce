// `x has 2 decimals` and `x has up to 2 decimals`.

#include "spec/constraints/kind.h"
#include "spec/input/state.h"

namespace judge::spec {
namespace {

// The first such line says how a number is written. A later one can only leave places unused.
struct FewerPlaces : Constraint {
    explicit FewerPlaces(Wide own) : unit(own) {}

    bool allows(const State& state, int var) const override { return state.value(var) % unit == 0; }

    std::optional<Wide> near(const State& /*state*/, int /*var*/, Int wish,
                             int steps) const override {
        return (wish / unit + steps) * unit;
    }

    Wide unit;
};

void declare_decimals(Model& model, const syntax::Statement& line) {
    constexpr int kMostDecimals = 15;
    const bool is_exact = line.word(2) != "up" || line.word(3) != "to";
    const std::size_t at = is_exact ? 2 : 4;
    if (at >= line.clauses.size() || line.clauses[at].terms.size() > 1) {
        model.source.fail_expecting(line.place_of(at), Message("spec.a_number"));
    }
    const Int places = constant_of(model, line.clauses[at].terms[0], 0);
    if (places < 1 || places > kMostDecimals)
        model.fail(line.place_of(at), Message("spec.bad_places", kMostDecimals));
    if (line.word(at + 1) != "decimal" && line.word(at + 1) != "decimals") {
        model.source.fail_expecting(line.place_of(at + 1), Message("spec.symbol", "decimals"));
    }
    require_end(model, line, at + 2);
    const bool is_binding = !line.only_generates || !model.is_only_for_reading;
    const TextForm form{TextForm::Kind::kDecimal, line.place, static_cast<int>(places),
                        is_exact && is_binding};
    for (const int id : vars_of(model, line, 0)) {
        if (declare_form(model, id, form) || !is_binding) continue;
        if (!line.only_generates)
            model.fail(line.place, Message("spec.values_twice", model.vars[id].name));
        const Wide unit = power(10, std::max<Int>(model.vars[id].form.places - places, 0));
        add_constraint(model, std::make_unique<FewerPlaces>(unit), line.place, {.values = {id}});
    }
}

}  // namespace

ConstraintKind decimals_kind() {
    return {.recognises = [](const Model&,
                             const syntax::Statement& line) { return line.word(1) == "has"; },
            .declare = declare_decimals};
}

}  // namespace judge::spec
