#pragma once

#include "import/found.h"

namespace judge {

bool is_boj_page(std::string_view html);

// Without the limits of single languages.
Found read_boj_page(const Entry& file);

}  // namespace judge
