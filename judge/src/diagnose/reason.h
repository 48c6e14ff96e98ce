#pragma once

#include <string>
#include <string_view>

#include "model/results.h"

// What the readers of crash reports share.
namespace judge {

// Why a program failed: BOJ's word for it, the cause, and the line (0 if unknown).
struct Reason {
    std::string name;
    Message cause;
    std::size_t line = 0;
};

Note note_of(const Reason& reason, const std::string& shown);

// A program's own words, cut to fit in a note.
Message quoted_cause(std::string_view text);

// From "java.lang.SomeException: why", and the like.
Reason exception_reason(std::string_view text, std::size_t line);

// What follows the first `start`, up to the next `end` or else the end. Empty without `start`.
std::string_view text_between(std::string_view text, std::string_view start, std::string_view end);

// The last line that holds `part`, and all that follows. Empty if there is none.
std::string_view from_last_line_with(std::string_view text, std::string_view part);

std::string_view first_line_of(std::string_view text);

// The number that `text` starts with, or 0.
std::size_t leading_number(std::string_view text);

// The N of the first "FILE:N" in `text`, where FILE may stand in a folder; or 0.
std::size_t line_in_file(std::string_view text, std::string_view file);

}  // namespace judge
