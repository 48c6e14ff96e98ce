#include "base/text.h"
#include "spec/constraints/kind.h"

namespace judge::spec {
namespace {

std::vector<int> different_vars(const Model& model, const std::vector<syntax::Term>& names,
                                Place origin) {
    std::vector<int> vars;
    for (const syntax::Term& name : names) {
        vars.push_back(var_of(model, name));
        if (std::count(vars.begin(), vars.end(), vars.back()) > 1) {
            model.fail(origin, Message("spec.name_twice", model.vars[vars.back()].name));
        }
    }
    return vars;
}

const std::vector<syntax::Term>& terms_at(const Model& model, const syntax::Statement& line,
                                          std::size_t clause) {
    if (clause >= line.clauses.size() ||
        line.clauses[clause].relation != syntax::Relation::kNothing) {
        model.source.fail_expecting(line.place_of(clause), Message("spec.a_name"));
    }
    return line.clauses[clause].terms;
}

}  // namespace

int add_var(Model& model, const Declaration& declaration) {
    constexpr std::size_t kMaxVars = 250;
    if (model.vars.size() >= kMaxVars)
        model.fail(declaration.origin, Message("spec.too_many", kMaxVars));
    model.vars.push_back({declaration});
    return static_cast<int>(model.vars.size()) - 1;
}

int find_var(const Model& model, std::string_view name) {
    for (int id = 0; id < std::ssize(model.vars); ++id) {
        if (model.vars[id].name == name && model.vars[id].kind != Var::Kind::kIndex) return id;
    }
    return kNone;
}

int find_var_or_list(const Model& model, std::string_view name) {
    if (const int var = find_var(model, name); var != kNone) return var;
    for (const std::string_view subscript : {"_ij", "_i", "_j", "ij", "i", "j"}) {
        if (!name.ends_with(subscript)) continue;
        const int var = find_var(model, name.substr(0, name.size() - subscript.size()));
        if (var != kNone && model.vars[var].loop != kNone) return var;
    }
    return kNone;
}

void fail_unknown(const Model& model, const syntax::Term& name) {
    std::vector<std::string> known;
    for (const Var& var : model.vars) {
        if (var.kind == Var::Kind::kValue) known.push_back(var.name);
    }
    if (name.text.size() > 2) {
        for (const ConstraintKind& kind : constraint_kinds()) {
            for (const std::string_view word : split_words(kind.words)) known.emplace_back(word);
        }
        known.insert(known.end(), {"count", "total"});
    }
    const auto nearest = nearest_word(name.text, known);
    model.fail(name.place, nearest && *nearest != name.text
                               ? Message("spec.misspelt_name", name.text, *nearest)
                               : Message("spec.unknown_name", name.text));
}

int var_of(const Model& model, const syntax::Term& name) {
    if (name.word().empty()) model.source.fail_expecting(name.place, Message("spec.a_name"));
    const int var = find_var_or_list(model, name.text);
    if (var == kNone) fail_unknown(model, name);
    return var;
}

std::vector<int> vars_of(const Model& model, const syntax::Statement& line, std::size_t clause) {
    return different_vars(model, terms_at(model, line, clause), line.place);
}

std::vector<int> columns_of(const Model& model, const syntax::Statement& line, std::size_t clause,
                            bool may_be_parallel) {
    const std::vector<syntax::Term>& terms = terms_at(model, line, clause);
    const bool has_brackets = terms.size() == 1 && terms[0].kind == syntax::Term::Kind::kTuple;
    std::vector<int> vars =
        different_vars(model, has_brackets ? terms[0].parts : terms, line.place);
    std::sort(vars.begin(), vars.end());
    const Var& first = model.vars[vars[0]];
    for (const int id : vars) {
        require_list(model, id, line.place);
        const Var& var = model.vars[id];
        if (may_be_parallel && are_parallel(model, first, var)) continue;
        if (var.loop != first.loop || var.choice != first.choice ||
            var.alternatives != first.alternatives) {
            model.fail(line.place, Message("spec.unrelated", first.name, var.name));
        }
    }
    return vars;
}

std::vector<int> number_lists_of(const Model& model, const syntax::Statement& line) {
    std::vector<int> vars = vars_of(model, line, 1);
    for (const int id : vars) require_numbers(model, id, line.place);
    require_end(model, line, 2);
    return vars;
}

void require_end(const Model& model, const syntax::Statement& line, std::size_t clauses) {
    if (line.clauses.size() <= clauses) return;
    model.source.fail_expecting(line.place_of(clauses), Message("spec.end_of_line"));
}

void require_list(const Model& model, int id, Place origin) {
    const Var& var = model.vars[id];
    if (var.loop == kNone || var.is_hidden)
        model.fail(origin, Message("spec.not_a_list", var.name));
}

void require_numbers(const Model& model, int id, Place origin) {
    require_list(model, id, origin);
    if (model.vars[id].is_text())
        model.fail(origin, Message("spec.text_as_number", model.vars[id].name));
}

bool declare_form(Model& model, int id, const TextForm& form) {
    Var& var = model.vars[id];
    for (const Loop& loop : model.loops) {
        if (model.exprs.mentions(loop.count, id))
            model.fail(form.origin, Message("spec.count_not_whole", var.name));
    }
    if (var.form.kind == form.kind) return false;
    if (var.form.origin != kNone) model.fail(form.origin, Message("spec.values_twice", var.name));
    var.form = form;
    return true;
}

}  // namespace judge::spec
