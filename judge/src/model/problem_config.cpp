#include "model/problem_config.h"

namespace judge {

std::optional<Duration> plausible_time(std::optional<double> seconds) {
    if (seconds && *seconds >= 0.001 && *seconds <= 300) return from_seconds(*seconds);
    return std::nullopt;
}

std::optional<Bytes> plausible_memory(std::optional<double> size_mb) {
    if (size_mb && *size_mb >= 1 && *size_mb <= 16384) {
        return kilobytes(static_cast<std::uint64_t>(*size_mb * 1024));
    }
    return std::nullopt;
}

Limits limits_for(const ProblemConfig& config, const Language& language) {
    Limits limits;
    limits.time = config.limits.time.value_or(limits.time);
    limits.memory = config.limits.memory.value_or(limits.memory);
    if (config.extra_time.value_or(true)) {
        limits.time =
            from_seconds(in_seconds(limits.time) * language.time_factor) + language.time_bonus;
    }
    if (config.extra_memory.value_or(true)) {
        const double scaled = static_cast<double>(limits.memory.count) * language.memory_factor;
        limits.memory = Bytes{static_cast<std::uint64_t>(scaled)} + language.memory_bonus;
    }
    const auto found = config.language_limits.find(language.id);
    const StatedLimits own = found == config.language_limits.end() ? StatedLimits{} : found->second;
    limits.time = own.time.value_or(limits.time);
    limits.memory = own.memory.value_or(limits.memory);
    limits.assumed = !(own.time || config.limits.time) || !(own.memory || config.limits.memory);
    // Whoever has stated the time bonus has seen the page, which marks both.
    if (!config.extra_time) {
        if (!own.time) limits.without_assumed_bonus.time = config.limits.time;
        if (!own.memory && !config.extra_memory) {
            limits.without_assumed_bonus.memory = config.limits.memory;
        }
    }
    return limits;
}

}  // namespace judge
