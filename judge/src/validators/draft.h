#pragma once

#include <optional>

#include "stand_in/protocol.h"

namespace judge::validators {

// The format lines of an input.spec, from one input in which each list has a few items and each
// kind of line occurs. None if a spec cannot say how it is laid out.
std::optional<std::string> draft_format(const stand_in::Book& book, const stand_in::Tape& example);

// What follows them: the bounds that the validator declares, and with `has_rules` also what was
// learnt of its other checks. Only of the names that `format` has.
std::string draft_constraints(const stand_in::Book& book, std::string_view format, bool has_rules);

// By site: each is different, and none is a word of the spec's language.
std::vector<std::string> spec_names(const stand_in::Book& book);

}  // namespace judge::validators
