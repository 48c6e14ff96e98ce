#pragma once

// Turns comparisons into rules, and works out what follows from them.

#include "spec/model/model.h"

namespace judge::spec {

// Hangs `left <= right` on its subject; or `left != right`, if `rule.form` is kUnequal.
// A derived rule that cannot be checked anywhere is dropped; any other is an Error.
void add_rule(Model& model, ExprId left, ExprId right, Rule rule);

// The bounds of a variable that are known before `loop` begins.
std::vector<ExprId> steady_bounds(const Model& model, int var, Rule::Form form, int loop);

// Whether a value is sure to be read inside `loop`, in one of `alternatives`, whenever
// `subject` is read. kNone stands for the input as a whole.
bool is_sure_to_follow(const Model& model, int subject, int loop, Alternatives alternatives);

// Spells out permutations, trees and the like as plain rules and keys.
void expand_structures(Model& model);

// Adds the rules that let a generator look ahead, and finds every variable's range.
// Throws if one is empty or unbounded.
void derive_bounds(Model& model);

// Guesses what the variables mean: sizes, vertices, grids and ranges.
void assign_roles(Model& model);

}  // namespace judge::spec
