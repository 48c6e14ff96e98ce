#include <set>

#include "base/text.h"
#include "spec/draft/outline.h"
#include "spec/spec.h"

namespace judge::spec {
namespace {

// The pattern of the strings seen, with whole classes for the letters and digits among them.
std::string class_of(const std::vector<std::string_view>& words) {
    std::set<char> seen;
    for (const std::string_view word : words) seen.insert(word.begin(), word.end());
    std::string letters;
    for (const auto& [first, last] :
         {std::pair('a', 'z'), std::pair('A', 'Z'), std::pair('0', '9')}) {
        const auto begin = seen.lower_bound(first);
        const auto end = seen.upper_bound(last);
        // A few symbols among others, as in a map, are likely to be all there are.
        const bool is_symbolic =
            first == '0' ? begin != end && *std::prev(end) <= '1'
                         : seen.contains('#') || (seen.contains('.') && seen.size() <= 6);
        if (begin == end || is_symbolic) continue;
        letters += {first, '-', last};
        seen.erase(begin, end);
    }
    for (const char c : seen) {
        if (c < ' ' || c > '~') continue;
        if (contains("]\\^-", {&c, 1})) letters += '\\';
        letters += c;
    }
    return "[" + (letters.empty() ? "a-z" : letters) + "]";
}

std::string blanks_for(const Field& field) {
    if (field.kind == Field::Kind::kText) {
        return field.name + " matches " + class_of(field.words) + "{" +
               (field.length.empty() ? "?,?" : field.length) + "}\n";
    }
    const std::string bounds = (field.step == kNone ? "1 <= " : "? <= ") + field.name + " <= ?\n";
    return field.decimals.empty() ? bounds
                                  : field.name + " has " + field.decimals + " decimals\n" + bounds;
}

}  // namespace

Draft draft(const std::vector<std::string>& sample_inputs) {
    const auto samples = format_inference::read_samples(sample_inputs);
    const auto best = format_inference::infer_format(samples);
    if (!best) return {Message("spec.not_drafted"), "N\nA[N]\nwhere\n? <= N <= ?\n? <= A <= ?\n"};
    const Outline outline = outline_of(*best);
    std::string text = outline.format + "where\n";
    for (const Field& field : outline.fields) text += blanks_for(field);
    return {Message("spec.drafted"), text};
}

}  // namespace judge::spec
