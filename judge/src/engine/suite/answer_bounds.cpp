#include "engine/suite/answer_bounds.h"

#include "base/decode.h"
#include "base/text.h"
#include "spec/spec.h"

namespace judge {
namespace {

constexpr std::size_t kMostDigits = 35;  // that stay under kInfinity

struct WholeNumber {
    Wide value = 0;  // infinite, if it has more digits than that
    std::uint32_t low_bits = 0;
};

std::optional<WholeNumber> whole_number(std::string_view word) {
    const bool is_negative = word.starts_with('-');
    if (is_negative) word.remove_prefix(1);
    if (word.empty() || !std::ranges::all_of(word, is_digit)) return std::nullopt;
    WholeNumber number;
    for (const char digit : word) {
        number.value = word.size() > kMostDigits ? kInfinity : number.value * 10 + (digit - '0');
        number.low_bits = number.low_bits * 10 + (digit - '0');
    }
    return is_negative ? WholeNumber{-number.value, -number.low_bits} : number;
}

}  // namespace

AnswerBounds::AnswerBounds(const Problem& problem) {
    if (problem.spec.empty() || problem.config.interactor) return;
    try {
        const std::string text = read_text(problem.spec, megabytes(1));
        if (contains(text, "answer")) range_ = spec::answer_range(spec::parse(text, problem.spec));
    } catch (const Error&) {
        return;  // what makes the inputs reports it
    }
}

bool AnswerBounds::hold_for_word(std::string_view word) const {
    const auto number = whole_number(word);
    return !number || range_.holds(number->value);
}

bool AnswerBounds::hold_for(const CaseText& answer) const {
    if (!exist()) return true;
    bool holds = true;
    std::string word;
    drain(*answer.open(), [&](std::string_view chunk) {
        for (const char letter : chunk) {
            if (is_space(letter)) {
                holds &= hold_for_word(std::exchange(word, {}));
            } else {
                word += letter;
            }
        }
    });
    return holds && hold_for_word(word);
}

bool AnswerBounds::may_have_wrapped(std::string_view expected, std::string_view actual) const {
    const auto theirs = whole_number(expected);
    const auto ours = whole_number(actual);
    // Of one so long, an excerpt may lack the last digits.
    return theirs && ours && !range_.holds(ours->value) &&
           (theirs->low_bits == ours->low_bits || magnitude(ours->value) == kInfinity);
}

}  // namespace judge
