#include "statement/layout.h"

#include "base/text.h"

namespace judge::statement {
namespace {

using spec::kNone;
using spec::format_inference::Count;
using spec::format_inference::InferredFormat;
using spec::format_inference::Step;
using Cost = std::optional<Int>;

constexpr Int kUnlikely = 8;
constexpr std::size_t kMostLinesToRetry = 6;
constexpr int kMostFitsOfReading = 3;
constexpr int kMostLayouts = 8;

std::size_t fields_in(const Step& step) {
    if (step.row == Step::Row::kFixed) return step.width.offset;
    return step.row == Step::Row::kOwnCount || step.row == Step::Row::kOpenArray ? 2 : 1;
}

bool have_one_shape(const Step& one, const Step& other) {
    return one.lines == other.lines && one.row == other.row && one.width == other.width;
}

std::vector<Item> one_by_one(const std::vector<Item>& listed) {
    std::vector<Item> items;
    for (const Item& item : listed)
        items.insert(items.end(), item.name.empty() && item.is_pair ? 2 : 1, item);
    return items;
}

class Fitter {
  public:
    explicit Fitter(const InputDescription& input) : input_(input) {}

    // The likeliest that it has not given yet.
    std::optional<Layout> next_fit(const std::vector<spec::format_inference::Sample>& samples) {
        spec::format_inference::Guide guide{
            .cost_of_last_step =
                [this](const std::vector<Step>& steps) { return cost_of_last(steps); },
            .cost_of_whole = [this](const InferredFormat& format) { return cost_of_whole(format); },
            .names_sentinel = input_.has_sentinel};
        std::set<Int> heights(input_.numbers.begin(), input_.numbers.end());
        for (const LineDescription& line : input_.lines) {
            heights.insert(line.height);
            guide.names_open_list |= has_unwritten_count(line);
            guide.names_length |= !line.sized_by.empty();
            guide.names_formula |= line.has_formula_size;
        }
        guide.heights.assign(heights.upper_bound(1), heights.end());
        const auto format = infer_format(samples, &guide);
        return format ? std::optional(layout_for(given_.emplace_back(*format))) : std::nullopt;
    }

  private:
    std::vector<Item> bounded(std::vector<Item> items) const {
        std::erase_if(items,
                      [&](const Item& item) { return !input_.bounded_names.contains(item.name); });
        return items;
    }

    // A search asks the same thousands of times.
    const std::vector<Item>& items_for(const LineDescription& line, std::size_t count) const {
        const auto [found, is_new] = items_.try_emplace({&line, count});
        if (is_new) found->second = find_items(line, count);
        return found->second;
    }

    // Empty if the statement does not list that many things.
    std::vector<Item> find_items(const LineDescription& line, std::size_t count) const {
        std::vector<Item> all = line.named;
        all.insert(all.end(), line.named_later.begin(), line.named_later.end());
        const auto is_size = [&](const Item& item) {
            return line.counted_by.contains(item.name) || line.sized_by.contains(item.name);
        };
        std::vector<Item> ranged = line.named_again;
        std::erase_if(ranged, [&](const Item& item) {
            return !line.ranged.contains(item.name) || is_size(item);
        });
        const std::vector<Item> again = count > 1 ? line.named_again : std::vector<Item>();
        for (const auto& items :
             {line.named, bounded(line.named), all, bounded(all), line.named_later, again, ranged,
              line.listed, one_by_one(line.listed)}) {
            if (items.size() == count) return items;
        }
        for (const auto& items : line.named_together) {
            if (items.size() == count && count > 1) return items;
        }
        // "k, and then k numbers", or "N and the kind of game"
        if (count == 2 && all.size() == 1 &&
            (line.sized_by.contains(all[0].name) ||
             (line.listed.size() > 2 && !line.is_many && line.named.size() == 1 &&
              line.listed.back().name.empty())))
            return {all[0], {"", line.nouns}};
        return {};
    }

    std::vector<std::string> scalar_names(const std::vector<Step>& steps) const {
        std::vector<std::string> names;
        for (std::size_t i = 0; i + 1 < steps.size(); ++i) {
            if (steps[i].row != Step::Row::kFixed || !steps[i].lines.empty()) continue;
            const std::size_t end = names.size() + fields_in(steps[i]);
            for (const Item& item : items_for(input_.lines[i], fields_in(steps[i])))
                names.push_back(item.name);
            names.resize(end);
        }
        return names;
    }

    static std::set<std::string> names_in(const Count& count,
                                          const std::vector<std::string>& scalars) {
        std::set<std::string> names;
        for (const int scalar : {count.first, count.second}) {
            if (scalar != kNone)
                names.insert(count.factor > 1 ? std::to_string(count.factor) + scalars[scalar]
                                              : scalars[scalar]);
        }
        return names;
    }

    bool is_on_some_line(const std::string& name) const {
        return std::ranges::any_of(input_.lines, [&](const LineDescription& line) {
            return std::ranges::count(line.named, name, &Item::name) > 0 ||
                   (line.named.empty() &&
                    std::ranges::count(line.named_later, name, &Item::name) > 0);
        });
    }

    // "M numbers", where M has bounds but stands on no line.
    bool has_unwritten_count(const LineDescription& line) const {
        if (line.sized_by.size() != 1) return false;
        const std::string& count = *line.sized_by.begin();
        return line.ranged.contains(count) && !is_on_some_line(count);
    }

    Cost cost_of_height(const Step& step, const LineDescription& line,
                        const std::vector<std::string>& scalars) const {
        const std::set<std::string> names = names_in(step.lines, scalars);
        if (step.lines.factor > 1 && names != line.counted_by) return std::nullopt;
        if (step.lines.is_product && (!line.is_product || names != line.counted_by))
            return std::nullopt;
        if (step.lines.second != kNone && !step.lines.is_product && line.is_product)
            return std::nullopt;
        if (line.height > 1)
            return names.empty() && step.lines.offset == line.height ? Cost(0) : std::nullopt;
        if (line.counted_by.empty()) {
            if (step.lines.offset != 0 && !names.empty())
                return line.is_many ? Cost(2 * kUnlikely) : std::nullopt;
            return line.is_many == step.lines.empty() ? kUnlikely : 0;
        }
        if (names == line.counted_by)
            return step.lines.offset == line.offset ? Cost(0)
                   : step.lines.offset == 0         ? Cost(kUnlikely)
                                                    : std::nullopt;
        // The statement may have misnamed it.
        return is_on_some_line(*line.counted_by.begin()) || names.empty() ? std::nullopt
                                                                          : Cost(kUnlikely);
    }

    Cost cost_of_row(const Step& step, const LineDescription& line,
                     const std::vector<std::string>& scalars) const {
        const std::vector<Item>& items = items_for(line, fields_in(step));
        const bool is_named = !items.empty() && !items[0].name.empty();
        const std::set<std::string> sizes = names_in(step.width, scalars);
        const bool is_sized = !sizes.empty() && std::ranges::includes(line.sized_by, sizes);
        if (step.width.second != kNone && (!is_sized || sizes.size() < 2 || step.width.is_product))
            return std::nullopt;
        const bool drops_names = bounded(line.named).size() > fields_in(step);
        if (step.row == Step::Row::kCommands)
            return step.lines.empty() ? std::nullopt : Cost(2 * kUnlikely);
        if (step.row == Step::Row::kText)
            return drops_names ? 3 * kUnlikely : input_.speaks_of_spaces ? 0 : 2 * kUnlikely;
        const bool is_by_position =
            step.lines.empty() && std::ranges::count(line.mentions, "i") > 0;
        if (step.row == Step::Row::kOwnCount && !is_named && is_by_position) return 2 * kUnlikely;
        if (step.row == Step::Row::kOwnCount)
            return is_named || line.listed.size() == 2 || line.named.size() == 1 ? 0 : kUnlikely;
        if (step.row == Step::Row::kOpenArray)
            return has_unwritten_count(line) ? Cost(0) : std::nullopt;
        if (step.row == Step::Row::kTriangle) return drops_names ? 3 * kUnlikely : 0;
        if (step.width.first != kNone && (step.width.offset != 0 || step.width.factor > 1) &&
            !is_sized && !(is_by_position && step.width.offset == -1)) {
            // "The parents of vertices 2 to N"
            const bool lacks_first = step.row == Step::Row::kArray && step.width.offset == -1 &&
                                     step.lines.empty() && !line.is_many;
            return lacks_first ? Cost(3 * kUnlikely) : std::nullopt;
        }
        // "N integers" are on this line, unless there are N lines.
        const std::set<std::string> heights = names_in(step.lines, scalars);
        const bool lacks_list = std::ranges::any_of(line.sized_by, [&](const std::string& size) {
            return !heights.contains(size) && std::ranges::count(scalars, size) > 0;
        });
        // One sample fits a list of any size as so many nameless values.
        if (lacks_list && sizes.empty() && items.empty() && step.width.offset > 2 &&
            step.lines.empty() && !line.numerals.contains(static_cast<int>(step.width.offset)) &&
            !input_.numbers.contains(static_cast<int>(step.width.offset)))
            return std::nullopt;
        const bool has_own_count =
            !line.named.empty() && line.sized_by.contains(line.named[0].name);
        if (step.row == Step::Row::kFixed) {
            const bool is_surely_list =
                (step.lines.empty() && line.has_index && step.width.offset == 1) ||
                (is_by_position && !is_named) || (has_own_count && step.width.offset == 2);
            const bool is_sentence = input_.speaks_of_spaces && step.width.offset > 1 &&
                                     !is_named && line.numerals.empty() &&
                                     any_is_for(Notion::kString, line.nouns);
            const bool is_point = step.width.offset == 2 && !step.lines.empty() &&
                                  any_is_for(Notion::kPlace, line.nouns);
            return (lacks_list || is_surely_list || is_sentence ? 2 * kUnlikely : 0) +
                   (drops_names ? 3 * kUnlikely : 0) +
                   (is_named || is_point || step.width.offset == 1                ? 0
                    : line.numerals.contains(static_cast<int>(step.width.offset)) ? 0
                    : !items.empty()                                              ? 2
                    : line.named.size() == 1                                      ? 2 * kUnlikely
                                                                                  : kUnlikely);
        }
        if (drops_names && !is_sized) return 3 * kUnlikely;
        if (is_sized) return 0;
        // A grid's width stands beside its height.
        const Int distance =
            !heights.empty() && !sizes.empty() && std::abs(step.width.first - step.lines.first) > 1
                ? 1
                : 0;
        // They were listed one by one, or another size was named.
        if (step.row == Step::Row::kArray &&
            ((sizes.empty() && !items_for(line, step.width.offset).empty()) || lacks_list))
            return 2 * kUnlikely;
        if (step.row == Step::Row::kLetters)
            return line.is_numeric || (is_named && input_.ranged_names.contains(items[0].name))
                       ? kUnlikely
                       : distance;
        const bool is_unlike = has_own_count || (!line.sized_by.empty() && step.lines.empty());
        return (is_unlike               ? kUnlikely
                : line.sized_by.empty() ? 0
                                        : 1) +
               (line.listed.size() > 1 || !line.numerals.empty() ? 4 : 0) + distance;
    }

    Cost cost_of_last(const std::vector<Step>& steps) const {
        if (steps.size() > input_.lines.size()) return std::nullopt;
        const LineDescription& line = input_.lines[steps.size() - 1];
        if (line.is_blank) {
            return steps.back().lines.empty() && fields_in(steps.back()) == 0 ? Cost(0)
                                                                              : std::nullopt;
        }
        const bool is_one_value = steps.back().lines.empty() && fields_in(steps.back()) == 1 &&
                                  steps.back().row != Step::Row::kArray;
        if (line.is_one_value && !is_one_value) return std::nullopt;
        const std::vector<std::string> scalars = scalar_names(steps);
        const Cost height = cost_of_height(steps.back(), line, scalars);
        const Cost row = height ? cost_of_row(steps.back(), line, scalars) : std::nullopt;
        return row ? Cost(*height + *row) : std::nullopt;
    }

    // The first line, and not the first line of each case.
    bool counts_cases() const {
        const LineDescription& first = input_.lines[0];
        return input_.lines.size() > 1 && !first.is_in_case &&
               (input_.has_cases || any_is_for(Notion::kTestCase, first.nouns));
    }

    Cost cost_of_whole(const InferredFormat& format) const {
        using Repeat = InferredFormat::Repeat;
        const auto is_the_same = [&](const InferredFormat& given) {
            return given.repeat == format.repeat && given.counter == format.counter &&
                   std::ranges::equal(given.steps, format.steps, have_one_shape);
        };
        if (format.steps.size() != input_.lines.size() ||
            std::ranges::any_of(given_, is_the_same) ||
            (input_.has_sentinel && format.sentinel.empty()))
            return std::nullopt;
        if (format.repeat == Repeat::kUntil && !input_.has_sentinel) {
            return !counts_cases() && (input_.has_cases || input_.lines[0].is_many) ? Cost(0)
                                                                                    : std::nullopt;
        }
        if (format.repeat == Repeat::kCounted) {
            const auto uses_count = [&](const Step& step) {
                return step.lines.first == format.counter || step.width.first == format.counter;
            };
            return std::ranges::any_of(format.steps, uses_count)
                       ? std::nullopt
                       : Cost((counts_cases() ? 0 : 2 * kUnlikely) +
                              (fields_in(format.steps[0]) > 1 ? kUnlikely : 0));
        }
        // A lone sample case fits without repeating, too.
        const bool is_list_of_cases = format.steps.size() == 2 && !format.steps[1].lines.empty();
        // The number of test cases is the size of nothing else.
        if (format.repeat == Repeat::kNever && counts_cases() && fields_in(format.steps[0]) == 1 &&
            any_is_for(Notion::kTestCase, input_.lines[0].nouns) &&
            (format.steps.size() > 2 || (is_list_of_cases && (format.steps[1].width.first == 0 ||
                                                              format.steps[1].lines.first != 0))))
            return std::nullopt;
        return format.repeat == Repeat::kNever && (input_.has_cases || counts_cases()) &&
                       !is_list_of_cases
                   ? 3 * kUnlikely
                   : 0;
    }

    // In the order of an outline. Empty unless each of the step's lines has a stated form.
    std::vector<Item> items_of_forms(const Step& step) const {
        std::set<std::string> words;
        for (const auto* line : step.seen) {
            const auto form = line->words.empty() ? input_.forms.end()
                                                  : input_.forms.find(std::string(line->words[0]));
            if (step.lines.empty() || form == input_.forms.end() ||
                form->second.size() + 1 != line->words.size())
                return {};
            words.insert(form->first);
        }
        std::vector<Item> items;
        for (const std::string& word : words) {
            for (const std::string& name : input_.forms.at(word)) items.push_back({name});
        }
        return items;
    }

    Layout layout_for(InferredFormat format) const {
        spec::FieldNames names;
        std::vector<std::vector<Item>> items;
        std::set<std::string> used;
        // A parent is compared with its position, which a spec calls i.
        for (const LineDescription& line : input_.lines) {
            if (any_is_for(Notion::kParent, line.nouns)) used.insert("i");
        }
        if (std::ranges::count(format.steps, Step::Row::kTriangle, &Step::row) > 0)
            used.insert("i");
        for (std::size_t step = 0; step < format.steps.size(); ++step) {
            Step& own = format.steps[step];
            const bool is_named = own.row == Step::Row::kFixed && fields_in(own) > 1 &&
                                  input_.lines[step].named.size() == fields_in(own);
            items.push_back(is_named ? std::vector<Item>() : items_of_forms(own));
            if (!items.back().empty()) own.row = Step::Row::kCommands;
            const LineDescription& line = input_.lines[step];
            if (own.row == Step::Row::kOpenArray) {
                items.back() = {{*line.sized_by.begin()},
                                items_for(line, 1).empty() ? Item() : items_for(line, 1)[0]};
            } else if (own.row != Step::Row::kCommands) {
                items.back() = items_for(line, fields_in(own));
            }
            for (std::size_t place = 0; place < items[step].size(); ++place) {
                const std::string& name = items[step][place].name;
                if (!name.empty() && used.insert(name).second) names[{step, place}] = name;
            }
        }
        const spec::Outline outline = spec::outline_of(format, names);
        Layout layout{.format = outline.format, .follows_statement = true};
        std::vector<std::size_t> places(format.steps.size());
        for (const spec::Field& field : outline.fields) {
            Value& value = layout.values.emplace_back(Value{field});
            value.counts_cases =
                field.step == kNone ||
                (field.step == 0 && format.repeat == InferredFormat::Repeat::kCounted &&
                 fields_in(format.steps[0]) == 1);
            if (field.step == kNone) continue;
            value.is_in_case = format.repeat != InferredFormat::Repeat::kNever &&
                               std::cmp_greater_equal(field.step, format.first_repeated);
            describe(value, input_.lines[field.step], items[field.step], places[field.step]++);
            value.counts_cases |= field.step == 0 && field.counts && counts_cases() &&
                                  format.steps.size() == 2 && !value.is_in_case;
        }
        return layout;
    }

    static void describe(Value& value, const LineDescription& line, const std::vector<Item>& items,
                         std::size_t place) {
        value.line = line.number;
        value.nouns = line.nouns;
        value.line_nouns = line.later_nouns;
        if (place >= items.size()) return;
        // "A permutation of 1, 2, ..., n" does not call it n.
        if (items[place].name != value.width || line.has_index) value.spoken = items[place].name;
        if (items.size() > 1 && !items[place].nouns.empty()) value.nouns = items[place].nouns;
        if (items.size() > 1 && items.size() == line.listed.size())
            value.listed_item = static_cast<int>(place);
    }

    const InputDescription& input_;
    std::vector<InferredFormat> given_;
    mutable std::map<std::pair<const LineDescription*, std::size_t>, std::vector<Item>> items_;
};

// "A, B and C, each on its own line" describes three lines, and so may "the next three lines".
InputDescription spread_out(InputDescription input, bool is_one_a_line) {
    std::vector<LineDescription> lines;
    for (const LineDescription& line : input.lines) {
        const bool is_spread = (line.is_many || (is_one_a_line && !line.is_numbered)) &&
                               line.counted_by.empty() && line.named.size() > 1 &&
                               (line.height == 0 || line.height == std::ssize(line.named));
        if (!is_spread) lines.push_back(line);
        for (std::size_t i = 0; is_spread && i < line.named.size(); ++i) {
            lines.push_back({.number = line.number,
                             .named = {line.named[i]},
                             .nouns = line.named[i].nouns,
                             .is_one_value = true});
        }
    }
    input.lines = std::move(lines);
    return input;
}

// "N, and then N numbers" may be two lines, and "the next two lines" may differ. Else empty.
std::vector<LineDescription> parts_of(LineDescription line) {
    if (line.height == 2 || line.height == 3) {
        const int height = std::exchange(line.height, 0);
        line.is_many = false;
        return std::vector(height, line);
    }
    if (line.named.size() != 1 || !line.sized_by.contains(line.named[0].name)) {
        if (line.named.empty() || line.named_later.empty()) return {};
        // "Each query is a number n" may be all that is said of a line.
        LineDescription next{.number = line.number, .named = std::exchange(line.named_later, {})};
        next.is_many = !line.is_many;
        return {line, next};
    }
    LineDescription list = line;
    list.named = std::exchange(line.named_later, {});
    list.named_again = list.listed = {};
    line.sized_by.clear();
    return {line, list};
}

// The likeliest first. `widths` are those of the samples' lines, in words.
std::vector<InputDescription> readings_of(const InputDescription& input,
                                          const std::set<std::size_t>& widths) {
    if (input.lines.empty()) return {};
    std::vector<InputDescription> readings{spread_out(input, widths == std::set<std::size_t>{1})};
    if (readings[0].lines.size() != input.lines.size()) readings.push_back(input);
    if (input.lines.size() > kMostLinesToRetry) return readings;
    for (std::size_t i = 0; i < input.lines.size(); ++i) {
        const std::vector<LineDescription> parts = parts_of(input.lines[i]);
        if (parts.empty()) continue;
        auto& lines = readings.emplace_back(input).lines;
        lines.insert(lines.erase(lines.begin() + static_cast<Int>(i)), parts.begin(), parts.end());
    }
    if (input.lines.size() < 2) return readings;
    // A blank line may stand before each case.
    if (widths.contains(0)) {
        auto& spaced = readings.emplace_back(input).lines;
        spaced.insert(spaced.begin() + 1, {.number = -1, .is_blank = true});
    }
    // A sentence that only looks ahead, or back, may have been taken for a line.
    for (const bool is_numbered : {false, true}) {
        for (auto i = std::ssize(input.lines); i-- > 0;) {
            if (!input.lines[i].named.empty() || input.lines[i].is_numbered != is_numbered)
                continue;
            auto& lines = readings.emplace_back(input).lines;
            lines.erase(lines.begin() + i);
        }
    }
    // "N numbers on N lines", where the samples have them on one.
    if (const LineDescription& last = input.lines.back();
        last.is_many && (last.counted_by == last.sized_by || last.sized_by.empty())) {
        LineDescription& line = readings.emplace_back(input).lines.back();
        line.is_many = false;
        line.sized_by = std::exchange(line.counted_by, {});
    }
    return readings;
}

// The first line is the likeliest to be as the statement says, so it keeps its names.
Layout layout_from_samples(const InferredFormat& format, const InputDescription& input) {
    spec::FieldNames names;
    const bool starts_as_said = !input.lines.empty() && !format.steps.empty() &&
                                format.steps[0].row == Step::Row::kFixed &&
                                input.lines[0].named.size() == fields_in(format.steps[0]);
    for (std::size_t place = 0; starts_as_said && place < fields_in(format.steps[0]); ++place)
        names[{0, place}] = input.lines[0].named[place].name;
    const spec::Outline outline = spec::outline_of(format, names);
    Layout layout{outline.format};
    for (const spec::Field& field : outline.fields) {
        Value& value = layout.values.emplace_back(Value{field});
        if (starts_as_said && field.step == 0) value.spoken = field.name;
    }
    return layout;
}

}  // namespace

bool any_is_for(Notion notion, const Nouns& nouns) {
    return std::ranges::any_of(nouns,
                               [&](const std::string& noun) { return is_noun_for(notion, noun); });
}

bool Value::is_about(Notion notion) const {
    return any_is_for(notion, nouns);
}

std::string Value::telling_noun() const {
    const auto found = std::find_if(nouns.rbegin(), nouns.rend(), [](const std::string& noun) {
        return !is_noun_for(Notion::kAnyNumber, noun);
    });
    return found == nouns.rend() ? "" : *found;
}

void offer_layouts(const InputDescription& input,
                   const std::vector<spec::format_inference::Sample>& samples,
                   const std::function<bool(Layout)>& take) {
    std::set<std::size_t> widths;
    for (const auto& sample : samples) {
        for (const auto& line : sample) widths.insert(line.words.size());
    }
    int offered = 0;
    for (const InputDescription& reading : readings_of(input, widths)) {
        Fitter fitter(reading);
        for (int i = 0; i < kMostFitsOfReading; ++i) {
            auto layout = fitter.next_fit(samples);
            if (!layout) break;
            if (take(std::move(*layout)) || ++offered == kMostLayouts) return;
        }
    }
    if (offered > 0) return;
    if (const auto format = infer_format(samples)) take(layout_from_samples(*format, input));
}

}  // namespace judge::statement
