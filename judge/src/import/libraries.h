#pragma once

#include <functional>
#include <string_view>

#include "problem/repository.h"

namespace judge {

// The first C, C++ or Python library that `source` cannot do without and this machine lacks, with
// its package if that is known. Empty if there is none. `is_supplied` is asked about each header.
Message missing_library(const Repository& repository, const Language& language,
                        std::string_view source,
                        const std::function<bool(const std::string&)>& is_supplied);

}  // namespace judge
