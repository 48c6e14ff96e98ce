#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/message.h"

namespace judge {

// Builds a cache key. Parts are kept apart: "ab" + "c" differs from "a" + "bc".
class Hasher {
  public:
    Hasher& add(std::string_view part);
    Hasher& add_all(const std::vector<std::string>& parts);
    Hasher& add_content_of(const fs::path& file);

    // 32 hexadecimal digits.
    std::string digest() const;

  private:
    std::uint64_t state_[2] = {0, 0};
};

}  // namespace judge
