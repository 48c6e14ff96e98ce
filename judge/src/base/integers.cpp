#include "base/integers.h"

namespace judge {

std::string number_text(Wide value, int places) {
    std::string text;
    Wide rest = magnitude(value);
    for (int digit = 0; rest > 0 || digit <= places; ++digit, rest /= 10) {
        if (digit == places && places > 0) text += '.';
        text += static_cast<char>('0' + rest % 10);
    }
    if (value < 0) text += '-';
    return {text.rbegin(), text.rend()};
}

std::vector<Int> sorted_set(std::vector<Int> values) {
    std::sort(values.begin(), values.end());
    values.erase(std::unique(values.begin(), values.end()), values.end());
    return values;
}

Int rank_in(const std::vector<Int>& sorted, Int value) {
    return std::lower_bound(sorted.begin(), sorted.end(), value) - sorted.begin();
}

}  // namespace judge
