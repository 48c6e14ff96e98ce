#pragma once

#include "statement/knowledge.h"

namespace judge::statement {

// Constraints that statements often leave unsaid. One that all samples meet is safest kept.
std::vector<std::string> likely_habits(const Knowledge& known);

// The narrowest first. A spec can fill only one of them.
std::vector<std::string> likely_polygons(const Knowledge& known);

}  // namespace judge::statement
