// Numbers, and the commas that may either group their digits or part two of them.

#include "base/text.h"
#include "spec/syntax/scanner.h"

namespace judge::spec::syntax {
namespace {

bool digit_at(std::string_view text, std::size_t at) {
    return at < text.size() && is_digit(text[at]);
}

bool could_group(std::string_view text, std::size_t comma) {
    return digit_at(text, comma - 1) && digit_at(text, comma + 1) && digit_at(text, comma + 2) &&
           digit_at(text, comma + 3) && !digit_at(text, comma + 4);
}

struct Commas {
    std::string_view text;  // up to the closing bracket
    std::vector<std::size_t> parting;
    std::vector<std::size_t> unsure;
    bool has_grouping = false;
    bool has_spaced = false;

    void add(std::size_t comma) {
        std::size_t start = comma;
        while (digit_at(text, start - 1)) --start;
        const char before = start == 0 ? ' ' : text[start - 1];
        const bool continues = before == ',' && (parting.empty() || parting.back() != start - 1);
        const bool is_whole =
            !is_word_character(before) && before != '.' && (text[start] != '0' || continues);
        if (!could_group(text, comma) || !is_whole ||
            (comma - start > 3 && text[comma + 1] != '0')) {
            parting.push_back(comma);
            has_spaced |= text.substr(comma).starts_with(", ");
        } else if (text[comma + 1] == '0') {
            has_grouping = true;  // no number starts with a zero
        } else {
            unsure.push_back(comma);
        }
    }

    // The list as it would be written without doubt.
    std::string reading(bool do_unsure_part) const {
        std::string plain;
        for (std::size_t at = 0; at < text.size(); ++at) {
            const bool parts = std::count(parting.begin(), parting.end(), at) > 0 ||
                               (do_unsure_part && std::count(unsure.begin(), unsure.end(), at) > 0);
            if (parts) plain += ", ";
            if (text[at] != ',' && !is_space(text[at])) plain += text[at];
        }
        return plain;
    }
};

Commas commas_of(std::string_view rest) {
    Commas commas{rest};
    for (std::size_t at = 0, depth = 0; at < commas.text.size(); ++at) {
        const std::string_view c = rest.substr(at, 1);
        if (c == "\"" || c == "'") at = std::min(rest.find(c, at + 1), rest.size());
        if (contains("([{", c)) ++depth;
        if (contains(")]}", c) && depth-- == 0) commas.text = rest.substr(0, at);
        if (c == "," && depth == 0) commas.add(at);
    }
    return commas;
}

bool rises(const std::string& reading) {
    std::optional<double> last;
    for (const std::string_view word : split_words(reading)) {
        const auto number = parse_real(word.substr(0, word.find(',')));
        if (!number || number <= last) return false;
        last = number;
    }
    return true;
}

}  // namespace

void find_separators(Scanner& in, List list) {
    Commas commas = commas_of(in.raw_rest());
    const auto refuse = [&] {
        in.fail(Message("spec.two_readings", excerpt_of(commas.reading(false)),
                        excerpt_of(commas.reading(true))));
    };
    if (list != List::kSet) {
        // Two items have one comma between them.
        if (list == List::kPair && commas.parting.empty() && commas.unsure.size() > 1) refuse();
        commas.unsure.resize(commas.parting.empty() && !commas.unsure.empty() ? 1 : 0);
    } else if (!commas.unsure.empty() && (commas.has_spaced || commas.has_grouping)) {
        // People write a set in rising order.
        const bool groups = rises(commas.reading(false));
        if (groups == rises(commas.reading(true))) refuse();
        if (groups) commas.unsure.clear();
    }
    for (const std::size_t at : commas.parting) in.separators.push_back(&commas.text[at]);
    for (const std::size_t at : commas.unsure) in.separators.push_back(&commas.text[at]);
}

Term parse_number(Scanner& in) {
    Term term{.place = in.place()};
    const std::string_view text = in.raw_rest();
    std::size_t end = 0;
    const auto read_digits = [&](Wide& value) {
        int count = 0;
        for (; digit_at(text, end); ++count) value = times(value, 10) + (text[end++] - '0');
        return count;
    };
    const auto takes = [&](std::string_view sign) {
        if (!text.substr(end).starts_with(sign) || !digit_at(text, end + sign.size())) return false;
        end += sign.size();
        return true;
    };
    const auto groups = [&] {
        return could_group(text, end) &&
               std::count(in.separators.begin(), in.separators.end(), &text[end]) == 0;
    };
    do {
        read_digits(term.digits);
    } while (takes("_") || (groups() && takes(",")));
    Wide places = takes(".") ? read_digits(term.digits) : 0;
    Wide exponent = 0;
    const bool shrinks = takes("e-") || takes("E-") || takes("e−");
    if (shrinks || takes("e") || takes("E") || takes("e+") || takes("E+")) read_digits(exponent);
    places += shrinks ? exponent : -exponent;
    if (places < 0) term.digits = times(term.digits, power(10, -std::exchange(places, 0)));
    if (term.digits >= kInfinity || places > kMaxPlaces) in.fail(Message("spec.number_too_long"));
    term.places = static_cast<int>(places);
    in.raw_skip(end);
    return term;
}

}  // namespace judge::spec::syntax
