#pragma once

#include "base/random.h"
#include "spec/generate/case_profile.h"
#include "spec/input/state.h"

namespace judge::spec {

// What a constraint sees of the generator, and may plan for it.
struct Planning {
    const State& state;
    const CaseProfile& profile;
    Random& random;
    Shape shape;  // of the latest edges

    // For each variable, the wishes for its present list; empty leaves them to the generator.
    // There is a cell for each item of its loop; for a grid, each number or letter, row by row.
    std::vector<std::vector<Int>> cells;
    std::vector<std::vector<std::string>> strings;
};

}  // namespace judge::spec
