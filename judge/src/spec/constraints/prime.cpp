// `prime P` and `prime between M and N`.

#include <unordered_set>

#include "spec/analysis/phrases.h"
#include "spec/constraints/kind.h"
#include "spec/generate/numbers.h"
#include "spec/generate/planning.h"
#include "spec/input/primes.h"

namespace judge::spec {
namespace {

constexpr Int kAmpleGap = 100;  // twice the average between primes of 64 bits

struct Prime : Constraint {
    struct Offered : State::Memory {
        std::unordered_set<Int> primes;
    };

    bool allows(const State& state, int var) const override {
        return is_prime(static_cast<Int>(state.value(var)));
    }

    std::optional<Wide> near(const State& /*state*/, int /*var*/, Int wish,
                             int steps) const override {
        const int step = steps < 0 ? -1 : 1;
        Wide prime = steps < 0 ? wish : nearest_prime(wish, 1);
        for (int left = std::abs(steps); left > 0; --left)
            prime = nearest_prime(prime + step, step);
        return prime;
    }

    // Wishes that lie close together would all come to one prime.
    Int adjust(Planning& planning, int id, Int wish, Interval range) const override {
        const Var& var = planning.state.model().vars[id];
        if (!var.is_distinct() || var.values.direction != 0) return wish;
        auto& offered = planning.state.memory<Offered>(*this).primes;
        const Wide start = range.clamp(wish);
        const Wide reach = kAmpleGap * (std::ssize(offered) + 1);
        for (int tries = 0; tries < 10; ++tries) {
            const Wide prime = nearest_prime(wish, -1);
            if (range.holds(prime) && offered.insert(static_cast<Int>(prime)).second)
                return static_cast<Int>(prime);
            wish = planning.random.in(range & Interval{start - reach, start + reach});
        }
        return wish;
    }

    // The generator would leave a rising list room for so many numbers, and not so many primes.
    void plan(Planning& planning) const override {
        const int id = scope.values[0];
        const Var& var = planning.state.model().vars[id];
        if (!var.is_distinct() || var.values.direction == 0 || !var.values.allowed.empty() ||
            var.group != var.loop)
            return;
        const Int count = planning.state.count(var.loop);
        Interval range = planning.state.lasting_bounds(id);
        if (range.empty()) return;
        range.hi = range.clamp(range.hi - kAmpleGap * count);
        NumberStyle style{planning.profile.window};
        if (style.window == Window::kAny) style.window = any_window(planning.random);
        NumberList numbers(style, range, count, true, planning.random);
        std::vector<Int>& cells = planning.cells[id];
        cells.resize(count);
        for (Int k = 0; k < count; ++k) cells[k] = numbers.at(k, range, planning.random);
        std::sort(cells.begin(), cells.end());
        for (Wide least = 0; Int & cell : cells) {
            cell = static_cast<Int>(
                std::min<Wide>(nearest_prime(std::max<Wide>(cell, least), 1), kMaxInt));
            least = Wide{cell} + 1;
        }
        if (var.values.direction < 0) std::reverse(cells.begin(), cells.end());
    }

    // A list of small primes is drawn from all of them, so that it can use them up.
    void derive(Model& model) const override {
        constexpr Int kLargestListed = 2'000'000;
        Var& var = model.vars[scope.values[0]];
        const Interval range = var.values.range;
        if (model.is_only_for_reading || var.loop == kNone || range.hi > kLargestListed) return;
        std::vector<Int>& allowed = var.values.allowed;
        if (allowed.empty()) {
            allowed = primes_up_to(static_cast<Int>(range.hi));
        } else {
            std::erase_if(allowed, [](Int value) { return !is_prime(value); });
        }
        std::erase_if(allowed, [&](Int value) { return !range.holds(value); });
        if (allowed.empty())
            model.fail(origin, Message("spec.no_value", var.name, model.source.quote(origin)));
        if (var.is_distinct()) make_room(model, scope.values, var.loop, origin);
    }
};

struct PrimeBetween : Constraint {
    bool holds(const State& state) const override {
        return nearest_prime(state.evaluate(lowest), 1) <= state.evaluate(highest);
    }

    Interval narrow(const State& state, int var, Interval range) const override {
        const Expressions& exprs = state.model().exprs;
        std::vector<Interval> known = state.known_before(var);
        known[var] = range;
        if (range.empty()) return range;
        const Wide first = nearest_prime(exprs.span(lowest, known).lo, 1);
        const Wide last = nearest_prime(exprs.span(highest, known).hi, -1);
        known[var] = exprs.narrow(lowest, var, known, {.hi = last});
        return exprs.narrow(highest, var, known, {first});
    }

    ExprId lowest = kNone;
    ExprId highest = kNone;
};

void read_prime_between(Model& model, const syntax::Statement& line) {
    auto between = std::make_unique<PrimeBetween>();
    between->lowest = whole_number_of(model, term_at(model, line, 2));
    require_word(model, line, 3, "and");
    between->highest = whole_number_of(model, term_at(model, line, 4));
    require_end(model, line, 5);
    Scope scope = scope_over(model, {}, {between->lowest, between->highest}, line.place);
    if (scope.scalars.empty())
        model.source.fail_expecting(line.place_of(2), Message("spec.a_name"));
    // As a rule it is checked for exact arithmetic, and bounds are derived from it.
    add_rule(model, between->lowest, between->highest, {.origin = line.place});
    const Var& last = model.vars[std::ranges::max(scope.scalars)];
    for (const int id : scope.scalars) {
        if (model.vars[id].loop == last.loop && is_read_with(last, model.vars[id]))
            scope.values.push_back(id);
    }
    add_constraint(model, std::move(between), line.place, std::move(scope));
}

void read_prime(Model& model, const syntax::Statement& line) {
    if (line.word(1) == "between" && line.clauses.size() > 2)
        return read_prime_between(model, line);
    for (const int id : vars_of(model, line, 1)) {
        if (model.vars[id].form.kind != TextForm::Kind::kInteger)
            model.fail(line.place_of(1), Message("structure.not_whole"));
        add_rule(model, model.exprs.number(2), model.exprs.var(id), {.origin = line.place});
        add_constraint(model, std::make_unique<Prime>(), line.place,
                       {.values = {id}, .loop = model.vars[id].group});
    }
    require_end(model, line, 2);
}

}  // namespace

ConstraintKind prime_kind() {
    return {.words = "prime", .read = read_prime};
}

}  // namespace judge::spec
