#include "spec/analysis/rules.h"
#include "spec/parser.h"

namespace judge::spec {
namespace {

enum class Comparison { kLess, kAtMost, kEqual, kUnequal, kAtLeast, kGreater };

std::optional<Comparison> take_comparison(Scanner& in) {
    if (in.take_any({"<=", "≤", "≦", "⩽"})) return Comparison::kAtMost;
    if (in.take_any({">=", "≥", "≧", "⩾"})) return Comparison::kAtLeast;
    if (in.take_any({"!=", "≠"})) return Comparison::kUnequal;
    if (in.take_any({"==", "="})) return Comparison::kEqual;
    if (in.take("<")) return Comparison::kLess;
    if (in.take(">")) return Comparison::kGreater;
    return std::nullopt;
}

// The word after a list of names, which tells a line such as `A, B matches ...`.
std::string word_after_names(Scanner in) {
    while (!in.take_name().empty() && in.take(",")) {
    }
    return in.take_name();
}

class ConstraintParser {
  public:
    explicit ConstraintParser(Scanner in) : in_(in), model_(in.model()), origin_(in_.mark()) {}

    // Kinds come first, because they decide how the other lines read a name.
    void declare_kinds() {
        const std::string word = word_after_names(in_);
        if (word != "matches" && word != "in" && word != "has") return;
        const std::vector<int> vars = names();
        in_.take_name();
        if (word == "has") return decimals(vars);
        if (word == "in" && !(in_.take("{") && in_.take_quoted())) return;
        for (const int var : vars) set_kind(var).kind = Var::Kind::kText;
    }

    void parse() {
        const std::string word = word_after_names(in_);
        if (word == "has") return;
        if (word == "matches" || word == "in") {
            values(word == "in");
        } else if (!property()) {
            comparisons();
        }
        in_.expect_end();
    }

  private:
    std::vector<int> names() {
        std::vector<int> vars;
        do {
            vars.push_back(parse_var(in_));
            if (std::count(vars.begin(), vars.end(), vars.back()) > 1) {
                fail_about("spec.name_twice", vars.back());
            }
        } while (in_.take(","));
        return vars;
    }

    [[noreturn]] void fail_about(MessageId<1> id, int var) const {
        model_.fail(origin_, Message(id, model_.vars[var].name));
    }

    Var& set_kind(int id) {
        Var& var = model_.vars[id];
        for (const Loop& loop : model_.loops) {
            if (model_.exprs.mentions(loop.count, id)) fail_about("spec.count_not_whole", id);
        }
        if (var.kind != Var::Kind::kNumber || var.places > 0) fail_about("spec.values_twice", id);
        return var;
    }

    void decimals(const std::vector<int>& vars) {
        constexpr int kMaxPlaces = 15;
        const bool is_exact = !(in_.take_word("up") && in_.take_word("to"));
        const Int places = parse_constant(in_, 0);
        if (places < 1 || places > kMaxPlaces) in_.fail(Message("spec.bad_places", kMaxPlaces));
        if (!in_.take_word("decimal")) in_.expect("decimals");
        in_.expect_end();
        for (const int var : vars) {
            set_kind(var).places = static_cast<int>(places);
            model_.vars[var].has_exact_places = is_exact;
        }
    }

    void values(bool is_set) {
        const std::vector<int> vars = names();
        in_.take_name();
        const Scanner start = in_;
        for (const int id : vars) {
            in_ = start;
            if (std::exchange(model_.vars[id].values_at, origin_) != kNone) {
                fail_about("spec.values_twice", id);
            }
            if (model_.vars[id].kind == Var::Kind::kText) {
                Pattern pattern = is_set ? parse_word_set(in_) : parse_pattern(in_, id);
                bound(id, pattern.shortest, pattern.longest);
                model_.vars[id].pattern = std::move(pattern);
            } else {
                number_set(id);
            }
        }
    }

    void number_set(int id) {
        std::vector<Int> allowed;
        in_.expect("{");
        do {
            allowed.push_back(parse_constant(in_, model_.vars[id].places));
        } while (in_.take(","));
        in_.expect("}");
        std::sort(allowed.begin(), allowed.end());
        allowed.erase(std::unique(allowed.begin(), allowed.end()), allowed.end());
        const ExprId lowest = model_.exprs.number(allowed.front());
        bound(id, lowest, model_.exprs.number(allowed.back()));
        model_.vars[id].allowed = std::move(allowed);
    }

    void bound(int var, ExprId lo, ExprId hi) {
        add_rule(model_, lo, model_.exprs.var(var), {.origin = origin_});
        add_rule(model_, model_.exprs.var(var), hi, {.origin = origin_});
    }

    // Reads a line that starts with a keyword. False if this one does not.
    bool property() {
        Scanner ahead = in_;
        const std::string word = ahead.take_name();
        if (find_var(model_, word) != kNone) return false;
        const bool goes_up = word == "sorted" || word == "nondecreasing" || word == "increasing";
        const bool goes_down = word == "nonincreasing" || word == "decreasing";
        int Var::*const mark = goes_up || goes_down    ? &Var::sorted_at
                               : word == "multiples"   ? &Var::multiples_at
                               : word == "permutation" ? &Var::permutation_at
                               : word == "symmetric"   ? &Var::symmetric_at
                               : word == "balanced"    ? &Var::balanced_at
                                                       : nullptr;
        const bool is_graph =
            word == "simple" || word == "connected" || word == "tree" || word == "acyclic";
        if (mark == nullptr && !is_graph && word != "distinct") return false;
        in_ = ahead;
        if (is_graph) {
            graph(word);
        } else if (mark == nullptr) {
            distinct();
        } else {
            for (const int id : names()) {
                Var& var = model_.vars[id];
                if (word != "balanced") require_numbers(id);
                if (std::exchange(var.*mark, origin_) != kNone) fail_about("spec.values_twice", id);
                if (!goes_up && !goes_down) continue;
                var.direction = goes_up ? 1 : -1;
                var.is_strict = word == "increasing" || word == "decreasing";
            }
        }
        return true;
    }

    void require_list(int id) const {
        if (model_.vars[id].loop == kNone || model_.vars[id].is_hidden) {
            fail_about("spec.not_a_list", id);
        }
    }

    void require_numbers(int id) const {
        require_list(id);
        if (model_.vars[id].kind != Var::Kind::kNumber) fail_about("spec.text_as_number", id);
    }

    // Names that stand on the same repeated line, in the order of reading.
    std::vector<int> tuple() {
        const bool has_brackets = in_.take("(");
        std::vector<int> vars = names();
        if (has_brackets) in_.expect(")");
        std::sort(vars.begin(), vars.end());
        const Var& first = model_.vars[vars[0]];
        for (const int id : vars) {
            require_list(id);
            const Var& var = model_.vars[id];
            if (var.loop != first.loop || var.alternatives != first.alternatives) {
                model_.fail(origin_, Message("spec.unrelated", first.name, var.name));
            }
        }
        return vars;
    }

    void distinct() {
        const int pool = static_cast<int>(model_.keys.size());
        if (in_.peek() == '(') {
            const std::vector<int> vars = tuple();
            model_.keys.push_back({vars, pool, model_.vars[vars[0]].group, origin_});
            return;
        }
        std::vector<int> vars = names();
        std::sort(vars.begin(), vars.end());
        const auto is_scalar = [&](int id) {
            const int loop = model_.vars[id].loop;
            return vars.size() > 1 &&
                   (loop == kNone || model_.loops[loop].kind == Loop::Kind::kBlock);
        };
        int group = kNone;
        for (const int id : vars) {
            const Var& var = model_.vars[id];
            for (const int other : vars) {
                // A pool learns of a line's values only when the line is whole.
                const bool share_line = var.loop == model_.vars[other].loop &&
                                        (var.alternatives & model_.vars[other].alternatives) != 0;
                if (other >= id || !(share_line || is_scalar(id) || is_scalar(other))) continue;
                if (var.kind == Var::Kind::kText) fail_about("spec.text_as_number", id);
                compare({model_.exprs.var(other)}, Comparison::kUnequal, {model_.exprs.var(id)});
            }
            if (is_scalar(id)) continue;
            require_list(id);
            if (group == kNone) group = var.group;
            if (model_.parent_of(group) != model_.parent_of(var.group)) {
                model_.fail(origin_,
                            Message("spec.unrelated", model_.vars[vars[0]].name, var.name));
            }
            model_.keys.push_back({{id}, pool, group, origin_});
        }
    }

    void graph(const std::string& word) {
        const std::vector<int> ends = tuple();
        if (ends.size() != 2) model_.fail(origin_, Message("spec.not_an_edge", word));
        for (const int id : ends) require_numbers(id);
        Var& from = model_.vars[ends[0]];
        Var& to = model_.vars[ends[1]];
        if (from.graph != to.graph) fail_about("spec.values_twice", ends[1]);
        if (from.graph == kNone) {
            from.graph = to.graph = static_cast<int>(model_.graphs.size());
            model_.graphs.push_back({.from = ends[0], .to = ends[1], .origin = origin_});
        }
        Graph& graph = model_.graphs[from.graph];
        if (word == "connected" || word == "tree") graph.connected_at = origin_;
        if (word == "acyclic") graph.acyclic_at = origin_;
        graph.is_tree |= word == "tree";
        graph.is_simple |= word == "simple" || word == "tree";
        if (word != "connected") {
            compare({model_.exprs.var(ends[0])}, Comparison::kUnequal, {model_.exprs.var(ends[1])});
        }
        if (word == "simple" || word == "tree") {
            model_.keys.push_back(
                {ends, static_cast<int>(model_.keys.size()), from.group, origin_, true});
        }
    }

    // `i` is the position in the list of the last name on the line.
    int loop_of_line() const {
        int last = kNone;
        for (Scanner ahead = in_; !ahead.at_end();) {
            const std::string name = ahead.take_name();
            if (name.empty()) ahead.raw_skip(1);
            last = std::max(last, find_var_or_list(model_, name));
        }
        return last == kNone ? kNone : model_.vars[last].loop;
    }

    std::vector<Term> terms(int loop) {
        std::vector<Term> list;
        do {
            Scanner start = in_;
            list.push_back(parse_term(in_, {loop}));
            if (model_.exprs.is_number(list.back().expr) &&
                (list.size() > 1 || in_.peek() == ',')) {
                start.fail(Message("spec.one_a_line"));
            }
        } while (in_.take(","));
        return list;
    }

    void comparisons() {
        const int loop = loop_of_line();
        std::vector<Term> left = terms(loop);
        auto comparison = take_comparison(in_);
        if (!comparison) in_.fail_expecting(Message("spec.a_comparison"));
        for (; comparison; comparison = take_comparison(in_)) {
            const std::vector<Term> right = terms(loop);
            for (const Term& a : left) {
                for (const Term& b : right) compare(a, *comparison, b);
            }
            left = right;
        }
    }

    void compare(const Term& a, Comparison comparison, const Term& b) {
        const int places = std::max(a.places, b.places);
        const ExprId left = scaled(model_, a, places);
        const ExprId right = scaled(model_, b, places);
        const Term& element = a.element_of != kNone ? a : b;
        if (element.element_of != kNone &&
            ((a.element_of != kNone && b.element_of != kNone) ||
             model_.last_var(model_.exprs.make(Op::kAdd, left, right)) != element.element_of)) {
            model_.fail(origin_, Message("spec.element_misused"));
        }
        Rule rule{.origin = origin_, .when = element.when, .unless = element.unless};
        if (comparison == Comparison::kUnequal) rule.form = Rule::Form::kUnequal;
        if (comparison <= Comparison::kUnequal) {
            add_rule(model_, left,
                     model_.exprs.plus(right, comparison == Comparison::kLess ? -1 : 0), rule);
        }
        if (comparison == Comparison::kEqual || comparison >= Comparison::kAtLeast) {
            add_rule(model_, right,
                     model_.exprs.plus(left, comparison == Comparison::kGreater ? -1 : 0), rule);
        }
    }

    Scanner in_;
    Model& model_;
    int origin_;
};

}  // namespace

void parse_constraints(std::span<Scanner> lines) {
    for (const Scanner& line : lines) ConstraintParser(line).declare_kinds();
    for (const Scanner& line : lines) ConstraintParser(line).parse();
}

}  // namespace judge::spec
