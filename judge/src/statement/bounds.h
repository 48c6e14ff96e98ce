#pragma once

// Bounds that are told in words. In each, @ is the value. False means that it was not understood.

#include "statement/knowledge.h"

namespace judge::statement {

enum class Measure { kValue, kLength, kAbsolute };

bool learn_bound(Knowledge& known, const std::string& bound, const Value& value,
                 Measure measure = Measure::kValue);

// The value has that very bound, or is a grid of digits that meet it.
bool is_old_news(const Knowledge& known, const std::string& bound, const Value& value);

bool learn_sum(Knowledge& known, const Clause& clause, const std::string& bound, Values subject);

void learn_positive(Knowledge& known, const Values& subject);

// "N is one of 2, 4 and 8"
bool learn_choices(Knowledge& known, const Clause& clause, const Value& value);

}  // namespace judge::statement
