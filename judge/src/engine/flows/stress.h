#pragma once

#include "engine/search/search.h"
#include "model/investigations.h"

namespace judge {

struct StressOptions {
    fs::path source;  // instead of the problem's own
    std::string language;
    fs::path against;  // instead of the problem's reference
    SearchOptions search;
    bool saves = false;
};

// Searches for a counterexample, shrinks it and explains it. A fault of the problem or the machine
// is the verdict ERROR. `on_progress` is called on this thread.
StressResult stress(Session& session, const std::string& id, const StressOptions& options,
                    const std::function<void(const Message&)>& on_progress);

}  // namespace judge
