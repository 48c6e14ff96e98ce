// `t has form "HH:MM"`. Once the quoted times and dates of the other lines have become numbers,
// no constraint needs to know of them.

#include "base/text.h"
#include "spec/analysis/analysis.h"

namespace judge::spec {
namespace {

using syntax::Term;

bool gives_layout(const syntax::Statement& line) {
    return line.word(1) == "has" && line.word(2) == "form";
}

void declare_moments(Model& model, const syntax::Statement& line) {
    if (line.only_generates) model.fail(line.place, Message("spec.form_only_generated"));
    const bool is_quoted = line.clauses.size() > 3 && line.clauses[3].terms.size() == 1 &&
                           line.clauses[3].relation == syntax::Relation::kNothing &&
                           line.clauses[3].terms[0].kind == Term::Kind::kQuoted;
    const auto calendar = Calendar::of(is_quoted ? line.clauses[3].terms[0].text : "");
    if (!calendar) model.fail(line.place_of(3), Message("spec.bad_layout"));
    require_end(model, line, 4);
    for (const int id : vars_of(model, line, 0)) {
        const Var& var = model.vars[id];
        if (!declare_form(
                model, id,
                {.kind = TextForm::Kind::kMoment, .origin = line.place, .calendar = *calendar}))
            model.fail(line.place, Message("spec.values_twice", var.name));
        // The forms of a line are told apart word by word.
        if (var.choice != kNone && contains(calendar->layout(), " "))
            model.fail(line.place, Message("spec.spaces_in_choice", var.name));
    }
}

int moment_named(const Model& model, const Term& term) {
    const int id = term.kind == Term::Kind::kName ? find_var_or_list(model, term.text) : kNone;
    return id != kNone && model.vars[id].form.kind == TextForm::Kind::kMoment ? id : kNone;
}

// The members of a tuple are not compared with each other.
void find_moments(const Model& model, const Term& term, std::vector<int>& found) {
    if (const int id = moment_named(model, term); id != kNone) found.push_back(id);
    if (term.kind == Term::Kind::kTuple && term.parts.size() > 1) return;
    for (const Term& part : term.parts) find_moments(model, part, found);
}

bool is_plain_number(const Term& term) {
    return term.kind == Term::Kind::kNumber || (term.kind == Term::Kind::kOperation &&
                                                std::ranges::all_of(term.parts, is_plain_number));
}

// `d <= 2020-01-01` would be a subtraction, and `t <= 1200` a count of minutes.
void refuse_plain_numbers(const Model& model, const syntax::Statement& line) {
    int moment = kNone;
    const Term* number = nullptr;
    for (const syntax::Clause& clause : line.clauses) {
        for (const Term& term : clause.terms) {
            const bool is_extreme =
                term.kind == Term::Kind::kCall && (term.text == "min" || term.text == "max");
            moment = std::max(moment, moment_named(model, is_extreme ? term.parts[0] : term));
            const Term& first = term.kind == Term::Kind::kSet ? term.parts[0] : term;
            if (number == nullptr && is_plain_number(first)) number = &first;
        }
    }
    if (moment == kNone || number == nullptr) return;
    const Var& var = model.vars[moment];
    model.fail(number->place,
               Message("spec.moment_unquoted", var.name, var.form.calendar.layout()));
}

// Returns the latest of them.
Wide turn_into_numbers(const Model& model, Term& term, const Var& var) {
    Wide latest = 0;
    for (Term& part : term.parts) latest = std::max(latest, turn_into_numbers(model, part, var));
    if (term.kind != Term::Kind::kQuoted) return latest;
    std::string_view text = term.text;
    const auto value = var.form.calendar.take(text);
    if (!value || !text.empty())
        model.fail(term.place, Message("spec.bad_moment", term.text, var.form.calendar.layout()));
    term = {.place = term.place, .digits = *value};
    return *value;
}

void read_line_of_moments(const Model& model, syntax::Statement& line, std::vector<Wide>& latest) {
    std::vector<int> moments;
    bool compares = line.word(0) == "distinct" || line.word(1) == "in";
    for (const syntax::Clause& clause : line.clauses) {
        compares |= clause.relation != syntax::Relation::kNothing;
        for (const Term& term : clause.terms) find_moments(model, term, moments);
    }
    if (moments.empty() || !compares) return;
    const Var& first = model.vars[moments[0]];
    for (const int id : moments) {
        if (!first.form.calendar.counts_like(model.vars[id].form.calendar))
            model.fail(line.place, Message("spec.other_fields", first.name, model.vars[id].name));
    }
    refuse_plain_numbers(model, line);
    for (syntax::Clause& clause : line.clauses) {
        for (Term& term : clause.terms) {
            const Wide named = turn_into_numbers(model, term, first);
            for (const syntax::Clause& other : line.clauses) {
                for (const Term& name : other.terms) {
                    const int id = moment_named(model, name);
                    if (id != kNone) latest[id] = std::max(latest[id], named);
                }
            }
        }
    }
}

}  // namespace

std::vector<syntax::Statement> read_moments(Model& model, std::vector<syntax::Statement> lines) {
    for (const syntax::Statement& line : lines) {
        if (gives_layout(line)) declare_moments(model, line);
    }
    std::erase_if(lines, gives_layout);
    // A clock stops at 23:59, unless the spec itself holds it against a later time.
    std::vector<Wide> latest(model.vars.size());
    std::vector<Wide> ignored = latest;
    for (syntax::Statement& line : lines)
        read_line_of_moments(model, line, line.only_generates ? ignored : latest);
    for (int id = 0; id < std::ssize(model.vars); ++id) {
        const TextForm& form = model.vars[id].form;
        if (form.kind != TextForm::Kind::kMoment) continue;
        const Interval range = form.calendar.range();
        const ExprId first = model.exprs.number(range.lo);
        add_bounds(model, id, first, model.exprs.number(std::max(range.hi, latest[id])),
                   form.origin);
    }
    return lines;
}

}  // namespace judge::spec
