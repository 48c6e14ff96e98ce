#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/units.h"
#include "model/check_type.h"
#include "model/language.h"

namespace judge {

enum class Protocol { kTestlib, kBoj, kKattis };

struct CheckerConfig {
    CheckType type = CheckType::kBoj;
    double tolerance = 1e-6;
    bool ignore_case = false;
    Protocol protocol = Protocol::kTestlib;
    std::vector<std::string> flags;  // for a Kattis validator

    const CheckRule& rule() const { return rule_of(type); }
    bool operator==(const CheckerConfig&) const = default;
};

struct StatedLimits {
    std::optional<Duration> time;
    std::optional<Bytes> memory;

    bool operator==(const StatedLimits&) const = default;
};

// As a page or a collection states them. None for a value that no problem has.
std::optional<Duration> plausible_time(std::optional<double> seconds);
std::optional<Bytes> plausible_memory(std::optional<double> size_mb);

// What problem.json says.
struct ProblemConfig {
    std::string title;
    std::string url;
    std::string tier;
    std::vector<std::string> tags;
    StatedLimits limits;
    // Unstated, a language's bonus is given, but only assumed.
    std::optional<bool> extra_time;
    std::optional<bool> extra_memory;
    std::map<std::string, StatedLimits> language_limits;
    std::string source;
    std::string language;
    std::optional<CheckerConfig> checker;
    std::optional<Protocol> interactor;
    bool is_known_not_interactive = false;  // "interactor": false
    bool untested = false;
    bool checker_unknown = false;
    bool subtasks = false;
    bool ungraded_samples = false;
    std::string unsupported;

    bool operator==(const ProblemConfig&) const = default;
};

struct Limits {
    Duration time = std::chrono::seconds(2);
    Bytes memory = megabytes(256);
    bool assumed = false;  // problem.json leaves one of them out
    // What would hold without a bonus that problem.json neither grants nor withholds.
    StatedLimits without_assumed_bonus;
};

// With the language's bonus, where the problem gives one.
Limits limits_for(const ProblemConfig& config, const Language& language);

}  // namespace judge
