#include "spec/input/primes.h"

#include <array>
#include <bit>

namespace judge::spec {
namespace {

// Miller and Rabin's test, of an odd number.
bool passes_as_prime(std::uint64_t number, std::uint64_t base) {
    const auto product = [&](std::uint64_t a, std::uint64_t b) {
        return static_cast<std::uint64_t>(static_cast<unsigned __int128>(a) * b % number);
    };
    const int twos = std::countr_zero(number - 1);
    std::uint64_t value = 1;
    for (std::uint64_t odd = (number - 1) >> twos; odd > 0; odd /= 2, base = product(base, base)) {
        if (odd % 2 == 1) value = product(value, base);
    }
    if (value == 1) return true;
    for (int round = 1; round < twos && value != number - 1; ++round) value = product(value, value);
    return value == number - 1;
}

}  // namespace

bool is_prime(Int number) {
    // No composite of 64 bits passes for all of these bases, nor one below the bound for four.
    constexpr std::array<Int, 12> kBases{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
    constexpr Int kFourBasesBelow = 3'215'031'751;
    if (number < 2) return false;
    for (const Int base : kBases) {
        if (number % base == 0) return number == base;
    }
    return std::all_of(kBases.begin(), number < kFourBasesBelow ? kBases.begin() + 4 : kBases.end(),
                       [&](Int base) { return passes_as_prime(number, base); });
}

Wide nearest_prime(Wide start, int step) {
    const Interval all{2, kMaxInt};
    Wide number = step > 0 ? std::max(start, all.lo) : std::min(start, all.hi);
    while (all.holds(number) && !is_prime(static_cast<Int>(number))) number += step;
    return all.holds(number) ? number : step * kInfinity;
}

std::vector<Int> primes_up_to(Int most) {
    std::vector<Int> primes;
    std::vector<bool> is_struck(most + 1);
    for (Int number = 2; number <= most; ++number) {
        if (is_struck[number]) continue;
        primes.push_back(number);
        for (Int multiple = number * number; multiple <= most; multiple += number)
            is_struck[multiple] = true;
    }
    return primes;
}

}  // namespace judge::spec
