#pragma once

// Bounds for the values that no sentence bounds by name.

#include "statement/bounds.h"
#include "statement/subjects.h"

namespace judge::statement {

// Those that a range in the story, such as "an integer from 1 to 9", is likely to be about.
Values open_values_in_story(const Knowledge& known, const Clause& clause);

// "Each price is at most 100" may have been taken for just one of several lists of prices.
void bound_like_namesakes(Knowledge& known);

// A bound on what nouns name, which was taken for the likeliest values.
struct LooseBound {
    std::string bound;
    Measure measure;
    Nouns nouns;  // none for "each number"
    int line;
};

// The others that its nouns fit, and that nothing bounds.
Values open_values_like(const Knowledge& known, const LooseBound& loose);

// The story numbers something from 1 to 100, and only one list is left without a bound.
void bound_last_open_list(Knowledge& known, const std::string& numbering);

// A later line gives M again, and the samples repeat its value.
void bound_repeated_sizes(Knowledge& known);

// The story numbers or permutes things, and the samples list each of them once.
void bound_permutations(Knowledge& known);

// A list of parents is a tree, whose root has a mark outside the stated range.
void bound_parents(Knowledge& known, const Clause& clause);

// A string is as long as an earlier number says, in every sample.
void bound_by_earlier_sizes(Knowledge& known);

// "K <= sum(A)" bounds K only once A is read, and a spec must know before.
void bound_by_later_lists(Knowledge& known);

// In "B <= A <= 10^100", B is as long a number as A.
void bound_below_long_numbers(Knowledge& known);

}  // namespace judge::statement
