#pragma once

#include "base/message.h"
#include "base/units.h"

namespace judge {

// The flags that choose a faster linker than the default; none if none is installed.
std::vector<std::string> fast_linker_flags();

// Whether they are touched or not. Zero where that cannot be told.
Bytes size_of_globals(const fs::path& program);

}  // namespace judge
