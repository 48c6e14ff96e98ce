#pragma once

// The one place where a number's TextForm is read and written. Flat loops, whose values are all
// plain integers, take a shorter way.

#include "spec/model/var.h"

namespace judge::spec {

// The start of `text` that is meant for this variable, be it valid or not.
std::string_view word_at(std::string_view text, const Var& var);

// Empty unless the word is a number in just that form.
std::optional<Int> read_number(std::string_view word, const TextForm& form);

void append_number(std::string& out, Int value, const TextForm& form);

// What a reader should have found for this variable.
Message wanted_form(const Var& var);

}  // namespace judge::spec
