#include "spec/generate/letters.h"

#include <bit>

#include "base/text.h"

namespace judge::spec {
namespace {

Lettering any_lettering(Random& random) {
    using L = Lettering;
    return random.one_of({L::kRandom, L::kRandom, L::kFewLetters, L::kFewLetters, L::kFewLetters,
                          L::kFewLetters, L::kFewLetters, L::kOneLetter, L::kPeriodic, L::kPeriodic,
                          L::kOddEnd, L::kFibonacci, L::kPalindrome, L::kEcho, L::kEcho,
                          L::kBrackets});
}

std::string opening_brackets_of(const Pattern& letters) {
    std::string opening;
    for (std::size_t kind = 0; kind < kOpeningBrackets.size(); ++kind) {
        if (letters.has(kOpeningBrackets[kind]) && letters.has(kClosingBrackets[kind]))
            opening += kOpeningBrackets[kind];
    }
    return opening;
}

// abaababaabaab...: it has more overlapping repeats than any other string without a period.
Int fibonacci_letter(std::uint64_t position) {
    constexpr std::uint64_t kGoldenFraction = 0x9E3779B97F4A7C15;
    return (position + 2) * kGoldenFraction < kGoldenFraction ? 0 : 1;
}

}  // namespace

Letterer::Letterer(Lettering lettering, Window window, Random& random)
    : random_(random),
      is_free_(lettering == Lettering::kAny),
      usual_(is_free_ ? any_lettering(random) : lettering),
      few_(random.one_of({2, 2, 2, 3, 4})) {
    period_ = {0, 1};
    for (Int more = random.below(4); is_free_ && more > 0; --more)
        period_.push_back(random.below(few_));
    if (is_free_) random.shuffle(period_);
    std::string rest;
    for (char c = '!'; c <= '~'; ++c) rest += c;
    if (window == Window::kHighest) std::reverse(rest.begin(), rest.end());
    if (window != Window::kLowest && window != Window::kHighest) {
        // Twins of both cases, the two ends of a class, and spaces are where mistakes are.
        preference_ = !is_free_ ? "abAB"
                                : random.one_of({"abcABC", "abcABC", "aAbB", "zZyY", "azAZ09",
                                                 "ZazA90", "a bA B", " abAB", "", ""});
        if (is_free_ && preference_.empty()) random.shuffle(rest);
    }
    preference_ += rest + ' ';
}

const std::string& Letterer::alphabet(const Pattern& letters) {
    std::string& ordered = alphabets_[&letters];
    if (!ordered.empty()) return ordered;
    for (const char c : preference_) {
        if (letters.has(c) && ordered.find(c) == std::string::npos) ordered += c;
    }
    return ordered;
}

char Letterer::letter(const Pattern& letters, std::size_t position) {
    const std::string& ordered = alphabet(letters);
    const auto nth = [&](Int rank) {
        return ordered[std::min<Int>(rank, std::ssize(ordered) - 1)];
    };
    switch (lettering_) {
        case Lettering::kRandom: return nth(random_.below(std::ssize(ordered)));
        case Lettering::kOneLetter: return nth(0);
        case Lettering::kPeriodic: return nth(period_[position % period_.size()]);
        case Lettering::kOddEnd: return nth(static_cast<Int>(position) + 1 == length_ ? 1 : 0);
        case Lettering::kFibonacci: return nth(fibonacci_letter(position));
        case Lettering::kThueMorse: return nth(std::popcount(position) % 2);
        default: return nth(random_.below(std::min<Int>(few_, std::ssize(ordered))));
    }
}

void Letterer::echo(const Pattern& letters, std::string& text) {
    const Int shared = std::min(std::ssize(text), std::ssize(previous_));
    const Int slack = std::ssize(previous_) - shared;
    const Int start = random_.one_of<Int>({0, slack, random_.below(slack + 1)});
    const Int offset = random_.below(std::ssize(text) - shared + 1);
    for (Int i = 0; i < shared; ++i) {
        if (letters.has(previous_[start + i])) text[offset + i] = previous_[start + i];
    }
}

void Letterer::balance(const Pattern& letters, std::string& text) {
    const std::string opening = opening_brackets_of(letters);
    if (opening.empty()) return;
    const auto is_bracket = [](char c) {
        return contains(kOpeningBrackets, {&c, 1}) || contains(kClosingBrackets, {&c, 1});
    };
    const int open_chance = lettering_ == Lettering::kOneLetter  ? 100
                            : lettering_ == Lettering::kPeriodic ? 0
                                                                 : random_.one_of({30, 50, 70});
    const auto filler =
        std::find_if_not(letters.letters.begin(), letters.letters.end(), is_bracket);
    std::string awaited;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const std::size_t spare = text.size() - i - awaited.size();
        if (spare > 0 && filler != letters.letters.end() &&
            (spare == 1 || (!is_bracket(text[i]) && random_.percent(40)))) {
            if (is_bracket(text[i])) text[i] = *filler;
        } else if (awaited.empty() || (spare >= 2 && random_.percent(open_chance))) {
            text[i] = opening[random_.below(std::ssize(opening))];
            awaited += kClosingBrackets[kOpeningBrackets.find(text[i])];
        } else {
            text[i] = awaited.back();
            awaited.pop_back();
        }
    }
}

void Letterer::write_as(Lettering lettering, const Var& var, const Pattern& pattern, Int length,
                        const PatternScope& scope, std::string& text) {
    const bool is_class = pattern.kind == Pattern::Kind::kLetters;
    const bool has_only_brackets =
        is_class && 2 * opening_brackets_of(pattern).size() + 2 >= pattern.letters.size() &&
        !opening_brackets_of(pattern).empty();
    const bool must_balance = var.values.is_balanced;
    const bool balances = must_balance || lettering == Lettering::kBrackets ||
                          (has_only_brackets && random_.percent(50));
    if (balances && has_only_brackets && length % 2 != 0) {
        length += scope.lengths(pattern).holds(length - 1) ? -1 : 1;
    }
    lettering_ = lettering;
    length_ = length;
    spell(pattern, length, scope, *this, text);
    if (balances && (is_class || must_balance)) balance(pattern, text);
    if (!is_class || must_balance || text.empty()) return;
    if (lettering == Lettering::kEcho) echo(pattern, text);
    if (lettering == Lettering::kPalindrome)
        std::copy(text.begin(), text.begin() + std::ssize(text) / 2, text.rbegin());
    // A near miss tells more than a string that is plainly one thing or the other.
    if ((is_free_ || (balances && has_only_brackets)) && random_.percent(25)) {
        const Int first = random_.below(std::ssize(text));
        const Int second = random_.below(std::ssize(text));
        lettering_ = Lettering::kFewLetters;
        if (random_.percent(50)) {
            std::swap(text[first], text[second]);
        } else {
            text[first] = letter(pattern, first);
        }
    }
}

void Letterer::write(const Var& var, const Pattern& pattern, Int length, const PatternScope& scope,
                     std::string& text) {
    const bool strays = is_free_ && random_.percent(30);
    write_as(strays ? any_lettering(random_) : usual_, var, pattern, length, scope, text);
    previous_ = text;
}

void Letterer::write_any(const Var& var, const Pattern& pattern, Int length,
                         const PatternScope& scope, std::string& text) {
    write_as(Lettering::kRandom, var, pattern, length, scope, text);
}

}  // namespace judge::spec
