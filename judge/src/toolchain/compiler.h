#pragma once

#include <string>
#include <vector>

#include "model/language.h"
#include "process/run_spec.h"

namespace judge {

struct Compilation {
    bool succeeded = false;
    std::string output;
    Message limit_reached;  // empty if the compiler ended by itself
};

// Runs a compiler in `folder`, confined and under limits, with `arguments` after its own.
// Throws if the fault is not the source's: a full disk, or a toolchain with parts missing.
Compilation compile(Command compiler, const std::vector<std::string>& arguments,
                    const fs::path& folder, const Language& language);

}  // namespace judge
