#include "statement/spec_text.h"

#include "base/text.h"
#include "statement/alphabets.h"
#include "statement/unstated.h"

namespace judge::statement {
namespace {

constexpr std::size_t kMostSymbols = 6;
constexpr std::size_t kFewestDrawn = 3;
constexpr std::size_t kFewestCodes = 4;
constexpr std::size_t kShortestFixed = 5;  // shorter words are as long as each other by chance

std::string in_pattern(char letter) {
    return std::string(contains("]\\^-[", {&letter, 1}) ? "\\" : "") + letter;
}

// In "A-Zxy", which holds nothing but letters, digits and ranges of them.
bool is_among(char letter, std::string_view ranges) {
    for (std::size_t i = 0; i < ranges.size(); ++i) {
        const char first = ranges[i];
        if (ranges.substr(i + 1).starts_with('-') && i + 2 < ranges.size()) i += 2;
        if (first <= letter && letter <= ranges[i]) return true;
    }
    return false;
}

// Words with spaces between them, of which the statement names no letters.
bool is_prose(const Value& value, const TextRule& rule) {
    const std::set<char> seen = letters_seen(value);
    return rule.letters.empty() && seen.contains(' ') &&
           std::ranges::count_if(seen, [](char letter) { return letter >= 'a' && letter <= 'z'; }) >
               std::ssize(seen) / 2;
}

bool is_one_letter(const Value& value) {
    return lengths_seen(value) == std::set<std::size_t>{1};
}

// By chance, a word of 15 letters repeats one 99 times in 100.
bool never_repeats_letters(const Value& value) {
    constexpr std::size_t kPairsOfLetters = 105;
    constexpr std::size_t kShortestTelling = 8;
    std::size_t pairs = 0;
    for (const std::string_view word : value.words) {
        if (std::set(word.begin(), word.end()).size() < word.size()) return false;
        // The alphabet itself makes a natural sample.
        if (word.size() >= kShortestTelling && !std::ranges::is_sorted(word))
            pairs += word.size() * (word.size() - 1) / 2;
    }
    return pairs >= kPairsOfLetters;
}

// The fewest with which every number is at least that.
std::string digits_from(double least) {
    return std::to_string(std::to_string(static_cast<Int>(least) - 1).size() + 1);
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
            if (bounds_text && left.constant > 1 && left.constant < kLargestExact)
                spec_.held_back.push_back(digits_from(*left.constant) + " <= len(" + right.text() +
                                          ")");
            const bool rules_out_zero =
                sign == "!=" && known_.texts.contains(left.text()) && right.constant == 0;
            if (!written_.contains(i) && !bounds_text && !rules_out_zero)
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
                const Value* found = known_.value_named(name);
                return found == nullptr || found > &value;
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
        const std::string assumed = lacks_upper ? assume_range(known_, value) : "";
        if (!assumed.empty()) spec_.held_back.push_back(assumed);
        if (assumed.empty()) {
            if (lacks_upper) upper = " <= ?";
            if (!known_.has_lower_bound(value) && !hold_back_below(value)) lower = "? <= ";
            if (contains(lower + upper, "?"))
                spec_.gaps.push_back(Message("statement.unbounded", value.name));
        }
        if (const Value* source = list_it_reorders(value))
            spec_.gaps.push_back(Message("statement.drawn_from", value.name, source->name));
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

    // The stated letters, and those others in the samples that the statement shows too.
    std::optional<std::string> alphabet_of(const Value& value, const TextRule& rule) const {
        const std::set<char> seen = letters_seen(value);
        if (rule.letters == "0-9" && seen == std::set{'0', '1'}) return "01";
        // "'x', a small letter" names one cell, and no alphabet.
        const auto is_shown = [&](char cell) {
            return known_.literals.contains({cell}) || known_.explained.contains({cell}) ||
                   !is_word_character(cell) ||
                   (known_.words.contains({cell}) && !std::ranges::all_of(seen, is_letter));
        };
        if (value.is_column() && !rule.length.empty() && seen.size() > 1 &&
            std::ranges::all_of(seen, is_shown) && !is_all_digits(value) &&
            contains(rule.letters, "-"))
            return alphabet_of(value, {.length = rule.length});
        // Digits among letters that nobody named are likely to have places of their own.
        if (rule.letters.empty() && rule.length.empty() && !seen.contains(' ') &&
            !is_one_letter(value) && std::ranges::any_of(seen, is_digit) &&
            std::ranges::any_of(seen, is_letter))
            return std::nullopt;
        const bool takes_any = is_prose(value, rule) || known_.speaks_of(Notion::kPunctuation);
        const std::string ranges = likely_ranges(known_, value, rule);
        std::string letters = ranges;
        for (const char letter : seen) {
            if (is_among(letter, ranges)) continue;
            if (letter < ' ' || letter > '~') return std::nullopt;
            // Brackets around other text have a grammar.
            if (contains("(<[{", {&letter, 1}) && rule.length.empty() && seen.size() > kMostSymbols)
                return std::nullopt;
            const bool is_plain =
                is_word_character(letter) ? !contains(rule.letters, "-") : takes_any;
            const bool is_cell =
                ((!rule.length.empty() || (is_one_letter(value) && !value.is_grid())) &&
                 seen.size() <= kMostSymbols) ||
                (value.is_column() && !rule.length.empty() && !is_word_character(letter));
            const bool is_bracket = seen == std::set{'(', ')'};
            if (!is_plain && !is_cell && !is_bracket && !known_.literals.contains({letter}))
                return std::nullopt;
            letters += in_pattern(letter);
        }
        return letters.empty() ? std::nullopt : std::optional(letters);
    }

    // A string with no stated length, of which the statement names all that the samples have.
    bool write_as_keywords(const Value& value) {
        const std::set<std::string> words(value.words.begin(), value.words.end());
        const auto is_named = [&](const std::string& word) {
            return std::ranges::all_of(word, is_word_character) && known_.words.contains(word);
        };
        if (words.size() < 2 || !std::ranges::all_of(words, is_named)) return false;
        write_words(value, words);
        return true;
    }

    // Many words of one length, such as seats or plates: each place holds what it does in them.
    bool write_as_code(const Value& value) {
        if (std::set(value.words.begin(), value.words.end()).size() < kFewestCodes ||
            lengths_seen(value).size() > 1 || is_all_digits(value))
            return false;
        std::string pattern;
        for (std::size_t place = 0; place < value.words[0].size(); ++place) {
            std::set<char> seen;
            for (const std::string_view word : value.words) seen.insert(word[place]);
            if (*seen.begin() <= ' ' || *seen.rbegin() > '~') return false;
            pattern += "[";
            for (const char letter : seen) pattern += in_pattern(letter);
            pattern += "]";
        }
        spec_.stated.push_back(value.name + " matches [!-~]{" +
                               std::to_string(value.words[0].size()) + "}");
        spec_.held_back.push_back(value.name + " matches " + pattern);
        return true;
    }

    void write_words(const Value& value, const std::set<std::string>& words) {
        spec_.stated.push_back(value.name + " in {\"" +
                               join({words.begin(), words.end()}, "\", \"") + "\"}");
    }

    // An earlier list of names that holds all of its words, which no spec can say. Else null.
    const Value* list_it_draws_on(const Value& value) const {
        const std::set<std::string_view> words(value.words.begin(), value.words.end());
        const Values sources = known_.values_where([&](const Value& list) {
            const std::set<std::string_view> names(list.words.begin(), list.words.end());
            return list.step < value.step && list.is_list() && list.is_text() && !list.is_grid() &&
                   std::ranges::includes(names, words);
        });
        return words.size() < kFewestDrawn || is_one_letter(value) || sources.empty() ? nullptr
                                                                                      : sources[0];
    }

    // Likewise, for numbers that are too far apart to be alike by chance.
    const Value* list_it_reorders(const Value& value) const {
        if (!value.is_array || value.words.size() < kFewestDrawn ||
            greatest_seen(value) <= 10 * static_cast<double>(value.words.size()))
            return nullptr;
        const std::multiset words(value.words.begin(), value.words.end());
        const Values sources = known_.values_where([&](const Value& list) {
            return list.step < value.step && list.is_array &&
                   std::multiset(list.words.begin(), list.words.end()) == words;
        });
        return sources.empty() ? nullptr : sources[0];
    }

    void write_long_number(const Value& value, Int digits) {
        const bool is_signed = known_.signed_names.contains(value.name);
        const std::string start = value.name + " matches ";
        const std::string sign = is_signed ? "-?" : "";
        spec_.stated.push_back(start + sign + "[0-9]{1," + std::to_string(digits) + "}");
        const bool may_be_zero = is_signed || known_.has({term_of("0"), "<=", term_of(value.name)});
        const bool is_never_zero = known_.has({term_of(value.name), "!=", term_of("0")});
        const std::string zero = may_be_zero && !is_never_zero ? "0|" : "";
        spec_.held_back.push_back(start + zero + sign + "[1-9][0-9]*");
    }

    void write_pattern(const Value& value, TextRule rule) {
        if (!rule.form.empty())
            return spec_.stated.push_back(value.name + " has form \"" + rule.form + "\"");
        if (!rule.words.empty()) return write_words(value, rule.words);
        if (rule.is_number && rule.longest) return write_long_number(value, *rule.longest);
        // The length that was read of a longer neighbour is not meant for it.
        const bool has_longer_neighbour = std::ranges::any_of(
            known_.layout.values,
            [](const Value& one) { return one.is_text() && !is_one_letter(one); });
        if (is_one_letter(value) &&
            (!rule.longest || (has_longer_neighbour && value.words.size() >= kFewestDrawn)))
            rule.longest = 1;
        // "동전을 40번 던진 결과"
        if (!rule.longest && rule.length.empty() && value.words.size() > 1 &&
            value.words[0].size() >= kShortestFixed && lengths_seen(value).size() == 1 &&
            known_.literals.contains(std::to_string(value.words[0].size())))
            rule.length = std::to_string(value.words[0].size());
        const auto alphabet = alphabet_of(value, rule);
        const bool has_length = rule.longest || !rule.length.empty();
        // A few words that keep coming back are keywords, whatever length was read.
        const bool repeats =
            std::set(value.words.begin(), value.words.end()).size() * 3 <= value.words.size();
        const bool look_like_keywords =
            rule.letters.empty() &&
            (!has_length || (repeats && rule.length.empty() && !is_one_letter(value)));
        const bool are_quoted =
            value.is_list() && std::ranges::all_of(value.words, [&](std::string_view word) {
                return word.size() > 1 && is_letter(word[0]) &&
                       known_.literals.contains(std::string(word));
            });
        if ((are_quoted || look_like_keywords) && write_as_keywords(value)) return;
        if (const Value* source = list_it_draws_on(value))
            spec_.gaps.push_back(Message("statement.drawn_from", value.name, source->name));
        if (!has_length && write_as_code(value)) return;
        if (never_repeats_letters(value))
            spec_.gaps.push_back(Message("statement.letters_differ", value.name));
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
        const std::set<char> seen = letters_seen(value);
        const bool is_decimal = rule.digits.empty() && is_all_digits(value) &&
                                seen.size() > kMostSymbols && *seen.rbegin() > '7';
        const std::string letters = is_decimal ? "0-9" : alphabet.value_or("");
        spec_.stated.push_back(value.name + " matches " + (alphabet ? "[" + letters + "]" : "[?]") +
                               "{" + length + "}");
        if (is_number && std::ranges::none_of(value.words, has_leading_zero))
            spec_.held_back.push_back(value.name + " matches [1-9][0-9]*");
        if (rule.has_one_length && rule.longest && rule.length.empty())
            spec_.held_back.push_back("len(" + value.name + ") = " + std::to_string(*rule.longest));
        if (contains(letters, " "))
            spec_.held_back.push_back(value.name + (is_prose(value, rule)
                                                        ? " matches [A-Za-z]( ?[A-Za-z])*"
                                                        : " matches [!-~]( ?[!-~])*"));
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
