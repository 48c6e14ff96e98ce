#pragma once

// What the input section says of each line, in order.

#include <map>
#include <set>

#include "statement/clauses.h"

namespace judge::statement {

using Nouns = std::vector<std::string>;

// One of the things on a line. Either part may be empty.
struct Item {
    std::string name;
    Nouns nouns;
    bool is_pair = false;  // as "two cities" is
};

struct LineDescription {
    int number = 0;  // as in Clause::line
    std::vector<Item> named;
    std::vector<Item> named_later;                  // in the sentences that follow
    std::vector<std::vector<Item>> named_together;  // those of them that share a clause
    std::vector<Item> named_again;                  // with the names that earlier lines have used
    std::set<std::string> ranged;                   // the names in its own formulas
    std::vector<Item> listed;                       // between commas, named or not
    Nouns nouns;
    Nouns later_nouns;
    std::vector<std::string> mentions;

    std::set<std::string> counted_by;  // the names in its number of lines
    int offset = 0;                    // and what is added to them
    int height = 0;                    // that number, if it is a constant
    std::set<std::string> sized_by;    // as N in "N integers", or 2N
    std::set<int> numerals;            // as in "two integers"
    bool is_many = false;
    bool is_in_case = false;
    bool is_numbered = false;  // as "the 3rd line" is, and "next" is not
    bool is_one_value = false;
    bool is_blank = false;
    bool has_index = false;  // as A_i has
    bool is_numeric = false;
    bool has_formula_size = false;  // such as 2N, N - 2 or N * M
    bool is_product = false;        // its number of lines
};

struct InputDescription {
    std::vector<LineDescription> lines;
    std::set<std::string> bounded_names;                    // those in formulas, or beside a bound
    std::set<std::string> ranged_names;                     // in formulas as numbers, not as |S|
    std::map<std::string, std::vector<std::string>> forms;  // of queries: the names after each word
    std::set<int> numbers;
    bool has_cases = false;
    bool has_sentinel = false;
    bool speaks_of_spaces = false;
};

// Also tells each clause which line it is about.
InputDescription describe_input(std::vector<Clause>& clauses);

// Which of the items between commas a clause's token belongs to.
std::size_t listed_item_at(const Clause& clause, std::size_t token);

}  // namespace judge::statement
