#include "spec/analysis/analysis.h"

#include "spec/constraints/kind.h"

namespace judge::spec {
namespace {

// The lines above `only generate` get their whole meaning before those below it are read, which
// therefore can only narrow it.
void read_section(Model& model, const std::vector<syntax::Statement>& lines, bool only_generates) {
    for (const auto step : {&ConstraintKind::read, &ConstraintKind::expand}) {
        for (const syntax::Statement& line : lines) {
            const auto take = kind_of(model, line).*step;
            if (take != nullptr && line.only_generates == only_generates) take(model, line);
        }
    }
}

}  // namespace

Model analyse(const Source& source, const syntax::Tree& tree, bool is_only_for_reading) {
    Model model{.source = source, .is_only_for_reading = is_only_for_reading};
    declare_format(model, tree.format);
    const std::vector<syntax::Statement> lines = read_moments(model, tree.statements);
    for (const syntax::Statement& line : lines) {
        if (const auto declare = kind_of(model, line).declare) declare(model, line);
    }
    read_section(model, lines, false);
    if (!is_only_for_reading) read_section(model, lines, true);
    for (const ConstraintKind& kind : constraint_kinds()) {
        if (kind.finish != nullptr) kind.finish(model);
    }
    derive_bounds(model);
    if (!is_only_for_reading) require_exactness(model);
    link_uses(model);
    assign_roles(model);
    return model;
}

}  // namespace judge::spec
