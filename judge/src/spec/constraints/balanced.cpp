// `balanced S`. The generator balances brackets unasked too, so it needs only to be told.

#include "spec/constraints/kind.h"
#include "spec/input/state.h"

namespace judge::spec {
namespace {

struct Balanced : Constraint {
    // Characters other than brackets are passed over.
    bool allows(const State& state, int var) const override {
        std::string awaited;
        for (const char c : state.text(var)) {
            if (const auto kind = kOpeningBrackets.find(c); kind != std::string_view::npos) {
                awaited += kClosingBrackets[kind];
            } else if (kClosingBrackets.find(c) != std::string_view::npos) {
                if (!awaited.ends_with(c)) return false;
                awaited.pop_back();
            }
        }
        return awaited.empty();
    }
};

void read_balanced(Model& model, const syntax::Statement& line) {
    for (const int id : vars_of(model, line, 1)) {
        Var& var = model.vars[id];
        if (!var.is_text()) model.fail(line.place, Message("spec.needs_pattern", var.name));
        var.values.is_balanced = true;
        add_constraint(model, std::make_unique<Balanced>(), line.place, {.values = {id}});
    }
    require_end(model, line, 2);
}

}  // namespace

ConstraintKind balanced_kind() {
    return {.words = "balanced", .read = read_balanced};
}

}  // namespace judge::spec
