#include "statement/lines.h"

#include "base/text.h"
#include "statement/regex.h"

namespace judge::statement {
namespace {

constexpr int kTallestConstant = 1000;

bool is_word(const Token& token) {
    return token.meaning == Meaning::kNoun || token.meaning == Meaning::kVague;
}

int small_number(std::string_view text) {
    const auto number = parse_integer(text).value_or(0);
    return number > 0 && number <= kTallestConstant ? static_cast<int>(number) : 0;
}

std::set<std::string> names_in_size(std::string_view size) {
    static const RE2 kName("([2-4]?[A-Za-z]\\w*)");
    std::set<std::string> names;
    re2::StringPiece rest = piece(size);
    for (std::string name; RE2::FindAndConsume(&rest, kName, &name);)
        names.insert(without_index(name));
    return names;
}

bool is_multiple(const std::string& size) {
    return is_digit(size.c_str()[0]);
}

// "N+M+1;N+2", the last line and the first, leaves M.
void note_count(const std::string& count, LineDescription& line) {
    const std::vector<std::string_view> ends = split(count, ';');
    line.counted_by = names_in_size(ends[0]);
    for (const std::string& name :
         ends.size() > 1 ? names_in_size(ends[1]) : std::set<std::string>()) {
        if (line.counted_by.erase(name) == 0) line.counted_by.insert(name);
    }
    line.is_product = contains(count, "*");
    static const RE2 kOffset(R"((-?) ?\b(\d{1,3})\b)");
    const auto offset_in = [](std::string_view text) {
        std::string sign;
        int number = 0;
        return !RE2::PartialMatch(piece(text), kOffset, &sign, &number) ? 0
               : sign.empty()                                           ? number
                                                                        : -number;
    };
    line.offset = offset_in(ends[0]) + (ends.size() > 1 ? 1 - offset_in(ends[1]) : 0);
    line.height = line.counted_by.empty() && !contains(count, "*") ? line.offset : 0;
    line.is_many = line.height != 1;
    line.has_formula_size |= line.is_product || (line.height == 0 && std::abs(line.offset) == 2) ||
                             std::ranges::any_of(line.counted_by, is_multiple);
}

// Those that are a whole side of a comparison.
std::vector<std::string> names_ranged_in(const Token& formula) {
    std::vector<std::string> names;
    for (const Comparison& comparison : formula.comparisons) {
        for (const Term* term : {&comparison.left, &comparison.right}) {
            if (term->is_name()) names.push_back(without_index(term->text()));
        }
    }
    return names;
}

class Describer {
  public:
    InputDescription describe(std::vector<Clause>& clauses) {
        for (Clause& clause : clauses) {
            if (clause.section == Section::kInput) read(clause);
            const bool has_bound = clause.has(Meaning::kBound) || clause.has(Meaning::kPositive);
            for (const Token& token : clause.tokens) {
                if (has_bound && token.meaning == Meaning::kName)
                    input_.bounded_names.insert(without_index(token.text));
                note_names_in(token);
                if (token.meaning == Meaning::kForm) note_form(token.text);
            }
        }
        if (input_.lines.empty()) assume_one_line(clauses);
        return input_;
    }

  private:
    void note_form(const std::string& form) {
        const std::vector<std::string_view> words = split_words(form);
        input_.forms.try_emplace(std::string(words[0]), words.begin() + 1, words.end());
    }

    void note_names_in(const Token& token) {
        for (const std::string& name : names_ranged_in(token)) input_.ranged_names.insert(name);
        for (const Comparison& comparison : token.comparisons) {
            for (const Term* term : {&comparison.left, &comparison.right}) {
                for (const std::string& name : term->names())
                    input_.bounded_names.insert(without_index(name));
            }
        }
    }

    // "N is at most 100", and no word of where it stands.
    void assume_one_line(std::vector<Clause>& clauses) {
        for (Clause& clause : clauses) {
            if (clause.section != Section::kInput) continue;
            if (input_.lines.empty()) input_.lines.push_back({.is_many = input_.has_sentinel});
            clause.line = 0;
            add_to(input_.lines[0], clause);
        }
    }

    void read(Clause& clause) {
        auto& lines = input_.lines;
        for (const Token& token : clause.tokens) {
            if (token.meaning == Meaning::kLiteral || token.meaning == Meaning::kNumeral ||
                token.meaning == Meaning::kCase)
                input_.numbers.insert(small_number(token.text));
        }
        input_.has_sentinel |= clause.has(Meaning::kSentinel);
        input_.speaks_of_spaces |= std::ranges::any_of(clause.tokens, [](const Token& token) {
            return token.meaning == Meaning::kLiteral && token.text == " ";
        });
        input_.has_cases |= clause.has(Meaning::kCase) || clause.has(Meaning::kManyCases) ||
                            clause.has(Meaning::kCaseBound);
        note_cases(clause);
        // Some statements draw the format: "N M", then "A_1 ... A_N".
        const bool is_drawn = clause.has(Meaning::kName) &&
                              std::ranges::all_of(clause.tokens,
                                                  [](const Token& token) {
                                                      return token.meaning == Meaning::kName ||
                                                             token.meaning == Meaning::kCount;
                                                  }) &&
                              (lines.empty() || place_ == "drawn");
        if (is_drawn && ends_drawn_list(clause)) return;
        // The words that follow the drawing say it all again.
        if (place_ == "drawn" && clause.has(Meaning::kLine) && clause.has(Meaning::kGiven) &&
            !clause.has(Meaning::kLines) && is_about_first_line(clause)) {
            lines.clear();
            given_.clear();
        }
        is_line_due_ |= starts_line(clause) || is_drawn;
        const bool has_marker = clause.has(Meaning::kLine) || clause.has(Meaning::kLines);
        const bool has_content = clause.has(Meaning::kName) ||
                                 std::ranges::any_of(clause.tokens, is_word) ||
                                 clause.has(Meaning::kPositive) || clause.has(Meaning::kLetters) ||
                                 clause.has(Meaning::kFormula);
        const bool gives =
            is_drawn || clause.has(Meaning::kGiven) ||
            (lines.empty() && clause.has(Meaning::kMadeOf) && clause.has(Meaning::kName)) ||
            (is_line_due_ && (has_marker || clause.has(Meaning::kMadeOf))) ||
            (is_in_new_case_ && clause.has(Meaning::kName) && clause.has(Meaning::kFormula));
        if (gives && (has_content || (has_marker && !clause.has(Meaning::kManyCases))) &&
            (is_line_due_ || lines.empty())) {
            lines.push_back(
                {.number = static_cast<int>(lines.size()), .is_in_case = has_begun_case_});
            lines.back().is_numbered = clause.has(Meaning::kLine) && !place_.empty();
            if (!has_marker) place_ = is_drawn ? "drawn" : lines.size() == 1 ? "1째" : "";
            is_line_due_ = false;
            is_in_new_case_ = false;
            clause.describes_line = true;
        } else if (!lines.empty()) {
            clause.describes_line = clause.has(Meaning::kGiven) && !clause.has(Meaning::kTopic) &&
                                    !clause.has(Meaning::kPromise);
        }
        if (lines.empty() || clause.has(Meaning::kForm)) return;
        clause.line = lines.back().number;
        for (const Token& token : clause.tokens) {
            if (token.meaning == Meaning::kNoun) lines.back().later_nouns.push_back(token.text);
        }
        if (!clause.has(Meaning::kRemark) || gives || lines.back().named.empty())
            add_to(lines.back(), clause);
        list_by_remark(lines.back(), clause);
    }

    // "Three integers. They are the price, the weight and the height."
    static void list_by_remark(LineDescription& line, const Clause& clause) {
        std::vector<Item> listed(listed_item_at(clause, clause.tokens.size()) + 1,
                                 {"", line.nouns});
        if (line.listed.size() != 1 || !line.named.empty() || clause.has(Meaning::kBound) ||
            !line.numerals.contains(static_cast<int>(listed.size())))
            return;
        for (std::size_t i = 0; i < clause.tokens.size(); ++i) {
            if (is_word(clause.tokens[i]) && !clause.tokens[i].is_aside)
                listed[listed_item_at(clause, i)].nouns.push_back(clause.tokens[i].text);
        }
        line.listed = listed;
    }

    static bool is_about_first_line(const Clause& clause) {
        const std::string& place =
            std::ranges::find(clause.tokens, Meaning::kLine, &Token::meaning)->text;
        return place.empty() || place == "1째" || to_lower(place) == "first";
    }

    // After "a1 b1", "a2 b2" says nothing new, and "a_N b_N" makes them N lines.
    bool ends_drawn_list(const Clause& clause) {
        if (input_.lines.empty() || input_.lines.back().named.empty()) return false;
        LineDescription& line = input_.lines.back();
        const std::string& first = line.named[0].name;
        const std::string& name = clause.tokens[0].text;
        if (!first.ends_with('1') || !name.starts_with(first.substr(0, first.size() - 1)))
            return false;
        if (!contains(name, "_")) return name.size() == first.size();
        note_count(name.substr(name.find('_') + 1), line);
        for (Item& item : line.named) {
            if (item.name.ends_with('1')) item.name.pop_back();
            given_.insert(item.name);
        }
        return true;
    }

    // "The input is T test cases" may be all that is said of the first line.
    void note_cases(const Clause& clause) {
        for (const Token& token : clause.tokens) {
            if (token.meaning == Meaning::kManyCases && !token.text.empty())
                cases_name_ = token.text;
        }
        if (!clause.has(Meaning::kCase) || !input_.lines.empty() || cases_name_.empty()) return;
        input_.lines.push_back({.named = {{cases_name_}}, .listed = {{cases_name_}}});
        given_.insert(cases_name_);
    }

    bool starts_line(const Clause& clause) {
        // "For each test case" may come again before the case's second line.
        const auto first_of = [&](Meaning meaning) {
            return std::ranges::find(clause.tokens, meaning, &Token::meaning);
        };
        if (first_of(Meaning::kCase) < first_of(Meaning::kName) &&
            !std::exchange(has_begun_case_, true)) {
            is_in_new_case_ = true;
            place_.clear();
        }
        const bool follows_names = !input_.lines.empty() && !input_.lines.back().named.empty() &&
                                   !input_.lines.back().is_many;
        const bool has_new_names = std::ranges::any_of(clause.tokens, [&](const Token& token) {
            return token.meaning == Meaning::kName && !given_.contains(without_index(token.text));
        });
        const bool follows_count_of_cases =
            input_.lines.size() == 1 && std::ranges::count(input_.lines[0].nouns, "케이스") > 0;
        const bool brings_names = (follows_names || follows_count_of_cases) && has_new_names;
        const auto marker = std::ranges::find(clause.tokens.rbegin(), clause.tokens.rend(),
                                              Meaning::kLine, &Token::meaning);
        if (marker != clause.tokens.rend()) {
            const std::string before = std::exchange(place_, marker->text);
            return place_ != before || !is_digit(place_.c_str()[0]) ||
                   (brings_names && (input_.has_cases || clause.has(Meaning::kGiven)));
        }
        if (is_in_new_case_ || input_.lines.empty())
            return is_in_new_case_ || clause.has(Meaning::kLines) || clause.has(Meaning::kEachLine);
        const LineDescription& last = input_.lines.back();
        // "The next N lines show the map" is more than a remark, unless they were just described.
        if (clause.has(Meaning::kLines) && clause.has(Meaning::kRemark) && last.is_many)
            return has_new_names && !last.named.empty() && clause.has(Meaning::kGiven);
        if (clause.has(Meaning::kLines))
            return !last.is_many || last.height > 0 || !last.counted_by.empty();
        return clause.has(Meaning::kEachLine) && !last.is_many &&
               (!has_begun_case_ || brings_names);
    }

    void add_to(LineDescription& line, const Clause& clause) {
        const bool is_first = line.listed.empty();
        const bool adds_nouns = is_first || clause.describes_line;
        const bool names_again =
            is_first || (line.named_again.empty() && clause.has(Meaning::kMadeOf));
        std::vector<Item> listed(listed_item_at(clause, clause.tokens.size()) + 1);
        Nouns nouns;
        bool follows_name = false;
        const auto named_before = std::ssize(line.named_later);
        for (std::size_t i = 0; i < clause.tokens.size(); ++i) {
            const Token& token = clause.tokens[i];
            if (token.is_aside && token.meaning != Meaning::kName &&
                token.meaning != Meaning::kFormula)
                continue;
            Item& item = listed[listed_item_at(clause, i)];
            item.is_pair |= token.meaning == Meaning::kNumeral && token.text == "2";
            for (const std::string& name : names_ranged_in(token)) line.ranged.insert(name);
            if (token.meaning == Meaning::kName && !token.is_aside && names_again &&
                std::ranges::count(line.named_again, without_index(token.text), &Item::name) == 0)
                line.named_again.push_back({without_index(token.text), nouns});
            if (is_word(token)) {
                // As in "x좌표".
                const bool is_of_name =
                    follows_name && clause.tokens[i - 1].meaning == Meaning::kName;
                if (is_of_name) share_noun(is_first ? line.named : line.named_later, token.text);
                if (std::exchange(follows_name, false)) nouns.clear();
                nouns.push_back(token.text);
                item.nouns.push_back(token.text);
                if (adds_nouns) line.nouns.push_back(token.text);
            } else if (gives_name(token, clause, i)) {
                item.name = without_index(token.text);
                line.has_index |= item.name != token.text;
                given_.insert(item.name);
                (is_first ? line.named : line.named_later).push_back({item.name, nouns});
                follows_name = true;
            } else if (token.meaning == Meaning::kFormula && !token.is_aside && is_first &&
                       line.named.empty() && clause.describes_line) {
                add_names_in(token, line);
            } else if (adds_nouns || token.meaning == Meaning::kLines ||
                       token.meaning == Meaning::kCount || token.meaning == Meaning::kSize ||
                       token.meaning == Meaning::kRepeated || token.meaning == Meaning::kNumeral ||
                       token.meaning == Meaning::kOrdinal) {
                note_shape(token, line);
            }
        }
        if (is_first && line.named.empty()) name_by_mention(line);
        line.named_together.emplace_back(line.named_later.begin() + named_before,
                                         line.named_later.end());
        if (is_first || (clause.describes_line && line.listed.size() == 1 && listed.size() > 1))
            line.listed = listed;
    }

    // "x, y좌표" says it of both.
    static void share_noun(std::vector<Item>& named, const std::string& noun) {
        const Nouns before = named.back().nouns;
        for (auto item = named.rbegin(); item != named.rend() && item->nouns == before; ++item)
            item->nouns.push_back(noun);
    }

    // "the elements of A"
    void name_by_mention(LineDescription& line) {
        if (line.mentions.size() != 1 || contains("ijk", line.mentions[0]) ||
            given_.contains(line.mentions[0]))
            return;
        given_.insert(line.mentions[0]);
        line.named.push_back({line.mentions[0], line.nouns});
    }

    bool gives_name(const Token& token, const Clause& clause, std::size_t at) const {
        // "a, b의 쌍"
        if (token.meaning == Meaning::kMention)
            return at > 1 && clause.describes_line &&
                   (clause.tokens[at - 1].meaning == Meaning::kAnd ||
                    clause.tokens[at - 1].meaning == Meaning::kName) &&
                   clause.tokens[at - 2].meaning == Meaning::kName &&
                   !contains("ijk", token.text) && !given_.contains(without_index(token.text));
        if (token.meaning != Meaning::kName && token.meaning != Meaning::kCount) return false;
        // In "N개의 정수" with a new N, N is not on the line; in "직원 수 n명" it is.
        if (token.meaning == Meaning::kCount && (at == 0 || !is_word(clause.tokens[at - 1])))
            return false;
        const auto has_index = [](const Token& one) {
            return one.meaning == Meaning::kName && one.text.ends_with("_i");
        };
        const bool is_listed = clause.has(Meaning::kGiven) || clause.has(Meaning::kMadeOf) ||
                               clause.has(Meaning::kAnd);
        const bool may_be_index = contains("ij", token.text) &&
                                  (!is_listed || std::ranges::any_of(clause.tokens, has_index));
        return !may_be_index && !given_.contains(without_index(token.text));
    }

    // "contains two integers 1 <= a, b <= 9"
    void add_names_in(const Token& formula, LineDescription& line) {
        for (const std::string& name : names_ranged_in(formula)) {
            if (given_.insert(name).second) line.named_later.push_back({name});
        }
    }

    static void note_shape(const Token& token, LineDescription& line) {
        switch (token.meaning) {
            case Meaning::kLines: note_count(token.text, line); break;
            case Meaning::kEachLine: line.is_many = true; break;
            case Meaning::kLine: line.is_many |= token.text.ends_with("부터"); break;
            case Meaning::kCount:
                line.sized_by.insert(without_index(token.text));
                line.has_formula_size |= is_multiple(token.text);
                break;
            case Meaning::kSize:
                line.sized_by.merge(names_in_size(token.text));
                line.has_formula_size = true;
                break;
            case Meaning::kRepeated:
                line.counted_by.insert(token.text);
                line.is_product = line.has_formula_size = true;
                break;
            case Meaning::kMention: line.mentions.push_back(without_index(token.text)); break;
            case Meaning::kPositive: line.is_numeric = true; break;
            case Meaning::kOrdinal:
                if (token.text != "1") line.numerals.insert(small_number(token.text));
                break;
            case Meaning::kNumeral: line.numerals.insert(small_number(token.text)); break;
            default: break;
        }
    }

    InputDescription input_;
    std::set<std::string> given_;
    std::string cases_name_;
    std::string place_;  // of the last line, such as "2째"
    bool is_line_due_ = false;
    bool has_begun_case_ = false;
    bool is_in_new_case_ = false;  // none of its lines is described yet
};

}  // namespace

InputDescription describe_input(std::vector<Clause>& clauses) {
    return Describer().describe(clauses);
}

std::size_t listed_item_at(const Clause& clause, std::size_t token) {
    std::size_t item = 0;
    bool has_content = false;
    for (std::size_t i = 0; i < token; ++i) {
        const Token& one = clause.tokens[i];
        if (one.is_aside) continue;
        if (one.meaning == Meaning::kAnd && std::exchange(has_content, false)) ++item;
        has_content |= is_word(one) || one.meaning == Meaning::kName;
    }
    return item;
}

}  // namespace judge::statement
