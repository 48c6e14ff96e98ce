#pragma once

// Times and dates. Each is kept as a whole number of its smallest field, so that it can be bounded,
// sorted and shrunk like any other number.

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/integers.h"

namespace judge::spec {

// A layout such as "HH:MM" or "DD.MM.YYYY".
class Calendar {
  public:
    enum Unit { kYear, kMonth, kDay, kHour, kMinute, kSecond, kUnits };

    // Empty unless the layout has two or more fields, and leaves out none between them.
    static std::optional<Calendar> of(std::string_view layout);

    const std::string& layout() const { return layout_; }
    // Whether equal numbers mean the same moment in both.
    bool counts_like(const Calendar& other) const {
        return largest_ == other.largest_ && smallest_ == other.smallest_;
    }
    // From its first moment to its last. A clock can be read past that: "24:00", "75:30".
    Interval range() const;

    // Takes a moment off the front of `text`, if one stands there in just this layout.
    std::optional<Int> take(std::string_view& text) const;
    void append(std::string& out, Int value) const;
    // A moment near `value` at which an hour, a day, a month or a year begins; `choice` says which.
    Int turn_near(Int value, Int choice) const;

  private:
    struct Field {
        Unit unit = kYear;
        std::size_t width = 1;  // 1 for no padding; for a month, kShortName or kFullName too
        std::string after;
    };
    using Parts = std::array<Int, kUnits>;

    bool take_field(const Field& field, std::string_view& text, Int& part) const;
    Int number_of(const Parts& parts) const;
    Parts parts_of(Int value) const;

    std::string layout_;
    std::string before_;
    std::vector<Field> fields_;
    Unit largest_ = kYear;
    Unit smallest_ = kYear;
    Interval years_{2000, 2000};  // with no year given, it is a leap year
};

}  // namespace judge::spec
