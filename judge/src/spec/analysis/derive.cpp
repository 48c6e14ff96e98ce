#include <numeric>

#include "spec/analysis/rules.h"

namespace judge::spec {
namespace {

constexpr Int kMaxCount = 100'000'000;
constexpr int kMaxDerivedSize = 60;

class Deriver {
  public:
    explicit Deriver(Model& model)
        : model_(model), exprs_(model.exprs), in_order_(model.vars.size()) {
        std::iota(in_order_.begin(), in_order_.end(), 0);
        std::sort(in_order_.begin(), in_order_.end(),
                  [&](int a, int b) { return model.reads_before(a, b); });
    }

    void run() {
        find_ranges();
        for (const Loop& loop : model_.loops) {
            derive(exprs_.number(0), loop.count, loop.origin, loop.parent, loop.alternatives);
        }
        for (const Key& key : model_.keys) make_room_for(key);
        for (const Graph& graph : model_.graphs) make_room_for(graph);
        for (const int id : in_order_) {
            const Var& var = model_.vars[id];
            if (var.is_strict) make_room_for(Key{{id}, kNone, var.loop, var.sorted_at});
            if (var.kind == Var::Kind::kTally) bound_tally(id);
        }
        for (auto id = in_order_.rbegin(); id != in_order_.rend(); ++id) eliminate(*id);
        find_ranges();
        if (model_.is_only_for_reading) close_ranges();
        check_ranges();
    }

  private:
    // Adds `left <= right`, which must hold if anything is read inside `loop`.
    void derive(ExprId left, ExprId right, int origin, int loop,
                Alternatives alternatives = kEveryAlternative) {
        const ExprId excess = exprs_.make(Op::kSubtract, left, right);
        if (exprs_[excess].size > kMaxDerivedSize) return;
        const int subject = model_.last_var(excess);
        // A rule that the present ranges imply is of no use, unless it is what bounds its subject.
        const bool is_bound = subject != kNone && exprs_[excess].vars.size() == 1;
        if (!is_bound && exprs_.span(excess, model_.ranges()).hi <= 0) return;
        if (!is_sure_to_follow(model_, subject, loop, alternatives)) return;
        if (subject == kNone) model_.fail(origin, Message("spec.contradiction", text_at(origin)));
        add_rule(model_, left, right, {.origin = origin, .is_derived = true});
    }

    const std::string& text_at(int origin) const { return model_.origins[origin].text; }

    // How often a variable is read in one run of `group`; kNone if that is not known beforehand.
    ExprId cells_of(const Var& var, int group) {
        ExprId cells = exprs_.number(1);
        for (int loop = var.loop; loop != model_.parent_of(group); loop = model_.parent_of(loop)) {
            if (loop == kNone || !model_.is_known_before(model_.loops[loop].count, group))
                return kNone;
            cells = exprs_.make(Op::kMultiply, cells, model_.loops[loop].count);
        }
        return cells;
    }

    // At most how many values a variable can take in one run of `group`.
    ExprId capacity_of(int id, int group) {
        const Var& var = model_.vars[id];
        if (!var.allowed.empty()) return exprs_.number(std::ssize(var.allowed));
        ExprId lo = exprs_.number(var.range.lo);
        ExprId hi = exprs_.number(var.range.hi);
        for (const ExprId bound : steady_bounds(model_, id, Rule::Form::kLower, group)) {
            if (!exprs_.is_number(bound)) lo = bound;
        }
        for (const ExprId bound : steady_bounds(model_, id, Rule::Form::kUpper, group)) {
            if (!exprs_.is_number(bound)) hi = bound;
        }
        return exprs_.plus(exprs_.make(Op::kSubtract, hi, lo), 1);
    }

    void make_room_for(const Key& key) {
        const Var& first = model_.vars[key.vars[0]];
        if (first.alternatives != kEveryAlternative || !model_.encloses(key.group, first.loop))
            return;
        ExprId capacity = exprs_.number(1);
        for (const int id : key.vars) {
            if (model_.vars[id].kind == Var::Kind::kText) return;
            capacity = exprs_.make(Op::kMultiply, capacity, capacity_of(id, key.group));
        }
        const ExprId cells = cells_of(first, key.group);
        if (cells != kNone) derive(cells, capacity, key.origin, model_.parent_of(key.group));
    }

    void make_room_for(const Graph& graph) {
        const Var& from = model_.vars[graph.from];
        if (from.alternatives != kEveryAlternative) return;
        const Loop& loop = model_.loops[from.loop];
        const int origin = graph.origin == kNone ? loop.origin : graph.origin;
        const ExprId others = exprs_.make(Op::kSubtract, graph.last_vertex, graph.first_vertex);
        if (graph.connected_at != kNone)
            derive(others, loop.count, graph.connected_at, loop.parent);
        if (graph.is_tree) derive(loop.count, others, graph.connected_at, loop.parent);
        if (graph.allows_loops) return;
        derive(exprs_.number(1), others, origin, from.loop);
        if (graph.allows_repeats) return;
        const bool is_one_way =
            graph.is_simple || graph.direction != 0 || graph.acyclic_at != kNone;
        const ExprId pairs = exprs_.make(Op::kMultiply, others, exprs_.plus(others, 1));
        derive(loop.count, exprs_.make(Op::kDivide, pairs, exprs_.number(is_one_way ? 2 : 1)),
               origin, loop.parent);
    }

    void bound_tally(int id) {
        const Tally tally = model_.vars[id].tally;
        const Var& source = model_.vars[tally.source];
        const ExprId cells = tally.group == kNone ? kNone : cells_of(source, tally.group);
        if (cells == kNone || tally.kind > Tally::Kind::kMatches) return;
        const Interval term = term_range(tally);
        std::vector<ExprId> lower{exprs_.number(term.lo)};
        std::vector<ExprId> upper{exprs_.number(term.hi)};
        const bool is_own_term = tally.kind == Tally::Kind::kSum &&
                                 tally.term == exprs_.var(tally.source) &&
                                 source.alternatives == kEveryAlternative;
        if (is_own_term) {
            for (const ExprId bound :
                 steady_bounds(model_, tally.source, Rule::Form::kLower, tally.group)) {
                lower.push_back(bound);
            }
        }
        if (is_own_term || (tally.kind == Tally::Kind::kMatches && source.pattern)) {
            for (const ExprId bound :
                 steady_bounds(model_, tally.source, Rule::Form::kUpper, tally.group)) {
                upper.push_back(bound);
            }
        }
        const Rule rule{.origin = model_.vars[id].origin, .is_derived = true};
        const ExprId total = exprs_.var(id);
        for (const ExprId lo : lower)
            add_rule(model_, exprs_.make(Op::kMultiply, cells, lo), total, rule);
        for (const ExprId hi : upper)
            add_rule(model_, total, exprs_.make(Op::kMultiply, cells, hi), rule);
    }

    // Each lower bound of a variable must stay below each upper one (Fourier and Motzkin).
    void eliminate(int id) {
        const Var& var = model_.vars[id];
        const std::vector<Rule> rules = var.rules;
        for (const Rule& lower : rules) {
            for (const Rule& upper : rules) {
                if (lower.form != Rule::Form::kLower || upper.form != Rule::Form::kUpper ||
                    lower.when != kNone || upper.when != kNone) {
                    continue;
                }
                derive(lower.bound, upper.bound, std::max(lower.origin, upper.origin), var.loop,
                       var.alternatives);
            }
        }
    }

    Interval term_range(const Tally& tally) const {
        const Var& source = model_.vars[tally.source];
        if (tally.kind == Tally::Kind::kMatches) return {0, source.pattern ? source.range.hi : 1};
        const Interval term = exprs_.span(tally.term, model_.ranges());
        if (source.alternatives == kEveryAlternative) return term;
        return {std::min<Wide>(term.lo, 0), std::max<Wide>(term.hi, 0)};
    }

    Interval tally_range(const Tally& tally) const {
        Interval total = term_range(tally);
        if (tally.kind > Tally::Kind::kMatches) {
            const bool has_items =
                is_sure_to_follow(model_, kNone, model_.vars[tally.source].loop, kEveryAlternative);
            return has_items ? total
                             : Interval{std::min<Wide>(total.lo, 0), std::max<Wide>(total.hi, 0)};
        }
        for (int loop = model_.vars[tally.source].loop;
             tally.group != kNone && model_.encloses(tally.group, loop);
             loop = model_.parent_of(loop)) {
            total = total * (exprs_.span(model_.loops[loop].count, model_.ranges()) & Interval{0});
        }
        return total;
    }

    void restrict(int id, Interval limit, int origin) {
        Var& var = model_.vars[id];
        const Interval narrowed = var.range & limit;
        if (narrowed.empty())
            model_.fail(origin, Message("spec.no_value", var.name, text_at(origin)));
        has_changed_ |= narrowed != var.range;
        var.range = narrowed;
    }

    void apply(int id, const Rule& rule) {
        if (!rule.is_plain() || rule.form == Rule::Form::kUnequal) return;
        if (rule.form != Rule::Form::kOther) {
            const Interval bound = exprs_.span(rule.bound, model_.ranges());
            restrict(
                id, rule.form == Rule::Form::kLower ? Interval{bound.lo} : Interval{.hi = bound.hi},
                rule.origin);
            return;
        }
        const Var& subject = model_.vars[id];
        for (const int var : exprs_[rule.excess].vars) {
            if (var != id && !is_sure_to_follow(model_, var, subject.loop, subject.alternatives))
                continue;
            restrict(var, exprs_.narrow(rule.excess, var, model_.ranges(), {.hi = 0}), rule.origin);
        }
    }

    void find_range(int id) {
        const Var& var = model_.vars[id];
        if (var.kind == Var::Kind::kIndex) {
            const Wide most = exprs_.span(model_.loops[var.loop].count, model_.ranges()).hi;
            restrict(id, {1, std::max<Wide>(most, 1)}, var.origin);
        }
        if (var.kind == Var::Kind::kTally) restrict(id, tally_range(var.tally), var.origin);
        for (const Rule& rule : var.rules) apply(id, rule);
        // No term of a sum without negative terms exceeds the sum.
        if (var.kind != Var::Kind::kTally || var.tally.kind != Tally::Kind::kSum ||
            term_range(var.tally).lo < 0) {
            return;
        }
        for (const int part : exprs_[var.tally.term].vars) {
            if (model_.vars[part].loop != model_.vars[var.tally.source].loop) continue;
            restrict(part,
                     exprs_.narrow(var.tally.term, part, model_.ranges(), {.hi = var.range.hi}),
                     var.origin);
        }
    }

    void find_ranges() {
        has_changed_ = true;
        for (int round = 0; round < 4 && std::exchange(has_changed_, false); ++round) {
            for (const int id : in_order_) find_range(id);
        }
    }

    void close_ranges() {
        for (Var& var : model_.vars) {
            if (var.kind == Var::Kind::kTally) continue;
            const bool is_count = var.kind != Var::Kind::kNumber;
            var.range = var.range & Interval{kMinInt, is_count ? kMaxCount : kMaxInt};
        }
    }

    void check_ranges() const {
        // A list's own name makes a better message than the later bound that leans on it.
        for (const int id : in_order_) {
            const Var& var = model_.vars[id];
            if (var.kind == Var::Kind::kIndex || var.kind == Var::Kind::kTally) continue;
            const bool lacks_lower = var.range.lo < kMinInt;
            const bool lacks_upper = var.range.hi > kMaxInt;
            if (lacks_lower && lacks_upper)
                model_.fail(var.origin, Message("spec.no_bounds", var.name));
            if (var.pattern && var.range.hi > kMaxCount) {
                model_.fail(var.values_at, Message("spec.too_long", var.name, kMaxCount));
            }
            if (lacks_lower) model_.fail(var.origin, Message("spec.no_lower_bound", var.name));
            if (lacks_upper) model_.fail(var.origin, Message("spec.no_upper_bound", var.name));
        }
        for (const Loop& loop : model_.loops) {
            if (model_.vars[loop.index].range.hi > kMaxCount) {
                model_.fail(loop.origin, Message("spec.count_too_large", kMaxCount));
            }
        }
    }

    Model& model_;
    Expressions& exprs_;
    std::vector<int> in_order_;
    bool has_changed_ = false;
};

}  // namespace

void derive_bounds(Model& model) {
    Deriver(model).run();
}

}  // namespace judge::spec
