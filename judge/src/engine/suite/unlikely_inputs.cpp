#include "engine/suite/unlikely_inputs.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/files.h"
#include "base/text.h"
#include "choices/habits.h"
#include "model/assessment.h"

namespace judge {
namespace {

using validators::TestsGuess;

struct Roll {
    std::set<std::string> names;
    std::optional<std::string> namesake;
};

bool is_record(const std::vector<std::string_view>& words) {
    const auto is_number = [](std::string_view word) { return parse_real(word).has_value(); };
    return words.size() > 1 && std::ranges::all_of(words[0], is_letter) &&
           std::all_of(words.begin() + 1, words.end(), is_number);
}

// A name may come again in another list, after a line of another kind.
Roll roll_of(const std::string& text) {
    Roll roll;
    std::set<std::string_view> in_list;
    for (const std::string_view line : split_lines(text)) {
        const std::vector<std::string_view> words = split_words(line);
        if (!is_record(words)) {
            in_list.clear();
        } else if (in_list.insert(words[0]).second) {
            roll.names.emplace(words[0]);
        } else {
            roll.namesake = words[0];
            break;
        }
    }
    return roll;
}

// A name that heads two records of `input`, if the samples hold a few records and give each a name
// of its own. A record is a line of one word and then numbers.
std::optional<std::string> doubtful_namesake(const std::vector<CaseText>& samples,
                                             const CaseText& input) {
    constexpr std::size_t kFewestNames = 3;
    std::set<std::string> names;
    for (const CaseText& sample : samples) {
        Roll roll = roll_of(sample.text());
        if (roll.namesake) return std::nullopt;
        names.merge(roll.names);
    }
    return names.size() < kFewestNames ? std::nullopt : roll_of(input.text()).namesake;
}

bool has_space_at_an_edge(const CaseText& input) {
    const std::string text = input.text();
    return text.starts_with(' ') || contains(text, " \n") || contains(text, "\n ");
}

// Bits, and digits that keep to one width, are no such numbers.
bool hold_plain_numbers(const std::vector<CaseText>& samples) {
    std::string all;
    for (const CaseText& sample : samples) all += sample.text() + '\n';
    for (char& letter : all) letter = is_digit(letter) ? letter : ' ';
    std::set<std::size_t> widths;
    for (const std::string_view number : split_words(all)) widths.insert(number.size());
    return widths.size() > 1 && all.find_first_not_of("01 ") != std::string::npos &&
           !choices::has_leading_zero(all);
}

bool is_huge(std::string_view word) {
    return std::abs(parse_real(word).value_or(0)) > 1e6;
}

bool has_huge_number(const CaseText& sample) {
    const std::string text = sample.text();
    return std::ranges::any_of(split_words(text), is_huge);
}

// There are no choices if the validator cannot read it.
struct ReadInput {
    std::unique_ptr<choices::InputModel> model;
    std::optional<choices::Choices> read;

    ReadInput(Worker& worker, const InputMaker& inputs, const CaseText& input)
        : model(inputs.input_model(&worker.executor(), input)),
          read(model ? model->read(input.text()) : std::nullopt) {}
};

// The first huge number whose read has one of these bounds, or names none. Empty if there is none.
std::string huge_number_under(const std::vector<Int>& bounds, Worker& worker,
                              const InputMaker& inputs, const CaseText& input) {
    if (bounds.empty()) return {};
    const auto [model, choices] = ReadInput(worker, inputs, input);
    for (Int cell = 0; choices && cell < choices->size(); ++cell) {
        if (choices->tags[cell] < 0) continue;
        const choices::Site& site = model->sites[choices->tags[cell]];
        if (site.name.empty() ||
            (site.range.hi < kMaxInt && std::ranges::count(bounds, site.range.hi) == 0))
            continue;
        const Int value = choices->values[cell];
        std::string word = site.is_number ? std::to_string(value) : choices->texts[value];
        if (is_huge(word)) return word;
    }
    return {};
}

// A loop that no count announces has a made-up one, which is the first of an input's choices.
std::int64_t rounds_in(Worker& worker, const InputMaker& inputs, const CaseText& input) {
    const auto choices = ReadInput(worker, inputs, input).read;
    return choices && choices->size() > 0 ? choices->values[0] : 0;
}

// How many tests an input holds, if that many rest on the guess alone.
std::optional<std::int64_t> doubtful_test_count(TestsGuess guess, Worker& worker,
                                                const InputMaker& inputs, const CaseText& input) {
    if (input.size() < Bytes{2 * kMostLikelyTests}) return std::nullopt;
    std::int64_t count = 0;
    if (guess == TestsGuess::kCount) {
        const std::string start = input.excerpt(16).text;
        count = parse_integer(std::string_view(start).substr(0, start.find('\n'))).value_or(0);
    } else if (guess == TestsGuess::kRounds) {
        count = rounds_in(worker, inputs, input);
    }
    return count > kMostLikelyTests ? std::optional(count) : std::nullopt;
}

}  // namespace

SecondOpinion UnlikelyInputs::on_failure(Worker& worker, const InputMaker& inputs,
                                         const CaseText& input, const CaseResult& failure) {
    if (problem_.loan_of(problem_.validator) == nullptr) return {};
    std::call_once(guesses_are_read_, [&] {
        const std::string source = read_source(problem_.validator);
        guessed_bounds_ = validators::guessed_huge_bounds(source);
        tests_guess_ = validators::guess_at_tests(source);
    });
    if (failure.verdict != Verdict::kTLE && failure.verdict != Verdict::kMLE) {
        const std::vector<CaseText> samples = samples_of(problem_);
        if (samples.empty()) return {};
        const std::string huge = std::ranges::any_of(samples, has_huge_number)
                                     ? ""
                                     : huge_number_under(guessed_bounds_, worker, inputs, input);
        return {.doubt = huge.empty()
                             ? unlike(samples, input, failure.verdict)
                             : Message("opinion.huge_value", huge, input.start_in_a_line()),
                .kind = Dispute::kUnlikeSamples};
    }
    const auto count = doubtful_test_count(tests_guess_, worker, inputs, input);
    if (!count) return {};
    has_overrun_ = true;
    return {.doubt = Message("opinion.many_tests", with_commas(*count), failure.message),
            .kind = Dispute::kManyTests};
}

bool UnlikelyInputs::has_too_many_tests(Worker& worker, const InputMaker& inputs,
                                        const CaseText& input) const {
    return doubtful_test_count(tests_guess_, worker, inputs, input).has_value();
}

Message UnlikelyInputs::unlike(const std::vector<CaseText>& samples, const CaseText& input,
                               Verdict verdict) {
    // A long input has the rest by chance, so only a short one shows that they matter.
    const bool is_long = input.size() > kilobytes(16);
    if (is_long && !trips_on_namesakes_) return {};
    if (const auto name = doubtful_namesake(samples, input)) {
        trips_on_namesakes_ = true;
        return Message("opinion.namesake", *name, input.start_in_a_line());
    }
    if (is_long) return {};
    if (has_space_at_an_edge(input) && std::ranges::none_of(samples, has_space_at_an_edge))
        return Message("opinion.edge_space", input.start_in_a_line());
    // As Python's eval does. A wrong answer there is as likely the trap of a problem about digits.
    if (verdict == Verdict::kRE && choices::has_leading_zero(input.text()) &&
        hold_plain_numbers(samples))
        return Message("opinion.leading_zero", input.start_in_a_line());
    return {};
}

}  // namespace judge
