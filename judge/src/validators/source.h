#pragma once

#include <optional>

#include "stand_in/protocol.h"

namespace judge::validators {

// A testlib validator's source, made ready for the stand-in.
struct PreparedSource {
    // Each read is numbered. The real testlib.h brings in much of the standard library, which
    // takes long: the first text includes only what its words call for, the second all of it.
    std::string light;
    std::string complete;
    stand_in::Book constants;
};

// None if it is not a testlib validator, or reads its input past testlib.
std::optional<PreparedSource> prepare_source(std::string_view source);

}  // namespace judge::validators
