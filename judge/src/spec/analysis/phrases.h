#pragma once

// Tools for constraints that are written as a phrase, such as `path from 1 to N in u, v`.

#include "spec/analysis/analysis.h"

namespace judge::spec {

void require_word(const Model& model, const syntax::Statement& line, std::size_t clause,
                  std::string_view word);
// The one term of a clause, which `relation` must precede.
const syntax::Term& term_at(const Model& model, const syntax::Statement& line, std::size_t clause,
                            syntax::Relation relation = syntax::Relation::kNothing);
ExprId whole_number_of(Model& model, const syntax::Term& term);
// The code of one letter in quotes.
Int quoted_letter(const Model& model, const syntax::Term& term);

// The scope in which `holds` finds these lists whole, and the names of these expressions read.
// Throws if there is no such moment.
Scope scope_over(const Model& model, const std::vector<int>& lists,
                 const std::vector<ExprId>& exprs, Place origin);

}  // namespace judge::spec
