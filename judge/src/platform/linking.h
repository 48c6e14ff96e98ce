#pragma once

#include "base/message.h"

namespace judge {

// The flags that choose a faster linker than the default; none if none is installed.
std::vector<std::string> fast_linker_flags();

// Linkers disagree on whether gigabytes of globals fit, and BOJ's must have the last word.
bool has_huge_globals(const fs::path& program);

}  // namespace judge
