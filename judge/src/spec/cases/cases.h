#pragma once

#include "spec/model/model.h"
#include "spec/spec.h"

namespace judge::spec {

inline constexpr std::size_t kSmallCases = 120;

// Where even the least input is large, there can be only a few.
std::size_t affordable_small_cases(const Model& model);

struct CasePlan {
    std::vector<Recipe> recipes;
    bool has_losses = false;  // dead ends or the deadline cost it some
    std::optional<Place> obstacle;
};

// The standard cases of a spec that has too many inputs to list.
CasePlan plan_cases(const Spec& spec, Deadline deadline);

}  // namespace judge::spec
