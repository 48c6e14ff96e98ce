#pragma once

// Drafts an input spec from a problem's statement. docs/statements.md says what it reads.

#include <string>
#include <string_view>
#include <vector>

#include "base/message.h"
#include "base/units.h"

namespace judge::statement {

inline constexpr Bytes kLongestStatement = kilobytes(64);

// Plain text or TeX, with a paragraph on each line.
struct Statement {
    std::string description;
    std::string input;
    std::string limits;
    std::string output;  // with the hints and notes
    std::string last_subtask;
    std::vector<std::string> samples;
    bool is_pasted = false;  // a browser copies 10^9 as 109
};

// Finds the sections by their headings. Text without any is the input section.
Statement from_pasted_text(std::string_view text);

struct Reading {
    std::string spec;                 // with a ? for each gap; empty if there is no format
    std::vector<Message> gaps;        // what the spec lacks
    std::vector<std::string> unread;  // sentences that may constrain the input

    // Only then may it be used unasked.
    bool is_whole() const { return gaps.empty() && unread.empty(); }
};

Reading read(const Statement& statement);

}  // namespace judge::statement
