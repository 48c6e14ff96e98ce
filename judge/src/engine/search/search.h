#pragma once

#include "engine/search/guide.h"
#include "engine/search/sources.h"

namespace judge {

// How much of each text a search reports.
inline constexpr std::size_t kWholeText = megabytes(256).count;

struct SearchOptions {
    std::uint64_t seed = 1;
    std::optional<Duration> time;  // none: until the inputs run out
    bool exhaustive = false;
};

// Any thread may watch it.
struct SearchProgress {
    std::atomic<std::size_t> trials = 0;
    std::atomic<std::size_t> total = 0;  // unless the search is exhaustive
};

// Keeps whole texts as evidence.
Trial trial_for_search(TestSuite& suite, const Program& program);

// Looks for an input that fails: among the fixed cases, then among generated ones. A seed finds
// the same input at any job count. Throws if a reference, a generator or a checker fails. Without
// a guide it is blind.
Evaluation search(Worker& worker, TestSuite& suite, const Trial& trial,
                  const SearchOptions& options, SearchProgress& progress, Guide* guide = nullptr);

}  // namespace judge
