#include "spec/draft/format_inference.h"

#include <set>

#include "base/text.h"

namespace judge::spec::format_inference {
namespace {

constexpr std::size_t kMaxSteps = 8;
constexpr Int kMaxWidth = 12;
constexpr Int kDeepening = 12;
constexpr Int kMostCost = 200;
constexpr Int kBaseWork = 200'000;  // lines looked at
constexpr Int kWorkForLine = 100;
constexpr Int kWorkOfCopy = 30;  // of the search's state

// A place in one sample, and the values read on the way; those that are no counts are -1.
struct Cursor {
    const Sample* sample = nullptr;
    Int line = 0;
    std::vector<Int> scalars;

    Int left() const { return std::ssize(*sample) - line; }
    Int value(const Count& count) const {
        if (count.is_product) return scalars[count.first] * scalars[count.second];
        return count.offset + (count.first == kNone ? 0 : count.factor * scalars[count.first]) +
               (count.second == kNone ? 0 : scalars[count.second]);
    }
};

Int as_count(std::string_view word) {
    const Int number = is_number(word) ? parse_integer(word).value_or(-1) : -1;
    return number >= 0 && number < 1'000'000'000 ? number : -1;
}

bool fits(const Step& step, const Line& line, Int width) {
    const Int words = std::ssize(line.words);
    switch (step.row) {
        case Step::Row::kLetters: return words == 1 && std::ssize(line.words[0]) == width;
        case Step::Row::kOwnCount: return words > 0 && as_count(line.words[0]) == words - 1;
        case Step::Row::kOpenArray: return words > 0 && std::ranges::all_of(line.words, is_number);
        case Step::Row::kCommands:
            return words > 0 && words < kMaxWidth &&
                   line.words[0].find('"') == std::string_view::npos;
        case Step::Row::kText:
            return words == 0 ? !line.text.empty()
                              : !std::all_of(line.words.begin(), line.words.end(), is_number);
        default: return words == width;
    }
}

// A few first words, each of which always has as many words after it.
bool are_commands(const std::vector<const Line*>& lines, bool one_must_recur) {
    std::map<std::string_view, std::size_t> widths;
    for (const Line* line : lines) {
        if (widths.try_emplace(line->words[0], line->words.size()).first->second !=
            line->words.size())
            return false;
    }
    // Numbers that name commands are small, and are told from values by the commands' lengths.
    std::set<std::size_t> lengths;
    bool is_numbered = false;
    for (const auto& [word, width] : widths) {
        if (is_number(word) && word.size() > 1) return false;
        is_numbered |= is_number(word);
        lengths.insert(width);
    }
    const auto counts_pairs = [](const auto& kind) {
        return 2 * as_count(kind.first) + 1 == static_cast<Int>(kind.second);
    };
    return widths.size() > 1 && widths.size() <= 10 && !std::ranges::all_of(widths, counts_pairs) &&
           (!one_must_recur || widths.size() < lines.size()) &&
           (!is_numbered || lengths.size() > 1);
}

// No first word comes twice, and no number at all.
bool are_sentences(const std::vector<const Line*>& lines) {
    return !are_commands(lines, true) && std::ranges::none_of(lines, [](const Line* line) {
        return std::ranges::any_of(line->words, is_number);
    });
}

// A count and a name are seldom the same field.
bool mixes_numbers_and_words(const Step& step) {
    const auto starts_with_number = [](const Line* line) {
        return !line->words.empty() && is_number(line->words[0]);
    };
    return std::ranges::any_of(step.seen, starts_with_number) &&
           std::ranges::any_of(step.seen, [](const Line* line) {
               return !line->words.empty() && is_letter(line->words[0][0]);
           });
}

// Under a 2, they would fit a grid too.
bool are_two_digit_numbers(const std::vector<const Line*>& lines) {
    return std::ranges::all_of(lines, [](const Line* line) {
        return line->words[0].size() == 2 && is_number(line->words[0]);
    });
}

// Lower is simpler, and so likelier to be what the statement says.
Int cost_of(const Step& step) {
    const auto count_cost = [](const Count& count) {
        return count.first == kNone ? 0
                                    : (count.offset > 0   ? 10
                                       : count.offset < 0 ? 5
                                                          : 0) +
                                          (count.second != kNone ? 4 : 0);
    };
    const Int lines = step.lines.empty()          ? 0
                      : step.lines.first == kNone ? 10
                                                  : 1 + count_cost(step.lines);
    const Int width = step.width.offset;
    switch (step.row) {
        case Step::Row::kFixed:
            return lines + 4 + (step.lines.empty() ? 2 * width : width) + (width > 3 ? width : 0);
        case Step::Row::kArray:
            return lines + (step.lines.empty() ? 7 : 8) + count_cost(step.width);
        case Step::Row::kLetters:
            return lines + (step.lines.empty() ? 5 : 4) + count_cost(step.width);
        case Step::Row::kTriangle: return lines + 10;
        case Step::Row::kOwnCount:
        case Step::Row::kOpenArray: return lines + 11;
        case Step::Row::kCommands: return lines + (step.lines.first == kNone ? 24 : 12);
        default: return lines + 13;
    }
}

class Search {
  public:
    Search(const std::vector<Sample>& samples, const Guide* guide) : guide_(guide) {
        for (const Sample& sample : samples) {
            starts_.push_back({&sample});
            most_work_ += kWorkForLine * std::ssize(sample);
        }
        // The first sample proposes the steps, and one of a single line may have left out a list.
        std::stable_partition(starts_.begin(), starts_.end(),
                              [](const Cursor& start) { return start.left() > 1; });
    }

    std::optional<InferredFormat> run() {
        // Deepening by cost finds the simple formats before the work runs out.
        for (limit_ = kDeepening; !best_ && limit_ < kMostCost && work_ < most_work_;) {
            least_put_off_ = kMostCost;
            extend(starts_, 0);
            limit_ = (least_put_off_ / kDeepening + 1) * kDeepening;
        }
        return best_;
    }

  private:
    bool puts_off(Int cost) {
        if (cost >= limit_) least_put_off_ = std::min(least_put_off_, cost);
        return cost >= limit_;
    }

    bool names_formula() const { return guide_ != nullptr && guide_->names_formula; }

    // A lone short number may have as many digits as an earlier value.
    bool fits_by_chance(const Step& step, const Line& line, Int width) const {
        return step.row == Step::Row::kLetters && step.lines.empty() && width > 1 && width < 5 &&
               is_number(line.words[0]) && (guide_ == nullptr || !guide_->names_length);
    }

    bool apply(const Step& step, Cursor& cursor, std::vector<const Line*>* seen) {
        const Int lines = step.lines.empty() ? 1 : cursor.value(step.lines);
        if (lines < 0 || lines > cursor.left() || ++work_ > most_work_) return false;
        for (Int i = 0; i < lines; ++i, ++work_) {
            const Int width = step.row == Step::Row::kTriangle ? i + 1 : cursor.value(step.width);
            const Line& line = (*cursor.sample)[cursor.line++];
            if (!fits(step, line, width) || fits_by_chance(step, line, width)) return false;
            if (seen != nullptr) seen->push_back(&line);
            if (step.row != Step::Row::kFixed || !step.lines.empty()) continue;
            for (const std::string_view word : line.words) cursor.scalars.push_back(as_count(word));
        }
        return true;
    }

    bool read_whole(InferredFormat& inferred, Cursor cursor) {
        const auto read_steps = [&](std::size_t first, std::size_t last) {
            for (; first < last; ++first) {
                if (!apply(inferred.steps[first], cursor, &inferred.steps[first].seen))
                    return false;
            }
            return true;
        };
        if (!read_steps(0, inferred.first_repeated)) return false;
        const std::size_t outer = cursor.scalars.size();
        const Int kept = inferred.sentinel.empty() ? 0 : 1;
        Int blocks = inferred.repeat == InferredFormat::Repeat::kCounted
                         ? cursor.scalars[inferred.counter]
                         : 1;
        while (inferred.repeat == InferredFormat::Repeat::kUntil ? cursor.left() > kept
                                                                 : blocks-- > 0) {
            const Int before = cursor.line;
            cursor.scalars.resize(outer);
            if (!read_steps(inferred.first_repeated, inferred.steps.size()) ||
                cursor.line == before)
                return false;
        }
        return cursor.left() == kept &&
               (kept == 0 || trim(cursor.sample->back().text) == inferred.sentinel);
    }

    void consider(InferredFormat inferred, Int cost) {
        const auto surcharge = guide_ == nullptr ? 0 : guide_->cost_of_whole(inferred);
        cost += surcharge.value_or(0);
        if (!surcharge || puts_off(cost)) return;
        work_ += kWorkOfCopy;
        for (const Cursor& start : starts_) {
            if (!read_whole(inferred, start)) return;
        }
        for (const Step& step : inferred.steps) {
            const auto is_short = [](const Line* line) { return line->words[0].size() == 1; };
            if (step.row == Step::Row::kLetters && std::ranges::all_of(step.seen, is_short)) return;
            if (step.row == Step::Row::kLetters && are_two_digit_numbers(step.seen)) cost += 10;
            if (step.seen.empty() ||
                (step.row == Step::Row::kCommands && !are_commands(step.seen, guide_ == nullptr)))
                return;
            if (step.row == Step::Row::kCommands && are_sentences(step.seen)) cost += 4;
        }
        if (guide_ == nullptr && std::ranges::any_of(inferred.steps, mixes_numbers_and_words))
            cost += 20;
        if (puts_off(cost)) return;
        best_ = std::move(inferred);
        limit_ = cost;
    }

    // Such as `0 0`, `-1` or `END`.
    std::string likely_sentinel() const {
        if (starts_[0].sample->size() < 2) return {};
        const Line& last = starts_[0].sample->back();
        const bool is_plain =
            std::all_of(last.words.begin(), last.words.end(), [](std::string_view word) {
                return word == "0" || word == "-1" || word == "." || word == "#" || word == "*" ||
                       to_lower(word) == "end";
            });
        return is_plain || (guide_ != nullptr && guide_->names_sentinel)
                   ? std::string(trim(last.text))
                   : "";
    }

    void consider_all(Int cost) {
        consider({steps_}, cost);
        if (!steps_[0].lines.empty()) return;
        const Int head = steps_[0].row == Step::Row::kFixed ? steps_[0].width.offset : 0;
        if (head == 1 ? steps_.size() > 1 : guide_ != nullptr && steps_.size() > 2) {
            for (int counter = 0; counter < head; ++counter)
                consider({steps_, InferredFormat::Repeat::kCounted, 1, "", counter}, cost + 3);
        }
        if (const std::string sentinel = likely_sentinel(); !sentinel.empty()) {
            consider({steps_, InferredFormat::Repeat::kUntil, 0, sentinel}, cost + 5);
        }
        // Samples that all have as many lines are unlikely to end just anywhere.
        const bool are_alike =
            starts_.size() > 1 &&
            std::all_of(starts_.begin(), starts_.end(),
                        [&](const Cursor& start) { return start.left() == starts_[0].left(); });
        consider({steps_, InferredFormat::Repeat::kUntil}, cost + (are_alike ? 30 : 11));
    }

    std::vector<Step> possible_steps(const Cursor& cursor) const {
        std::vector<Count> counts;
        const int scalars = static_cast<int>(cursor.scalars.size());
        // A name that counts nothing yet is the likelier one.
        for (const bool wants_used : {false, true}) {
            for (int i = 0; i < scalars; ++i) {
                const bool is_used =
                    std::any_of(steps_.begin(), steps_.end(), [&](const Step& step) {
                        return step.lines.first == i || step.width.first == i;
                    });
                if (cursor.scalars[i] < 0 || is_used != wants_used) continue;
                for (const Int offset : {0, -1, 1}) counts.push_back({i, kNone, offset});
                for (int j = 0; j < i; ++j) counts.push_back({j, i});
                if (!names_formula()) continue;
                for (const Int factor : {2, 3, 4}) counts.push_back({i, kNone, 0, factor});
                for (const Int offset : {-2, 2}) counts.push_back({i, kNone, offset});
                for (const Int offset : {-1, 1}) counts.push_back({i, kNone, offset, 2});
                for (int j = 0; j <= i; ++j) counts.push_back({j, i, 0, 1, true});
            }
        }
        std::vector<Count> heights = counts;
        heights.insert(heights.begin(), Count{});
        if (steps_.empty() && starts_.size() > 1 && cursor.left() > 2)
            heights.push_back({.offset = cursor.left()});
        if (guide_ != nullptr) {
            for (const Int height : guide_->heights) heights.push_back({.offset = height});
        }
        const Int words = std::ssize((*cursor.sample)[cursor.line].words);
        std::vector<Step> steps;
        for (const Count& lines : heights) {
            if (!lines.empty() && cursor.value(lines) > cursor.left()) continue;
            if (words <= kMaxWidth) steps.push_back({lines, Step::Row::kFixed, {.offset = words}});
            if (words > 4) steps.push_back({lines, Step::Row::kArray, {.offset = words}});
            // Of two equal sizes, the other one is a grid's width.
            for (const bool wants_same : {false, true}) {
                for (const Count& width : counts) {
                    if ((width.first == lines.first) != wants_same ||
                        (width.second != kNone && !names_formula()))
                        continue;
                    const Step::Row row =
                        cursor.value(width) == words ? Step::Row::kArray : Step::Row::kLetters;
                    steps.push_back({lines, row, width});
                }
            }
            if (words == 1 && lines.first != kNone && cursor.value(lines) > 2)
                steps.push_back({lines, Step::Row::kTriangle});
            for (const auto row : {Step::Row::kOwnCount, Step::Row::kCommands, Step::Row::kText})
                steps.push_back({lines, row});
            if (guide_ != nullptr && guide_->names_open_list)
                steps.push_back({lines, Step::Row::kOpenArray});
        }
        return steps;
    }

    std::optional<Int> surcharge_for(const Step& step) {
        if (guide_ == nullptr) return 0;
        work_ += kWorkOfCopy;
        steps_.push_back(step);
        const auto surcharge = guide_->cost_of_last_step(steps_);
        steps_.pop_back();
        return surcharge;
    }

    void extend(const std::vector<Cursor>& cursors, Int cost) {
        if (steps_.size() == kMaxSteps || cursors[0].left() == 0 || work_ > most_work_) return;
        for (const Step& step : possible_steps(cursors[0])) {
            const bool is_constant = step.row == Step::Row::kArray && step.width.first == kNone;
            Int total = cost + (is_constant ? 5 : 0) + cost_of(step);
            if (puts_off(total)) continue;
            work_ += kWorkOfCopy;
            std::vector<Cursor> next = cursors;
            if (!std::all_of(next.begin(), next.end(),
                             [&](Cursor& cursor) { return apply(step, cursor, nullptr); }) ||
                next[0].line == cursors[0].line) {
                continue;
            }
            total += surcharge_for(step).value_or(kMostCost);
            if (puts_off(total)) continue;
            steps_.push_back(step);
            consider_all(total);
            extend(next, total);
            steps_.pop_back();
        }
    }

    const Guide* guide_;
    std::vector<Cursor> starts_;
    std::vector<Step> steps_;
    std::optional<InferredFormat> best_;
    Int limit_ = 0;
    Int least_put_off_ = 0;  // of the costs that reached the limit
    Int work_ = 0;
    Int most_work_ = kBaseWork;
};

bool starts_with_spaces_alone(std::string_view input) {
    return input.starts_with(' ') && trim(input.substr(0, input.find('\n'))).empty();
}

Line read_line(std::string_view text) {
    Line line{text, split_words(text)};
    for (const char separator : {',', '/'}) {
        const auto parts = line.words.size() == 1 ? split(line.words[0], separator) : line.words;
        if (parts.size() > line.words.size() && std::ranges::all_of(parts, is_number))
            return {text, parts, separator};
    }
    return line;
}

Sample read_sample(std::string_view input, bool spaces_count) {
    Sample sample;
    for (const std::string_view line : split_lines(input)) sample.push_back(read_line(line));
    while (!sample.empty() &&
           (spaces_count ? sample.back().text.empty() : sample.back().words.empty()))
        sample.pop_back();
    return sample;
}

}  // namespace

std::vector<Sample> read_samples(const std::vector<std::string>& inputs) {
    const bool spaces_count = std::ranges::any_of(inputs, starts_with_spaces_alone);
    std::vector<Sample> samples;
    samples.reserve(inputs.size());
    for (const std::string& input : inputs) samples.push_back(read_sample(input, spaces_count));
    return samples;
}

bool is_number(std::string_view word) {
    const auto number = parse_integer(word);
    return number && std::to_string(*number) == word;
}

std::optional<InferredFormat> infer_format(const std::vector<Sample>& samples, const Guide* guide) {
    const auto filled = std::find_if(samples.begin(), samples.end(),
                                     [](const Sample& sample) { return !sample.empty(); });
    if (samples.empty()) return std::nullopt;
    return filled == samples.end() ? InferredFormat{} : Search(samples, guide).run();
}

}  // namespace judge::spec::format_inference
