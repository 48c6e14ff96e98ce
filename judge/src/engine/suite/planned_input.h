#pragma once

#include "engine/judging/test_case.h"
#include "engine/workers.h"

namespace judge {

// A generated case, before it is made.
struct PlannedInput {
    std::string name;
    bool is_large = false;
    std::function<std::optional<CaseText>(Worker&, Deadline)> maker;

    // None if it is left out: it was not valid, or could not be made by the deadline.
    std::optional<CaseText> make(Worker& worker, Deadline deadline = kNoDeadline) const {
        return maker(worker, deadline);
    }
};

}  // namespace judge
