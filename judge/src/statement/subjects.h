#pragma once

// Which values a clause speaks of.

#include <span>

#include "statement/knowledge.h"

namespace judge::statement {

struct Subject {
    Values values;
    bool is_length = false;  // "the length of S", where S looks like a number
};

// "The second number" of that line. Null if the token is no ordinal, or the line has no such value.
const Value* value_at_ordinal(const Knowledge& known, const Token& token, int line);

// For the words before 은, 는 or "is". `before` is the last subject, which a bare "its length"
// means.
Subject subject_of_topic(const Knowledge& known, std::span<const Token> topic, const Clause& clause,
                         const Subject& before);

// For a fact within the description of a line: the values that it stands beside.
Subject subject_beside(const Knowledge& known, const Clause& clause, std::size_t fact);

// For a property, as in "X가 증가하는 순으로". Null if no list's name stands just before it.
const Value* list_named_before(const Knowledge& known, const Clause& clause, std::size_t fact);

// A bound on "the coins" is not one more on their number while their values have none.
Subject rather_unbounded(const Knowledge& known, std::span<const Token> topic, Subject subject);

}  // namespace judge::statement
