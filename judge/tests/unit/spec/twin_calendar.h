#pragma once

// The twin's times and dates, counted off one month at a time.

#include <cmath>
#include <string>

#include "base/text.h"

namespace judge::spec::twin {

// The text with a 0 for each digit or letter: "00:00" for both "HH:MM" and "12:30".
inline std::string shape_of(std::string_view text) {
    std::string shape(text);
    for (char& c : shape) c = is_digit(c) || is_letter(c) ? '0' : c;
    return shape;
}

inline int days_in(int year, int month) {
    if (month == 2) return year % 400 == 0 || (year % 4 == 0 && year % 100 != 0) ? 29 : 28;
    return month == 4 || month == 6 || month == 9 || month == 11 ? 30 : 31;
}

inline double day_number(int year, int month, int day) {
    if (year < 1 || month < 1 || month > 12 || day < 1 || day > days_in(year, month)) return NAN;
    const int past = year - 1;
    day += 365 * past + past / 4 - past / 100 + past / 400;
    while (--month > 0) day += days_in(year, month);
    return day;
}

// In minutes, seconds or days. Not a number unless it is a real one, in a form that the twin uses.
inline double moment_of(std::string_view text) {
    if (std::ranges::any_of(text, is_letter)) return NAN;
    const std::string shape = shape_of(text);
    const auto at = [&](std::size_t first, std::size_t digits = 2) {
        return std::stoi(std::string(text.substr(first, digits)));
    };
    if (shape == "0000-00-00") return day_number(at(0, 4), at(5), at(8));
    if (shape == "00.00.0000") return day_number(at(6, 4), at(3), at(0));
    if ((shape != "00:00" && shape != "00:00:00") || at(0) > 23 || at(3) > 59) return NAN;
    const int minutes = at(0) * 60 + at(3);
    if (shape == "00:00") return minutes;
    return at(6) > 59 ? NAN : double(minutes * 60 + at(6));
}

}  // namespace judge::spec::twin
