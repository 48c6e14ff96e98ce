#pragma once

#include <string>
#include <vector>

#include "base/message.h"

namespace judge {

// One thing that judging relies on: what was found of it, or how to get it.
struct Provision {
    Message name;
    bool is_present = false;
    Message detail;
};

// What `judge doctor` finds.
struct Checkup {
    std::vector<Provision> toolchains;
    std::vector<Provision> machine;
    std::vector<Provision> libraries;
    bool can_judge_cpp = false;
};

}  // namespace judge
