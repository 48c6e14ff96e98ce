// Comparisons of single cells and letters that a rule cannot hold: `G[1][1] = 0`, `A[1] < A[2]`,
// `S[1] != "0"`, `G[1][j] = 0`, `border(G) = 1` and `diagonal(row) = "N"`.

#include <set>

#include "spec/analysis/phrases.h"
#include "spec/constraints/kind.h"
#include "spec/generate/grid_draft.h"

namespace judge::spec {
namespace {

// A list of numbers, or one string, is a grid of one row. Places count from 0.
struct Spot {
    Wide row = 0;
    Wide column = 0;
    Int rows = 1;
    Int columns = 0;
};

// A part of a comparison: cells of `var`, or else a value without any.
struct Operand {
    int var = kNone;
    ExprId value = kNone;
    ExprId row = kNone;  // from 0; kNone for every one
    ExprId column = kNone;
    bool is_border = false;
    bool is_diagonal = false;

    bool operator==(const Operand&) const = default;
    bool is_region() const { return var != kNone && (row == kNone || column == kNone); }

    // As in `S[len(S)]`, which is known as soon as the string is drafted.
    bool is_from_end(const State& state) const {
        return column != kNone && state.model().exprs.shifted_var(column) == var;
    }
    Wide column_among(const State& state, Int columns) const {
        return state.evaluate(column) + (is_from_end(state) ? columns - state.value(var) : 0);
    }

    bool covers(const State& state, const Spot& spot) const {
        if (is_diagonal) return spot.row == spot.column;
        if (is_border) {
            return spot.row == 0 || spot.row == spot.rows - 1 || spot.column == 0 ||
                   spot.column == spot.columns - 1;
        }
        return (row == kNone || state.evaluate(row) == spot.row) &&
               (column == kNone || column_among(state, spot.columns) == spot.column);
    }
};

bool is_one_string(const Model& model, const Var& var) {
    return var.is_text() && (var.loop == kNone || model.loops[var.loop].kind == Loop::Kind::kBlock);
}

bool has_rows(const Model& model, const Var& var) {
    return var.is_text() ? !is_one_string(model, var) : var.group != var.loop;
}

// What has been read of a variable.
struct ReadCells {
    const State& state;
    int id;
    const Var& var = state.model().vars[id];
    bool is_grid = has_rows(state.model(), var);

    std::string_view text(Int row) const {
        return is_grid ? state.recorded_texts(id)[row] : state.text(id);
    }
    Int rows() const {
        if (!is_grid) return 1;
        const Int read = std::ssize(state.recorded(id));
        return var.is_text() || read == 0 ? read : (read - 1) / state.count(var.loop) + 1;
    }
    Int columns(Int row) const {
        if (var.is_text()) return std::ssize(text(row));
        const Int read = std::ssize(state.recorded(id));
        return is_grid ? std::min(state.count(var.loop), read - row * state.count(var.loop)) : read;
    }
    std::optional<Int> at(Wide wide_row, Wide column) const {
        if (wide_row < 0 || wide_row >= rows()) return std::nullopt;
        const auto row = static_cast<Int>(wide_row);
        if (column < 0 || column >= columns(row)) return std::nullopt;
        const auto place = static_cast<Int>(column);
        return var.is_text() ? text(row)[place]
                             : state.recorded(id)[row * state.count(var.loop) + place];
    }
};

struct CellComparison : Constraint {
    bool is_met(Interval excesses) const {
        return is_unequal ? excesses != Interval{0, 0} : excesses.lo <= 0;
    }

    bool holds(const State& state) const override {
        std::vector<Wide> values(operands.size());
        const auto is_true = [&] {
            const Wide found = state.model().exprs.evaluate(excess, values);
            return is_met({found, found});
        };
        for (std::size_t k = 0; k < operands.size(); ++k) {
            const Operand& operand = operands[k];
            if (operand.var == kNone) values[k] = state.evaluate(operand.value);
            if (operand.var == kNone || operand.is_region()) continue;
            const auto cell = ReadCells{state, operand.var}.at(state.evaluate(operand.row),
                                                               state.evaluate(operand.column));
            if (!cell) return true;
            values[k] = *cell;
        }
        const auto region = std::ranges::find_if(operands, &Operand::is_region);
        if (region == operands.end()) return is_true();
        const ReadCells cells{state, region->var};
        for (Int row = 0, rows = cells.rows(); row < rows; ++row) {
            for (Int column = 0, columns = cells.columns(row); column < columns; ++column) {
                if (!region->covers(state, {row, column, rows, columns})) continue;
                values[region - operands.begin()] = cells.at(row, column).value_or(0);
                if (!is_true()) return false;
            }
        }
        return true;
    }

    // The values that another cell may have while `var` is written; none if it may not be there.
    static std::optional<Interval> outlook_of(const State& state, const Operand& other, int var,
                                              const GridDraft* draft) {
        const Model& model = state.model();
        const Var& own = model.vars[var];
        const Var& its = model.vars[other.var];
        const Wide row = state.evaluate(other.row);
        const bool is_drafted = draft != nullptr && other.var == var;
        const Wide column =
            is_drafted ? other.column_among(state, draft->columns()) : state.evaluate(other.column);
        if (is_drafted) {
            const Wide drafted = row - (has_rows(model, own) ? draft->first_row() : 0);
            if (Interval{0, draft->rows() - 1}.holds(drafted) &&
                Interval{0, draft->columns() - 1}.holds(column)) {
                const Int cell =
                    draft->cells()[static_cast<Int>(drafted * draft->columns() + column)];
                return Interval{cell, cell};
            }
        }
        const bool is_begun = is_one_string(model, its)
                                  ? its.order < own.order
                                  : model.vars[model.loops[its.group].index].order < own.order;
        if (const auto cell = is_begun ? ReadCells{state, other.var}.at(row, column) : std::nullopt)
            return Interval{*cell, *cell};
        if (its.is_text()) return std::nullopt;
        const auto is_within = [&](Wide place, int loop) {
            const ExprId count = model.loops[loop].count;
            return place >= 0 && model.is_known_before(count, own.group) &&
                   place < state.evaluate(count);
        };
        if (own.group == kNone || !is_within(column, its.loop) ||
            (its.group != its.loop && !is_within(row, its.group))) {
            return std::nullopt;
        }
        if (its.loop != own.loop) return its.values.range;
        // The values of a line are recorded only when it is whole.
        if (other.var < var && column == state.position(own.loop))
            return Interval{state.value(other.var), state.value(other.var)};
        return state.lasting_bounds(other.var);
    }

    // The range of each operand if one cell of `var` lies in `range`, and which operand that is.
    // Empty if the comparison cannot be said to concern that cell.
    std::optional<std::pair<int, std::vector<Interval>>> outlook(const State& state, int var,
                                                                 const Spot& spot, Interval range,
                                                                 const GridDraft* draft) const {
        const Model& model = state.model();
        const auto is_known = [&](ExprId expr) {
            const int last = expr == kNone ? kNone : model.last_var(expr);
            return last == kNone || model.reads_before(last, var);
        };
        const auto is_placed = [&](const Operand& each) {
            return is_known(each.row) &&
                   (is_known(each.column) || (each.var == var && each.is_from_end(state)));
        };
        const auto is_here = [&](const Operand& each) {
            return each.var == var && is_placed(each) && each.covers(state, spot);
        };
        const auto here = std::ranges::find_if(operands, is_here);
        if (here == operands.end()) return std::nullopt;
        std::vector<Interval> ranges;
        for (const Operand& each : operands) {
            std::optional<Interval> its;
            if (each.var == kNone && is_known(each.value)) {
                its = {state.evaluate(each.value), state.evaluate(each.value)};
            } else if (each.var == kNone) {
                // A value on later lines may never come.
                const Var& later = model.vars[model.last_var(each.value)];
                if (model.encloses(later.loop, model.vars[var].loop) && later.choice == kNone)
                    its = model.exprs.span(each.value, model.ranges());
            } else if (is_here(each)) {
                its = range;
            } else if (is_placed(each) && !each.is_region()) {
                its = outlook_of(state, each, var, draft);
            }
            if (!its) return std::nullopt;
            ranges.push_back(*its);
        }
        return std::pair(static_cast<int>(here - operands.begin()), std::move(ranges));
    }

    bool may_be(const State& state, int var, const Spot& spot, Int value,
                const GridDraft* draft) const {
        const auto found = outlook(state, var, spot, {value, value}, draft);
        return !found || is_met(state.model().exprs.span(excess, found->second));
    }

    static Spot spot_of(const State& state, int id) {
        const Var& var = state.model().vars[id];
        if (var.group == var.loop) return {0, state.position(var.loop), 1, state.count(var.loop)};
        return {state.position(var.group), state.position(var.loop), state.count(var.group),
                state.count(var.loop)};
    }

    Interval narrow(const State& state, int var, Interval range) const override {
        auto found = outlook(state, var, spot_of(state, var), range, nullptr);
        if (!found || is_unequal) return range;
        return state.model().exprs.narrow(excess, found->first, std::move(found->second),
                                          {.hi = 0});
    }

    Int adjust(Planning& planning, int var, Int wish, Interval range) const override {
        if (!is_unequal) return wish;
        const Spot spot = spot_of(planning.state, var);
        const Wide start = range.clamp(wish);
        for (const Wide value : {start, start + 1, start - 1}) {
            if (range.holds(value) &&
                may_be(planning.state, var, spot, static_cast<Int>(value), nullptr))
                return static_cast<Int>(value);
        }
        return wish;
    }

    bool suits(const State& state, const GridDraft& draft, Int place, Int value) const override {
        const Var& var = state.model().vars[draft.var()];
        Spot spot{0, place % draft.columns(), 1, draft.columns()};
        if (has_rows(state.model(), var)) {
            spot.row = draft.first_row() + place / draft.columns();
            spot.rows = state.count(var.group);
        }
        return may_be(state, draft.var(), spot, value, &draft);
    }

    // One draft mends for all.
    void repair(Planning& planning, int var, std::vector<Int>& cells) const override {
        const auto& all = planning.state.model().vars[var].uses.repairers;
        const auto is_like_this = [](const Constraint* each) {
            return dynamic_cast<const CellComparison*>(each) != nullptr;
        };
        if (*std::ranges::find_if(all, is_like_this) == this) GridDraft(planning, var, cells);
    }

    void derive(Model& model) const override {
        if (model.is_only_for_reading) return;
        std::vector<Interval> ranges;
        for (const Operand& each : operands) {
            ranges.push_back(each.var == kNone
                                 ? model.exprs.span(each.value, model.ranges())
                                 : model.vars[each.var].values.range & Interval{kMinInt, kMaxInt});
        }
        const Interval all = model.exprs.span(excess, ranges);
        if (std::max(magnitude(all.lo), magnitude(all.hi)) >= kInfinity)
            model.fail(origin, Message("spec.too_huge"));
    }

    std::vector<Operand> operands;
    ExprId excess = kNone;  // at most zero, or else not zero; its variable k is operand k
    bool is_unequal = false;
};

bool is_every_position(const Model& model, const syntax::Term& subscript) {
    const std::string_view name = subscript.word();
    return (name == "i" || name == "j") && find_var(model, name) == kNone;
}

// The diagonal of numbers is left to the rules.
bool is_whole_region(const Model& model, const syntax::Term& term) {
    if (term.kind != syntax::Term::Kind::kCall) return false;
    const int id = term.text == "diagonal" ? find_var(model, term.parts[0].word()) : kNone;
    return term.text == "border" || (id != kNone && model.vars[id].is_text());
}

// How many elements a term picks out. One that no rule can stand for counts as two.
int picks_in(const Model& model, const syntax::Term& term) {
    if (is_whole_region(model, term)) return 2;
    int picks = 0;
    if (term.kind != syntax::Term::Kind::kName) {
        for (const syntax::Term& part : term.parts) picks += picks_in(model, part);
        return picks;
    }
    const int id = find_var_or_list(model, term.text);
    for (const syntax::Term& subscript : term.parts) {
        if (picks > 0 || !is_every_position(model, subscript)) ++picks;
    }
    return picks > 0 && id != kNone && model.vars[id].is_text() ? 2 : picks;
}

// Reads one comparison of two terms.
class CellReader {
  public:
    CellReader(Model& model, Place origin) : model_(model), origin_(origin) {}

    void read(const syntax::Term& a, syntax::Relation relation, const syntax::Term& b) {
        using syntax::Relation;
        const bool of_letters = is_letter(a) || is_letter(b);
        const Quantity left = of_letters ? letter(a) : number(a);
        const Quantity right = of_letters ? letter(b) : number(b);
        if (std::ranges::count_if(operands_, &Operand::is_region) > 1)
            model_.fail(origin_, Message("structure.two_regions"));
        const Quantity gap = combine(model_, Op::kSubtract, left, right, b.place);
        if (relation <= Relation::kUnequal)
            add(model_.exprs.plus(gap.expr, relation == Relation::kLess ? 1 : 0), relation);
        if (relation == Relation::kEqual || relation >= Relation::kAtLeast) {
            const ExprId back = model_.exprs.negated(gap.expr);
            add(model_.exprs.plus(back, relation == Relation::kGreater ? 1 : 0), relation);
        }
    }

  private:
    using Kind = syntax::Term::Kind;

    int var_in(const syntax::Term& term) const {
        if (is_whole_region(model_, term)) return var_of(model_, term.parts[0]);
        if (term.kind != Kind::kName || term.parts.empty()) return kNone;
        return var_of(model_, {Kind::kName, term.place, term.text});
    }

    bool is_letter(const syntax::Term& term) const {
        return var_in(term) != kNone && model_.vars[var_in(term)].is_text();
    }

    Quantity letter(const syntax::Term& term) {
        return is_letter(term) ? cells(term)
                               : Quantity{model_.exprs.number(quoted_letter(model_, term))};
    }

    Quantity number(const syntax::Term& term) {
        if (picks_in(model_, term) == 0) {
            const Quantity plain = quantity_of(model_, term, kNone);
            if (plain.element_of != kNone) model_.fail(term.place, Message("spec.element_misused"));
            return model_.exprs.is_number(plain.expr)
                       ? plain
                       : operand({.value = plain.expr}, plain.places);
        }
        if (is_letter(term)) model_.fail(term.place, Message("spec.text_as_number", term.text));
        if (var_in(term) != kNone) return cells(term);
        const bool is_sum_or_product =
            term.op == Op::kAdd || term.op == Op::kSubtract || term.op == Op::kMultiply;
        const bool is_size = term.kind == Kind::kBars || term.text == "abs";
        if (!is_sum_or_product &&
            (term.parts.size() > 1 || !(is_size || term.kind == Kind::kTuple)))
            model_.fail(term.place, Message("structure.cell_arithmetic"));
        const Quantity first = number(term.parts[0]);
        if (is_sum_or_product)
            return combine(model_, term.op, first, number(term.parts[1]), term.place);
        return is_size ? combine(model_, Op::kAbs, first, first, term.place) : first;
    }

    Quantity cells(const syntax::Term& term) {
        const int id = var_in(term);
        if (!model_.vars[id].is_text()) require_list(model_, id, term.place);
        const Var var = model_.vars[id];
        const bool is_grid = has_rows(model_, var);
        const bool is_region = term.kind == Kind::kCall;
        const bool is_uneven =
            var.group != var.loop &&
            (var.is_text() || !model_.is_known_before(model_.loops[var.loop].count, var.group));
        if (is_uneven || (is_region && (!is_grid || term.parts.size() > 1)))
            model_.fail(term.place, Message("structure.not_a_grid", var.name));
        if (is_region) {
            const bool is_border = term.text == "border";
            return operand({.var = id, .is_border = is_border, .is_diagonal = !is_border},
                           var.form.places);
        }
        if (term.parts.size() != (is_grid ? 2 : 1)) {
            model_.fail(term.place, either(is_grid, "structure.two_subscripts",
                                           "structure.one_subscript", var.name));
        }
        const ExprId row = is_grid ? place(term.parts[0]) : model_.exprs.number(0);
        return operand({.var = id, .row = row, .column = place(term.parts.back())},
                       var.form.places);
    }

    ExprId place(const syntax::Term& subscript) {
        if (is_every_position(model_, subscript)) return kNone;
        const syntax::Term* first = &subscript;
        while (first->kind == Kind::kOperation) first = first->parts.data();
        if (is_every_position(model_, *first))
            model_.fail(first->place, Message("spec.neighbours"));
        const ExprId place = model_.exprs.plus(whole_number_of(model_, subscript), -1);
        if (model_.exprs.is_number(place) && model_.exprs[place].number < 0)
            model_.fail(subscript.place, Message("structure.counts_from_one"));
        return place;
    }

    Quantity operand(const Operand& wanted, int places) {
        if (std::ranges::count(operands_, wanted) == 0) operands_.push_back(wanted);
        const auto index = std::ranges::find(operands_, wanted) - operands_.begin();
        return {model_.exprs.var(static_cast<int>(index)), places};
    }

    void add(ExprId excess, syntax::Relation relation) {
        std::vector<int> lists;
        std::vector<ExprId> used;
        std::set<int> vars;
        for (const Operand& each : operands_) {
            for (const ExprId expr : {each.value, each.row, each.column}) {
                if (expr != kNone) used.push_back(expr);
            }
            if (each.var == kNone || !vars.insert(each.var).second) continue;
            if (is_one_string(model_, model_.vars[each.var])) {
                used.push_back(model_.exprs.var(each.var));
            } else {
                lists.push_back(each.var);
            }
        }
        Scope scope = scope_over(model_, lists, used, origin_);
        for (const int id : vars) {
            const Var& var = model_.vars[id];
            if (!var.is_text()) scope.values.push_back(id);
            if (var.is_text() || var.group != var.loop) scope.repairs.push_back(id);
        }
        auto comparison = std::make_unique<CellComparison>();
        comparison->operands = operands_;
        comparison->excess = excess;
        comparison->is_unequal = relation == syntax::Relation::kUnequal;
        add_constraint(model_, std::move(comparison), origin_, std::move(scope));
    }

    Model& model_;
    Place origin_;
    std::vector<Operand> operands_;
};

// Calls `visit` with each two terms that a line compares.
template <typename Visit>
void for_each_link(const syntax::Statement& line, const Visit& visit) {
    for (std::size_t at = 1; at < line.clauses.size(); ++at) {
        for (const syntax::Term& a : line.clauses[at - 1].terms) {
            for (const syntax::Term& b : line.clauses[at].terms)
                visit(a, line.clauses[at].relation, b);
        }
    }
}

bool compares_cells(const Model& model, const syntax::Statement& line) {
    bool found = false;
    bool is_chain = true;
    for_each_link(line, [&](const auto& a, syntax::Relation relation, const auto& b) {
        found |= picks_in(model, a) + picks_in(model, b) > 1;
        is_chain &= relation != syntax::Relation::kNothing;
    });
    return found && is_chain;
}

void read_cells(Model& model, const syntax::Statement& line) {
    for_each_link(line, [&](const auto& a, syntax::Relation relation, const auto& b) {
        syntax::Statement link = line;
        link.clauses = {{.terms = {a}}, {relation, {b}}};
        if (!compares_cells(model, link)) return read_comparison(model, link);
        CellReader(model, line.place).read(a, relation, b);
    });
}

}  // namespace

ConstraintKind cells_kind() {
    return {.recognises = compares_cells, .read = read_cells};
}

}  // namespace judge::spec
