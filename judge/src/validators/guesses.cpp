#include "validators/guesses.h"

#include "base/text.h"
#include "source/constants.h"

namespace judge::validators {
namespace {

constexpr Int kUsualGuess = 100'000;

bool has_any(std::string_view text, std::initializer_list<const char*> words) {
    return std::ranges::any_of(words, [&](const char* word) { return contains(text, word); });
}

// Helpers that read may stand before main.
std::size_t first_in_main(const SourceTokens& tokens,
                          std::initializer_list<std::string_view> texts) {
    std::size_t at = tokens.has({"main", "("}) ? tokens.find({"main", "("}) : 0;
    while (at < tokens.size() && !tokens[at].is_any_of(texts)) ++at;
    return at;
}

bool guesses_rounds(const SourceTokens& tokens) {
    bool has_guess = false;
    for (std::size_t i = 1; i < tokens.size(); ++i) {
        // It may count the closing line too. A read's own bound is that of a value.
        const Int number = constant_of(tokens[i].text).value_or(0);
        has_guess |=
            (number == kUsualGuess || number == kUsualGuess + 1) && tokens[i - 1].text != ",";
    }
    return has_guess && tokens[first_in_main(tokens, {"while", "inf"})].text == "while";
}

bool guesses_test_count(std::string_view source, const SourceTokens& tokens) {
    const std::size_t first = first_in_main(tokens, {"inf"});
    if (!tokens[first + 2].is_any_of({"readInt", "readLong"})) return false;
    const std::string_view bound = tokens[first + 6].text;
    const std::size_t named = tokens.find({bound, "="});
    if (constant_of(named < first ? tokens[named + 2].text : bound) != kUsualGuess) return false;
    const std::string text = to_lower(source);
    const std::string_view head = std::string_view(text).substr(0, tokens[first + 9].offset);
    if (!has_any(head, {"\"t\"", "\"tc\"", "test case", "testcase", "test_case", "data set",
                        "upper bound"}) &&
        !tokens.has({"setTestCase", "("}))
        return false;
    // A statement that bounds a sum over the tests also bounds their number.
    return !has_any(text, {"sumn", "sum_n", "totaln", "total_n", "over all", "across all"}) ||
           has_any(text, {"specif", "assum", "no explicit", "no upper", "no total", "local",
                          "policy", "practical"});
}

// Those on a token's line and the three before it, in lower case.
std::string comments_near(std::string_view source, const SourceTokens& tokens, std::size_t at) {
    std::size_t next = at;
    while (next > 1 && tokens[next - 1].line + 3 >= tokens[at].line) --next;
    std::string comments;
    const std::size_t end = source.find('\n', tokens[at].offset);
    for (; next < tokens.size() && tokens[next - 1].line <= tokens[at].line; ++next) {
        const std::size_t start = tokens[next - 1].end();
        comments += source.substr(start, std::min(tokens[next].offset, end) - start);
    }
    return to_lower(comments);
}

}  // namespace

TestsGuess guess_at_tests(std::string_view source) {
    const SourceTokens tokens(source, Syntax::kCpp);
    if (guesses_test_count(source, tokens)) return TestsGuess::kCount;
    return guesses_rounds(tokens) ? TestsGuess::kRounds : TestsGuess::kNone;
}

std::vector<Int> guessed_huge_bounds(std::string_view source) {
    const SourceTokens tokens(source, Syntax::kCpp);
    std::vector<Int> bounds;
    for (std::size_t i = 1; i < tokens.size(); ++i) {
        const bool is_widest = tokens[i].is_any_of({"LLONG_MAX", "LONG_MAX"});
        const Int bound = is_widest                     ? kMaxInt
                          : tokens[i].text == "INT_MAX" ? INT32_MAX
                                                        : constant_of(tokens[i].text).value_or(0);
        if (!tokens[i - 1].is_any_of({",", "="}) || bound < 1'000'000'000) continue;
        const std::string comments = comments_near(source, tokens, i);
        const bool is_called_a_guess =
            has_any(comments, {"assume", "explicit bound", "no explicit", "no upper", "no bound",
                               "not specif", "unspecif", "not stated"}) &&
            !has_any(comments, {"test case", "testcase"});
        if (is_called_a_guess ||
            (is_widest && tokens[i - 1].text == "," && !has_any(comments, {"63", "64"})))
            bounds.push_back(bound);
    }
    return bounds;
}

}  // namespace judge::validators
