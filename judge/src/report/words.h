#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/message.h"

namespace judge {

enum class Locale { kEnglish, kKorean };

// One message in every language. {0} is its first argument, and {0:s} is "s" unless that is 1.
// {0:q} is a problem's id as a suggested command needs it.
struct Wording {
    std::string_view id;
    std::string_view english;
    std::string_view korean;
};

// The tables in report/wording/, one for each area.
std::vector<std::span<const Wording>> wording_tables();

// Arguments are escaped: the result is valid UTF-8, and holds no control code but the
// wording's own newlines.
std::string in_words(const Message& message, Locale locale);

}  // namespace judge
