#pragma once

#include <re2/re2.h>

#include <string_view>

namespace judge::statement {

// RE2's own view of text, to which Debian 13's does not convert a std::string_view.
inline re2::StringPiece piece(std::string_view text) {
    return {text.data(), text.size()};
}

}  // namespace judge::statement
