#pragma once

#include <vector>

#include "base/random.h"
#include "spec/generate/case_profile.h"

namespace judge::spec {

Window any_window(Random& random);
Order any_order(Random& random);

struct NumberStyle {
    Window window = Window::kFull;
    Order order = Order::kRandom;
    Int reach = 3;  // the width of the narrow windows
    // These are the same for a whole case, so that its multiples agree.
    std::uint64_t step_seed = 0;
    Int steps = 5;  // how many multiples must fit
};

// One value from a window.
Int draw_number(const NumberStyle& style, Interval range, Random& random);

// The values of one list. The order gives each position a height, from 0 to 2^64, and the window
// turns heights into values; so every order crosses with every window, and nothing is held.
class NumberList {
  public:
    NumberList() = default;
    // `range` may change from one value to the next, unless `is_steady`.
    NumberList(NumberStyle style, Interval range, Int count, bool is_steady, Random& random);

    Int at(Int position, Interval range, Random& random);
    // The whole list, without repeats; then up to `spares` more values. `range` must hold `count`.
    std::vector<Int> distinct(Interval range, Int spares, Random& random);

    const NumberStyle& style() const { return style_; }

  private:
    std::uint64_t height(Int position, Random& random) const;

    NumberStyle style_;
    Int count_ = 0;
    std::uint64_t rise_ = 0;  // from one position to the next, when ascending
    std::uint64_t salt_ = 0;
    Int period_ = 2;
    Int spike_ = 0;
    std::vector<Int> pool_;  // sorted; for windows that are not evenly spaced
    Interval range_{1, 0};
    Interval window_;  // in steps
    Wide step_ = 1;
};

}  // namespace judge::spec
