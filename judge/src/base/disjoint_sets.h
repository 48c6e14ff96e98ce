#pragma once

#include <numeric>

#include "base/integers.h"

namespace judge {

class DisjointSets {
  public:
    explicit DisjointSets(Int size) : parents_(size) {
        std::iota(parents_.begin(), parents_.end(), 0);
    }

    // The smallest member of a set stands for it.
    Int find(Int member) {
        while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
        return member;
    }

    // False if they were together already.
    bool join(Int a, Int b) {
        a = find(a);
        b = find(b);
        parents_[std::max(a, b)] = std::min(a, b);
        return a != b;
    }

  private:
    std::vector<Int> parents_;
};

}  // namespace judge
