#include "spec/cases/cases.h"
#include "spec/generate/generator.h"

namespace judge::spec {
namespace {

constexpr auto kPatience = std::chrono::seconds(2);

std::size_t small_among(const std::vector<Recipe>& recipes) {
    return std::count_if(recipes.begin(), recipes.end(),
                         [](const Recipe& recipe) { return !recipe.is_large; });
}

Message blamed(const Model& model, const Message& lack, std::optional<Place> obstacle) {
    if (!obstacle) return lack;
    return Message("spec.hard_to_fill", lack, model.source.quote(*obstacle),
                   model.source.line_number(*obstacle));
}

std::optional<Message> lack_of_small(const Spec& spec, const std::vector<Recipe>& planned) {
    const Model& model = *spec.model;
    const std::size_t made = small_among(planned);
    if (made >= kSmallCases * 2 / 3) return std::nullopt;
    const Message lack("spec.few_small_cases", made, kSmallCases);
    if (affordable_small_cases(model) < kSmallCases * 2 / 3)
        return Message("spec.least_is_large", lack, model.fewest_cells);
    // A set is also thin where there are just few small inputs. Planning again tells which it is.
    const CasePlan again = plan_cases(spec, Clock::now() + kPatience);
    if (!again.has_losses && small_among(again.recipes) <= made) return std::nullopt;
    return blamed(model, lack, again.obstacle);
}

std::optional<Message> lack_of_large(const Model& model, const std::vector<Recipe>& planned) {
    // Where scalars have few values, the small cases hold the extremes already.
    const bool has_all = model.has_only_scalars && model.cannot_dead_end;
    if (small_among(planned) == planned.size() && !has_all) return Message("spec.no_large_cases");
    // Cases of scalars are made as they are planned.
    if (model.cannot_dead_end || model.has_only_scalars) return std::nullopt;
    const Deadline deadline = Clock::now() + kPatience;
    std::optional<Place> obstacle;
    int tried = 0;
    int lost = 0;
    for (const Recipe& recipe : planned) {
        if (!recipe.is_large || Clock::now() > deadline) continue;
        const Generation made = generate_or_blame(
            model, recipe, [](std::string_view) {}, deadline);
        // The first is drawn at random: if nothing stands in its way, the spec is an ordinary one.
        if (!obstacle && !made.obstacle) return std::nullopt;
        if (made.dead_end && !made.obstacle) break;
        if (made.obstacle) obstacle = made.obstacle;
        ++tried;
        lost += made.dead_end || made.is_resized ? 1 : 0;
    }
    if (lost * 3 <= tried) return std::nullopt;
    return blamed(model, Message("spec.few_large_cases", lost, tried), obstacle);
}

}  // namespace

std::vector<Message> shortfall_of(const Spec& spec, const std::vector<Recipe>& planned) {
    constexpr std::uint64_t kFewInputs = 256;
    if (count_inputs({spec.model, spec.model}, kFewInputs)) return {};
    std::vector<Message> lacks;
    for (const auto& lack : {lack_of_small(spec, planned), lack_of_large(*spec.model, planned)}) {
        if (lack) lacks.push_back(*lack);
    }
    return lacks;
}

}  // namespace judge::spec
