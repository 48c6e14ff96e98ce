#pragma once

#include "base/random.h"
#include "spec/generate/case_profile.h"
#include "spec/input/state.h"

namespace judge::spec {

// Chooses counts, lengths and numbers of vertices.
class SizePlanner {
  public:
    SizePlanner(const State& state, Sizes sizes, Int size, Random& random);

    Int wish(int var, Interval range);
    // For a value that later sizes must grow with: the part of its range that keeps them small.
    Interval affordable(int var, Interval range) const;

  private:
    Wide largest(int var, Interval range) const;
    Wide share_of_lists(int var, Interval range) const;
    Wide fair_share(int var, Interval range, ExprId cost, Wide limit) const;
    Wide leave_room_for_later(int var, Interval range) const;
    std::optional<Wide> wish_of_graph(int var, Interval range) const;

    const State& state_;
    const Model& model_;
    Sizes sizes_;
    Int size_;
    Random& random_;
    int first_size_ = kNone;
    int first_text_ = kNone;
};

struct Extent {
    Wide cells = 0;
    Wide bytes = 0;
};

// About how large a case will be, found without making it.
Extent estimate(const Model& model, Sizes sizes, Int size);

}  // namespace judge::spec
