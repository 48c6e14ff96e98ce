#pragma once

#include <optional>
#include <string_view>

namespace judge {

struct StatedTolerance {
    double size = 0;
    bool is_one_sided = false;  // only absolute, or only relative
};

// The error that a special judge's statement allows, in Korean or English. None if it names none,
// or if it also takes any of several answers. In both texts, a superscript follows a '^'.
std::optional<StatedTolerance> stated_tolerance(std::string_view output_section,
                                                std::string_view other_sections);

}  // namespace judge
