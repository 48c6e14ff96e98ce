#pragma once

#include <functional>
#include <vector>

#include "base/random.h"
#include "spec/generate/case_profile.h"

namespace judge::spec {

Picture any_picture(Random& random);

// Draws a grid. It guesses which value is open floor, which is a wall, and which are special.
class GridPattern {
  public:
    // If `shuffles`, the guess is sometimes thrown away.
    GridPattern(Picture picture, std::vector<Int> values, Int rows, Int columns, bool shuffles,
                Random& random);

    Int at(Int row, Int column, Random& random) const;

  private:
    Int snake_at(Int row, Int column) const;

    Picture picture_;
    std::vector<Int> values_;  // floor, wall, then the special ones
    std::vector<Int> noise_;   // values, repeated by their weights
    Int rows_;
    Int columns_;
    Int specials_;  // about so many are scattered
};

// Which cells are walls, row by row, in a grid that is to be walked through.
std::vector<bool> draw_walls(const CaseProfile& profile, Int rows, Int columns, Random& random);

struct Quota {
    Int value = 0;
    Interval count;
};

// Changes as few cells as it can until each value is there as often as its quota says.
void meet_quotas(std::vector<Int>& cells, const std::vector<Quota>& quotas,
                 const std::function<Int()>& any_value, Random& random,
                 const std::function<bool(Int place, Int value)>& may_change = {});

}  // namespace judge::spec
