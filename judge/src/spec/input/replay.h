#pragma once

#include <optional>
#include <string>
#include <vector>

#include "spec/input/tape.h"

namespace judge::spec {

using choices::Cut;

// Writes a tape that has been edited, and mends what the edit broke: lists that are now too long
// lose items, and values move to the nearest that is allowed. Empty if that is not enough.
std::optional<std::string> replay(const Model& model, const Tape& tape, const Cut& cut);

}  // namespace judge::spec
