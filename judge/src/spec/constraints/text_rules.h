#pragma once

// Strings in dictionary order, by their bytes: what `comparison`, `order` and `distinct` share.

#include "spec/analysis/analysis.h"

namespace judge::spec {

// A string's variable, or else a quoted word.
struct TextSide {
    int var = kNone;
    std::string word;
};

// One side at least must be a variable.
void compare_texts(Model& model, const TextSide& left, syntax::Relation relation,
                   const TextSide& right, Place origin);
void sort_texts(Model& model, int var, int direction, bool is_strict, Place origin);

}  // namespace judge::spec
