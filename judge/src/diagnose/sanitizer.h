#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/results.h"

namespace judge {

// How a C or C++ program is built and run for a diagnosis.
struct DebugSettings {
    std::vector<std::string> flags;        // to follow BOJ's, less -static and -O2
    std::vector<std::string> environment;  // "NAME=value"

    DebugSettings operator+(const DebugSettings& other) const;
};

DebugSettings unoptimised(Family family);
// AddressSanitizer, UBSan and libstdc++'s assertions.
DebugSettings sanitizer_settings(Family family);
// libstdc++'s debug mode.
DebugSettings container_checks(Family family);

// What local variables and fresh heap memory hold before they are given a value.
enum class Filling { kZeros, kPattern };
DebugSettings filled_memory(Filling filling);

// BOJ's reason, at the innermost line of the user's file. None if the run's stderr reports no
// fault of the program: running out of memory is not one, nor is a sanitizer that cannot start.
std::optional<Note> read_sanitizer_report(std::string_view errors, const Language& language,
                                          const std::string& shown);

// What the program itself wrote to stderr, before any report.
std::string_view before_sanitizer_report(std::string_view errors);

}  // namespace judge
