#pragma once

// Words such as "distinct", "a tree" and "exactly one", as the constraints that they may mean.

#include "statement/knowledge.h"

namespace judge::statement {

// Each is false if the input has nothing that the word could be about.
bool learn_powers(Knowledge& known, const Clause& clause, const std::string& powers_of,
                  const Values& subject);
bool learn_same_length(Knowledge& known, const Clause& clause);
bool learn_some_positive(Knowledge& known, const Clause& clause);
bool learn_equal_sums(Knowledge& known, const Clause& clause);
bool learn_triangle(Knowledge& known, const Clause& clause);
bool learn_omitted(Knowledge& known, const std::string& name);
bool learn_first(Knowledge& known, const Clause& clause, const std::string& number);
bool learn_avoided(Knowledge& known, const Clause& clause, const std::string& place);
bool learn_unequal(Knowledge& known, const Clause& clause, const std::string& parts);
bool learn_points_apart(Knowledge& known, const Clause& clause);
bool learn_property(Knowledge& known, const Clause& clause, const std::string& word,
                    const Values& subject);
bool learn_unrepeated(Knowledge& known, const Clause& clause, const std::string& phrase);
void narrow_to_forest(Knowledge& known, const Values& ends);
bool learn_of_graph(Knowledge& known, const Clause& clause, const std::string& word);

// For each month beside a day, that the month has the day.
std::vector<std::string> real_dates(const Knowledge& known);

}  // namespace judge::statement
