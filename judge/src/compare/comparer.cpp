#include "compare/comparer.h"

#include <cmath>
#include <limits>

#include "base/text.h"
#include "compare/mismatch.h"
#include "compare/scan.h"

namespace judge {
namespace {

bool at_token(const Window& window) {
    return window.peek() != Window::kEnd && !is_space(static_cast<char>(window.peek()));
}

bool at_end(const Window& window) {
    return window.peek() == Window::kEnd;
}

bool follows_token(const Window& window) {
    return !window.before().empty() && !is_space(window.before().back());
}

// Whether one space alone parts the token here from the one before.
bool follows_one_space(const Window& window) {
    const std::string_view before = window.before();
    return at_token(window) && before.size() >= 2 && before.back() == ' ' &&
           !is_space(before[before.size() - 2]);
}

// What may stand unseen at the end of a line.
bool is_blank(char c, Spacing spacing) {
    if (spacing == Spacing::kAsOnBoj) return c == ' ' || c == '\r';
    return spacing == Spacing::kLineEnds && c != '\n' && is_space(c);
}

// Passes bytes of one span. Zero means that there are no more to pass.
template <typename Test>
std::size_t pass_while(Window& window, Test test) {
    const std::string_view span = window.span();
    std::size_t count = 0;
    while (count < span.size() && test(span[count])) ++count;
    window.advance(count);
    return count;
}

// Of a number as long as "%.1000f" makes, the start tells enough, if only decimals follow.
bool starts_long_decimal(const Window& window, std::string_view token) {
    const std::size_t point = token.find('.');
    return token.size() - token_length_after(window) < Window::kReach &&
           point < Window::kReach / 2 && std::ranges::all_of(token.substr(point + 1), is_digit);
}

std::optional<double> number_at(const Window& window) {
    std::string_view token = token_at(window);
    if (token.size() >= Window::kReach && !starts_long_decimal(window, token)) return std::nullopt;
    if (token.starts_with('+') && !token.starts_with("+-")) token.remove_prefix(1);
    const std::optional<double> number = parse_real(token);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

bool is_close(std::optional<double> got, std::optional<double> expected, double tolerance) {
    if (!got || !expected) return false;
    // An error of exactly the tolerance passes, however the decimals round to binary.
    const double rounding =
        std::numeric_limits<double>::epsilon() * std::max(std::abs(*got), std::abs(*expected));
    return std::abs(*got - *expected) <= tolerance * std::max(1.0, std::abs(*expected)) + rounding;
}

}  // namespace

Comparer::Comparer(const CheckerConfig& config, Reader& answer, bool may_be_trimmed)
    : spacing_(config.rule().spacing),
      tolerance_(config.rule().takes_tolerance ? std::optional(config.tolerance) : std::nullopt),
      ignore_case_(config.rule().takes_ignore_case && config.ignore_case),
      may_be_trimmed_(may_be_trimmed),
      answer_reader_(answer),
      spacing_matters_(spacing_ != Spacing::kFree) {}

void Comparer::feed(std::string_view output) {
    if (step_ == Step::kDone) return;
    output_.push(output);
    run();
}

Check Comparer::finish() {
    output_.close();
    run();
    if (failure_) return std::move(*failure_);
    Check check;
    if (swapped_line_ != 0)
        check.notes.push_back(Message("compare.space_for_newline", swapped_line_));
    if (padded_line_ != 0 && !padding_may_be_final_) {
        check.notes.push_back(Message("compare.padded_line", padded_line_));
    }
    return check;
}

void Comparer::run() {
    while (step_ != Step::kDone && output_.ready()) {
        fill_answer();
        if (step_ == Step::kSameBytes) {
            pass_same_bytes();
        } else if (step_ == Step::kDecimals) {
            pass_decimals();
        } else if (step_ == Step::kBlanks) {
            pass_blanks();
        } else {
            pass_whitespace();
        }
    }
}

void Comparer::fill_answer() {
    while (!answer_.ready()) {
        const std::string_view chunk = answer_reader_.next();
        if (chunk.empty()) {
            answer_.close();
        } else {
            answer_.push(chunk);
        }
    }
}

void Comparer::pass_same_bytes() {
    std::string_view span = output_.span();
    if (padding_may_be_final_) {
        padding_may_be_final_ = !at_token(output_);
        span = span.substr(0, 1);
    }
    if (output_.peek() == answer_.peek() && !span.empty()) {
        const std::size_t same = common_prefix_length(span, answer_.span());
        output_.advance(same);
        answer_.advance(same);
    } else if (follows_token(output_) ? at_token(output_) || at_token(answer_)
                                      : at_token(output_) && at_token(answer_)) {
        compare_tokens();
    } else if (spacing_matters_ && !(at_end(output_) && at_end(answer_))) {
        output_blanks_ = {};
        at_line_start_ = output_.before().ends_with('\n') || answer_.before().ends_with('\n');
        step_ = Step::kBlanks;
    } else {
        step_ = Step::kWhitespace;
    }
}

void Comparer::compare_tokens() {
    if (ignore_case_ && at_token(output_) && at_token(answer_) &&
        to_lower(output_.span().front()) == to_lower(answer_.span().front())) {
        output_.advance(1);
        answer_.advance(1);
    } else if (tolerance_ && is_close(number_at(output_), number_at(answer_), *tolerance_)) {
        output_.advance(token_length_after(output_));
        answer_.advance(token_length_after(answer_));
        step_ = Step::kDecimals;
    } else {
        reject();
    }
}

// Those of two close numbers that were out of view.
void Comparer::pass_decimals() {
    if (pass_while(output_, is_digit) > 0) return;
    while (pass_while(answer_, is_digit) > 0) fill_answer();
    step_ = Step::kSameBytes;
    if (at_token(output_) || at_token(answer_)) reject();
}

bool Comparer::pass_some_blanks(Window& side, Blanks& passed) const {
    const std::size_t count = pass_while(side, [&](char c) {
        passed.spaces += c == ' ' && is_blank(c, spacing_) ? 1 : 0;
        return is_blank(c, spacing_);
    });
    passed.bytes += count;
    return count > 0;
}

// The spacing differs. That is harmless if both lines end after much the same blanks.
void Comparer::pass_blanks() {
    if (pass_some_blanks(output_, output_blanks_)) return;
    Blanks answer_blanks;
    while (pass_some_blanks(answer_, answer_blanks)) fill_answer();
    const std::int64_t extra_spaces = output_blanks_.spaces - answer_blanks.spaces;
    const bool is_mispadded =
        output_.peek() == '\n' && answer_.peek() == '\n' && !is_padding_allowed(extra_spaces);
    if (!is_mispadded && pass_line_break()) {
        step_ = Step::kSameBytes;
        return;
    }
    if (spacing_ == Spacing::kExact || !(at_end(output_) || at_end(answer_))) {
        failure_ = wrong_spacing(output_, output_blanks_.bytes, answer_, answer_blanks.bytes);
        if (is_mispadded) {
            failure_->notes.push_back(either(extra_spaces > 0, "compare.more_padding",
                                             "compare.less_padding", std::abs(extra_spaces)));
        }
    }
    step_ = Step::kWhitespace;
}

bool Comparer::is_padding_allowed(std::int64_t extra_spaces) {
    if (spacing_ != Spacing::kAsOnBoj || std::abs(extra_spaces) <= 1) return true;
    if (!may_be_trimmed_ || extra_spaces < 0 || answer_.before().ends_with(' ')) return false;
    if (padded_line_ == 0) {
        padded_line_ = output_.place().line;
        padding_may_be_final_ = true;
    }
    return true;
}

bool Comparer::pass_line_break() {
    const bool output_breaks = output_.peek() == '\n';
    const bool answer_breaks = answer_.peek() == '\n';
    if (!output_breaks && !answer_breaks) return false;
    if (output_breaks != answer_breaks) {
        if (spacing_ != Spacing::kAsOnBoj || at_line_start_ ||
            !follows_one_space(output_breaks ? answer_ : output_)) {
            return false;
        }
        if (swapped_line_ == 0) swapped_line_ = output_.place().line;
    }
    output_.advance(output_breaks ? 1 : 0);
    answer_.advance(answer_breaks ? 1 : 0);
    return true;
}

// Moves both sides to their next tokens.
void Comparer::pass_whitespace() {
    const auto space = [](char c) { return is_space(c); };
    if (pass_while(output_, space) > 0) return;
    while (pass_while(answer_, space) > 0) fill_answer();
    if (at_end(output_) != at_end(answer_)) {
        reject();
    } else if (at_end(output_)) {
        // A difference that no token follows is at the very end, where only `exact` minds it.
        if (spacing_matters_ && spacing_ != Spacing::kExact) failure_.reset();
        step_ = Step::kDone;
    } else {
        spacing_matters_ = false;
        step_ = Step::kSameBytes;
    }
}

void Comparer::reject() {
    failure_ = wrong_answer(output_, answer_);
    step_ = Step::kDone;
}

}  // namespace judge
