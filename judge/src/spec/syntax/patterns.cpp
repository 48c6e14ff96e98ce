#include "base/text.h"
#include "spec/syntax/scanner.h"

namespace judge::spec::syntax {
namespace {

std::bitset<256> letters_between(char first, char last) {
    std::bitset<256> letters;
    for (char c = first; c <= last; ++c) letters.set(c);
    return letters;
}

void add_part(Pattern& whole, Pattern part) {
    whole.letters |= part.letters;
    whole.parts.push_back(std::move(part));
}

// Spaces count inside a pattern.
struct PatternParser {
    Scanner& in;
    Place place;

    bool at(char c) const { return in.raw_rest().starts_with(c); }

    bool take(char c) const {
        if (!at(c)) return false;
        in.raw_skip(1);
        return true;
    }

    // Spaces end the pattern if only a comment follows them.
    bool at_end() const {
        return in.raw_rest().empty() || (is_space(in.raw_rest()[0]) && Scanner(in).at_end());
    }

    Pattern either() const {
        const Scanner::Nesting nesting(in);
        Pattern options{Pattern::Kind::kEither, place};
        do {
            Pattern sequence{Pattern::Kind::kSequence, place};
            while (!at_end() && !at('|') && !at(')')) add_part(sequence, repeated(atom()));
            add_part(options, std::move(sequence));
        } while (take('|'));
        return options;
    }

    char letter() const {
        const bool is_escaped = take('\\');
        if (in.raw_rest().empty()) in.fail_expecting(Message("spec.symbol", "]"));
        const char c = in.raw_rest()[0];
        if (is_escaped && is_word_character(c)) in.fail(Message("spec.bad_escape"));
        if (c < ' ' || c > '~') in.fail(Message("spec.bad_letters"));
        in.raw_skip(1);
        return c;
    }

    std::bitset<256> letter_class() const {
        const bool is_negated = take('^');
        std::bitset<256> letters;
        while (!take(']')) {
            const char first = letter();
            const char last = !in.raw_rest().starts_with("-]") && take('-') ? letter() : first;
            if (last < first) in.fail(Message("spec.bad_letters"));
            letters |= letters_between(first, last);
        }
        if (is_negated) letters ^= letters_between(' ', '~');
        if (letters.none()) in.fail(Message("spec.bad_letters"));
        return letters;
    }

    Pattern atom() const {
        if (take('(')) {
            Pattern inner = either();
            in.expect(")");
            return inner;
        }
        if (take('[')) return {Pattern::Kind::kLetter, place, letter_class()};
        if (take('.')) return {Pattern::Kind::kLetter, place, letters_between(' ', '~')};
        if (contains("?*+{", in.raw_rest().substr(0, 1)))
            in.fail_expecting(Message("spec.a_pattern"));
        const char c = letter();
        return {Pattern::Kind::kLetter, place, letters_between(c, c)};
    }

    Pattern repeated(Pattern part) const {
        Pattern repeat{Pattern::Kind::kRepeat, place};
        if (take('{')) {
            find_separators(in, List::kRepeats);
            repeat.counts.push_back(parse_term(in));
            repeat.counts.push_back(in.take(",") ? parse_term(in) : repeat.counts[0]);
            in.expect("}");
        } else if (at('?') || at('*') || at('+')) {
            repeat.counts.push_back({.place = place, .digits = at('+') ? 1 : 0});
            if (at('?')) repeat.counts.push_back({.place = place, .digits = 1});
            in.raw_skip(1);
        } else {
            return part;
        }
        add_part(repeat, std::move(part));
        return repeat;
    }
};

}  // namespace

Pattern parse_pattern(Scanner& in) {
    const Place place = in.place();
    if (in.raw_rest().empty()) in.fail_expecting(Message("spec.a_pattern"));
    return PatternParser{in, place}.either();
}

}  // namespace judge::spec::syntax
