#pragma once

#include "base/message.h"

// An input spec that was drafted from a statement, and that nobody has checked.
namespace judge {

// Its first line.
inline constexpr std::string_view kDraftMark = "# judge-draft: statement\n";

bool is_drafted_spec(const fs::path& spec);

// Its lines, indented, to follow a message.
Message spec_listing(const fs::path& spec);

}  // namespace judge
