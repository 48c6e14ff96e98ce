#pragma once

// A kind of constraint is one file of this folder, and one row of kinds.inc. The file turns its
// lines into rules, facts in `Values` and objects of a Constraint class of its own.

#include "spec/analysis/analysis.h"

namespace judge::spec {

struct ConstraintKind {
    using Step = void (*)(Model& model, const syntax::Statement& line);

    // A line is its own if one of these opens it, or else if it recognises the line.
    std::string_view words;
    bool (*recognises)(const Model& model, const syntax::Statement& line) = nullptr;

    // Each step is taken for every line before the next is for any.
    Step declare = nullptr;  // text forms, which decide how other lines read a name
    Step read = nullptr;
    Step expand = nullptr;                   // what depends on the rules of other lines
    void (*finish)(Model& model) = nullptr;  // once for every spec
};

#define JUDGE_CONSTRAINT(name) ConstraintKind name##_kind();
#include "spec/constraints/kinds.inc"
#undef JUDGE_CONSTRAINT

std::span<const ConstraintKind> constraint_kinds();
const ConstraintKind& kind_of(const Model& model, const syntax::Statement& line);

// What one kind lends to others.

// Adds the rules of a chain of comparisons.
void read_comparison(Model& model, const syntax::Statement& line);
// The loop whose position `i` is on a line: that of its last name.
int loop_of(const Model& model, const syntax::Statement& line);
// The members of `names in {...}`.
const std::vector<syntax::Term>& set_of(const Model& model, const syntax::Statement& line);
// Forbids a tuple of columns to repeat within one run of `group`.
void add_distinct(Model& model, const std::vector<int>& tuple, int group, Place origin,
                  bool is_unordered = false);
// The graph whose edges are the two columns of a clause. Its edges are planned before the plan of
// any constraint that is added later, and its vertices are known once `finish` has run.
int graph_of(Model& model, const syntax::Statement& line, std::size_t clause);

}  // namespace judge::spec
