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
        const bool needs_width = std::min(part, other) <= kLetters;
        integer("M", "r" + each, needs_width || dice_.between(0, 3) > 0, std::to_string(most_));
        const bool is_scalar_first = dice_.one_in(2);
        if (is_scalar_first) add_scalar("S", each);
        add_part(part);
        if (other != part) add_part(other);
        if (!is_scalar_first) add_scalar("S", each);
        if (dice_.one_in(5)) add_scalar("K", each);
        if (dice_.one_in(8)) add_until(dice_.pick({"0 0", has_cases ? "1 1" : "EOF"}));
    }

    // Parts up to kLetters may be M wide.
    enum Part { kGrid, kLetters, kArrays, kColumns, kEdges, kForms, kStrings, kDecimals, kParts };

    void add_part(int part) {
        switch (part) {
            case kGrid: {
                const std::string width = dice_.pick({"M", "N", "N", "i", "k"});
                add("N", width == "k" ? Line{{"k"}, {"G", "k"}} : Line{{"G", width}});
                if (width == "k") integer("k", "", 0, "M");
                return any_integer("G", width == "k" ? "gdl" : width == "N" ? "gdmw" : "gdm");
            }
            case kLetters: add("N", {{"row"}}); return pattern("row", "ho", ".#S", "M", "M");
            case kArrays:
                for (const std::string name : {"A", "B"}) {
                    const std::string length = dice_.pick({"N", "N", "N", "M", "3"});
                    add("", {{name, length}});
                    list(name, length);
                    if (dice_.one_in(2)) return;
                }
                return;
            case kColumns:
                add("N", {{"x"}, {"y"}});
                list("x", "N");
                return list("y", "N");
            case kEdges: {
                const std::string length = dice_.pick({"M", "M", "N - 1"});
                const bool has_weights = dice_.one_in(3);
                add(length, has_weights ? Line{{"u"}, {"v"}, {"w"}} : Line{{"u"}, {"v"}});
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
                return dice_.one_in(2) ? pattern("item", "to", "abc", "1", "3")
                                       : pattern("item", "toy", "()[]", "2", "6");
            default: return add_decimals();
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
            return parse_integer(x.cell('g').text) && low <= x['g'] &&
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
