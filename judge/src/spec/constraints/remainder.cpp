// `N % K = 0` and `N % 100 = 50`. It is checked as any comparison is; but chance alone would
// seldom meet it, and then only with a tiny factor.

#include "base/disjoint_sets.h"
#include "spec/constraints/kind.h"
#include "spec/generate/planning.h"

namespace judge::spec {
namespace {

// Those that show from the small primes of two factors. Sorted.
std::vector<Int> known_divisors(Int a, Int b) {
    constexpr Int kLargestTrial = 1000;
    std::vector<Int> divisors{1};
    const auto multiply = [&](Int factor) {
        for (std::size_t i = divisors.size(); i-- > 0;) divisors.push_back(divisors[i] * factor);
        divisors = sorted_set(std::move(divisors));
    };
    for (Int rest : {a, b}) {
        for (Int prime = 2; prime <= kLargestTrial && prime * prime <= rest; ++prime) {
            for (; rest % prime == 0; rest /= prime) multiply(prime);
        }
        if (rest > 1) multiply(rest);
    }
    return divisors;
}

struct Remainder : Constraint {
    struct Factors : State::Memory {
        Int chosen = 1;  // for a divisor that is still to come
        Wide of = kNone;
        std::vector<Int> divisors;
    };

    const std::vector<Int>& divisors(const State& state) const {
        auto& factors = state.memory<Factors>(*this);
        const Wide whole = std::min<Wide>(magnitude(state.value(dividend) - rest), kMaxInt);
        if (std::exchange(factors.of, whole) != whole) {
            const Int factor = whole % factors.chosen == 0 ? factors.chosen : 1;
            factors.divisors = known_divisors(factor, static_cast<Int>(whole / factor));
        }
        return factors.divisors;
    }

    std::optional<Wide> near(const State& state, int var, Int wish, int steps) const override {
        if (var == dividend) {
            const Wide step = is_divisor_later ? 0 : state.evaluate(divisor);
            if (step < 1 || step > kMaxInt) return std::nullopt;
            return ((Wide{wish} - rest) / step + steps) * step + rest;
        }
        if (!is_divisor_later) return std::nullopt;
        const std::vector<Int>& all = divisors(state);
        return all[std::clamp<Int>(rank_in(all, wish) + steps, 0, std::ssize(all) - 1)];
    }

    Int adjust(Planning& planning, int var, Int wish, Interval range) const override {
        const State& state = planning.state;
        const Model& model = state.model();
        Random& random = planning.random;
        if (model.exprs[divisor].op != Op::kVar || (var == dividend && !is_divisor_later))
            return wish;
        const auto near_root = [&](Wide value) {
            const Int top = root(static_cast<Int>(std::min<Wide>(magnitude(value), kMaxInt)), 2);
            return random.in({top / 2 + 1, top + 1});
        };
        Int& chosen = state.memory<Factors>(*this).chosen;
        if (var != dividend) {
            if (random.percent(40)) return wish;
            if (!is_divisor_later)
                return std::min(wish, near_root(model.vars[dividend].values.range.hi));
            const std::vector<Int>& all = divisors(state);
            return chosen > 1 && random.percent(60) ? chosen : all[random.below(std::ssize(all))];
        }
        // The elements of a list share the factor that was chosen for the first.
        const Var& later = model.vars[model.last_var(divisor)];
        const bool is_shared = !model.encloses(model.vars[var].loop, later.loop);
        if (!is_shared || state.taken(var) == 0) {
            const bool keeps =
                !is_shared && (planning.profile.window == Window::kHighest || random.percent(40));
            chosen = keeps ? 1
                           : static_cast<Int>(
                                 std::max<Wide>(later.values.range.clamp(near_root(wish)), 1));
        }
        const Wide multiple = (Wide{wish} - rest) / chosen * chosen + rest;
        return static_cast<Int>(range.clamp(multiple < range.lo ? multiple + chosen : multiple));
    }

    int dividend = kNone;
    ExprId divisor = kNone;
    Int rest = 0;
    bool is_divisor_later = false;
};

// The side of `a % b = 0` or `0 = a % b` that divides; null for any other line.
const syntax::Term* division_of(const syntax::Statement& line) {
    if (line.clauses.size() != 2 || line.clauses[1].relation != syntax::Relation::kEqual)
        return nullptr;
    for (const int side : {0, 1}) {
        const syntax::Term& term = line.clauses[side].terms[0];
        const syntax::Term& other = line.clauses[1 - side].terms[0];
        if (term.op == Op::kRemainder && term.parts[0].kind == syntax::Term::Kind::kName &&
            other.kind == syntax::Term::Kind::kNumber && other.places == 0 &&
            other.digits <= kMaxInt) {
            return &term;
        }
    }
    return nullptr;
}

void read_remainder(Model& model, const syntax::Statement& line) {
    read_comparison(model, line);
    const syntax::Term* const division = division_of(line);
    auto help = std::make_unique<Remainder>();
    const int dividend = help->dividend = find_var_or_list(model, division->parts[0].text);
    if (dividend == kNone) return;
    const Quantity whole = quantity_of(model, *division, loop_of(model, line));
    if (whole.element_of != kNone) return;
    help->divisor = model.exprs[whole.expr].right;
    help->rest = static_cast<Int>(
        line.clauses[division == line.clauses[0].terms.data() ? 1 : 0].terms[0].digits);
    help->is_divisor_later = model.last_var(whole.expr) != dividend;
    if (model.exprs.mentions(help->divisor, dividend)) return;
    Scope scope{.values = {dividend}};
    const int divisor = model.last_var(help->divisor);
    if (model.exprs[help->divisor].op == Op::kVar && model.vars[divisor].is_number()) {
        scope.values.push_back(divisor);
    } else if (help->is_divisor_later) {
        return;
    }
    add_constraint(model, std::move(help), line.place, std::move(scope));
}

}  // namespace

ConstraintKind remainder_kind() {
    return {
        .recognises = [](const Model&,
                         const syntax::Statement& line) { return division_of(line) != nullptr; },
        .read = read_remainder};
}

}  // namespace judge::spec
