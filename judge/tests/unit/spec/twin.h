#pragma once

// A naive twin of the spec language: a tree that prints as a spec, and checks an input against
// itself in the most obvious way. It shares nothing with the real one.

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "base/text.h"

namespace judge::spec::twin {

struct Field {
    std::string name;    // or a fixed number, or a quoted word
    std::string length;  // of an array: "3", "N", "N - 1" or "i"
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

inline std::string text_of(const Line& line) {
    std::vector<std::string> fields;
    for (const auto& [name, length] : line)
        fields.push_back(length.empty() ? name : name + '[' + length + ']');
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
    return {std::string(text), parse_real(text).value_or(NAN), row};
}

// The value of "3", "N" or "N - 1".
inline double value_of(const std::string& term, const Values& values) {
    const auto words = split_words(term);
    const auto found = values.find(std::string(words[0]));
    const double first = (found == values.end() ? cell_of(words[0]) : found->second.back()).number;
    return words.size() == 1 ? first : first - cell_of(words[2]).number;
}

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
        const auto words = split_words(next_ < lines_.size() ? lines_[next_] : "");
        Values line;
        std::size_t used = 0;
        for (const auto& [name, length] : form) {
            double count = 1;
            if (length == "i")
                count = double(row + 1);
            else if (!length.empty())
                count = value_of(length, line.contains(length) ? line : values);
            for (int i = 0; i < count; ++i, ++used) {
                if (used == words.size()) return false;
                if (!is_letter(name[0]) && words[used] != replace_all(name, "\"", "")) return false;
                if (is_letter(name[0]))
                    line[name].push_back(cell_of(words[used], length.empty() ? 0 : row));
            }
        }
        if (used > 0 && used < words.size()) return false;
        if (used == words.size()) ++next_;  // the line of an empty array may be left out
        for (const auto& [name, cells] : line)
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
