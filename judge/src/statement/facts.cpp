#include "statement/facts.h"

#include "base/text.h"
#include "statement/alphabets.h"
#include "statement/answer.h"
#include "statement/bounds.h"
#include "statement/cells.h"
#include "statement/formula_facts.h"
#include "statement/open_values.h"
#include "statement/properties.h"
#include "statement/queries.h"
#include "statement/story.h"
#include "statement/unstated.h"

namespace judge::statement {
namespace {

// Neither another value nor a length.
bool is_plain_number(const Token& bound) {
    return std::ranges::none_of(bound.text, [](char c) { return is_letter(c) || c == '#'; });
}

// Such as "no sum on the way passes 32 bits", which no spec can say.
bool is_promise(const Clause& clause) {
    const bool describes_answer =
        clause.has(Meaning::kAlways) || std::ranges::any_of(clause.tokens, is_large_bound);
    const bool is_assumed = (clause.has(Meaning::kDoubt) || clause.has(Meaning::kAnswer) ||
                             clause.has(Meaning::kAlways)) &&
                            std::ranges::any_of(clause.tokens, is_large_bound);
    return clause.has(Meaning::kPromise) || is_assumed ||
           (clause.has(Meaning::kAnswer) && clause.has(Meaning::kBound) &&
            !clause.has(Meaning::kRemark)) ||
           (clause.section == Section::kOutput && describes_answer &&
            !clause.has(Meaning::kRemark) && !clause.has(Meaning::kCondition));
}

bool is_fact(Meaning meaning) {
    return meaning >= Meaning::kBound && meaning <= Meaning::kGrant;
}

bool names_whole_text(const Token& word) {
    return word.meaning == Meaning::kName || is_noun_for(Notion::kIdentity, word.text);
}

// Whether reading the token is enough to have read a promise around it.
bool is_telling(const Token& token, const Clause& clause) {
    if (token.is_aside || token.meaning == Meaning::kPositive || token.meaning == Meaning::kSum)
        return false;
    // "The first is always a capital" is no alphabet.
    if (token.meaning == Meaning::kLetters && clause.has(Meaning::kAlways))
        return clause.has(Meaning::kOnly) || std::ranges::any_of(clause.tokens, names_whole_text);
    // "At least one" is seldom about a value.
    if (token.text.ends_with("<= @"))
        return token.text == "0 <= @" || is_letter(token.text[0]) || clause.has(Meaning::kSum);
    return is_fact(token.meaning) || token.meaning == Meaning::kFormula;
}

// "An integer from 1 to 9", and not "he walks at most 3 steps".
std::set<std::string> sentences_with_ranges(const std::vector<Clause>& clauses) {
    std::set<std::string> sentences;
    for (const Clause& clause : clauses) {
        const auto is_number = [](const Token& token) {
            return token.meaning == Meaning::kPositive ||
                   (token.meaning == Meaning::kVague &&
                    is_noun_for(Notion::kAnyNumber, token.text));
        };
        const auto bound = std::ranges::find(clause.tokens, Meaning::kBound, &Token::meaning);
        if (std::any_of(bound, clause.tokens.end(), is_number)) sentences.insert(clause.sentence);
    }
    return sentences;
}

class FactReader {
  public:
    explicit FactReader(Knowledge& known) : known_(known) {}

    void read_formulas(const Clause& clause) {
        known_.line = clause.line;
        if (clause.section <= Section::kDescription) learn_cell_nouns(known_, clause);
        for (const Token& token : clause.tokens) {
            if (token.meaning == Meaning::kLiteral || token.meaning == Meaning::kForm)
                known_.literals.insert(token.text);
            known_.numbers_things |= token.meaning == Meaning::kNumbering;
            known_.may_have_no_answer |=
                clause.section == Section::kOutput &&
                (token.text == "-1" || is_noun_for(Notion::kAbsence, token.text));
            if (token.meaning == Meaning::kNoun) known_.nouns.insert(token.text);
            if (token.meaning == Meaning::kMention)
                known_.mentions.insert(without_index(token.text));
            if (token.meaning != Meaning::kFormula || !clause.is_about_input() ||
                clause.has(Meaning::kSentinel))
                continue;
            if (!learn_formula(known_, token, clause) && !clause.has(Meaning::kRemark))
                known_.leave_unread(clause.sentence);
        }
    }

    void read_words(const Clause& clause) {
        if (clause_ == nullptr || clause_->sentence != clause.sentence) {
            has_loose_subject_ = false;
            topic_nouns_.reset();
            counted_cell_.clear();
        }
        clause_ = &clause;
        known_.line = clause.line;
        if (clause.describes_line)
            subject_ = {
                known_.values_where([&](const Value& value) { return value.line == clause.line; })};
        is_absolute_ = is_sum_ = has_topic_ = is_named_ = false;
        bool is_read = true;
        bool has_facts = false;
        std::size_t phrase = 0;
        for (std::size_t i = 0; i < clause.tokens.size(); ++i) {
            const Token& token = clause.tokens[i];
            if (token.meaning == Meaning::kTopic) take_topic(phrase, i);
            if (token.meaning == Meaning::kTopic && i > 0 && clause.is_about_input())
                known_.explained.insert(clause.tokens[i - 1].text);
            if (token.meaning == Meaning::kFormula && !(token.is_aside && is_named_))
                subject_ = {values_in(known_, token)};
            if (is_fact(token.meaning)) is_read &= read_fact(i);
            if (token.meaning == Meaning::kQueryKind)
                is_read &= learn_query_kinds(known_, clause, token.text);
            if (token.meaning == Meaning::kPromise) is_read &= token.text.empty();
            has_facts |= is_telling(token, clause);
            if (token.meaning == Meaning::kName && i > 0 && !clause.describes_line)
                learn_noun(clause.tokens[i - 1], known_.value_called(token.text));
            // In "9 이하의 정수, N은" the word after the bound is no part of the next topic.
            const bool closes_bound = token.meaning == Meaning::kAnd && phrase + 1 == i &&
                                      phrase > 0 &&
                                      clause.tokens[phrase].meaning != Meaning::kNoun &&
                                      clause.tokens[phrase - 1].meaning == Meaning::kBound;
            const bool ends_phrase =
                token.meaning == Meaning::kFormula || token.meaning == Meaning::kBound ||
                token.meaning == Meaning::kOpen || token.meaning == Meaning::kGiven ||
                closes_bound || (token.meaning == Meaning::kProperty && token.is_aside);
            if (ends_phrase) phrase = i + 1;
        }
        if (!has_facts) learn_nouns();
        if (!clause.is_about_input()) {
            if (is_promise(clause) && !(has_facts && is_read)) known_.leave_unread(clause.sentence);
        } else if (!clause.has(Meaning::kRemark) || clause.describes_line) {
            const bool sizes_nothing = clause.has(Meaning::kSize) &&
                                       known_
                                           .values_where([&](const Value& value) {
                                               return value.line == clause.line && value.is_list();
                                           })
                                           .empty();
            const bool is_doubtful =
                sizes_nothing || clause.has(Meaning::kDoubt) || clause.has(Meaning::kAnswer) ||
                ((clause.has(Meaning::kPromise) || clause.has(Meaning::kAlways)) && !has_facts);
            // What is promised of "the tree's weight" is not promised of each weight.
            const bool is_about_something_else =
                clause.has(Meaning::kPromise) && clause.has(Meaning::kBound) && has_loose_subject_;
            if (!is_read || is_doubtful || is_about_something_else)
                known_.leave_unread(clause.sentence);
        }
    }

    // A description's names may mean other things, so it only fills in what is missing.
    void read_description(const Clause& clause, bool states_range) {
        states_range_ = states_range && clause.section == Section::kDescription;
        for (const Token& token : clause.tokens) {
            const Values values = values_in(known_, token);
            if (!known_.are_bounded(values) || std::ranges::any_of(values, &Value::is_in_form)) {
                learn_formula(known_, token, clause);
            } else if (clause.section == Section::kDescription) {
                note_relations(known_, token);
            }
        }
        if (limits_value_of_query(clause)) known_.leave_unread(clause.sentence);
        subject_ = {};
        read_words(clause);
    }

    void apply_numberings(std::size_t first) {
        for (const auto& [bound, value] : std::span(numberings_).subspan(first)) {
            if (!known_.is_text(*value) && !known_.has_upper_bound(*value))
                learn_bound(known_, bound, *value);
        }
    }

    void apply_loose_bounds() {
        std::vector<Values> subjects;
        for (const LooseBound& loose : loose_bounds_)
            subjects.push_back(open_values_like(known_, loose));
        for (std::size_t i = 0; i < subjects.size(); ++i) {
            for (const Value* value : subjects[i])
                learn_bound(known_, loose_bounds_[i].bound, *value, loose_bounds_[i].measure);
        }
        if (story_bounds_.size() == 1) bound_last_open_list(known_, *story_bounds_.begin());
    }

  private:
    // "k는 경로의 길이보다 작다", below a query's form
    bool limits_value_of_query(const Clause& clause) const {
        const std::vector<Token>& tokens = clause.tokens;
        if (tokens.size() < 3 || tokens[0].meaning != Meaning::kName ||
            tokens[1].meaning != Meaning::kTopic || tokens.back().text != "ordered")
            return false;
        const Value* value = known_.value_called(tokens[0].text);
        return value != nullptr && value->is_in_form();
    }

    void take_topic(std::size_t from, std::size_t to) {
        const std::span<const Token> topic = std::span(clause_->tokens).subspan(from, to - from);
        // In "각 줄은" and "첫째 줄은", the line's own description follows.
        if (clause_->describes_line && !clause_->tokens[to].is_aside) return;
        const Subject earlier = has_topic_ ? subject_ : Subject();
        subject_ = subject_of_topic(known_, topic, *clause_, subject_);
        has_topic_ = true;
        counted_cell_ = cell_counted_in(known_, topic);
        topic_nouns_.emplace();
        for (const Token& word : topic) {
            if (word.meaning == Meaning::kNoun) topic_nouns_->push_back(word.text);
        }
        is_named_ = std::ranges::any_of(topic, [&](const Token& token) {
            if (value_at_ordinal(known_, token, clause_->line) != nullptr) return true;
            return (token.meaning == Meaning::kName || token.meaning == Meaning::kMention) &&
                   token.is_aside == clause_->tokens[to].is_aside &&
                   known_.value_called(token.text) != nullptr;
        });
        if (is_named_ || topic.empty()) topic_nouns_.reset();
        if (is_named_ || !clause_->has(Meaning::kBound)) return;
        subject_ = rather_unbounded(known_, topic, subject_);
        // "수는 양수이고 그 크기는 9 이하" is about the same thing twice.
        if (known_.are_bounded(subject_.values) && !known_.are_bounded(earlier.values))
            subject_ = earlier;
    }

    // "M은 질문의 개수이다", and "c는 가격, h는 높이를 뜻한다"
    void learn_nouns() {
        const std::vector<Token>& tokens = clause_->tokens;
        const bool is_one = has_topic_ && is_named_ && subject_.values.size() == 1;
        const Value* value = is_one ? subject_.values[0] : nullptr;
        for (std::size_t i = 0; i < tokens.size(); ++i) {
            if (!is_one && i > 0 && tokens[i].meaning == Meaning::kTopic) {
                const bool is_named = tokens[i - 1].meaning == Meaning::kName &&
                                      (i < 3 || tokens[i - 3].meaning != Meaning::kName);
                value = is_named ? known_.value_called(tokens[i - 1].text) : nullptr;
            }
            learn_noun(tokens[i], value);
        }
    }

    void learn_noun(const Token& word, const Value* value) {
        if (value == nullptr || word.meaning != Meaning::kNoun || !clause_->is_about_input())
            return;
        std::ranges::find(known_.layout.values, value->name, &Value::name)
            ->nouns.push_back(word.text);
    }

    static bool has_several_nouns(std::span<const Token> words) {
        return std::ranges::count(words, Meaning::kNoun, &Token::meaning) > 1;
    }

    Subject subject_at(std::size_t fact) {
        if (const Value* list = list_named_before(known_, *clause_, fact)) return {{list}};
        if (clause_->describes_line && !has_topic_) return subject_beside(known_, *clause_, fact);
        if (has_topic_) return subject_;
        // "배열에 중복되는 수는 없다" has its subject before the fact, without a particle.
        const auto words = std::span(clause_->tokens).first(fact);
        const bool is_named = std::ranges::any_of(words, [](const Token& token) {
            return token.meaning == Meaning::kName || token.meaning == Meaning::kMention;
        });
        const bool has_nouns = std::ranges::count(words, Meaning::kNoun, &Token::meaning) > 0;
        if (!is_named && !has_nouns && !subject_.values.empty()) return subject_;
        is_named_ = is_named;
        has_loose_subject_ |= !is_named && has_several_nouns(words);
        return subject_of_topic(known_, words, *clause_, subject_);
    }

    // Nouns fit loosely: a road's length is not its ends, and what is distinct is a list.
    Subject narrowed(Subject subject, const Token& fact) const {
        if (fact.meaning == Meaning::kCaseBound) return {known_.values_where(&Value::counts_cases)};
        // Only a string has letters to count.
        if (contains(fact.text, "#") && std::ranges::all_of(subject.values, &Value::counts))
            return {texts_among(known_, subject.values)};
        const Values ends = known_.edge_ends();
        Values kept = subject.values;
        std::erase_if(kept, [&](const Value* value) {
            const bool is_end = std::ranges::count(ends, value) > 0;
            if (is_property(fact.meaning)) return !value->is_list();
            if (fact.meaning == Meaning::kNumbering)
                return !ends.empty() && !is_end && value->step == ends[0]->step;
            return is_end && !(has_topic_ && is_named_) &&
                   !std::ranges::any_of(fact.text, is_letter);
        });
        if (kept.empty() && fact.meaning == Meaning::kBound && !ends.empty() &&
            subject.values == ends) {
            kept = known_.values_where([&](const Value& value) {
                return value.step == ends[0]->step && &value > ends[1] &&
                       !known_.has_upper_bound(value);
            });
        }
        if (!kept.empty()) subject.values = std::move(kept);
        return subject;
    }

    bool read_fact(std::size_t at) {
        const Token& fact = clause_->tokens[at];
        is_absolute_ |= fact.meaning == Meaning::kAbsolute;
        is_sum_ |= fact.meaning == Meaning::kSum;
        if (fact.meaning == Meaning::kGrant) known_.story_properties.insert(fact.text);
        known_.allows_repeats |=
            fact.meaning == Meaning::kGrant && fact.text != "apart" && clause_->is_about_input();
        if (fact.meaning == Meaning::kGraph) return learn_of_graph(known_, *clause_, fact.text);
        if (fact.meaning == Meaning::kCells) return learn_of_cells(known_, *clause_, fact.text);
        if (fact.meaning == Meaning::kBound && !counted_cell_.empty() && clause_->is_about_input())
            return learn_cell_count(known_, *clause_, counted_cell_, fact.text);
        if (fact.meaning == Meaning::kOneOf) return learn_one_of(known_, *clause_, fact.text);
        if (fact.meaning == Meaning::kOmitted) return learn_omitted(known_, fact.text);
        if (fact.meaning == Meaning::kUnequal) return learn_unequal(known_, *clause_, fact.text);
        if (fact.meaning == Meaning::kFirst) return learn_first(known_, *clause_, fact.text);
        if (fact.meaning == Meaning::kEqualSums) return learn_equal_sums(known_, *clause_);
        if (fact.meaning == Meaning::kUnrepeated)
            return learn_unrepeated(known_, *clause_, fact.text);
        if (fact.meaning == Meaning::kAbsolute || fact.meaning == Meaning::kSum ||
            fact.meaning == Meaning::kGrant)
            return true;
        if (fact.meaning == Meaning::kDecimals) return learn_decimals(known_, *clause_, fact.text);
        if (fact.meaning == Meaning::kLetters) note_story_letters(known_, *clause_, fact.text);
        if (fact.text == "0 !=" && clause_->section == Section::kDescription)
            known_.story_properties.insert(fact.text);
        if (clause_->has(Meaning::kRemark) && !clause_->describes_line &&
            fact.meaning != Meaning::kBound)
            return true;
        if (clause_->has(Meaning::kCondition) && !clause_->describes_line)
            return fact.meaning == Meaning::kPositive;
        Subject subject = narrowed(subject_at(at), fact);
        if (fact.meaning == Meaning::kNumbering || is_about_numbering(fact)) {
            known_.numbers_things = true;
            known_.numbers_from_zero |= fact.text.starts_with("0 <=");
            const auto is_size = [&](const Value* value) {
                return value->counts || (!value->is_list() && known_.ceiling_of(value->name));
            };
            if (fact.meaning == Meaning::kBound && std::ranges::all_of(subject.values, is_size))
                return clause_->is_about_input();
        }
        // To hold inputs to an order that is not promised would hide a missing sort.
        if (fact.meaning == Meaning::kProperty && clause_->section == Section::kDescription &&
            (fact.text == "distinct" || clause_->has(Meaning::kGiven))) {
            // "서로 다른 두 귤을 고른다" leaves their weights free.
            const bool picks = fact.text == "distinct" && at + 1 < clause_->tokens.size() &&
                               clause_->tokens[at + 1].meaning == Meaning::kNumeral;
            known_.story_properties.insert(picks ? "a few distinct" : fact.text);
        }
        if (clause_->has(Meaning::kRemark) && !clause_->describes_line && !is_named_ &&
            known_.are_bounded(subject.values))
            return true;
        if (clause_->section == Section::kDescription && fact.text.starts_with("@ % 2"))
            return false;
        if (!clause_->is_about_input() && !may_fill_in(fact, subject)) {
            if (clause_->section != Section::kDescription) return false;
            subject = {open_values_in_story(known_, *clause_)};
            const bool is_range = fact.meaning == Meaning::kNumbering ||
                                  (fact.meaning == Meaning::kBound &&
                                   (states_range_ || is_topic_a_list_in(subject.values)));
            const bool is_by_size =
                fact.meaning == Meaning::kBound && has_topic_ && !contains(fact.text, "#");
            const bool may_apply = is_range && (is_plain_number(fact) || is_by_size);
            const bool is_on_numbers = fact.text.starts_with("@ <") && !contains(fact.text, "#") &&
                                       speaks_of_bare_numbers();
            if (subject.values.empty() &&
                (is_on_numbers || (may_apply && fact.meaning == Meaning::kNumbering)))
                story_bounds_.insert(fact.text);
            if (!may_apply) return false;
            // "1번부터 10번까지" numbers the places of a list of ten.
            std::erase_if(subject.values, [&](const Value* list) {
                return fact.text.ends_with(" " + list->width);
            });
            is_named_ = false;
        }
        switch (fact.meaning) {
            case Meaning::kPositive: learn_positive(known_, subject.values); return true;
            case Meaning::kNumbering: return read_numbering(fact.text, subject);
            case Meaning::kLetters:
                return learn_letters(known_, *clause_, fact.text, subject.values);
            case Meaning::kOnly: return learn_alphabet(known_, *clause_, subject.values);
            case Meaning::kProperty:
                return learn_property(known_, *clause_, fact.text, subject.values);
            case Meaning::kPower: return learn_powers(known_, *clause_, fact.text, subject.values);
            case Meaning::kSameLength: return learn_same_length(known_, *clause_);
            case Meaning::kSomePositive: return learn_some_positive(known_, *clause_);
            case Meaning::kRealDate: return known_.keep(*clause_, real_dates(known_));
            case Meaning::kTriangle: return learn_triangle(known_, *clause_);
            case Meaning::kEveryForm: return learn_every_form(known_, *clause_);
            case Meaning::kAvoided: return learn_avoided(known_, *clause_, fact.text);
            case Meaning::kApart: return learn_points_apart(known_, *clause_);
            default: break;
        }
        if (is_sum_) return learn_sum(known_, *clause_, fact.text, subject.values);
        // A second limit on what has one is likelier to be about a total, or the answer.
        if (fact.meaning == Meaning::kBound && fact.text.starts_with("@ <") &&
            is_plain_number(fact) && !is_named_ && !clause_->has(Meaning::kEvery) &&
            (has_topic_ || !clause_->describes_line) && known_.are_bounded(subject.values))
            return !clause_->has(Meaning::kPromise) &&
                   std::ranges::any_of(subject.values, [&](const Value* value) {
                       return learn_second_limit(known_, fact.text, *value);
                   });
        // Of the values that nouns may mean, the samples rule some out.
        const Measure measure = subject.is_length ? Measure::kLength
                                : is_absolute_    ? Measure::kAbsolute
                                                  : Measure::kValue;
        bool is_any = false;
        bool is_all = !subject.values.empty();
        for (const Value* value : subject.values) {
            const bool is_read = learn_bound(known_, fact.text, *value, measure);
            is_any |= is_read;
            is_all &= is_read;
        }
        if (is_any && topic_nouns_ && clause_->is_about_input() && measure != Measure::kLength &&
            !contains(fact.text, "#"))
            loose_bounds_.push_back({fact.text, measure, *topic_nouns_, clause_->line});
        return is_named_ ? is_all : is_any;
    }

    // "숫자는 모두 C 이하이다", "a_i의 값은 …" or "9 이하의 자연수 N개"
    bool speaks_of_bare_numbers() const {
        return has_topic_ ? topic_nouns_ && topic_nouns_->empty()
                          : states_range_ && clause_->has(Meaning::kCount);
    }

    // "귤의 무게는 최대 9이다", where the input gives 무게.
    bool is_topic_a_list_in(const Values& values) const {
        const auto is_topic = [&](const Value* value) {
            return value->is_list() && !value->nouns.empty() &&
                   value->nouns.back() == topic_nouns_->back();
        };
        return topic_nouns_ && !topic_nouns_->empty() && std::ranges::any_of(values, is_topic);
    }

    // "번호는 1 이상 N 이하이다"
    bool is_about_numbering(const Token& fact) const {
        return fact.meaning == Meaning::kBound && !is_plain_number(fact) &&
               !contains(fact.text, "#") &&
               std::ranges::any_of(clause_->tokens, [](const Token& token) {
                   return token.meaning == Meaning::kNoun &&
                          is_noun_for(Notion::kVertex, token.text);
               });
    }

    bool may_fill_in(const Token& fact, const Subject& subject) const {
        if (subject.values.empty() || clause_->section == Section::kOutput) return false;
        const Value& value = *subject.values[0];
        if (fact.meaning == Meaning::kLetters)
            return known_.is_text(value) && clause_->has(Meaning::kOnly);
        if (fact.meaning == Meaning::kProperty) return fact.text == "distinct" && has_topic_;
        return fact.meaning != Meaning::kOnly && has_topic_ && is_named_ &&
               !known_.has_upper_bound(value);
    }

    bool read_numbering(const std::string& bound, Subject subject) {
        if (subject.values.empty()) subject.values = known_.edge_ends();
        for (const Value* value : subject.values) numberings_.emplace_back(bound, value);
        if (topic_nouns_ && clause_->is_about_input())
            loose_bounds_.push_back({bound, Measure::kValue, *topic_nouns_, clause_->line});
        // "1번부터 N번까지의 무게" numbers the list, and a later sentence bounds it.
        if (!clause_->describes_line) apply_numberings(numberings_.size() - subject.values.size());
        return true;
    }

    Knowledge& known_;
    const Clause* clause_ = nullptr;
    Subject subject_;  // which lasts until another is named
    std::vector<std::pair<std::string, const Value*>> numberings_;
    std::optional<Nouns> topic_nouns_;  // of this sentence, unless its topic has a name
    std::string counted_cell_;          // of this sentence, as in "the number of walls"
    std::vector<LooseBound> loose_bounds_;
    std::set<std::string> story_bounds_;  // that no noun ties to a value
    bool has_topic_ = false;
    bool is_named_ = false;
    bool has_loose_subject_ = false;  // in this sentence
    bool states_range_ = false;       // likewise
    bool is_absolute_ = false;
    bool is_sum_ = false;
};

}  // namespace

void learn_facts(Knowledge& known, const std::vector<Clause>& clauses) {
    name_by_formulas(known, clauses);
    FactReader reader(known);
    // Formulas first: words are likeliest to be about what those leave unbounded.
    for (const Clause& clause : clauses) reader.read_formulas(clause);
    const std::set<std::string> ranges = sentences_with_ranges(clauses);
    for (const Clause& clause : clauses) {
        if (clause.is_about_input()) {
            reader.read_words(clause);
        } else {
            reader.read_description(clause, ranges.contains(clause.sentence));
        }
    }
    reader.apply_numberings(0);
    bound_by_earlier_sizes(known);
    // A sentence may have told that rows have one length, which makes them a grid.
    for (Value& value : known.layout.values) {
        if (known.is_text(value) && value.is_column())
            value.length = known.texts[value.name].length;
    }
    bound_by_later_lists(known);
    bound_below_long_numbers(known);
    bound_like_namesakes(known);
    bound_repeated_sizes(known);
    for (const Clause& clause : clauses) {
        if (clause.describes_line) bound_parents(known, clause);
        if (clause.section == Section::kDescription) learn_from_story(known, clause);
    }
    // A tree that has lost an edge
    if (const Values ends = known.first_pair();
        !ends.empty() && ends[0]->height.ends_with(" - 2") && !known.ceiling_of(ends[0]->name))
        narrow_to_forest(known, ends);
    bound_permutations(known);
    assume_indices(known);
    reader.apply_loose_bounds();
}

}  // namespace judge::statement
