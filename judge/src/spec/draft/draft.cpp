#include <set>

#include "base/text.h"
#include "spec/draft/format_inference.h"
#include "spec/spec.h"

namespace judge::spec {
namespace {

using format_inference::InferredFormat;
using format_inference::Line;
using format_inference::Step;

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

class Drafter {
  public:
    explicit Drafter(const InferredFormat& inferred) : inferred_(inferred) {}

    std::string write() {
        std::string indent;
        for (std::size_t i = 0; i < inferred_.steps.size(); ++i) {
            if (inferred_.repeat != InferredFormat::Repeat::kNever &&
                i == inferred_.first_repeated) {
                const bool is_one_line =
                    i + 1 == inferred_.steps.size() && inferred_.steps[i].lines.empty();
                format_ += repeat_header(is_one_line) + (is_one_line ? " " : "\n");
                if (!is_one_line) indent = "    ";
            }
            format_ += indent + step(inferred_.steps[i]) + "\n";
        }
        return format_ + "where\n" + constraints_;
    }

  private:
    std::string fresh(std::string_view wishes) {
        for (int round = 1;; ++round) {
            for (const std::string_view wish : split_words(wishes)) {
                std::string name = std::string(wish) + (round > 1 ? std::to_string(round) : "");
                if (used_.insert(name).second) return name;
            }
        }
    }

    std::string repeat_header(bool is_one_line) {
        const std::string unit = is_one_line ? " lines" : " times";
        if (inferred_.repeat == InferredFormat::Repeat::kCounted) return scalars_[0] + unit + ":";
        const std::string name = fresh("T");
        constraints_ += "1 <= " + name + " <= ?\n";
        const bool is_numeric =
            inferred_.sentinel.find_first_not_of("-0123456789 ") == std::string::npos;
        const std::string end = inferred_.sentinel.empty() ? "EOF"
                                : is_numeric               ? inferred_.sentinel
                                                           : '"' + inferred_.sentinel + '"';
        return name + unit + " until " + end + ":";
    }

    std::string count(const format_inference::Count& count) const {
        if (count.first == kNone) return std::to_string(count.offset);
        if (count.second != kNone) return scalars_[count.first] + " + " + scalars_[count.second];
        return scalars_[count.first] + (count.offset == 0  ? ""
                                        : count.offset < 0 ? " - 1"
                                                           : " + 1");
    }

    // Names a column, and writes what its words show of it.
    std::string column(const std::vector<std::string_view>& words, std::string_view wishes,
                       const std::string& length = "?,?") {
        const bool is_whole = std::all_of(words.begin(), words.end(), format_inference::is_number);
        std::size_t fewest_places = 99;
        std::size_t places = 0;
        bool is_real = true;
        for (const std::string_view word : words) {
            const std::size_t point = std::min(word.find('.'), word.size());
            is_real &=
                format_inference::is_number(word.substr(0, point)) && parse_real(word).has_value();
            const std::size_t own = word.size() - std::min(point + 1, word.size());
            places = std::max(places, own);
            fewest_places = std::min(fewest_places, own);
        }
        const bool is_text = length != "?,?" || !(is_whole || (is_real && places > 0));
        std::string name = fresh(is_text ? (length == "?,?" ? "S P R" : "row") : wishes);
        if (is_text) {
            constraints_ += name + " matches " + class_of(words) + "{" + length + "}\n";
            return name;
        }
        if (!is_whole) {
            constraints_ += name + (fewest_places == places ? " has " : " has up to ") +
                            std::to_string(places) + " decimals\n";
        }
        constraints_ += "? <= " + name + " <= ?\n";
        return name;
    }

    static std::vector<std::string_view> words_at(const std::vector<const Line*>& lines,
                                                  std::size_t first, std::size_t last) {
        std::vector<std::string_view> words;
        for (const Line* line : lines) {
            for (std::size_t i = first; i < std::min(last, line->words.size()); ++i)
                words.push_back(line->words[i]);
        }
        return words;
    }

    std::string commands(const std::vector<const Line*>& lines) {
        std::map<std::string_view, std::vector<const Line*>> kinds;
        for (const Line* line : lines) kinds[line->words[0]].push_back(line);
        std::vector<std::string> alternatives;
        for (const auto& [word, own] : kinds) {
            std::string text = format_inference::is_number(word) ? std::string(word)
                                                                 : '"' + std::string(word) + '"';
            for (std::size_t i = 1; i < own[0]->words.size(); ++i)
                text += " " + column(words_at(own, i, i + 1), "a b c d e f");
            alternatives.push_back(text);
        }
        return join(alternatives, " | ");
    }

    std::string step(const Step& step) {
        const std::vector<const Line*>& seen = step.seen;
        const bool is_repeated = !step.lines.empty();
        const std::string head = is_repeated ? count(step.lines) + " lines: " : "";
        switch (step.row) {
            case Step::Row::kArray:
                return head + column(words_at(seen, 0, kMaxInt), "A B C") + "[" +
                       count(step.width) + "]";
            case Step::Row::kLetters:
                return head + column(words_at(seen, 0, 1), "", count(step.width));
            case Step::Row::kCommands: return head + commands(seen);
            case Step::Row::kOwnCount: {
                const std::string size = column(words_at(seen, 0, 1), "k");
                return head + size + " " + column(words_at(seen, 1, kMaxInt), "A B C") + "[" +
                       size + "]";
            }
            case Step::Row::kText: {
                std::vector<std::string_view> texts;
                texts.reserve(seen.size() + 1);
                for (const Line* line : seen) texts.push_back(line->text);
                texts.emplace_back(" ");
                return head + column(texts, "");
            }
            case Step::Row::kFixed: break;
        }
        std::vector<std::string> names;
        for (std::size_t i = 0; i < static_cast<std::size_t>(step.width.offset); ++i) {
            const bool counts_blocks =
                inferred_.repeat == InferredFormat::Repeat::kCounted && scalars_.empty();
            const bool is_item =
                is_repeated || (inferred_.repeat != InferredFormat::Repeat::kNever &&
                                &step == &inferred_.steps.back());
            names.push_back(column(words_at(seen, i, i + 1), counts_blocks ? "T"
                                                             : is_item     ? "a b c d e f"
                                                                           : "N M K X Y Z"));
            if (!is_repeated) scalars_.push_back(names.back());
        }
        return head + (names.empty() ? "\"\"" : join(names, " "));
    }

    const InferredFormat& inferred_;
    std::set<std::string> used_;
    std::vector<std::string> scalars_;
    std::string format_;
    std::string constraints_;
};

bool starts_with_spaces_alone(std::string_view input) {
    return input.starts_with(' ') && trim(input.substr(0, input.find('\n'))).empty();
}

}  // namespace

Draft draft(const std::vector<std::string>& sample_inputs) {
    const bool spaces_count =
        std::any_of(sample_inputs.begin(), sample_inputs.end(), starts_with_spaces_alone);
    std::vector<format_inference::Sample> samples;
    samples.reserve(sample_inputs.size());
    for (const std::string& input : sample_inputs)
        samples.push_back(format_inference::read_sample(input, spaces_count));
    if (const auto best = format_inference::infer_format(samples)) {
        return {Message("spec.drafted"), Drafter(*best).write()};
    }
    return {Message("spec.not_drafted"), "N\nA[N]\nwhere\n? <= N <= ?\n? <= A <= ?\n"};
}

}  // namespace judge::spec
