#pragma once

// The passes from a tree to a model, in their order, and the tools that constraints build with.
// All throw an Error with a place if the spec makes no sense.

#include <span>

#include "spec/model/model.h"
#include "spec/syntax/tree.h"

namespace judge::spec {

// A model that is only for reading leaves out the lines under `only generate`.
Model analyse(const Source& source, const syntax::Tree& tree, bool is_only_for_reading);

void declare_format(Model& model, const std::vector<syntax::Part>& format);
// Declares the times and dates. Returns the other lines, with numbers for those that they quote.
std::vector<syntax::Statement> read_moments(Model& model, std::vector<syntax::Statement> lines);
// Adds the rules that let a generator look ahead, and finds every variable's range.
void derive_bounds(Model& model);
// Refuses rules whose arithmetic could come out inexact within those ranges.
void require_exactness(const Model& model);
void link_uses(Model& model);
void assign_roles(Model& model);

// names.cpp

int add_var(Model& model, const Declaration& declaration);
int find_var(const Model& model, std::string_view name);
// Also takes `A_i` and `Ai` for the list A.
int find_var_or_list(const Model& model, std::string_view name);
[[noreturn]] void fail_unknown(const Model& model, const syntax::Term& name);
int var_of(const Model& model, const syntax::Term& name);
// The names that make up a clause of a line.
std::vector<int> vars_of(const Model& model, const syntax::Statement& line, std::size_t clause);
// The same, in brackets or not, if they stand on one repeated line; in the order of reading.
// If `may_be_parallel`, lists of one length will do as well.
std::vector<int> columns_of(const Model& model, const syntax::Statement& line, std::size_t clause,
                            bool may_be_parallel = false);
// The lists of numbers that follow a line's keyword, and end the line.
std::vector<int> number_lists_of(const Model& model, const syntax::Statement& line);
void require_end(const Model& model, const syntax::Statement& line, std::size_t clauses);
void require_list(const Model& model, int var, Place origin);
void require_numbers(const Model& model, int var, Place origin);
// False if an earlier line has given it a form of that kind, which then stands.
bool declare_form(Model& model, int var, const TextForm& form);

// quantities.cpp

struct Quantity {
    ExprId expr = kNone;
    int places = 0;  // its value is scaled by this power of ten
    // For `A[1]` and `diagonal(A)`: the variable, and which of its elements are meant, as in Rule.
    int element_of = kNone;
    ExprId when = kNone;
    bool unless = false;
    ExprId position = kNone;
};

// `i` is the position in `loop`.
Quantity quantity_of(Model& model, const syntax::Term& term, int loop);
// A whole number that is known inside `loop`, when the variable `before` is read.
ExprId count_of(Model& model, const syntax::Term& term, int loop, int before);
// A number, scaled to `places`.
Int constant_of(Model& model, const syntax::Term& term, int places);
// tallies.cpp: sum(A), count(A, 0) and the like.
Quantity tally_of(Model& model, const syntax::Term& call, int loop);
// arithmetic.cpp: exact, or refused.
Quantity combine(Model& model, Op op, const Quantity& a, const Quantity& b, Place place);
ExprId scaled(Model& model, const Quantity& quantity, int places);

// rules.cpp

// Hangs `left <= right` on its subject; or `left != right`, if `rule.form` is kUnequal.
// A derived rule that cannot be checked anywhere is dropped; any other is an Error.
void add_rule(Model& model, ExprId left, ExprId right, Rule rule);
void add_bounds(Model& model, int var, ExprId lo, ExprId hi, Place origin);
void add_unequal(Model& model, int a, int b, Place origin);
void add_constraint(Model& model, std::unique_ptr<Constraint> constraint, Place origin,
                    Scope scope);
// The bounds of a variable that are known before `loop` begins.
std::vector<ExprId> steady_bounds(const Model& model, int var, Rule::Form form, int loop);
// Whether a value is sure to be read inside `loop`, in one of `alternatives`, whenever
// `subject` is read. kNone stands for the input as a whole.
bool is_sure_to_follow(const Model& model, int subject, int loop, Alternatives alternatives);

// Whether two lists have their elements side by side, one for one.
bool are_parallel(const Model& model, const Var& a, const Var& b);
// Whether `var` is on a line whenever `other` is.
bool is_read_with(const Var& var, const Var& other);

// graphs.cpp

// Takes a graph's vertices from the bounds of its ends, unless that is done.
void name_vertices(Model& model, int graph);
void describe_edges(Model& model, Graph& graph);
// Two neighbours on repeated lines that both run up to some N are very likely an edge.
std::optional<Graph> guess_graph(Model& model, int loop);

// derive.cpp and ranges.cpp

// Adds `left <= right`, which must hold if anything is read inside `loop`.
void derive_rule(Model& model, ExprId left, ExprId right, Place origin, int loop,
                 Alternatives alternatives = kEveryAlternative);
// Derives that a tuple has as many values as it is read times in one run of `group`.
void make_room(Model& model, const std::vector<int>& tuple, int group, Place origin);
std::vector<int> in_reading_order(const Model& model);
// What one value adds to a tally.
Interval addend_range(const Model& model, const Tally& tally);
// Throws if one is empty.
void find_ranges(Model& model);
void require_bounded(Model& model);

}  // namespace judge::spec
