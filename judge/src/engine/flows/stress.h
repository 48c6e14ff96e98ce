#pragma once

#include "engine/search/search.h"
#include "model/investigations.h"
#include "model/request.h"

namespace judge {

struct StressOptions {
    SearchOptions search;
    bool saves = false;
    bool shows_slowest = false;
};

// Searches for a counterexample, shrinks it and explains it. A fault of the problem or the machine
// is the verdict ERROR. `on_progress` is called on this thread; and so is `on_found`, once, if a
// counterexample is ready while its cause is still being looked for.
StressResult stress(Session& session, const Request& request, const StressOptions& options,
                    const std::function<void(const Message&)>& on_progress,
                    const std::function<void(const StressResult&)>& on_found = {});

}  // namespace judge
