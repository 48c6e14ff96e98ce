#include "engine/search/cost_search.h"

namespace judge {

CostSearch::CostSearch(Worker& worker, const InputEditor& editor, const choices::Habits& habits,
                       Materials materials)
    : editor_(editor),
      model_(*editor.model(worker)),
      habits_(habits),
      materials_(std::move(materials)),
      small_{model_, habits, materials_.small} {
    const auto add = [&](const std::vector<choices::HardInput>& family) {
        waiting_.insert(waiting_.end(), family.begin(), family.end());
    };
    if (materials_.full) {
        const auto& full = full_.emplace(choices::Workpiece{model_, habits, *materials_.full});
        add(choices::hard_graphs(full));
        add(choices::hard_orders(full));
        if (materials_.has_hash_tables) add(choices::hard_keys(full));
    }
    add(choices::hard_texts(small_, materials_.constants.numbers));
}

void CostSearch::climb(Worker& worker, const Probe& tracer, std::uint64_t seed, std::size_t count) {
    if (!full_) return;
    std::vector<choices::Pattern> patterns(count);
    std::vector<std::array<std::uint64_t, 2>> costs(count);
    worker.for_each(count, [&](Worker& helper, std::size_t i) {
        Random random(mixed(seed, i));
        const choices::Pattern parent =
            random.percent(25) ? choices::Pattern() : summits_[random.percent(80) ? 0 : 1].pattern;
        if (has_started_ || i > 0) patterns[i] = choices::varied(model_, parent, random);
        const auto input =
            editor_.draw(helper, {patterned(model_, habits_, small_.base, patterns[i])});
        const auto seen =
            input ? tracer.observe(*input, std::chrono::milliseconds(100)) : std::nullopt;
        if (seen) costs[i] = {work_of(*seen), seen->allocated.count};
        return true;
    });
    for (std::size_t respect = 0; respect < summits_.size(); ++respect) {
        Summit& summit = summits_[respect];
        if (!has_started_) summit.cost_when_scaled = costs[0][respect];
        for (std::size_t i = 0; i < count; ++i) {
            if (costs[i][respect] <= summit.cost) continue;
            summit.cost = costs[i][respect];
            summit.pattern = patterns[i];
        }
        // Reading the input is most of the work in a small one, so a modest rise may mean much.
        if (summit.cost <= summit.cost_when_scaled * 9 / 8) continue;
        summit.cost_when_scaled = summit.cost;
        const auto make = [this, pattern = summit.pattern] {
            return choices::Edit{patterned(model_, habits_, full_->base, pattern)};
        };
        waiting_.push_front({"costly-pattern", make, Intent::kNothing});
    }
    has_started_ = true;
}

std::vector<choices::HardInput> CostSearch::take(std::size_t most) {
    const auto end = waiting_.begin() + static_cast<Int>(std::min(most, waiting_.size()));
    std::vector<choices::HardInput> taken(waiting_.begin(), end);
    waiting_.erase(waiting_.begin(), end);
    return taken;
}

}  // namespace judge
