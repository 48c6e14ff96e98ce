#pragma once

#include <cstddef>
#include <string_view>

namespace judge {

// In the order of kCheckRules.
enum class CheckType { kBoj, kLines, kExact, kTokens, kFloat, kMany, kProgram };

// What may differ between the tokens of an output and those of its answer.
enum class Spacing {
    kExact,     // nothing
    kAsOnBoj,   // a space at the end of a line, or in place of a line break; blank lines at the end
    kLineEnds,  // any blanks at the end of a line; blank lines at the end
    kFree,      // any whitespace
};

struct CheckRule {
    CheckType type;
    const char* name;  // in problem.json
    Spacing spacing = Spacing::kAsOnBoj;
    bool takes_ignore_case = false;
    bool takes_tolerance = false;   // numbers that are close are equal
    bool has_many_answers = false;  // so a difference from the stored one proves nothing
    bool runs_program = false;      // it takes a protocol and flags, and nothing is compared

    // Whether a right output can be much longer than the answer.
    constexpr bool length_is_free() const {
        return takes_tolerance || has_many_answers || runs_program;
    }
};

inline constexpr CheckRule kCheckRules[] = {
    {CheckType::kBoj, "boj", Spacing::kAsOnBoj},
    {CheckType::kLines, "lines", Spacing::kLineEnds},
    {CheckType::kExact, "exact", Spacing::kExact},
    {.type = CheckType::kTokens,
     .name = "tokens",
     .spacing = Spacing::kFree,
     .takes_ignore_case = true},
    {.type = CheckType::kFloat,
     .name = "float",
     .spacing = Spacing::kFree,
     .takes_ignore_case = true,
     .takes_tolerance = true},
    {.type = CheckType::kMany, .name = "many", .has_many_answers = true},
    {.type = CheckType::kProgram, .name = "program", .runs_program = true},
};

constexpr const CheckRule& rule_of(CheckType type) {
    return kCheckRules[static_cast<std::size_t>(type)];
}

// Null if there is none.
constexpr const CheckRule* check_rule_named(std::string_view name) {
    for (const CheckRule& rule : kCheckRules) {
        if (rule.name == name) return &rule;
    }
    return nullptr;
}

static_assert([] {
    for (const CheckRule& rule : kCheckRules) {
        if (&rule_of(rule.type) != &rule) return false;
    }
    return true;
}());

}  // namespace judge
