#include "engine/suite/unlikely_answers.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "base/text.h"

namespace judge {
namespace {

// Without a sign of currency before it.
std::string_view number_at_mark(const LineExcerpt& line) {
    const std::string_view text = line.text;
    std::size_t start = text.substr(0, line.mark).rfind(' ') + 1;
    if (text.substr(start).starts_with('$')) ++start;
    return text.substr(start, text.find(' ', start) - start);
}

// With more digits than even a long double has, it is exact, unless it is so large that printing
// one made them up.
bool may_be_rounded(const std::string& text) {
    constexpr std::size_t kLongestFloat = 20;
    const long double number = std::strtold(text.c_str(), nullptr);
    return text.size() <= kLongestFloat ||
           (std::abs(number) > 1e15 &&
            text.starts_with(std::to_string(number).substr(0, text.size())));
}

// What the excerpt of a long number leaves out.
std::string rest_of(std::string_view number, const CaseText& answer) {
    const std::string text = answer.excerpt(kSmallText.count).text;
    const std::size_t start = std::min(text.find(number), text.size());
    const std::size_t end = text.find_first_of(" \n", start);
    return end == std::string::npos ? "" : text.substr(start, end - start).substr(number.size());
}

// Two decimals that part only where a double runs out of digits.
Message rounding_in(const Difference& difference, const CaseText& answer) {
    std::string ours(number_at_mark(difference.actual));
    std::string theirs(number_at_mark(difference.expected));
    if (difference.expected.cut_after && difference.expected.text.ends_with(theirs)) {
        const std::string rest = rest_of(theirs, answer);
        theirs += rest;
        if (difference.actual.cut_after) ours += rest;
    }
    const auto a = parse_real(ours);
    const auto b = parse_real(theirs);
    if (!a || !b || ours == theirs || ours.size() != theirs.size() || !may_be_rounded(theirs) ||
        !contains(ours, ".") || ours.find('.') != theirs.find('.') ||
        std::abs(*a - *b) > 1e-14 * std::abs(*b))
        return {};
    return Message("opinion.rounding", std::string(number_at_mark(difference.expected)),
                   std::string(number_at_mark(difference.actual)));
}

// Its "infinity", as a distance that was never lowered: the statement implies that there is an
// answer, and the validator does not check that.
Message infinity_in(const Difference& difference, const Program& reference, const CaseText& input) {
    constexpr Int kLeastInfinity = 100'000'000;
    const auto expected = parse_integer(number_at_mark(difference.expected));
    if (!expected || magnitude(*expected) < kLeastInfinity) return {};
    Constants constants;
    add_constants_of(reference, constants);
    if (!std::ranges::binary_search(constants.numbers, magnitude(*expected))) return {};
    // From numbers that are large themselves, it may be a true answer.
    const std::string text = input.excerpt(kilobytes(16).count).text;
    const auto is_large = [](std::string_view word) {
        return std::abs(parse_real(word).value_or(0)) * 100 >= kLeastInfinity;
    };
    if (std::ranges::any_of(split_words(text), is_large)) return {};
    return Message("opinion.infinity", std::to_string(*expected), input.start_in_a_line());
}

// A small number with other upper bits is likelier to be the solution's slip, such as -1 unsigned.
Message wrapping_in(const Difference& difference, const CaseText& input) {
    constexpr Int kLeastWrapped = 1'000'000;
    const auto theirs = parse_integer(number_at_mark(difference.expected));
    const auto ours = parse_integer(number_at_mark(difference.actual));
    if (!theirs || !ours || theirs == ours || magnitude(*theirs) < kLeastWrapped ||
        *theirs != static_cast<std::int32_t>(*ours))
        return {};
    return Message("opinion.low_bits", std::to_string(*theirs), std::to_string(*ours),
                   input.start_in_a_line());
}

}  // namespace

SecondOpinion on_unlikely_answer(const Oracle& oracle, const TestCase& test,
                                 const Difference& difference) {
    if (Message doubt = rounding_in(difference, test.answer.value_or(CaseText())); !doubt.empty())
        return {.doubt = std::move(doubt), .kind = Dispute::kRounding};
    for (const Reference& reference : oracle.references()) {
        if (reference.built() == nullptr) continue;
        if (Message doubt = infinity_in(difference, *reference.built(), test.input); !doubt.empty())
            return {std::move(doubt)};
    }
    if (!std::ranges::all_of(oracle.references(), &Reference::may_wrap_unseen)) return {};
    return {wrapping_in(difference, test.input)};
}

Message doubt_of_bounded_answer(const Oracle& oracle, const TestCase& test,
                                const CaseResult& failure) {
    if (!oracle.bounds().exist()) return {};
    if (!test.answer) return Message("opinion.answer_unknown", test.input.start_in_a_line());
    if (!failure.evidence || !failure.evidence->difference) return {};
    const std::string_view expected = number_at_mark(failure.evidence->difference->expected);
    const std::string_view actual = number_at_mark(failure.evidence->difference->actual);
    const auto is_exact = [](const Reference& reference) {
        return reference.built() == nullptr ||
               reference.built()->language().family == Family::kPython;
    };
    if (!oracle.bounds().may_have_wrapped(expected, actual) ||
        std::ranges::all_of(oracle.references(), is_exact))
        return {};
    return Message("opinion.wrapped", std::string(expected), std::string(actual));
}

}  // namespace judge
