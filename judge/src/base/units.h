#pragma once

#include <chrono>
#include <compare>
#include <cstdint>

namespace judge {

using Clock = std::chrono::steady_clock;
using Duration = std::chrono::microseconds;
using Deadline = Clock::time_point;

inline constexpr Deadline kNoDeadline = Deadline::max();

constexpr Duration from_seconds(double seconds) {
    return std::chrono::round<Duration>(std::chrono::duration<double>(seconds));
}

constexpr double in_seconds(Duration duration) {
    return std::chrono::duration<double>(duration).count();
}

struct Bytes {
    std::uint64_t count = 0;

    constexpr double in_megabytes() const { return static_cast<double>(count) / (1 << 20); }
    constexpr Bytes operator+(Bytes other) const { return {count + other.count}; }
    constexpr Bytes operator*(std::uint64_t factor) const { return {count * factor}; }
    // NOLINTNEXTLINE(modernize-use-nullptr): it sees the 0 that <=> is compared with
    constexpr auto operator<=>(const Bytes&) const = default;
};

constexpr Bytes kilobytes(std::uint64_t count) {
    return {count << 10};
}

constexpr Bytes megabytes(std::uint64_t count) {
    return {count << 20};
}

}  // namespace judge
