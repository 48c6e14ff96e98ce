#pragma once

#include "engine/flows/solution.h"
#include "model/investigations.h"

namespace judge {

struct MutationOptions {
    Duration search_time = std::chrono::seconds(1);  // for each survivor
    bool saves = false;                              // the inputs that kill survivors
};

// Grades the problem's solution with one small fault after another planted in it.
void plant_faults(Session& session, Worker& worker, TestSuite& suite,
                  const MutationOptions& options, AuditResult& result);

}  // namespace judge
