#pragma once

#include "base/message.h"
#include "statement/knowledge.h"

namespace judge::statement {

struct SpecText {
    std::string format;
    std::vector<std::string> stated;
    std::vector<std::string> held_back;  // under `only generate`
    std::vector<Message> gaps;

    std::string text() const;
};

// Bounds and patterns. Where the statement is silent it holds back, or else leaves a gap.
SpecText write_bounds(Knowledge& known);

}  // namespace judge::statement
