#include "spec/analysis/analysis.h"

namespace judge::spec {
namespace {

void mark_size(Model& model, ExprId count) {
    for (const int id : model.exprs[count].vars) model.vars[id].role.is_size = true;
}

void read_rules(Model& model, int id) {
    Var& var = model.vars[id];
    for (const Rule& rule : var.values.rules) {
        if (rule.bound == kNone || !rule.is_plain()) continue;
        const int other = model.exprs.shifted_var(rule.bound);
        if (other == kNone || !var.is_number()) continue;
        Var& limit = model.vars[other];
        if (!limit.is_number()) continue;
        if (rule.form == Rule::Form::kLower && limit.loop == var.loop && var.loop != kNone &&
            model.loops[var.loop].kind == Loop::Kind::kLines) {
            limit.role.opens_range = var.role.closes_range = true;
        }
        if (rule.form == Rule::Form::kUpper && model.encloses(limit.loop, var.loop)) {
            if (limit.loop != var.loop) limit.role.is_domain = true;
            if (limit.loop != var.loop || var.role.domain == kNone) var.role.domain = other;
        }
    }
}

bool is_grid(const Model& model, const Var& var) {
    if (var.loop == kNone || var.choice != kNone || var.group == kNone) return false;
    if (var.is_number()) {
        return var.group != var.loop &&
               model.is_known_before(model.loops[var.loop].count, var.group);
    }
    const Loop& loop = model.loops[var.loop];
    return var.role.spelling && var.role.spelling->kind == Pattern::Kind::kLetters &&
           var.role.spelling->fewest == var.role.spelling->most && !var.values.is_balanced &&
           loop.kind == Loop::Kind::kLines && loop.members.size() == 1 &&
           model.is_known_before(var.role.spelling->most, var.loop);
}

// The sizes that multiply to give the number of a variable's cells.
void measure_nest(Model& model, int id) {
    const Var& var = model.vars[id];
    std::vector<ExprId> factors;
    if (var.role.spelling) factors.push_back(var.role.spelling->longest);
    for (int loop = var.loop; loop != kNone; loop = model.parent_of(loop)) {
        factors.push_back(model.loops[loop].count);
    }
    std::vector<int> sizes{id};
    int dimensions = 0;
    for (const ExprId factor : factors) {
        if (model.exprs.span(factor, model.ranges()).hi > 20) ++dimensions;
        for (const int size : model.exprs[factor].vars) sizes.push_back(size);
    }
    for (const int size : sizes) {
        model.vars[size].role.dimensions = std::max(model.vars[size].role.dimensions, dimensions);
    }
}

void mark_outer_counts(Model& model, const Var& inner) {
    if (!inner.role.is_size || inner.role.is_grid || inner.kind == Var::Kind::kIndex) return;
    for (int loop = inner.loop; loop != kNone; loop = model.parent_of(loop)) {
        const int count = model.exprs.shifted_var(model.loops[loop].count);
        if (count != kNone) model.vars[count].role.outer_of = loop;
    }
}

bool is_flat(const Model& model, const Node& node) {
    if (node.kind == Node::Kind::kLine) {
        return !node.children.empty() &&
               std::all_of(node.children.begin(), node.children.end(),
                           [&](const Node& item) { return is_flat(model, item); });
    }
    if (node.kind != Node::Kind::kValue) return false;
    const Var& var = model.vars[node.id];
    return var.uses.is_free && var.form.kind == TextForm::Kind::kInteger && !var.role.is_size &&
           !var.role.is_domain && !var.uses.is_recorded &&
           std::all_of(var.values.rules.begin(), var.values.rules.end(),
                       [](const Rule& rule) { return rule.is_settled; });
}

void mark_flat_loops(Model& model, const std::vector<Node>& nodes) {
    for (const Node& node : nodes) {
        mark_flat_loops(model, node.children);
        if (node.kind != Node::Kind::kLoop) continue;
        Loop& loop = model.loops[node.id];
        loop.is_flat = loop.kind != Loop::Kind::kBlock && loop.hidden == kNone &&
                       loop.separator == " " && !node.is_glued && node.children.size() == 1 &&
                       is_flat(model, node.children[0]);
    }
}

// In `2 * N + 1 <= M`, a small input needs a small N.
void mark_size_raisers(Model& model, const Var& var) {
    if (!var.role.is_size && !var.role.is_domain && !var.role.raises_size) return;
    for (const Rule& rule : var.values.rules) {
        if (!rule.is_plain() ||
            (rule.form != Rule::Form::kLower && rule.form != Rule::Form::kOther))
            continue;
        for (const int id : model.exprs[rule.excess].vars) {
            if (model.vars[id].is_value()) model.vars[id].role.raises_size = true;
        }
    }
}

void keep_letters(Pattern& pattern, const std::bitset<256>& letters) {
    if ((pattern.letter_set & letters).any()) pattern.set_letters(pattern.letter_set & letters);
    for (Pattern& part : pattern.parts) keep_letters(part, letters);
}

// Of several patterns, the one that says most, with the letters that all allow.
Pattern spelling_of(const std::vector<Pattern>& patterns) {
    const auto detail = [](const Pattern& pattern) {
        return pattern.kind != Pattern::Kind::kLetters ? 2 : pattern.fewest == pattern.most ? 1 : 0;
    };
    Pattern best = patterns[0];
    for (const Pattern& pattern : patterns) {
        if (detail(pattern) >= detail(best)) best = pattern;
    }
    for (const Pattern& pattern : patterns) keep_letters(best, pattern.letter_set);
    return best;
}

}  // namespace

void assign_roles(Model& model) {
    for (const Loop& loop : model.loops) mark_size(model, loop.count);
    model.has_only_scalars = model.loops.empty();
    for (int id = 0; id < std::ssize(model.vars); ++id) {
        Var& var = model.vars[id];
        read_rules(model, id);
        if (var.is_text()) {
            var.role.is_size = true;
            var.role.spelling = spelling_of(var.values.patterns);
            for (const Pattern& pattern : var.values.patterns) mark_size(model, pattern.longest);
            model.has_only_scalars = false;
        }
        var.role.is_grid = is_grid(model, var);
        measure_nest(model, id);
    }
    for (Var& var : model.vars) {
        mark_outer_counts(model, var);
        if (var.role.domain == kNone) continue;
        if (!model.vars[var.role.domain].role.is_domain &&
            !model.vars[var.role.domain].role.is_size)
            var.role.domain = kNone;
    }
    mark_flat_loops(model, model.format);
    for (auto var = model.vars.rbegin(); var != model.vars.rend(); ++var)
        mark_size_raisers(model, *var);
    for (int index = 0; index < std::ssize(model.graphs); ++index) {
        const Graph& graph = model.graphs[index];
        model.vars[graph.from].role.graph = model.vars[graph.to].role.graph = index;
    }
}

}  // namespace judge::spec
