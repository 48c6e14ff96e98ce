#include "statement/spec_text.h"

#include "base/text.h"

namespace judge::statement {
namespace {

constexpr int kCasesIfUnstated = 10;
constexpr int kEdgesIfUnstated = 100'000;
constexpr std::size_t kMostCellValues = 4;
constexpr std::size_t kMostSymbols = 6;

std::set<char> letters_seen(const Value& value) {
    std::set<char> seen;
    for (const std::string_view word : value.words) seen.insert(word.begin(), word.end());
    return seen;
}

std::string in_pattern(char letter) {
    return std::string(contains("]\\^-[", {&letter, 1}) ? "\\" : "") + letter;
}

class BoundWriter {
  public:
    explicit BoundWriter(Knowledge& known) : known_(known), spec_{known.layout.format} {}

    SpecText write() {
        for (const Value& value : known_.layout.values) {
            if (!value.decimals.empty())
                spec_.stated.push_back(value.name + " has " + value.decimals + " decimals");
            if (known_.is_text(value)) {
                write_pattern(value, known_.texts[value.name]);
            } else {
                write_range(value);
            }
        }
        for (std::size_t i = 0; i < known_.comparisons.size(); ++i) {
            const auto& [left, sign, right] = known_.comparisons[i];
            // A number that is too long for 64 bits has become a string.
            const bool bounds_text = left.constant && known_.texts.contains(right.text());
            if (!written_.contains(i) && !bounds_text)
                spec_.stated.push_back(left.text() + " " + sign + " " + right.text());
        }
        return spec_;
    }

  private:
    // "1 <= " or " <= N", from a comparison with no later value in it.
    std::string take_bound(const Value& value, bool is_upper) {
        for (std::size_t i = 0; i < known_.comparisons.size(); ++i) {
            const auto& [left, sign, right] = known_.comparisons[i];
            const Term& own = is_upper ? left : right;
            const Term& other = is_upper ? right : left;
            const auto is_later = [&](const std::string& name) {
                const auto found = std::ranges::find(known_.layout.values, name, &Value::name);
                return found == known_.layout.values.end() || &*found > &value;
            };
            if (sign[0] != '<' || own.text() != value.name || written_.contains(i) ||
                std::ranges::any_of(other.names(), is_later))
                continue;
            written_.insert(i);
            return is_upper ? " " + sign + " " + other.text() : other.text() + " " + sign + " ";
        }
        return "";
    }

    void write_range(const Value& value) {
        std::string lower = take_bound(value, false);
        std::string upper = take_bound(value, true);
        const bool lacks_upper = !known_.has_upper_bound(value);
        if (!(lacks_upper && hold_back_unbounded(value))) {
            if (lacks_upper) upper = " <= ?";
            if (!known_.has_lower_bound(value) && !hold_back_below(value)) lower = "? <= ";
            if (contains(lower + upper, "?"))
                spec_.gaps.push_back(Message("statement.unbounded", value.name));
        }
        if (!lower.empty() || !upper.empty()) spec_.stated.push_back(lower + value.name + upper);
    }

    bool hold_back_below(const Value& value) {
        const double least = least_seen(value);
        if (least >= 1 && std::ranges::count(known_.edge_ends(), &value) > 0) {
            spec_.stated.push_back("1 <= " + value.name);
        } else if (least >= 0)
            spec_.held_back.push_back((least >= 1  ? "1 <= "
                                       : least > 0 ? "0 < "
                                                   : "0 <= ") +
                                      value.name);
        return least >= 0;
    }

    bool hold_back_unbounded(const Value& value) {
        if (!known_.layout.follows_statement) return false;
        if (value.counts_cases) {
            spec_.held_back.push_back("1 <= " + value.name +
                                      " <= " + std::to_string(kCasesIfUnstated));
            return true;
        }
        if (value.is_in_form()) return false;
        return hold_back_to_choices(value) || hold_back_to_die(value) || hold_back_edges(value) ||
               hold_back_to_cells(value) || hold_back_to_vertices(value) ||
               hold_back_to_grid(value);
    }

    bool hold_back_to_choices(const Value& value) {
        const std::set<std::string>& choices = known_.choices[value.name];
        const auto is_choice = [&](std::string_view word) {
            return choices.contains(std::string(word));
        };
        if (choices.size() < 2 || !std::ranges::all_of(value.words, is_choice)) return false;
        spec_.held_back.push_back(value.name + " in {" +
                                  join({choices.begin(), choices.end()}, ", ") + "}");
        return true;
    }

    bool hold_back_to_die(const Value& value) {
        const auto is_face = [](std::string_view word) {
            return word.size() == 1 && contains("123456", word);
        };
        if (value.counts || value.is_array || !value.is_about(Notion::kDie) ||
            !std::ranges::all_of(value.words, is_face))
            return false;
        spec_.held_back.push_back("1 <= " + value.name + " <= 6");
        return true;
    }

    // No graph needs more edges than it has pairs of vertices.
    bool hold_back_edges(const Value& count) {
        const Values ends = known_.edge_ends();
        const Value* size = known_.vertex_count();
        if (ends.empty() || ends[0]->height != count.name || size == nullptr || size >= &count)
            return false;
        spec_.held_back.push_back("1 <= " + count.name + " <= min(" + size->name + " * (" +
                                  size->name + " - 1) / 2, " + std::to_string(kEdgesIfUnstated) +
                                  ")");
        known_.properties.push_back({{"simple " + names_of(ends)}});
        return true;
    }

    // "1 is land and 0 is sea"
    bool hold_back_to_cells(const Value& value) {
        const std::set<std::string> seen(value.words.begin(), value.words.end());
        const auto is_shown = [&](const std::string& word) {
            return word.size() <= 2 &&
                   (seen.contains("0") ? known_.literals : known_.explained).contains(word);
        };
        const bool is_flag = value.words.size() > 2 && (seen == std::set<std::string>{"0", "1"} ||
                                                        seen == std::set<std::string>{"1", "2"});
        if (!value.is_list() || (known_.beside(value).size() > 1 && !is_flag) ||
            seen.size() > kMostCellValues || !std::ranges::all_of(seen, is_shown))
            return false;
        spec_.held_back.push_back(value.name + " in {" + join({seen.begin(), seen.end()}, ", ") +
                                  "}");
        return true;
    }

    // Statements seldom say that an edge's ends are among the vertices.
    bool hold_back_to_vertices(const Value& value) {
        const Value* size = known_.vertex_count();
        if (size == nullptr || size >= &value || value.counts || least_seen(value) < 1 ||
            greatest_seen(value) > greatest_seen(*size))
            return false;
        const Values ends = known_.edge_ends();
        const auto telling = std::find_if(value.nouns.rbegin(), value.nouns.rend(), [](auto& noun) {
            return !is_noun_for(Notion::kAnyNumber, noun);
        });
        const bool is_called_so =
            telling != value.nouns.rend() && is_noun_for(Notion::kVertex, *telling);
        const bool is_asked_pair = !ends.empty() && value.step > ends[0]->step && !value.is_array &&
                                   known_.beside(value).size() == 2;
        if (std::ranges::count(ends, &value) == 0 && !is_called_so && !is_asked_pair) return false;
        spec_.stated.push_back("1 <= " + value.name + " <= " + size->name);
        return true;
    }

    // Nor that a cell is within the grid. Whichever side is meant, the shorter one is safe.
    bool hold_back_to_grid(const Value& value) {
        const bool is_place =
            value.is_about(Notion::kPlace) ||
            (value.spoken.size() == 2 && contains("xyrc", value.spoken.substr(0, 1)));
        const Values sides = known_.values_where([&](const Value& one) {
            return &one < &value && !one.is_list() && !one.counts_cases && !known_.is_text(one) &&
                   one.name != value.height && known_.has_upper_bound(one);
        });
        if (!is_place || !value.is_column() || value.is_array || sides.empty() ||
            sides.size() > 2 || least_seen(value) < 0)
            return false;
        if (known_.beside(value).size() % 2 != 0) return false;
        const std::string side =
            sides.size() == 1 ? sides[0]->name : "min(" + names_of(sides) + ")";
        const bool is_from_zero = !known_
                                       .values_where([&](const Value& one) {
                                           return one.step == value.step && least_seen(one) == 0;
                                       })
                                       .empty();
        spec_.held_back.push_back(is_from_zero ? "0 <= " + value.name + " < " + side
                                               : "1 <= " + value.name + " <= " + side);
        return true;
    }

    // The stated letters, and those others in the samples that the statement shows too.
    std::optional<std::string> alphabet_of(const Value& value, const TextRule& rule) const {
        const std::set<char> seen = letters_seen(value);
        if (rule.letters == "0-9" && seen == std::set{'0', '1'}) return "01";
        std::string letters = rule.letters;
        for (const char letter : seen) {
            const char* range = is_digit(letter)     ? "0-9"
                                : !is_letter(letter) ? "?"
                                : letter >= 'a'      ? "a-z"
                                                     : "A-Z";
            if (contains(rule.letters, range) ||
                (is_letter(letter) && contains(rule.letters, {&letter, 1})))
                continue;
            if (letter < ' ' || letter > '~') return std::nullopt;
            // Brackets around other text have a grammar.
            if (contains("(<[{", {&letter, 1}) && rule.length.empty() && seen.size() > kMostSymbols)
                return std::nullopt;
            const bool is_plain = !contains(rule.letters, "-") && is_word_character(letter);
            const bool is_cell = !rule.length.empty() && seen.size() <= kMostSymbols;
            const bool is_bracket = seen == std::set{'(', ')'};
            if (!is_plain && !is_cell && !is_bracket && !known_.literals.contains({letter}))
                return std::nullopt;
            letters += in_pattern(letter);
        }
        return letters.empty() ? std::nullopt : std::optional(letters);
    }

    static bool is_one_letter(const Value& value) {
        return std::ranges::all_of(value.words,
                                   [](std::string_view word) { return word.size() == 1; });
    }

    // A string with no stated length, of which the statement names all that the samples have.
    bool write_as_keywords(const Value& value) {
        const std::set<std::string_view> words(value.words.begin(), value.words.end());
        std::vector<std::string> quoted;
        for (const std::string_view word : words) {
            if (!std::ranges::all_of(word, is_word_character) ||
                !known_.words.contains(std::string(word)))
                return false;
            quoted.push_back('"' + std::string(word) + '"');
        }
        if (words.size() < 2) return false;
        spec_.stated.push_back(value.name + " in {" + join(quoted, ", ") + "}");
        return true;
    }

    void write_pattern(const Value& value, TextRule rule) {
        const auto alphabet = alphabet_of(value, rule);
        if (!rule.longest && is_one_letter(value)) rule.longest = 1;
        const auto is_square = [&](std::string_view row) {
            return std::to_string(row.size()) == value.height;
        };
        if (!rule.longest && rule.length.empty() && std::ranges::all_of(value.words, is_square))
            rule.length = value.height;
        const bool has_length = rule.longest || !rule.length.empty();
        if (!has_length && rule.letters.empty() && write_as_keywords(value)) return;
        if (!alphabet) spec_.gaps.push_back(Message("statement.no_alphabet", value.name));
        if (!has_length) spec_.gaps.push_back(Message("statement.no_length", value.name));
        const std::string length =
            !rule.length.empty() ? rule.length
                                 : std::to_string(std::max<Int>(rule.shortest.value_or(1), 1)) +
                                       "," + (rule.longest ? std::to_string(*rule.longest) : "?");
        const auto has_leading_zero = [](std::string_view word) {
            return word.size() > 1 && word[0] == '0';
        };
        const bool is_number = is_all_digits(value) && !value.is_about(Notion::kString) &&
                               (rule.length.empty() || !value.is_column());
        const std::string letters =
            is_all_digits(value) && letters_seen(value).size() > kMostSymbols
                ? "0-9"
                : alphabet.value_or("");
        spec_.stated.push_back(value.name + " matches " + (alphabet ? "[" + letters + "]" : "[?]") +
                               "{" + length + "}");
        if (is_number && std::ranges::none_of(value.words, has_leading_zero))
            spec_.held_back.push_back(value.name + " matches [1-9][0-9]*");
        if (contains(letters, " "))
            spec_.held_back.push_back(value.name + " matches [!-~]( ?[!-~])*");
    }

    Knowledge& known_;
    SpecText spec_;
    std::set<std::size_t> written_;  // of the comparisons
};

}  // namespace

std::string SpecText::text() const {
    std::string text = format + "where\n";
    for (const std::string& line : stated) text += line + "\n";
    if (!held_back.empty()) text += "only generate\n" + join(held_back, "\n") + "\n";
    return text;
}

SpecText write_bounds(Knowledge& known) {
    return BoundWriter(known).write();
}

}  // namespace judge::statement
