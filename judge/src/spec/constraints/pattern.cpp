// `S matches [a-z]{1,N}` and `S in {"L", "R"}`.

#include "spec/constraints/kind.h"
#include "spec/input/state.h"

namespace judge::spec {
namespace {

struct Matches : Constraint {
    explicit Matches(std::size_t own) : index(own) {}

    bool allows(const State& state, int var) const override {
        return matches(state.model().vars[var].values.patterns[index], state.text(var),
                       state.pattern_scope());
    }

    std::size_t index;
};

bool is_pattern_line(const Model& /*model*/, const syntax::Statement& line) {
    if (line.word(1) != "in" || line.clauses.size() < 3) return line.pattern.has_value();
    const syntax::Term& set = line.clauses[2].terms[0];
    return set.kind == syntax::Term::Kind::kSet && set.parts[0].kind == syntax::Term::Kind::kQuoted;
}

syntax::Pattern written_pattern(const Model& model, const syntax::Statement& line) {
    using Kind = syntax::Pattern::Kind;
    if (line.pattern) return *line.pattern;
    syntax::Pattern words{Kind::kEither, line.place};
    bool are_letters = true;
    for (const syntax::Term& quoted : set_of(model, line)) {
        if (quoted.kind != syntax::Term::Kind::kQuoted)
            model.source.fail_expecting(quoted.place, Message("spec.a_word"));
        syntax::Pattern& word = words.parts.emplace_back();
        for (const char c : quoted.text) {
            if (c < ' ' || c > '~') model.fail(quoted.place, Message("spec.bad_letters"));
            word.parts.push_back({Kind::kLetter, line.place, std::bitset<256>().set(c)});
            words.letters.set(c);
        }
        are_letters &= quoted.text.size() == 1;
    }
    // Single letters are a character class, of which a grid can be drawn.
    return are_letters ? syntax::Pattern{Kind::kLetter, line.place, words.letters} : words;
}

// Resolves a pattern's counts, and works out its lengths from its parts.
Pattern pattern_of(Model& model, const syntax::Pattern& written, int var) {
    using Kind = syntax::Pattern::Kind;
    constexpr int kMaxLengthSize = 2000;
    Expressions& exprs = model.exprs;
    const ExprId once = exprs.number(1);
    Pattern pattern{.kind = written.kind == Kind::kEither ? Pattern::Kind::kEither
                                                          : Pattern::Kind::kSequence};
    pattern.shortest = pattern.longest = exprs.number(0);
    if (written.kind == Kind::kLetter) {
        pattern = {.kind = Pattern::Kind::kLetters,
                   .fewest = once,
                   .most = once,
                   .shortest = once,
                   .longest = once};
    }
    std::bitset<256> letters = written.letters;
    for (const syntax::Pattern& each : written.parts) {
        const Pattern& part = pattern.parts.emplace_back(pattern_of(model, each, var));
        const bool compares = written.kind == Kind::kEither && pattern.parts.size() > 1;
        pattern.shortest =
            exprs.make(compares ? Op::kMin : Op::kAdd, pattern.shortest, part.shortest);
        pattern.longest = exprs.make(compares ? Op::kMax : Op::kAdd, pattern.longest, part.longest);
        letters |= part.letter_set;
    }
    if (written.kind == Kind::kRepeat) {
        const Pattern& part = pattern.parts[0];
        const bool is_letter =
            part.kind == Pattern::Kind::kLetters && part.fewest == once && part.most == once;
        pattern.kind = is_letter ? Pattern::Kind::kLetters : Pattern::Kind::kRepeat;
        if (is_letter) pattern.parts.clear();
        const int loop = model.vars[var].loop;
        pattern.fewest = count_of(model, written.counts[0], loop, var);
        pattern.most = written.counts.size() == 1 ? exprs.number(kInfinity)
                                                  : count_of(model, written.counts[1], loop, var);
        pattern.shortest = exprs.make(Op::kMultiply, pattern.shortest, pattern.fewest);
        pattern.longest = exprs.make(Op::kMultiply, pattern.longest, pattern.most);
    } else if (pattern.parts.size() == 1) {
        return std::move(pattern.parts[0]);
    }
    if (exprs[pattern.shortest].size + exprs[pattern.longest].size > kMaxLengthSize) {
        model.fail(written.place, Message("spec.term_too_long"));
    }
    pattern.set_letters(letters);
    return pattern;
}

void add_pattern(Model& model, int id, const syntax::Pattern& written, Place origin) {
    Pattern pattern = pattern_of(model, written, id);
    add_bounds(model, id, pattern.shortest, pattern.longest, origin);
    Var& var = model.vars[id];
    // An empty string can be told only where the line ends.
    const bool is_last = var.ends_line && var.choice == kNone;
    if (var.form.has_spaces && !is_last)
        model.fail(origin, Message("spec.spaces_not_last", var.name));
    const auto mark = std::ranges::find_if(var.marks, [&](char c) { return pattern.has(c); });
    if (mark != var.marks.end() && !model.is_only_for_reading)
        model.fail(origin, Message("spec.holds_mark", var.name, std::string{*mark}));
    add_rule(model, model.exprs.number(is_last ? 0 : 1), model.exprs.var(id), {.origin = origin});
    add_constraint(model, std::make_unique<Matches>(var.values.patterns.size()), origin,
                   {.values = {id}});
    var.values.patterns.push_back(std::move(pattern));
}

void declare_strings(Model& model, const syntax::Statement& line) {
    const bool has_spaces = written_pattern(model, line).letters[' '];
    for (const int id : vars_of(model, line, 0)) {
        declare_form(
            model, id,
            {.kind = TextForm::Kind::kString, .origin = line.place, .has_spaces = has_spaces});
    }
}

void read_pattern(Model& model, const syntax::Statement& line) {
    for (const int id : vars_of(model, line, 0))
        add_pattern(model, id, written_pattern(model, line), line.place);
}

// A string whose only pattern stands under `only generate` may be any in a fixed case.
void let_any_string_pass(Model& model) {
    for (int id = 0; id < std::ssize(model.vars); ++id) {
        if (!model.vars[id].is_text() || !model.vars[id].values.patterns.empty()) continue;
        const Place origin = model.vars[id].form.origin;
        const syntax::Pattern letter{syntax::Pattern::Kind::kLetter, origin, ~std::bitset<256>()};
        add_pattern(model, id, {syntax::Pattern::Kind::kRepeat, origin, {}, {letter}, {{}}},
                    origin);
    }
}

}  // namespace

ConstraintKind pattern_kind() {
    return {.recognises = is_pattern_line,
            .declare = declare_strings,
            .read = read_pattern,
            .finish = let_any_string_pass};
}

}  // namespace judge::spec
