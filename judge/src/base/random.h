#pragma once

#include <cstdint>
#include <initializer_list>
#include <utility>
#include <vector>

#include "base/integers.h"

namespace judge {

// SplitMix64's finaliser: every bit of the result depends on every bit of `x`.
constexpr std::uint64_t scrambled(std::uint64_t x) {
    x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9;
    x = (x ^ (x >> 27)) * 0x94D049BB133111EB;
    return x ^ (x >> 31);
}

constexpr std::uint64_t mixed(std::uint64_t a, std::uint64_t b) {
    return scrambled(scrambled(a + 0x9E3779B97F4A7C15) + b);
}

// The standard's distributions and shuffle differ between libraries; these do not.
// For the same reason, never draw twice among the arguments of one call or operator.
class Random {
  public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() { return scrambled(state_ += 0x9E3779B97F4A7C15); }

    // The range holds from 1 to 2^64 values.
    Int in(Interval range) {
        const auto offset = (static_cast<unsigned __int128>(range.size()) * next()) >> 64;
        return static_cast<Int>(range.lo + static_cast<Wide>(offset));
    }
    Int below(Int limit) { return in({0, limit - 1}); }
    bool percent(int chance) { return below(100) < chance; }

    // From 0 to `most`, each number of digits being as likely as another.
    Wide of_any_scale(Wide most) {
        int bits = 0;
        while ((most >> bits) > 0) ++bits;
        const Wide top = std::min(most, (Wide{1} << below(bits + 1)) - 1);
        return top + in({-(top / 2), 0});
    }

    template <typename T>
    T one_of(std::initializer_list<T> options) {
        return options.begin()[below(std::ssize(options))];
    }

    // It must not be empty.
    template <typename List>
    const auto& item_of(const List& list) {
        return list[below(std::ssize(list))];
    }

    template <typename List>
    void shuffle(List& list) {
        for (Int i = std::ssize(list); i > 1; --i) std::swap(list[i - 1], list[below(i)]);
    }

  private:
    std::uint64_t state_;
};

}  // namespace judge
