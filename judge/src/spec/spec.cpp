#include "spec/spec.h"

#include "spec/analysis/analysis.h"
#include "spec/generate/generator.h"

namespace judge::spec {
namespace {

constexpr Int kMaxInputMegabytes = 1024;

void measure(Model& model) {
    Extent most;
    for (const Sizes sizes : {Sizes::kFull, Sizes::kMany, Sizes::kTall, Sizes::kWide}) {
        const Extent extent = estimate(model, sizes, kFullSize);
        most = {std::max(most.cells, extent.cells), std::max(most.bytes, extent.bytes)};
    }
    if (most.bytes >> 20 > kMaxInputMegabytes) {
        model.fail(model.loops.empty() ? 0 : model.loops.back().origin,
                   Message("spec.too_large", number_text(most.bytes >> 20), kMaxInputMegabytes));
    }
    model.most_cells = static_cast<Int>(most.cells);
    model.most_bytes = static_cast<Int>(most.bytes);
    model.fewest_cells =
        static_cast<Int>(std::min(most.cells, estimate(model, Sizes::kFull, 0).cells));
}

// Bounds show most contradictions. The rest show when no input can be made.
void prove_possible(const Model& model) {
    constexpr Int kMaxProofCells = 20'000;
    if (model.fewest_cells > kMaxProofCells) return;
    std::optional<Place> dead_end;
    for (const Int size : {0, 3, 8}) {
        const Recipe recipe{
            .seed = static_cast<std::uint64_t>(size), .size = size, .profile = kFreeProfile};
        dead_end = generate_or_blame(model, recipe, [](std::string_view) {}).dead_end;
        if (!dead_end) return;
    }
    model.fail(*dead_end, Message("spec.no_input", model.source.quote(*dead_end)));
}

}  // namespace

Spec parse(std::string_view text, const fs::path& path) {
    const Source source{path, std::string(text)};
    const syntax::Tree tree = syntax::parse_tree(source);
    const auto model = std::make_shared<Model>(analyse(source, tree, false));
    measure(*model);
    prove_possible(*model);
    if (tree.statements.empty() || !tree.statements.back().only_generates) return {model, model};
    return {model, std::make_shared<Model>(analyse(source, tree, true))};
}

Spec parse_to_validate(std::string_view text, const fs::path& path) {
    const Source source{path, std::string(text)};
    return {nullptr, std::make_shared<Model>(analyse(source, syntax::parse_tree(source), true))};
}

Interval answer_range(const Spec& spec) {
    return spec.model->answer;
}

}  // namespace judge::spec
