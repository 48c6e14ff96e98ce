// A spec, as the reducer sees it.

#include "choices/reduce.h"
#include "spec/input/replay.h"
#include "spec/spec.h"

namespace judge::spec {
namespace {

// How many kinds of line there are in a loop whose count adds `size` to another name.
int kinds_counted_by(const Model& model, const std::vector<Node>& nodes, int size) {
    for (const Node& node : nodes) {
        if (node.kind != Node::Kind::kLoop) continue;
        const ExprId count = model.loops[node.id].count;
        if (node.children[0].kind == Node::Kind::kChoice && model.exprs.mentions(count, size) &&
            model.exprs[count].vars.size() > 1) {
            return static_cast<int>(node.children[0].children.size());
        }
        if (const int kinds = kinds_counted_by(model, node.children, size)) return kinds;
    }
    return 0;
}

choices::Site site_of(const Model& model, int id) {
    const Var& var = model.vars[id];
    choices::Site site{.name = var.name,
                       .range = var.values.range,
                       .places = var.form.places,
                       .is_number = var.is_number(),
                       .is_listed = var.loop != kNone,
                       .is_size = var.role.is_size,
                       .is_domain = var.role.is_domain,
                       .domain = var.role.domain,
                       .is_permutation = var.values.is_permutation,
                       .kinds_counted = kinds_counted_by(model, model.format, id)};
    if (var.role.spelling) {
        site.letters = var.role.spelling->letters;
        site.has_fixed_length = var.role.spelling->shortest == var.role.spelling->longest;
    }
    if (site.is_listed) {
        const std::vector<int>& sizes = model.exprs[model.loops[var.loop].count].vars;
        if (sizes.size() == 1) site.counted_by = sizes.front();
    }
    return site;
}

choices::EdgeList edge_list_of(const Model& model, const Graph& graph) {
    const int loop = model.vars[graph.from].loop;
    const Wide fewest = model.exprs.span(model.loops[loop].count, model.ranges()).lo;
    return {.from = graph.from,
            .to = graph.to,
            .vertex_count = model.exprs.shifted_var(graph.last_vertex),
            .list = loop,
            .fewest = static_cast<Int>(std::max<Wide>(fewest, 0)),
            .direction = graph.direction,
            .is_connected = graph.is_connected,
            .is_simple = graph.is_simple,
            .allows_loops = graph.allows_loops,
            .allows_repeats = graph.allows_repeats,
            .has_queries = graph.has_queries};
}

class SpecModel : public choices::InputModel {
  public:
    explicit SpecModel(std::shared_ptr<const Model> model) : model_(std::move(model)) {
        is_strict = true;
        for (int id = 0; id < std::ssize(model_->vars); ++id) sites.push_back(site_of(*model_, id));
        for (const Graph& graph : model_->graphs)
            edge_lists.push_back(edge_list_of(*model_, graph));
    }

    std::optional<Tape> read(std::string_view input) const override {
        StringReader reader(input);
        Tape tape;
        if (read_input(*model_, reader, &tape).fault) return std::nullopt;
        return tape;
    }

    std::optional<std::string> draw(const Tape& tape, const Cut& cut) const override {
        return replay(*model_, tape, cut);
    }

  private:
    std::shared_ptr<const Model> model_;
};

}  // namespace

std::unique_ptr<choices::InputModel> input_model(const Spec& spec) {
    return std::make_unique<SpecModel>(spec.model);
}

std::string shrink(const Spec& spec, std::string_view input,
                   const std::function<bool(std::string_view)>& still_fails,
                   const std::function<bool()>& should_stop) {
    return choices::reduce(SpecModel(spec.model), input, still_fails, should_stop);
}

}  // namespace judge::spec
