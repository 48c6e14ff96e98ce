#include "base/text.h"
#include "spec/syntax/scanner.h"

namespace judge::spec::syntax {
namespace {

Relation take_relation(Scanner& in) {
    if (in.take_any({"<=", "≤", "≦", "⩽"})) return Relation::kAtMost;
    if (in.take_any({">=", "≥", "≧", "⩾"})) return Relation::kAtLeast;
    if (in.take_any({"!=", "≠"})) return Relation::kUnequal;
    if (in.take_any({"==", "="})) return Relation::kEqual;
    if (in.take("<")) return Relation::kLess;
    return in.take(">") ? Relation::kGreater : Relation::kNothing;
}

// Where nothing is compared, `distinct(x, y)` and `from (1, 1)` are a word and a tuple, not calls.
void part_words_from_tuples(const Source& source, std::vector<Clause>& clauses) {
    for (auto clause = clauses.begin(); clause != clauses.end(); ++clause) {
        Term& call = clause->terms[0];
        if (call.kind != Term::Kind::kCall) continue;
        const Term word{Term::Kind::kName, call.place, call.text};
        const auto bracket = static_cast<Place>(source.text.find('(', call.place));
        if (clause != clauses.begin() && bracket == call.place + std::ssize(call.text)) continue;
        call = {Term::Kind::kTuple, bracket, "", std::move(call.parts)};
        clause = clauses.insert(clause, {.terms = {word}});
    }
}

}  // namespace

std::string_view Statement::word(std::size_t clause) const {
    const bool is_word = clause < clauses.size() && clauses[clause].terms.size() == 1 &&
                         clauses[clause].relation == Relation::kNothing;
    return is_word ? clauses[clause].terms[0].word() : "";
}

Place Statement::place_of(std::size_t clause) const {
    return clause < clauses.size() ? clauses[clause].terms[0].place : end;
}

Statement parse_statement(Scanner& in) {
    Statement statement{.place = in.place(), .clauses = {{.terms = parse_terms(in)}}};
    if (const Place place = in.place(); in.take_word("matches")) {
        statement.clauses.push_back({.terms = {{Term::Kind::kName, place, "matches"}}});
        statement.pattern = parse_pattern(in);
        in.expect_end();
    }
    bool compares = false;
    while (!in.at_end()) {
        if (in.raw_rest().starts_with(':') && in.raw_rest().size() > 1 &&
            !is_space(in.raw_rest()[1]))
            in.fail(Message("spec.time_unquoted"));
        const Relation relation = take_relation(in);
        compares |= relation != Relation::kNothing;
        statement.clauses.push_back({relation, parse_terms(in)});
    }
    statement.end = in.place();
    if (!compares) part_words_from_tuples(in.source(), statement.clauses);
    return statement;
}

}  // namespace judge::spec::syntax
