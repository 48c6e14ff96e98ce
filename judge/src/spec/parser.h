#pragma once

// The parts of the parser, which `parse` runs in turn.

#include <span>

#include "spec/syntax/scanner.h"

namespace judge::spec {

// Fills in the model's format, variables and loops.
void parse_format(Model& model, std::span<Scanner> lines);

// Reads the lines after `where`.
void parse_constraints(std::span<Scanner> lines);

// Reads what follows `matches`, or the `{"a", "b"}` that follows `in`, for the variable `var`.
Pattern parse_pattern(Scanner& in, int var);
Pattern parse_word_set(Scanner& in);

struct Term {
    ExprId expr = kNone;
    int places = 0;  // its value is scaled by this power of ten
    // For `A[1]` and `diagonal(A)`: the variable, and which of its elements are meant.
    int element_of = kNone;
    ExprId when = kNone;
    bool unless = false;
};

struct TermOptions {
    int loop = kNone;          // whose position `i` is
    bool reads_commas = true;  // as in 100,000; off where a comma parts two items
};

Term parse_term(Scanner& in, TermOptions options);
// A whole number that is known when the variable `before` is read, inside `options.loop`.
ExprId parse_count(Scanner& in, TermOptions options, int before);
// A number, scaled to `places`.
Int parse_constant(Scanner& in, int places);
ExprId scaled(Model& model, const Term& term, int places);

int find_var(const Model& model, std::string_view name);
// Also takes `A_i` and `Ai` for the list A.
int find_var_or_list(const Model& model, std::string_view name);
// Reads the name of a variable of the format.
int parse_var(Scanner& in);
int add_var(Model& model, Var var);

}  // namespace judge::spec
