#include "base/text.h"
#include "spec/analysis/rules.h"
#include "spec/generate/generator.h"
#include "spec/parser.h"

namespace judge::spec {
namespace {

constexpr std::size_t kMaxSpecBytes = 16'384;
constexpr Int kMaxInputMegabytes = 1024;

bool take_only_generate(Scanner& in) {
    Scanner ahead = in;
    if (!ahead.take_word("only") || !ahead.take_word("generate")) return false;
    ahead.take(":");
    ahead.expect_end();
    return true;
}

// Says whether there is an `only generate`. A model that is only for reading ends there.
bool read_lines(Model& model, std::string_view text) {
    std::vector<Scanner> format;
    std::vector<Scanner> constraints;
    bool is_past_where = false;
    bool is_narrowed = false;
    int number = 0;
    for (const std::string_view line : split_lines(text)) {
        Scanner in(model, ++number, line);
        if (in.at_end()) continue;
        if (!is_past_where && in.take_word("where")) {
            in.take(":");
            in.expect_end();
            is_past_where = true;
        } else if (take_only_generate(in)) {
            if (!is_past_where) in.fail(Message("spec.where_missing"));
            if (model.is_only_for_reading) break;
            is_narrowed = true;
        } else if (!is_past_where && (contains(line.substr(0, line.find_first_of("#\"'")), "<") ||
                                      contains(line, " matches "))) {
            in.fail(Message("spec.where_missing"));
        } else {
            (is_past_where ? constraints : format).push_back(in);
        }
    }
    if (format.empty() && !is_past_where) model.fail(0, Message("spec.empty"));
    parse_format(model, format);
    parse_constraints(constraints);
    return is_narrowed;
}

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
    std::optional<int> dead_end;
    for (const Int size : {0, 3, 8}) {
        const Recipe recipe{
            .seed = static_cast<std::uint64_t>(size), .size = size, .profile = kFreeProfile};
        dead_end = generate_or_blame(model, recipe, [](std::string_view) {});
        if (!dead_end) return;
    }
    model.fail(*dead_end, Message("spec.no_input", model.origins[*dead_end].text));
}

bool build(Model& model, std::string_view text, const fs::path& path) {
    model.path = path;
    model.origins.push_back({1, 1, {}});
    if (text.size() > kMaxSpecBytes) model.fail(0, Message("spec.text_too_long", kMaxSpecBytes));
    const bool is_narrowed = read_lines(model, text);
    expand_structures(model);
    derive_bounds(model);
    assign_roles(model);
    return is_narrowed;
}

}  // namespace

Spec parse(std::string_view text, const fs::path& path) {
    const auto model = std::make_shared<Model>();
    const bool is_narrowed = build(*model, text, path);
    measure(*model);
    prove_possible(*model);
    if (!is_narrowed) return {model, model};
    const auto valid = std::make_shared<Model>();
    valid->is_only_for_reading = true;
    build(*valid, text, path);
    return {model, valid};
}

}  // namespace judge::spec
