#pragma once

#include <optional>

#include "diagnose/reason.h"

namespace judge {

// What the C and C++ libraries print as a program dies.
std::optional<Reason> native_last_words(std::string_view errors, const Language& language);

}  // namespace judge
