#include "statement/unstated.h"

#include "base/text.h"

namespace judge::statement {
namespace {

constexpr int kCasesIfUnstated = 10;
constexpr int kLongestIfUnstated = 100'000;
constexpr std::size_t kMostCellValues = 6;

std::string among(const Value& value, const std::set<std::string>& words) {
    return value.name + " in {" + join({words.begin(), words.end()}, ", ") + "}";
}

// "If t = 0 ..., and if t = 1 ..."
std::string as_choice(const Knowledge& known, const Value& value) {
    const auto found = known.choices.find(value.name);
    const auto is_choice = [&](std::string_view word) {
        return found->second.contains(std::string(word));
    };
    return found == known.choices.end() || found->second.size() < 2 ||
                   !std::ranges::all_of(value.words, is_choice)
               ? ""
               : among(value, found->second);
}

std::string as_die(const Knowledge& /*known*/, const Value& value) {
    const auto is_face = [](std::string_view word) {
        return word.size() == 1 && contains("123456", word);
    };
    return value.counts || value.is_array || !value.is_about(Notion::kDie) ||
                   !std::ranges::all_of(value.words, is_face)
               ? ""
               : "1 <= " + value.name + " <= 6";
}

std::string as_probability(const Value& value) {
    return value.is_about(Notion::kProbability) && !value.decimals.empty() &&
                   greatest_seen(value) <= 1
               ? "0 <= " + value.name + " <= 1"
               : "";
}

// "1 is land and 0 is sea"
std::string as_cell(const Knowledge& known, const Value& value) {
    const std::set<std::string> seen(value.words.begin(), value.words.end());
    const auto is_shown = [&](const std::string& word) {
        return word.size() <= 2 &&
               (seen.contains("0") || (value.words.size() >= 2 * seen.size() + 2 && seen.size() < 5)
                    ? known.literals
                    : known.explained)
                   .contains(word);
    };
    const bool is_flag = value.words.size() > 2 && (seen == std::set<std::string>{"0", "1"} ||
                                                    seen == std::set<std::string>{"1", "2"} ||
                                                    seen == std::set<std::string>{"-1", "1"});
    const bool are_shown = value.is_grid() && seen == std::set<std::string>{"0", "1"}
                               ? std::ranges::any_of(seen, is_shown)
                               : std::ranges::all_of(seen, is_shown);
    return !value.is_list() || (known.beside(value).size() > 1 && !is_flag) ||
                   seen.size() > kMostCellValues || !are_shown
               ? ""
               : among(value, seen);
}

// Each test may start with its own number.
std::string as_serial_number(const Knowledge& known, const Value& value) {
    constexpr double kShortestSeries = 3;
    Int before = 0;
    const auto follows = [&](std::string_view word) {
        const Int number = parse_integer(word).value_or(0);
        return number == std::exchange(before, number) + 1 || number == 1;
    };
    return known.layout.values[0].counts_cases && known.beside(value).size() > 1 &&
                   contains(known.layout.format, " lines: " + value.name + " ") &&
                   greatest_seen(value) >= kShortestSeries &&
                   std::ranges::all_of(value.words, follows)
               ? value.name + " = i"
               : "";
}

// Each may count some of those before it, as in an inversion table.
std::string as_count_of_earlier(const Knowledge& known, const Value& list) {
    constexpr double kLeastTelling = 3;
    const Value* count = known.value_named(list.list_size());
    if (count == nullptr || list.is_grid() || known.beside(list).size() > 1 ||
        known.value_named("i") != nullptr || least_seen(list) != 0 ||
        greatest_seen(list) < kLeastTelling || std::ranges::is_sorted(list.words))
        return "";
    auto word = list.words.begin();
    for (const std::string_view size : count->words) {
        for (Int earlier = 0; earlier < parse_integer(size) && word != list.words.end();
             ++earlier) {
            if (parse_integer(*word++).value_or(earlier + 1) > earlier) return "";
        }
    }
    return "0 <= " + list.name + " < i";
}

std::string as_one_of_few(const Knowledge& known, const Value& value) {
    for (const auto assume : {as_choice, as_die, as_cell}) {
        if (std::string range = value.is_in_form() ? "" : assume(known, value); !range.empty())
            return range;
    }
    return "";
}

// No graph needs more edges than it has pairs of vertices.
std::string as_edge_count(Knowledge& known, const Value& count) {
    const Values ends = known.edge_ends();
    const Value* size = known.vertex_count();
    if (ends.empty() || ends[0]->height != count.name || size == nullptr || size >= &count)
        return "";
    known.properties.push_back({{"tree " + names_of(ends)}});
    known.properties.push_back({{"simple " + names_of(ends)}});
    return "1 <= " + count.name + " <= min(" + size->name + " * (" + size->name + " - 1) / 2, " +
           std::to_string(kLongestIfUnstated) + ")";
}

// "k, and then the numbers of k of the M things"
std::string as_count_of_chosen(Knowledge& known, const Value& count) {
    const Values line = known.beside(count);
    if (!count.counts || line.size() != 2 || line[1]->width != count.name) return "";
    const std::string size = known.size_above(*line[1]);
    if (size.empty()) return "";
    known.properties.push_back({{"distinct " + line[1]->name}});
    return (least_seen(count) > 0 ? "1 <= " : "0 <= ") + count.name + " <= " + size;
}

// There are only so many different numbers.
std::string as_count_of_distinct(const Knowledge& known, const Value& count) {
    for (const Value& list : known.layout.values) {
        const auto most = known.ceiling_of(list.name);
        if (list.list_size() == count.name && most && most <= kLongestIfUnstated &&
            known.is_promised("distinct " + list.name))
            return "1 <= " + count.name + " <= " + std::to_string(static_cast<Int>(*most));
    }
    return "";
}

Values sizes_before(const Knowledge& known, const Value& value) {
    return known.values_where([&](const Value& one) {
        return &one < &value && !one.is_list() && !one.counts_cases && !known.is_text(one) &&
               known.has_upper_bound(one);
    });
}

bool is_from_zero(const Knowledge& known, const Value& value) {
    return std::ranges::any_of(known.beside(value), [&](const Value* one) {
        return least_seen(*one) == 0 && (one == &value || !known.has_upper_bound(*one));
    });
}

// A cell is within the grid. Whichever side is meant, the shorter one is safe.
std::string as_place(const Knowledge& known, const Value& value) {
    const Values line = known.beside(value);
    const auto is_place = [](const Value* one) {
        return one->is_about(Notion::kPlace) ||
               (one->spoken.size() == 2 && contains("xyrc", one->spoken.substr(0, 1)));
    };
    Values sides = sizes_before(known, value);
    std::erase_if(sides, [&](const Value* one) { return one->name == value.height; });
    if (!(std::ranges::any_of(line, is_place) || (line.size() == 4 && line[0]->spoken == "x")) ||
        !value.is_column() || value.is_array || sides.empty() || sides.size() > 2 ||
        least_seen(value) < 0 || line.size() % 2 != 0)
        return "";
    const std::string side = sides.size() == 1 ? sides[0]->name : "min(" + names_of(sides) + ")";
    return is_from_zero(known, value) ? "0 <= " + value.name + " < " + side
                                      : "1 <= " + value.name + " <= " + side;
}

// The count of the things that the value names, as "벽장의 개수" is for "열린 벽장".
const Value* count_of_its_kind(const Knowledge& known, const Value& value) {
    const auto telling = std::find_if(value.nouns.rbegin(), value.nouns.rend(), [](auto& noun) {
        return !is_noun_for(Notion::kAnyNumber, noun) && noun != "번호";
    });
    for (const Value* size :
         telling == value.nouns.rend() ? Values() : sizes_before(known, value)) {
        const auto thing = std::ranges::find(size->nouns, *telling);
        if (size->nouns.end() - thing > 1 && is_noun_for(Notion::kAmount, thing[1]) &&
            size->name != value.height && size->name != value.width)
            return size;
    }
    return nullptr;
}

bool is_index(const Knowledge& known, const Value& value) {
    if (count_of_its_kind(known, value) != nullptr) return true;
    const Values ends = known.edge_ends();
    const Values line = known.beside(value);
    const bool is_called_so = is_noun_for(Notion::kVertex, value.telling_noun()) ||
                              (line.size() == 1 && std::ranges::count(value.nouns, "번호") > 0);
    const bool is_explained_so = line.size() == 1 && !value.line_nouns.empty() &&
                                 is_noun_for(Notion::kVertex, value.line_nouns.back());
    const Value* size = known.vertex_count();
    // Queries about u and v are about vertices, and so is a third name beside them.
    const auto is_like_end = [&](const Value* one) {
        return !one->spoken.empty() && std::ranges::count(ends, one->spoken, &Value::spoken) > 0;
    };
    const bool is_named_like_end =
        is_like_end(&value) || (line.size() == 3 && is_like_end(line[1]) && is_like_end(line[2]) &&
                                size != nullptr && greatest_seen(value) <= greatest_seen(*size));
    if (std::ranges::count(ends, &value) > 0 || is_named_like_end || is_called_so) return true;
    // A cell's two numbers run up to different sides.
    if (value.is_about(Notion::kPlace) && line.size() > 1 && ends.empty()) return false;
    const auto has_choices = [&](const Value* one) { return known.choices.contains(one->name); };
    const bool is_pair =
        line.size() == 2 && !value.is_array && !value.is_in_form() &&
        std::ranges::none_of(line, has_choices) &&
        (!ends.empty() || (value.is_column() && (known.numbers_things ||
                                                 (size != nullptr && value.height != size->name))));
    // A size that counts nothing in the input is there to number something; a later line of a
    // graph names vertices.
    const bool is_left_to_number = size != nullptr && !value.is_grid() &&
                                   (value.is_list() ? !size->counts && ends.empty()
                                                    : !ends.empty() && value.step != size->step);
    return is_explained_so || is_pair || is_left_to_number || known.mentions.contains(value.spoken);
}

// "축사 번호" is at most "축사의 수".
const Value* size_for(const Knowledge& known, const Value& index) {
    const auto fits = [&](const Value* size) {
        return size != nullptr && size < &index && greatest_seen(index) <= greatest_seen(*size);
    };
    if (const Value* size = count_of_its_kind(known, index); fits(size)) return size;
    const auto number = std::ranges::find(index.nouns, "번호");
    for (const Value* size : sizes_before(known, index)) {
        if (number != index.nouns.end() && number != index.nouns.begin() &&
            size->nouns.size() > 1 && size->nouns[size->nouns.size() - 2] == *(number - 1) &&
            size->name != index.height && fits(size))
            return size;
    }
    const Value* size = known.vertex_count();
    if (fits(size) || size == nullptr) return size;
    // Of two kinds of thing, the samples rule the first out.
    const Value* other = size + 1;
    return other < &index && other->step == size->step && !other->counts && fits(other) ? other
                                                                                        : nullptr;
}

}  // namespace

void assume_indices(Knowledge& known) {
    for (const Value& value : known.layout.values) {
        const bool is_lone_number = !value.is_list() && std::ranges::count(value.nouns, "번호") > 0;
        if (!known.layout.follows_statement || known.has_upper_bound(value) || value.counts ||
            known.is_text(value) || !value.decimals.empty() || !is_index(known, value) ||
            least_seen(value) < (known.numbers_from_zero || is_lone_number ? 0 : 1) ||
            !as_one_of_few(known, value).empty())
            continue;
        const Value* size = size_for(known, value);
        if (size == nullptr) continue;
        const bool starts_at_zero = (known.numbers_from_zero || least_seen(value) == 0) &&
                                    greatest_seen(value) < greatest_seen(*size);
        if (!known.has_lower_bound(value))
            known.compare({term_of(starts_at_zero ? "0" : "1"), "<=", term_of(value.name)});
        known.compare({term_of(value.name), starts_at_zero ? "<" : "<=", term_of(size->name)});
        // Of two kinds of thing, either may be meant.
        for (const Value* other : known.beside(*size)) {
            if (other != size && !other->counts && known.ceiling_of(size->name) &&
                known.ceiling_of(other->name) == known.ceiling_of(size->name))
                known.properties.push_back({{value.name + " <= " + other->name}});
        }
    }
}

std::string assume_range(Knowledge& known, const Value& value) {
    if (!known.layout.follows_statement || value.is_in_form()) return "";
    if (value.counts_cases) return "1 <= " + value.name + " <= " + std::to_string(kCasesIfUnstated);
    for (const auto& [left, sign, right] : known.consequences) {
        if (sign[0] == '<' && left.text() == value.name)
            return value.name + " " + sign + " " + right.text();
    }
    std::string range = as_edge_count(known, value);
    if (range.empty()) range = as_serial_number(known, value);
    if (range.empty()) range = as_one_of_few(known, value);
    if (range.empty()) range = as_count_of_chosen(known, value);
    if (range.empty()) range = as_count_of_distinct(known, value);
    if (range.empty()) range = as_count_of_earlier(known, value);
    if (range.empty()) range = as_probability(value);
    return range.empty() ? as_place(known, value) : range;
}

}  // namespace judge::statement
