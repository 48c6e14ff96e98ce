#include "base/text.h"
#include "spec/syntax/scanner.h"

namespace judge::spec::syntax {
namespace {

Term operation(Scanner& in, Op op, Term left, Term right) {
    constexpr int kMaxDepth = 400;
    Term term{.kind = Term::Kind::kOperation,
              .place = left.place,
              .op = op,
              .depth = std::max(left.depth, right.depth) + 1};
    if (term.depth > kMaxDepth) in.fail(Message("spec.term_too_long"));
    term.parts.push_back(std::move(left));
    term.parts.push_back(std::move(right));
    return term;
}

// Reads more of a term's parts, up to their closing bracket.
Term enclosing(Scanner& in, Term term, Term::Kind kind, std::string_view closing) {
    term.kind = kind;
    do {
        term.parts.push_back(parse_term(in));
        term.depth = std::max(term.depth, term.parts.back().depth + 1);
    } while (kind != Term::Kind::kBars && kind != Term::Kind::kName && in.take(","));
    in.expect(closing);
    return term;
}

Term primary(Scanner& in) {
    Term term{.kind = Term::Kind::kName, .place = in.place()};
    if (is_digit(in.peek())) return parse_number(in);
    if (in.peek() == '?') in.fail(Message("spec.blank_bound", in.source().quote(term.place)));
    if (auto quoted = in.take_quoted()) return {Term::Kind::kQuoted, term.place, *quoted};
    if (in.take("(")) return enclosing(in, term, Term::Kind::kTuple, ")");
    if (in.take("|")) return enclosing(in, term, Term::Kind::kBars, "|");
    if (in.take("{")) {
        find_separators(in, List::kSet);
        return enclosing(in, term, Term::Kind::kSet, "}");
    }
    term.text = in.take_name();
    if (term.text.empty()) in.fail_expecting(Message("spec.a_value"));
    if (in.take("(")) {
        if (term.text == "min" || term.text == "max" || term.text == "gcd")
            find_separators(in, List::kPair);
        return enclosing(in, term, Term::Kind::kCall, ")");
    }
    while (in.take("[")) term = enclosing(in, std::move(term), Term::Kind::kName, "]");
    return term;
}

Term factor(Scanner& in) {
    const Scanner::Nesting nesting(in);
    const Place place = in.place();
    if (in.take_any({"-", "−"})) return operation(in, Op::kSubtract, {.place = place}, factor(in));
    Term base = primary(in);
    if (!in.take("^")) return base;
    return operation(in, Op::kPower, std::move(base), factor(in));
}

Term product(Scanner& in) {
    Term term = factor(in);
    while (true) {
        const Op op = in.take("/") ? Op::kDivide : in.take("%") ? Op::kRemainder : Op::kMultiply;
        if (op == Op::kMultiply && !in.take_any({"*", "×", "·"})) return term;
        term = operation(in, op, std::move(term), factor(in));
    }
}

}  // namespace

Term parse_term(Scanner& in) {
    Term term = product(in);
    while (true) {
        const bool adds = in.take("+");
        if (!adds && !in.take_any({"-", "−"})) return term;
        term = operation(in, adds ? Op::kAdd : Op::kSubtract, std::move(term), product(in));
    }
}

std::vector<Term> parse_terms(Scanner& in) {
    std::vector<Term> terms;
    do {
        terms.push_back(parse_term(in));
    } while (in.take(","));
    return terms;
}

}  // namespace judge::spec::syntax
