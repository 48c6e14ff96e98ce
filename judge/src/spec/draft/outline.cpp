#include "spec/draft/outline.h"

#include <set>

#include "base/text.h"

namespace judge::spec {
namespace {

using format_inference::InferredFormat;
using format_inference::Line;
using format_inference::Step;

class Outliner {
  public:
    Outliner(const InferredFormat& inferred, const FieldNames& given)
        : inferred_(inferred), given_(given) {
        for (const auto& [place, name] : given) used_.insert(name);
    }

    Outline write() {
        std::string indent;
        for (std::size_t i = 0; i < inferred_.steps.size(); ++i) {
            if (inferred_.repeat != InferredFormat::Repeat::kNever &&
                i == inferred_.first_repeated) {
                const bool is_one_line =
                    i + 1 == inferred_.steps.size() && inferred_.steps[i].lines.empty();
                format_ += repeat_header(is_one_line) + (is_one_line ? " " : "\n");
                if (!is_one_line) indent = "    ";
            }
            place_ = {static_cast<int>(i), 0};
            format_ += indent + step(inferred_.steps[i]) + "\n";
        }
        return {format_, fields_};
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
        if (inferred_.repeat == InferredFormat::Repeat::kCounted)
            return counted_by(inferred_.counter) + unit + ":";
        const std::string name = fresh("T");
        fields_.push_back({.name = name, .counts = true});
        const bool is_numeric =
            inferred_.sentinel.find_first_not_of("-0123456789 ") == std::string::npos;
        const std::string end = inferred_.sentinel.empty() ? "EOF"
                                : is_numeric               ? inferred_.sentinel
                                                           : '"' + inferred_.sentinel + '"';
        return name + unit + " until " + end + ":";
    }

    std::string counted_by(int scalar) {
        Field& field = fields_[scalars_[scalar]];
        field.counts = true;
        return field.name;
    }

    std::string count(const format_inference::Count& count) {
        if (count.first == kNone) return std::to_string(count.offset);
        std::string text = counted_by(count.first);
        if (count.factor > 1) text.insert(0, std::to_string(count.factor) + " * ");
        if (count.second != kNone)
            text += (count.is_product ? " * " : " + ") + counted_by(count.second);
        if (count.offset != 0)
            text += (count.offset < 0 ? " - " : " + ") + std::to_string(std::abs(count.offset));
        return text;
    }

    // Names a column, and notes what its words show of it.
    std::string column(const std::vector<std::string_view>& words, std::string_view wishes,
                       const std::string& length = "") {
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
        const Step& step = inferred_.steps[place_.first];
        Field field{.step = place_.first,
                    .length = length,
                    .height = step.lines.empty() ? "" : count(step.lines),
                    .words = words};
        if (!length.empty() || !(is_whole || (is_real && places > 0))) {
            field.kind = Field::Kind::kText;
            wishes = length.empty() ? "S P R" : "row";
        } else if (!is_whole) {
            field.kind = Field::Kind::kDecimal;
            field.decimals = (fewest_places == places ? "" : "up to ") + std::to_string(places);
        }
        const auto given = given_.find(place_);
        ++place_.second;
        field.name = given == given_.end() ? fresh(wishes) : given->second;
        return fields_.emplace_back(std::move(field)).name;
    }

    std::string array(const std::vector<std::string_view>& words, const std::string& size) {
        const std::string name = column(words, "A B C");
        fields_.back().is_array = true;
        fields_.back().width = size;
        return name + "[" + size + "]";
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

    // A line of one number shows none.
    static std::string separator_in(const std::vector<const Line*>& lines) {
        const auto longest =
            std::ranges::max(lines, {}, [](const Line* line) { return line->words.size(); });
        return {longest->separator};
    }

    std::string commands(const std::vector<const Line*>& lines) {
        std::map<std::string_view, std::vector<const Line*>> kinds;
        for (const Line* line : lines) kinds[line->words[0]].push_back(line);
        std::vector<std::string> alternatives;
        for (const auto& [word, own] : kinds) {
            std::string text = format_inference::is_number(word) ? std::string(word)
                                                                 : '"' + std::string(word) + '"';
            for (std::size_t i = 1; i < own[0]->words.size(); ++i) {
                text += " " + column(words_at(own, i, i + 1), "a b c d e f");
                fields_.back().form = static_cast<int>(alternatives.size());
            }
            alternatives.push_back(text);
        }
        return join(alternatives, " | ");
    }

    std::string step(const Step& step) {
        const std::vector<const Line*>& seen = step.seen;
        const bool is_repeated = !step.lines.empty();
        const std::string head = is_repeated ? count(step.lines) + " lines: " : "";
        const std::string separator = separator_in(seen);
        const std::string goes_on = separator == " " ? "" : separator + "...";
        switch (step.row) {
            case Step::Row::kArray:
                return head + array(words_at(seen, 0, kMaxInt), count(step.width)) + goes_on;
            case Step::Row::kTriangle: return head + array(words_at(seen, 0, kMaxInt), "i");
            case Step::Row::kLetters:
                return head + column(words_at(seen, 0, 1), "", count(step.width));
            case Step::Row::kCommands: return head + commands(seen);
            case Step::Row::kOwnCount: {
                const std::string size = column(words_at(seen, 0, 1), "k");
                fields_.back().counts = true;
                return head + size + " " + array(words_at(seen, 1, kMaxInt), size);
            }
            case Step::Row::kOpenArray: {
                const std::string size = column({}, "k");
                fields_.back().counts = true;
                std::string list = array(words_at(seen, 0, kMaxInt), size);
                return head + list.insert(list.size() - 1, " until end") + goes_on;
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
            const bool counts_blocks = inferred_.repeat == InferredFormat::Repeat::kCounted &&
                                       scalars_.empty() && step.width.offset == 1;
            const bool is_item =
                is_repeated || (inferred_.repeat != InferredFormat::Repeat::kNever &&
                                &step == &inferred_.steps.back());
            names.push_back(column(words_at(seen, i, i + 1), counts_blocks ? "T"
                                                             : is_item     ? "a b c d e f"
                                                                           : "N M K X Y Z"));
            if (!is_repeated) scalars_.push_back(fields_.size() - 1);
        }
        return head + (names.empty() ? "\"\"" : join(names, separator));
    }

    const InferredFormat& inferred_;
    const FieldNames& given_;
    std::pair<int, int> place_;  // of the next field
    std::set<std::string> used_;
    std::vector<std::size_t> scalars_;  // in `fields_`
    std::string format_;
    std::vector<Field> fields_;
};

}  // namespace

Outline outline_of(const InferredFormat& inferred, const FieldNames& given) {
    return Outliner(inferred, given).write();
}

}  // namespace judge::spec
