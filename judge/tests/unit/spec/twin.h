#pragma once

// A naive twin of the spec language: a tree that prints as a spec, and checks an input against
// itself in the most obvious way. It shares nothing with the real one.

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "base/text.h"
#include "twin_calendar.h"

namespace judge::spec::twin {

struct Field {
    std::string name;    // or a fixed number, or a quoted word
    std::string length;  // of an array: "3", "N", "N - 1", "i" or its own count
    std::string until;   // a sentinel, or "end"; `length` then names the count
    std::string separator = " ";
    bool has_brackets = false;
    std::string partner;  // the second of each pair
};
using Line = std::vector<Field>;

// One line, or `count` lines, each in one of the forms.
struct Lines {
    std::vector<Line> forms;
    std::string count;
    std::string until;  // a sentinel line, or "EOF"
};

struct Cell {
    std::string text;
    double number = 0;    // not a number, for a word
    std::size_t row = 0;  // which line, for an array on repeated lines
};
using Cells = std::vector<Cell>;
using Values = std::map<std::string, Cells>;

// The key under which the lengths of a name's lines are kept, if each has its own count.
inline std::string own_counts_of(const std::string& name) {
    return "lengths of " + name;
}

// Thrown where the guide gives no meaning, as for the least of no values.
struct Unspecified {};

// What a rule sees: the values of the names that fill its slots.
struct Scope {
    const std::map<char, std::string>& names;
    Values& test_case;
    Values& input;
    std::size_t index = 0;

    const Cells& all(char slot) const { return test_case[names.at(slot)]; }
    const Cells& in_all_cases(char slot) const { return input[names.at(slot)]; }
    // What a sum or the like runs over: the whole list, or each line that has its own count.
    template <typename Claim>
    bool each_list(char slot, Claim claim) const {
        const auto counts = test_case.find(own_counts_of(names.at(slot)));
        if (counts == test_case.end()) return claim(all(slot));
        bool holds = true;
        auto next = all(slot).begin();
        for (const Cell& count : counts->second) {
            const auto first = std::exchange(next, next + std::ptrdiff_t(count.number));
            holds &= claim(Cells(first, next));
        }
        return holds;
    }
    // The element at `index`, or the scalar.
    const Cell& cell(char slot) const { return all(slot).at(all(slot).size() == 1 ? 0 : index); }
    double operator[](char slot) const { return cell(slot).number; }
    double position() const { return double(index + 1); }
};

inline constexpr char kOnce = 0;

struct Rule {
    std::string text;  // with slots such as `$a`
    char over;         // the slot for each of whose elements it must hold, or kOnce
    std::function<bool(const Scope&)> holds;
    std::map<char, std::string> names;  // what fills each slot: a name or a number
    bool only_generate = false;
};

struct Tree {
    Lines cases;  // only `count` and `until`; empty if there are no test cases
    std::vector<Lines> format;
    std::vector<Rule> bounds;  // checked first, so that the rules may rely on them
    std::vector<Rule> rules;
};

inline std::string text_of(const Rule& rule) {
    std::string text = rule.text;
    for (const auto& [slot, name] : rule.names)
        text = replace_all(text, std::string{'$', slot}, name);
    return text;
}

inline std::string text_of(const Field& field) {
    if (field.length.empty()) return field.name;
    std::string text =
        field.partner.empty() ? field.name : '(' + field.name + ' ' + field.partner + ')';
    text += '[' + field.length + (field.until.empty() ? "" : " until " + field.until) + ']';
    if (field.separator != " ") text += field.separator + "...";
    return field.has_brackets ? '[' + text + ']' : text;
}

inline std::string text_of(const Line& line) {
    std::vector<std::string> fields;
    for (const Field& field : line) fields.push_back(text_of(field));
    return join(fields, " ");
}

inline std::string text_of(const Tree& tree) {
    const auto heading = [](const Lines& lines, const std::string& noun) {
        return lines.count + noun + (lines.until.empty() ? "" : " until " + lines.until) + ':';
    };
    const bool has_cases = !tree.cases.count.empty();
    std::string text;
    if (has_cases)
        text = (tree.cases.until.empty() ? "T\n" : "") + heading(tree.cases, " times") + '\n';
    for (const Lines& lines : tree.format) {
        std::vector<std::string> forms(lines.forms.size());
        for (std::size_t i = 0; i < forms.size(); ++i) forms[i] = text_of(lines.forms[i]);
        if (has_cases) text += "    ";
        if (!lines.count.empty()) text += heading(lines, " lines") + ' ';
        text += join(forms, " | ") + '\n';
    }
    text += "where\n";
    for (const Rule& rule : tree.bounds) text += text_of(rule) + '\n';
    std::string narrowing;
    for (const Rule& rule : tree.rules)
        (rule.only_generate ? narrowing : text) += text_of(rule) + '\n';
    return narrowing.empty() ? text : text + "only generate\n" + narrowing;
}

inline Cell cell_of(std::string_view text, std::size_t row = 0) {
    return {std::string(text), parse_real(text).value_or(moment_of(text)), row};
}

// The value of "3", "N" or "N - 1".
inline double value_of(const std::string& term, const Values& values) {
    const auto words = split_words(term);
    const auto found = values.find(std::string(words[0]));
    const double first = (found == values.end() ? cell_of(words[0]) : found->second.back()).number;
    return words.size() == 1 ? first : first - cell_of(words[2]).number;
}

// Eats one line from the left.
class LineParser {
  public:
    LineParser(std::string_view line, std::size_t row, const Values& earlier)
        : rest_(line), row_(row), earlier_(earlier) {}

    bool read(const Field& field) {
        if (field.has_brackets) {
            if (!take(gap_) || !take("[")) return false;
            gap_ = "";
        }
        if (!(field.length.empty() ? take(gap_) && read_word(field, field.name)
                                   : read_array(field)))
            return false;
        if (field.has_brackets) gap_ = " ";
        return !field.has_brackets || take("]");
    }

    bool has_read_nothing() const { return gap_.empty(); }
    bool is_done() const { return trim(rest_).empty(); }
    const Values& values() const { return values_; }

  private:
    bool take(std::string_view text) {
        if (!rest_.starts_with(text)) return false;
        rest_.remove_prefix(text.size());
        return true;
    }

    bool read_word(const Field& field, const std::string& name) {
        const bool has_marks = field.has_brackets || field.separator != " ";
        const std::string_view word = rest_.substr(0, rest_.find_first_of(has_marks ? " ,]" : " "));
        if (word.empty()) return false;
        take(word);
        gap_ = " ";
        if (!is_letter(name[0])) return word == replace_all(name, "\"", "");
        values_[name].push_back(cell_of(word, field.length.empty() ? 0 : row_));
        return true;
    }

    bool take_end(const Field& field, const std::string& gap) {
        if (field.until == "end") return is_done() || (field.has_brackets && rest_[0] == ']');
        const std::string end = gap + field.until;
        if (rest_ != end && !rest_.starts_with(end + ' ') && !rest_.starts_with(end + ']'))
            return false;
        gap_ = " ";
        return take(end);
    }

    bool read_array(const Field& field) {
        const bool has_own_count = !field.until.empty() || values_.contains(field.length);
        double wanted = INFINITY;
        if (field.length == "i")
            wanted = double(row_ + 1);
        else if (field.until.empty())
            wanted = value_of(field.length, has_own_count ? values_ : earlier_);
        int count = 0;
        for (; count < wanted; ++count) {
            const std::string gap = count == 0 ? gap_ : field.separator;
            if (!field.until.empty() && take_end(field, gap)) break;
            if (!take(gap) || !read_word(field, field.name)) return false;
            if (!field.partner.empty() && !(take(" ") && read_word(field, field.partner)))
                return false;
        }
        const Cells counted{cell_of(std::to_string(count))};
        if (!field.until.empty()) values_[field.length] = counted;
        if (has_own_count)
            values_[own_counts_of(field.name)] = values_[own_counts_of(field.partner)] = counted;
        return true;
    }

    std::string_view rest_;
    std::size_t row_;
    const Values& earlier_;
    Values values_;
    std::string gap_;  // before the next value
};

class Parser {
  public:
    explicit Parser(std::string_view input) : lines_(split_lines(input)) {
        while (!lines_.empty() && lines_.back().empty()) lines_.pop_back();
    }

    // The values of each test case, and in `shared` their count. False if the format is broken.
    bool read(const Tree& tree, Values& shared, std::vector<Values>& cases) {
        if (!tree.cases.count.empty() && tree.cases.until.empty() && !read_line({{"T"}}, 0, shared))
            return false;
        const auto read_case = [&](std::size_t) {
            Values& values = cases.emplace_back();
            return std::ranges::all_of(tree.format, [&](const Lines& lines) {
                return repeat(lines, values, [&](std::size_t row) {
                    return std::ranges::any_of(lines.forms, [&](const Line& form) {
                        return read_line(form, row, values);
                    });
                });
            });
        };
        return repeat(tree.cases, shared, read_case) && next_ >= lines_.size();
    }

  private:
    bool repeat(const Lines& lines, Values& values, const std::function<bool(std::size_t)>& body) {
        std::size_t row = 0;
        if (lines.until.empty()) {
            const double count = lines.count.empty() ? 1 : value_of(lines.count, values);
            while (double(row) < count) {
                if (!body(row++)) return false;
            }
            return true;
        }
        while (next_ < lines_.size() && lines_[next_] != lines.until) {
            if (!body(row++)) return false;
        }
        values[lines.count] = {cell_of(std::to_string(row))};
        return lines.until == "EOF" || next_++ < lines_.size();
    }

    // Changes nothing unless the next line has this form.
    bool read_line(const Line& form, std::size_t row, Values& values) {
        LineParser line(next_ < lines_.size() ? lines_[next_] : "", row, values);
        if (!std::ranges::all_of(form, [&](const Field& field) { return line.read(field); }))
            return false;
        if (!line.is_done() && !line.has_read_nothing()) return false;
        if (line.is_done()) ++next_;  // the line of an empty array may be left out
        for (const auto& [name, cells] : line.values())
            values[name].insert(values[name].end(), cells.begin(), cells.end());
        return true;
    }

    std::vector<std::string_view> lines_;
    std::size_t next_ = 0;
};

inline bool holds(const Rule& rule, Values& test_case, Values& input) {
    for (const auto& [slot, name] : rule.names) {
        if (is_digit(name[0])) test_case[name] = {cell_of(name)};
    }
    Scope scope{rule.names, test_case, input};
    const std::size_t count = rule.over == kOnce ? 1 : scope.all(rule.over).size();
    while (scope.index < count && rule.holds(scope)) ++scope.index;
    return scope.index == count;
}

// The first rule that the input breaks, or null. Those under `only generate` bind what `is_made`.
inline const Rule* broken_rule(const Tree& tree, std::string_view input, bool is_made) {
    static const Rule kFormat{"the format"};
    Values whole;
    std::vector<Values> cases;
    if (!Parser(input).read(tree, whole, cases)) return &kFormat;
    if (cases.empty()) return &kFormat;  // T is at least 1
    for (Values& values : cases) {
        for (const auto& [name, cells] : values)
            whole[name].insert(whole[name].end(), cells.begin(), cells.end());
        values["T"] = whole["T"];
    }
    for (const auto* rules : {&tree.bounds, &tree.rules}) {
        for (const Rule& rule : *rules) {
            if (rule.only_generate && !is_made) continue;
            for (Values& values : cases) {
                if (!holds(rule, values, whole)) return &rule;
            }
        }
    }
    return nullptr;
}

}  // namespace judge::spec::twin
