#include "spec/generate/generator.h"

namespace judge::spec {
namespace {

// An input is held back until it is known to be whole. One larger than this is made twice
// instead: once to see it through, and once to pass it on.
constexpr std::size_t kHeldBytes = std::size_t{16} << 20;

struct Attempt {
    std::optional<Place> dead_end;
    bool was_costly = false;
};

Attempt attempt(const Model& model, const Recipe& recipe, const Sink& sink, Deadline deadline) {
    std::string held;
    std::size_t bytes = 0;
    Generator generator(model, recipe);
    // What has been passed on cannot be taken back, so that input is seen through.
    if (!model.cannot_dead_end) generator.give_up_at(deadline);
    const bool is_whole =
        generator.write(model.cannot_dead_end ? sink : [&](std::string_view chunk) {
            bytes += chunk.size();
            if (bytes <= kHeldBytes) held += chunk;
        });
    if (!is_whole) return {generator.dead_end(), bytes > 0};
    if (bytes > kHeldBytes) {
        Generator(model, recipe).write(sink);
    } else if (bytes > 0) {
        sink(held);
    }
    return {};
}

// After dead ends, first the profile is given up; then small cases grow and large ones shrink.
void relax(Recipe& recipe, int stage) {
    if (recipe.size < 100) {
        recipe.size += stage * stage;
    } else if (stage > 1) {
        recipe.size = std::min<Int>(recipe.size, 1'000'000) / 4;
    }
    if (stage > 1 || recipe.size >= 100) recipe.profile = kFreeProfile;
}

}  // namespace

Generation generate_or_blame(const Model& model, Recipe recipe, const Sink& sink,
                             Deadline deadline) {
    constexpr int kStages = 8;
    constexpr int kEffortPerStage = 12;
    const Int size = recipe.size;
    Generation made;
    Attempt last;
    for (int stage = 1; stage <= kStages; relax(recipe, stage++)) {
        for (int effort = 0; effort < kEffortPerStage; effort += last.was_costly ? 6 : 1) {
            last = attempt(model, recipe, sink, deadline);
            made.dead_end = last.dead_end;
            made.is_resized = recipe.size != size;
            if (!last.dead_end || Clock::now() > deadline) return made;
            made.obstacle = last.dead_end;
            recipe.seed = mixed(recipe.seed, 1);
        }
    }
    return made;
}

bool generate(const Spec& spec, const Recipe& recipe, const Sink& sink, Deadline deadline) {
    if (recipe.profile != kListedProfile)
        return !generate_or_blame(*spec.model, recipe, sink, deadline).dead_end;
    Enumerator inputs(spec);
    std::optional<std::string> input = inputs.next();
    for (std::uint64_t place = 0; input && place < recipe.seed; ++place) input = inputs.next();
    if (input && !input->empty()) sink(*input);
    return input.has_value();
}

}  // namespace judge::spec
