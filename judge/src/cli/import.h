#pragma once

#include "cli/command.h"

namespace judge {

// This process becomes judge-import, which takes `words` by position.
[[noreturn]] void hand_over_to_importer(std::vector<std::string> words, const Console& console);

}  // namespace judge
