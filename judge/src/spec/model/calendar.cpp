#include "spec/model/calendar.h"

#include <algorithm>
#include <chrono>

#include "base/text.h"

namespace judge::spec {
namespace {

constexpr std::size_t kShortName = 3;
constexpr std::size_t kFullName = 5;
constexpr Int kSecondsIn[] = {0, 0, 86'400, 3600, 60, 1};
constexpr Int kFirstPart[] = {1, 1, 1, 0, 0, 0};
constexpr Int kLastPart[] = {9999, 12, 31, 23, 59, 59};

std::string_view month_name(Int month, std::size_t width) {
    constexpr std::string_view kNames[] = {"January",   "February", "March",    "April",
                                           "May",       "June",     "July",     "August",
                                           "September", "October",  "November", "December"};
    return kNames[month - 1].substr(0, width == kShortName ? width : std::string_view::npos);
}

std::chrono::year_month_day date_of(Int year, Int month, Int day) {
    return std::chrono::year(static_cast<int>(year)) / static_cast<int>(month) /
           static_cast<int>(day);
}

}  // namespace

std::optional<Calendar> Calendar::of(std::string_view layout) {
    Calendar calendar;
    std::vector<Field>& fields = calendar.fields_;
    calendar.layout_ = layout = trim(layout);
    const std::string lower = to_lower(layout);
    for (std::size_t at = 0; at < lower.size();) {
        const std::size_t unit = std::string_view("ymdh\0s", kUnits).find(lower[at]);
        if (unit == std::string_view::npos || unit == kMinute) {
            if (is_digit(lower[at]) || (is_letter(lower[at]) && lower[at] != 't')) return {};
            (fields.empty() ? calendar.before_ : fields.back().after) += layout[at++];
            continue;
        }
        std::size_t width = std::min(lower.find_first_not_of(lower[at], at), lower.size()) - at;
        if (width > 2 && (unit != kYear || width != 4)) return {};
        if (lower.substr(at).starts_with("mon"))
            width = lower.substr(at).starts_with("month") ? kFullName : kShortName;
        // Without padding, only what follows a number shows where it ends.
        if (!fields.empty() && fields.back().width == 1 && fields.back().after.empty()) return {};
        if (unit == kYear) calendar.years_ = width == 2 ? Interval{2000, 2099} : Interval{1, 9999};
        fields.push_back({static_cast<Unit>(unit), width});
        at += width;
    }
    std::vector<Unit> units;
    for (std::size_t i = 0; i < fields.size(); ++i) {
        const bool is_of_clock = (i > 0 && fields[i - 1].unit == kHour) ||
                                 (i + 1 < fields.size() && fields[i + 1].unit == kSecond);
        if (fields[i].unit == kMonth && fields[i].width <= 2 && is_of_clock)
            fields[i].unit = kMinute;
        units.push_back(fields[i].unit);
    }
    std::sort(units.begin(), units.end());
    const auto is_gap = [](Unit a, Unit b) { return b != a + 1; };
    if (units.size() < 2 || std::ranges::adjacent_find(units, is_gap) != units.end()) return {};
    calendar.largest_ = units.front();
    calendar.smallest_ = units.back();
    return calendar;
}

// Days count from the year 1, or from the first of January if there is no year.
Int Calendar::number_of(const Parts& parts) const {
    if (smallest_ == kMonth) return (parts[kYear] - 1) * 12 + parts[kMonth] - 1;
    const std::chrono::sys_days start = date_of(largest_ == kYear ? 1 : parts[kYear], 1, 1);
    const std::chrono::sys_days day = date_of(parts[kYear], parts[kMonth], parts[kDay]);
    Int seconds = (day - start).count() * kSecondsIn[kDay];
    for (const Unit unit : {kHour, kMinute, kSecond}) seconds += parts[unit] * kSecondsIn[unit];
    return seconds / kSecondsIn[smallest_];
}

Calendar::Parts Calendar::parts_of(Int value) const {
    if (smallest_ == kMonth) return {value / 12 + 1, value % 12 + 1, 1};
    Parts parts{};
    Int seconds = value * kSecondsIn[smallest_];
    for (int unit = std::max(largest_, kDay); unit < kUnits; ++unit) {
        parts[unit] = seconds / kSecondsIn[unit];
        seconds %= kSecondsIn[unit];
    }
    const std::chrono::sys_days start =
        date_of(largest_ == kYear ? 1 : static_cast<Int>(years_.lo), 1, 1);
    const std::chrono::year_month_day date = start + std::chrono::days(parts[kDay]);
    parts[kYear] = static_cast<int>(date.year());
    parts[kMonth] = static_cast<unsigned>(date.month());
    parts[kDay] = static_cast<unsigned>(date.day());
    return parts;
}

Interval Calendar::range() const {
    const Parts first{static_cast<Int>(years_.lo), 1, 1};
    Parts last{static_cast<Int>(years_.hi), 1, 1};
    for (int unit = std::max(largest_, kMonth); unit <= smallest_; ++unit)
        last[unit] = kLastPart[unit];
    return {number_of(first), number_of(last)};
}

bool Calendar::take_field(const Field& field, std::string_view& text, Int& part) const {
    if (field.unit == kMonth && field.width >= kShortName) {
        for (part = 1; part <= kLastPart[kMonth]; ++part) {
            const std::string_view name = month_name(part, field.width);
            if (!text.starts_with(name)) continue;
            text.remove_prefix(name.size());
            return true;
        }
        return false;
    }
    const std::size_t most = field.width == 1 ? 4 : field.width;
    std::size_t length = 0;
    for (part = 0; length < std::min(most, text.size()) && is_digit(text[length]); ++length)
        part = part * 10 + (text[length] - '0');
    if (length < field.width || (length > field.width && text[0] == '0')) return false;
    text.remove_prefix(length);
    if (field.unit == kYear && field.width == 2) part += static_cast<Int>(years_.lo);
    const bool runs_on = field.unit == largest_ && largest_ >= kHour;
    return part >= kFirstPart[field.unit] && (runs_on || part <= kLastPart[field.unit]);
}

std::optional<Int> Calendar::take(std::string_view& text) const {
    if (!text.starts_with(before_)) return std::nullopt;
    std::string_view rest = text.substr(before_.size());
    Parts parts{static_cast<Int>(years_.lo), 1, 1};
    for (const Field& field : fields_) {
        if (!take_field(field, rest, parts[field.unit]) || !rest.starts_with(field.after))
            return std::nullopt;
        rest.remove_prefix(field.after.size());
    }
    if (!date_of(parts[kYear], parts[kMonth], parts[kDay]).ok()) return std::nullopt;
    text = rest;
    return number_of(parts);
}

void Calendar::append(std::string& out, Int value) const {
    const Parts parts = parts_of(value);
    out += before_;
    for (const Field& field : fields_) {
        const Int part = parts[field.unit];
        if (field.unit == kMonth && field.width >= kShortName) {
            out += month_name(part, field.width);
        } else {
            const bool is_short_year = field.unit == kYear && field.width == 2;
            const std::string digits = std::to_string(is_short_year ? part % 100 : part);
            out.append(field.width - std::min(field.width, digits.size()), '0').append(digits);
        }
        out += field.after;
    }
}

Int Calendar::turn_near(Int value, Int choice) const {
    Parts parts = parts_of(value);
    // The fields from this one down start afresh.
    const int first = largest_ + 1 + static_cast<int>(choice % (smallest_ - largest_));
    choice /= kUnits;
    for (int unit = first; unit < kUnits; ++unit) parts[unit] = kFirstPart[unit];
    if (largest_ <= kHour && first == kHour && choice % 2 == 0) parts[kHour] = 12;
    if (largest_ <= kMonth && first <= kDay && smallest_ >= kDay && choice % 2 == 0) {
        // The day after the end of February; best in a year that tells the rules of leap years
        // apart.
        parts[kMonth] = 3;
        const Int period = choice % 3 == 0 ? 1 : choice % 3 == 1 ? 4 : 100;
        parts[kYear] = static_cast<Int>(years_.clamp(parts[kYear] / period * period));
    }
    return number_of(parts);
}

}  // namespace judge::spec
