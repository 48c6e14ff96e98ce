#pragma once

// Bounds that are told in words. In each, @ is the value. False means that it was not understood.

#include "statement/knowledge.h"

namespace judge::statement {

enum class Measure { kValue, kLength, kAbsolute };

bool learn_bound(Knowledge& known, const std::string& bound, const Value& value,
                 Measure measure = Measure::kValue);

// On a value that has one. False unless it is the same, or bounds the digits of a row.
bool learn_second_limit(Knowledge& known, const std::string& bound, const Value& value);

bool learn_sum(Knowledge& known, const Clause& clause, const std::string& bound, Values subject);

// The samples may show fewer than the statement allows.
bool learn_decimals(Knowledge& known, const Clause& clause, const std::string& most);

void learn_positive(Knowledge& known, const Values& subject);

// "N is one of 2, 4 and 8"
bool learn_choices(Knowledge& known, const Clause& clause, const Value& value);

}  // namespace judge::statement
