#pragma once

#include "engine/search/search.h"
#include "model/investigations.h"
#include "model/request.h"

namespace judge {

struct StressOptions {
    SearchOptions search;
    bool saves = false;
};

// Searches for a counterexample, shrinks it and explains it. A fault of the problem or the machine
// is the verdict ERROR. `on_progress` is called on this thread.
StressResult stress(Session& session, const Request& request, const StressOptions& options,
                    const std::function<void(const Message&)>& on_progress);

}  // namespace judge
