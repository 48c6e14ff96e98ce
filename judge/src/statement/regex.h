#pragma once

#include <re2/re2.h>

#include <deque>
#include <string_view>

namespace judge::statement {

// RE2's own view of text, to which Debian 13's does not convert a std::string_view.
inline re2::StringPiece piece(std::string_view text) {
    return {text.data(), text.size()};
}

// Freeing a table's patterns at the exit would add a tenth to a draft's time.
inline const std::deque<RE2>& never_freed(std::deque<RE2> patterns) {
    return *new std::deque<RE2>(std::move(patterns));
}

}  // namespace judge::statement
