#pragma once

#include "stand_in/protocol.h"

// Which inputs to ask a validator for.
namespace judge::validators {

struct NamedWish {
    std::string name;
    stand_in::Wish wish;
};

// The fixed set that `judge run` uses.
std::vector<NamedWish> small_wishes();
// The most telling come first.
std::vector<NamedWish> large_wishes(const stand_in::Book& book);
// Most have the first layout: the larger that is, the fewer a run can afford.
std::size_t affordable_large_inputs(const stand_in::Book& book);

// For a search. It has a layout if it is to be large.
stand_in::Wish random_wish(const stand_in::Book& book, std::uint64_t seed, std::uint64_t trial);

}  // namespace judge::validators
