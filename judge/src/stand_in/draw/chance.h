#pragma once

#include "stand_in/reading.h"

namespace judge::stand_in {

// SplitMix64. Each value of an input has a stream of its own, so that one can be drawn again
// while the others stay.
class Chance {
  public:
    explicit Chance(std::uint64_t seed = 0, std::uint64_t stream = 0) : state_(seed) {
        state_ = next() + stream * 0xD1342543DE82EF95;
    }

    std::uint64_t next() {
        std::uint64_t x = state_ += 0x9E3779B97F4A7C15;
        x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9;
        x = (x ^ (x >> 27)) * 0x94D049BB133111EB;
        return x ^ (x >> 31);
    }
    // `lo` if the range is empty.
    Int in(Int lo, Int hi) {
        if (hi <= lo) return lo;
        const auto size = static_cast<unsigned __int128>(static_cast<__int128>(hi) - lo + 1);
        return static_cast<Int>(lo + static_cast<__int128>((size * next()) >> 64));
    }
    Int below(Int limit) { return in(0, limit - 1); }
    bool percent(int share) { return below(100) < share; }

  private:
    std::uint64_t state_;
};

// A set of 64-bit keys that is quick to fill, to empty and to compile.
class KeySet {
  public:
    bool has(std::uint64_t key) const { return size_ > 0 && slots_[place_of(key)] != kEmpty; }

    void add(std::uint64_t key) {
        if (2 * size_ >= slots_.size()) grow();
        std::uint64_t& slot = slots_[place_of(key)];
        if (slot == kEmpty) ++size_;
        slot = key;
    }

    void clear() {
        slots_.clear();
        size_ = 0;
    }

  private:
    static constexpr std::uint64_t kEmpty = 0x8123456789ABCDEF;

    std::size_t place_of(std::uint64_t key) const {
        const std::size_t mask = slots_.size() - 1;
        std::size_t place = (key * 0x9E3779B97F4A7C15 >> 32) & mask;
        while (slots_[place] != kEmpty && slots_[place] != key) place = (place + 1) & mask;
        return place;
    }

    void grow() {
        const std::vector<std::uint64_t> old = std::move(slots_);
        slots_ = std::vector<std::uint64_t>(std::max<std::size_t>(32, 4 * old.size()), kEmpty);
        for (const std::uint64_t key : old) {
            if (key != kEmpty) slots_[place_of(key)] = key;
        }
    }

    std::vector<std::uint64_t> slots_;
    std::size_t size_ = 0;
};

inline std::uint64_t key_of(std::string_view text) {
    return std::hash<std::string_view>()(text);
}

}  // namespace judge::stand_in
