#include "spec/input/value_text.h"

#include <charconv>

#include "base/text.h"

namespace judge::spec {

std::string_view word_at(std::string_view text, const Var& var) {
    if (var.form.has_spaces) return text;
    std::string_view rest = text;
    if (var.form.kind == TextForm::Kind::kMoment) var.form.calendar.take(rest);
    const char* const end = std::find_if(rest.begin(), rest.end(), [&](char c) {
        return is_space(c) || (!var.marks.empty() && contains(var.marks, {&c, 1}));
    });
    return {text.begin(), end};
}

// Refuses "+1", "01" and "-0", as no statement's input has them.
std::optional<Int> read_number(std::string_view word, const TextForm& form) {
    constexpr std::size_t kMaxLength = 21;
    if (form.kind == TextForm::Kind::kMoment) {
        const auto moment = form.calendar.take(word);
        return word.empty() ? moment : std::nullopt;
    }
    const bool is_negative = word.starts_with('-');
    if (is_negative) word.remove_prefix(1);
    if (word.empty() || word.size() > kMaxLength || !is_digit(word[0])) return std::nullopt;
    if (word[0] == '0' && word.size() > 1 && word[1] != '.') return std::nullopt;
    Wide value = 0;
    int places = 0;
    for (std::size_t i = 0; i < word.size(); ++i) {
        if (is_digit(word[i])) {
            value = value * 10 + (word[i] - '0');
        } else if (word[i] == '.' && places == 0 && i + 1 < word.size()) {
            places = static_cast<int>(word.size() - i - 1);
        } else {
            return std::nullopt;
        }
    }
    if (places != form.places) {
        if (places > form.places || form.has_exact_places) return std::nullopt;
        value *= power(10, form.places - places);
    }
    if (is_negative) value = -value;
    if ((is_negative && value == 0) || !Interval{kMinInt, kMaxInt}.holds(value))
        return std::nullopt;
    return static_cast<Int>(value);
}

void append_number(std::string& out, Int value, const TextForm& form) {
    if (form.kind == TextForm::Kind::kInteger) {
        char digits[24];
        out.append(digits, std::to_chars(digits, std::end(digits), value).ptr - digits);
        return;
    }
    if (form.kind == TextForm::Kind::kMoment) return form.calendar.append(out, value);
    out += number_text(value, form.places);
    if (form.has_exact_places) return;
    while (out.back() == '0') out.pop_back();
    if (out.back() == '.') out.pop_back();
}

Message wanted_form(const Var& var) {
    if (var.is_text()) return Message::verbatim(var.name);
    if (var.form.kind == TextForm::Kind::kInteger) return Message("spec.an_integer", var.name);
    if (var.form.kind == TextForm::Kind::kMoment)
        return Message("spec.a_moment", var.name, var.form.calendar.layout());
    return Message("spec.a_decimal", var.name, var.form.places);
}

}  // namespace judge::spec
