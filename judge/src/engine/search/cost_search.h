#pragma once

#include "choices/hard_inputs.h"
#include "choices/pattern.h"
#include "engine/search/editor.h"
#include "engine/search/screen.h"
#include "source/constants.h"

namespace judge {

// Looks for costly inputs: those of the known hard families, and the patterns that raise the
// solution's work or memory in a small input, laid over a full-size one.
class CostSearch {
  public:
    struct Materials {
        choices::Choices small;
        std::optional<choices::Choices> full;
        const Constants& constants;
        bool has_hash_tables = false;
    };

    CostSearch(Worker& worker, const InputEditor& editor, const choices::Habits& habits,
               Materials materials);

    // Tries `count` patterns in the small input.
    void climb(Worker& worker, const Probe& tracer, std::uint64_t seed, std::size_t count);
    // What is to be judged next; each is handed out once.
    std::vector<choices::HardInput> take(std::size_t most);

  private:
    // The pattern that costs most in one respect.
    struct Summit {
        choices::Pattern pattern;
        std::uint64_t cost = 0;
        std::uint64_t cost_when_scaled = 0;
    };

    const InputEditor& editor_;
    const choices::InputModel& model_;
    const choices::Habits& habits_;
    const Materials materials_;
    const choices::Workpiece small_;
    std::optional<choices::Workpiece> full_;
    std::deque<choices::HardInput> waiting_;
    std::array<Summit, 2> summits_;  // of work, and of memory
    bool has_started_ = false;
};

}  // namespace judge
