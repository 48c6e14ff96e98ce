#pragma once

// Random specs: a format of one or two parts, bounds for its names, and a handful of rules.

#include <optional>
#include <random>

#include "twin_rules.h"

namespace judge::spec::twin {

// The same throws on every machine, which the standard distributions do not give.
class Dice {
  public:
    explicit Dice(std::uint64_t seed) : engine_(seed) {}

    int between(int low, int high) { return low + int(engine_() % std::uint64_t(high - low + 1)); }
    bool one_in(int count) { return between(1, count) == 1; }
    template <typename T = std::string>
    T pick(const std::vector<T>& choices) {
        return choices[engine_() % choices.size()];
    }

  private:
    std::mt19937_64 engine_;
};

class RandomSpec {
  public:
    // Its first rule is `wanted`.
    static Tree with(const Rule& wanted, Dice& dice) {
        for (;;) {
            RandomSpec spec(dice);
            if (!spec.add_rule(wanted)) continue;
            const std::size_t count = dice.between(2, 4);
            while (spec.tree_.rules.size() < count) {
                if (spec.add_rule(dice.pick(rules())) && !spec.last_meets_first() &&
                    !dice.one_in(4))
                    spec.tree_.rules.pop_back();
            }
            if (dice.one_in(5)) spec.tree_.rules.back().only_generate = true;
            return spec.tree_;
        }
    }

  private:
    struct Name {
        std::string text;
        std::string slots;   // those that it may fill
        std::string length;  // of a list
    };

    explicit RandomSpec(Dice& dice) : dice_(dice), most_(dice.pick<int>({2, 2, 3, 3, 5, 7})) {
        const bool has_cases = dice_.one_in(4);
        const std::string each = has_cases ? "e" : "";
        if (has_cases) {
            tree_.cases = {{}, "T", dice_.pick({"", "", "0 0", "EOF"})};
            integer("T", "", 1, "3");
        }
        tree_.format.push_back({{{{"N"}, {"M"}}}});
        integer("N", "r" + each, dice_.between(1, 2), std::to_string(most_));
        const int part = dice_.one_in(5) ? kEdges : dice_.between(0, kParts - 1);
        const int other = dice_.one_in(5) ? dice_.between(0, kParts - 1) : part;
        const bool needs_width = std::min(part, other) <= kSentinels;
        integer("M", "r" + each, needs_width || dice_.between(0, 3) > 0, std::to_string(most_));
        const bool is_scalar_first = dice_.one_in(2);
        if (is_scalar_first) add_scalar("S", each);
        add_part(part);
        if (other != part) add_part(other);
        if (!is_scalar_first) add_scalar("S", each);
        if (dice_.one_in(5)) add_scalar("K", each);
        if (dice_.one_in(8)) add_until(dice_.pick({"0 0", has_cases ? "1 1" : "EOF"}));
    }

    // Parts up to kSentinels may be M wide.
    enum Part {
        kGrid,
        kLetters,
        kSentinels,
        kArrays,
        kColumns,
        kEdges,
        kForms,
        kStrings,
        kWords,
        kMoments,
        kDecimals,
        kParts
    };

    void add_part(int part) {
        switch (part) {
            case kGrid: {
                const std::string width = dice_.pick({"M", "N", "N", "i", "k"});
                add("N", width == "k" ? Line{{"k"}, array("G", "k")} : Line{array("G", width)});
                if (width == "k") integer("k", "", 0, "M");
                return any_integer("G", width == "k" ? "gdl" : width == "N" ? "gdmw" : "gdm");
            }
            case kLetters: add("N", {{"row"}}); return pattern("row", "ho", ".#S", "M", "M");
            case kSentinels: return add_sentinels();
            case kWords: return add_words();
            case kMoments: return add_moments();
            case kArrays:
                for (const std::string name : {"A", "B"}) {
                    const std::string length = dice_.pick({"N", "N", "N", "M", "3"});
                    add("", {array(name, length)});
                    list(name, length);
                    if (dice_.one_in(2)) return;
                }
                return;
            case kColumns:
                add_pairs("N", "x", "y");
                list("x", "N");
                return list("y", "N");
            case kEdges: {
                const std::string length = dice_.pick({"M", "M", "N - 1"});
                const bool has_weights = dice_.one_in(3);
                has_weights ? add(length, {{"u"}, {"v"}, {"w"}}) : add_pairs(length, "u", "v");
                integer("u", "gabcdlpu", 1, "N", length);
                integer("v", "gabcdlpv", 1, "N", length);
                if (has_weights) list("w", length);
                return;
            }
            case kForms:
                tree_.format.push_back(
                    {dice_.pick<std::vector<Line>>(
                         {{{{"\"push\""}, {"p"}}, {{"\"pop\""}}, {{"\"sum\""}, {"l"}, {"r"}}},
                          {{{"1"}, {"p"}}, {{"2"}, {"l"}, {"r"}}},
                          {{{"p"}}, {{"l"}, {"r"}}}}),
                     "M"});
                any_integer("p", "gf");
                integer("l", "gf", 1, "N");
                integer("r", "g", 1, "N");
                return tree_.bounds.push_back({"$a <= $b",
                                               'a',
                                               [](const Scope& x) { return x['a'] <= x['b']; },
                                               {{'a', "l"}, {'b', "r"}}});
            case kStrings:
                add("", {{"text"}, {"side"}});
                pattern("text", "tq", "ab", "1", std::to_string(most_));
                word("side", "", R"(in {"L", "UP"})", [](const std::string& text, const Scope&) {
                    return text == "L" || text == "UP";
                });
                add("N", {{"item"}});
                dice_.one_in(2) ? pattern("item", "to", "abc", "1", "3")
                                : pattern("item", "toy", "()[]", "2", "6");
                add("", {{"key"}});
                return pattern("key", "K", "ab", "1", "3");
            default: return add_decimals();
        }
    }

    // Half of them have commas or brackets.
    Field array(const std::string& name, const std::string& length) {
        if (dice_.one_in(2)) return {name, length};
        return {name, length, "", dice_.pick({",", ",", ", ", " "}), dice_.one_in(2)};
    }

    // A line for each, or now and then all on one.
    void add_pairs(const std::string& count, const std::string& first, const std::string& second) {
        if (!dice_.one_in(4)) return add(count, {{first}, {second}});
        Field field = array(first, count);
        field.partner = second;
        add("", {field});
    }

    void add_sentinels() {
        Field field = array("H", "h");
        field.until = dice_.pick({"-1", "0", "end"});
        if (dice_.one_in(2)) field.partner = "J";
        const bool is_repeated = dice_.one_in(2);
        // A line that may be blank could not be told from the end of the input.
        const bool has_head = dice_.one_in(2) || (field.until == "end" && !field.has_brackets);
        add(is_repeated ? "N" : "", has_head ? Line{{"head"}, field} : Line{field});
        if (has_head) any_integer("head", "");
        integer("h", "", dice_.between(0, 1), "M");
        for (const std::string& name : {field.name, field.partner}) {
            if (!name.empty()) is_repeated ? any_integer(name, "gdl") : list(name, "h");
        }
    }

    void add_words() {
        if (dice_.one_in(2)) {
            add("N", {{"first"}, {"second"}});
        } else {
            for (const char* name : {"first", "second"}) add("", {array(name, "N")});
        }
        for (const char* name : {"first", "second"})
            pattern(name, "ABo", dice_.pick({"ab", "abc"}), dice_.pick({"1", "2"}), "2");
    }

    void add_moments() {
        // Each span crosses a carry.
        const auto span =
            dice_.pick<std::vector<std::string>>({{"HH:MM", "09:57", "10:02"},
                                                  {"HH:MM", "00:00", "23:59"},
                                                  {"HH:MM:SS", "12:59:57", "13:00:03"},
                                                  {"YYYY-MM-DD", "1900-02-26", "1900-03-03"},
                                                  {"YYYY-MM-DD", "2000-02-27", "2000-03-02"},
                                                  {"DD.MM.YYYY", "29.12.2023", "02.03.2024"}});
        if (dice_.one_in(2)) {
            add("N", {{"start"}, {"stop"}});
        } else {
            for (const char* name : {"start", "stop"}) add("", {array(name, "N")});
        }
        for (const char* name : {"start", "stop"}) {
            word(name, "ij", "has form \"" + span[0] + '"',
                 [=](const std::string& text, const Scope&) {
                     return shape_of(text) == shape_of(span[0]);
                 });
            const auto is_within = [=](const Scope& x) {
                return moment_of(span[1]) <= x['i'] && x['i'] <= moment_of(span[2]);
            };
            tree_.bounds.push_back(
                {'"' + span[1] + "\" <= $i <= \"" + span[2] + '"', 'i', is_within, {{'i', name}}});
        }
    }

    void add_decimals() {
        const bool is_exact = dice_.one_in(2);
        add("", {{"D", "N"}});
        word("D", "x", is_exact ? "has 1 decimals" : "has up to 1 decimals",
             [=](const std::string& text, const Scope&) {
                 const auto parts = split(text, '.');
                 return parts.size() == 2 ? parts[1].size() == 1 : !is_exact;
             });
        tree_.bounds.push_back({"0 < $x <= 1.5",
                                'x',
                                [](const Scope& x) { return 0 < x['x'] && x['x'] <= 1.5; },
                                {{'x', "D"}}});
    }

    void add_until(const std::string& until) {
        tree_.format.push_back({{{{"e"}, {"f"}}}, "L", until});
        integer("L", "", dice_.between(0, 1), "3");
        list("e", "L");
        list("f", "L");
    }

    void add_scalar(const std::string& name, const std::string& slots) {
        add("", {{name}});
        any_integer(name, "sr" + slots);
    }

    void add(const std::string& count, const Line& line) {
        tree_.format.push_back({{line}, count});
    }

    void list(const std::string& name, const std::string& length) {
        any_integer(name, "gabcdl", length);
    }

    void any_integer(const std::string& name, std::string slots, const std::string& length = "") {
        const int low = dice_.pick<int>({-2, 0, 0, 1, 1, 1});
        if (!length.empty() && low >= 0) slots += low == 0 ? 'z' : 'p';
        integer(name, slots, low,
                dice_.pick({"N", std::to_string(most_), std::to_string(2 * most_)}), length);
    }

    void integer(const std::string& name, const std::string& slots, int low,
                 const std::string& high, const std::string& length = "") {
        names_.push_back({name, slots, length});
        const auto is_within = [=](const Scope& x) {
            const auto number = parse_integer(x.cell('g').text);
            return number && std::to_string(*number) == x.cell('g').text && low <= x['g'] &&
                   x['g'] <= value_of(high, x.test_case);
        };
        tree_.bounds.push_back(
            {std::to_string(low) + " <= $g <= " + high, 'g', is_within, {{'g', name}}});
    }

    void word(const std::string& name, const std::string& slots, const std::string& claim,
              const std::function<bool(const std::string&, const Scope&)>& fits) {
        names_.push_back({name, slots});
        tree_.bounds.push_back({"$t " + claim,
                                't',
                                [=](const Scope& x) { return fits(x.cell('t').text, x); },
                                {{'t', name}}});
    }

    void pattern(const std::string& name, const std::string& slots, const std::string& letters,
                 const std::string& low, const std::string& high) {
        const std::string claim = "matches [" + replace_all(letters, "[]", "\\[\\]") + "]{" +
                                  (low == high ? low : low + ',' + high) + '}';
        word(name, slots, claim, [=](const std::string& text, const Scope& x) {
            const auto size = double(text.size());
            return text.find_first_not_of(letters) == std::string::npos &&
                   value_of(low, x.test_case) <= size && size <= value_of(high, x.test_case);
        });
    }

    bool last_meets_first() const {
        for (const auto& [slot, name] : tree_.rules.back().names) {
            for (const auto& first : tree_.rules.front().names) {
                if (slot != 'k' && slot != 'n' && name == first.second) return true;
            }
        }
        return false;
    }

    // The text of a rule, with all the orders alike: a list has only one.
    static std::string claim_of(const Rule& rule) {
        std::string text = text_of(rule);
        for (const char* order : {"nonincreasing", "increasing", "decreasing"})
            text = replace_all(text, order, "sorted");
        return text;
    }

    // The language refuses to hold a sum or the like of each line against a value after them all.
    bool ties_lines_to_later_scalar(const Rule& rule) const {
        if (!contains(rule.text, "($g") || !rule.names.contains('s')) return false;
        const auto list = std::ranges::find(names_, rule.names.at('g'), &Name::text);
        const bool has_own_counts = contains(list->slots, "l") && list->length.empty();
        return has_own_counts && list < std::ranges::find(names_, rule.names.at('s'), &Name::text);
    }

    // False if the format has no names for its slots, or the spec says this already.
    bool add_rule(Rule rule) {
        rule.names = {{'k', std::to_string(dice_.between(1, 4))}, {'n', "N"}};
        std::optional<Name> previous;
        for (auto at = rule.text.find('$'); at != std::string::npos;
             at = rule.text.find('$', at + 1)) {
            const char slot = rule.text[at + 1];
            if (rule.names.contains(slot)) continue;
            std::vector<Name> fitting;
            for (const Name& name : names_) {
                if (previous && (name.text == previous->text ||
                                 (slot == 'b' && name.length != previous->length)))
                    continue;
                if (name.slots.find(slot) != std::string::npos) fitting.push_back(name);
            }
            if (fitting.empty()) return false;
            previous = dice_.pick(fitting);
            rule.names[slot] = previous->text;
        }
        if (ties_lines_to_later_scalar(rule)) return false;
        for (const Rule& other : tree_.rules) {
            if (claim_of(other) == claim_of(rule)) return false;
        }
        tree_.rules.push_back(rule);
        return true;
    }

    Dice& dice_;
    int most_;  // the largest count
    Tree tree_;
    std::vector<Name> names_;
};

}  // namespace judge::spec::twin
