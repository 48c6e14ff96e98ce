#pragma once

#include <string>
#include <string_view>

#include "base/message.h"

namespace judge::spec {

// An offset into a spec's text.
using Place = int;

// A spec's text, for messages that point into it.
struct Source {
    fs::path path;
    std::string text;

    int line_number(Place place) const;
    // The line that holds a place, without its comment and short enough for a message.
    std::string quote(Place place) const;

    [[noreturn]] void fail(Place place, const Message& cause) const;
    [[noreturn]] void fail_expecting(Place place, const Message& wanted) const;
};

// Counted in characters, from 1.
int column_at(std::string_view line, std::size_t offset);

// The start of a text, short enough for a message.
std::string excerpt_of(std::string_view text);

}  // namespace judge::spec
