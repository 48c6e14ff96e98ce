#include "statement/subjects.h"

#include "base/text.h"

namespace judge::statement {
namespace {

struct Phrase {
    Values named;
    Nouns nouns;
    Nouns vague;
    bool is_every = false;
    bool is_several = false;
};

// One for each side of an "and".
std::vector<Phrase> phrases_in(const Knowledge& known, std::span<const Token> topic, int line) {
    std::vector<Phrase> phrases(1);
    for (const Token& token : topic) {
        if (token.is_aside && !topic.back().is_aside) continue;
        Phrase& phrase = phrases.back();
        if (token.meaning == Meaning::kNoun) phrase.nouns.push_back(token.text);
        if (token.meaning == Meaning::kVague) phrase.vague.push_back(token.text);
        if (token.meaning == Meaning::kPositive && &token == &topic.back())
            phrase.vague.emplace_back("정수");
        phrase.is_every |= token.meaning == Meaning::kEvery;
        phrase.is_several |= token.meaning == Meaning::kNumeral;
        if (token.meaning == Meaning::kName || token.meaning == Meaning::kMention) {
            const Value* value = known.value_called(token.text);
            // "N번 집의 높이" is not about N.
            if (value != nullptr && (token.meaning == Meaning::kName || !value->counts))
                phrase.named.push_back(value);
        }
        if (const Value* value = value_at_ordinal(known, token, line))
            phrase.named.push_back(value);
        if (token.meaning == Meaning::kAnd) phrases.emplace_back();
    }
    std::erase_if(phrases, [&](const Phrase& phrase) {
        return phrase.named.empty() && phrase.nouns.empty() && phrase.vague.empty();
    });
    if (phrases.empty()) phrases.emplace_back();
    return phrases;
}

// "테스트 케이스의 수", or "…의 개수"
bool counts_cases(const Phrase& phrase) {
    const bool ends_in_amount =
        phrase.nouns.size() > 1 && is_noun_for(Notion::kAmount, phrase.nouns.back());
    return (ends_in_amount || !phrase.vague.empty()) &&
           is_noun_for(Notion::kTestCase, phrase.nouns.end()[ends_in_amount ? -2 : -1]);
}

bool has_noun(const Nouns& nouns, const std::string& noun) {
    return std::ranges::any_of(nouns, [&](const std::string& one) {
        return one.ends_with(noun) || (one.size() > 3 && noun.ends_with(one));
    });
}

int likeness(const Knowledge& known, const Phrase& phrase, const Value& value) {
    const std::string& head = phrase.nouns.back();
    int score = 0;
    for (const std::string& noun : phrase.nouns) score += has_noun(value.nouns, noun) ? 2 : 0;
    const bool is_length_of_text = is_noun_for(Notion::kLength, head) && known.is_text(value);
    // "단어의 개수" is no 단어, but "단어의 수" is the "단어의 수".
    const bool is_amount = value.counts && is_noun_for(Notion::kAmount, head);
    if (is_amount && score > 0 && !has_noun(value.nouns, head)) score += 2;
    if (value.counts && !is_amount && !value.nouns.empty() &&
        !has_noun({value.nouns.back()}, head) &&
        (phrase.vague.empty() || phrase.vague.back() != value.nouns.back()))
        return 0;
    if (!value.is_list() && !value.nouns.empty() && !phrase.vague.empty() &&
        phrase.vague.back() == value.nouns.back() && score > 0)
        score += 4;
    if (has_noun(value.nouns, head) || is_length_of_text) score += 2;
    if (value.listed_item >= 0 && value.is_list() && value.nouns == Nouns{head}) ++score;
    if (score == 0 && !value.counts && has_noun(value.line_nouns, head)) score = 1;
    return score == 0 ? 0
                      : 2 * score + (known.has_upper_bound(value) ? 0
                                     : is_length_of_text          ? 5
                                                                  : 1);
}

Values by_nouns(const Knowledge& known, const Phrase& phrase) {
    int best = 1;
    for (const Value& value : known.layout.values)
        best = std::max(best, likeness(known, phrase, value));
    Values found = known.values_where(
        [&](const Value& value) { return likeness(known, phrase, value) == best; });
    // In "빨강, 초록, 파랑의 비용" the last noun is shared.
    const auto is_open_list = [&](const Value& value) {
        return value.is_list() && !known.is_text(value) && !known.has_upper_bound(value);
    };
    if (phrase.is_every && !found.empty() && is_open_list(*found[0])) {
        const bool numbers_things = found[0]->is_about(Notion::kVertex);
        return known.values_where([&](const Value& value) {
            return is_open_list(value) && (numbers_things || !value.is_about(Notion::kVertex));
        });
    }
    if (found.size() != 1 || found[0]->listed_item < 1) return found;
    const Value& before = *(found[0] - 1);
    if (!phrase.is_several && (found[0]->listed_item < 2 || before.nouns.size() != 1)) return found;
    return known.values_where([&](const Value& value) {
        return value.step == found[0]->step && value.kind == found[0]->kind &&
               (&value == found[0] || !known.has_upper_bound(value));
    });
}

// Before the list of their weights, "귤은 최대 9개이다" is about the number just described.
Values rather_counted(const Knowledge& known, const Phrase& phrase, Values found,
                      const Clause& clause) {
    const auto is_plain_limit = [](const Token& token) {
        return token.meaning == Meaning::kBound && std::ranges::none_of(token.text, is_letter);
    };
    if (std::ranges::none_of(clause.tokens, is_plain_limit)) return found;
    const int line = clause.line;
    const Values counts = known.values_where([&](const Value& value) {
        return value.counts && value.line == line && has_noun(value.nouns, phrase.nouns.back());
    });
    const auto is_later = [&](const Value* value) { return value->line > line; };
    return counts.size() == 1 && std::ranges::all_of(found, is_later) ? counts : found;
}

// "The numbers", "the word": those just described, or else those still unbounded.
Values by_place(const Knowledge& known, const Phrase& phrase, const Clause& clause) {
    const bool wants_text = std::ranges::any_of(phrase.vague, [](const std::string& noun) {
        return is_noun_for(Notion::kString, noun) || is_noun_for(Notion::kLetter, noun);
    });
    const auto is_of_kind = [&](const Value& value) {
        return value.line >= 0 &&
               (wants_text ? known.is_text(value) : !value.is_text() || is_all_digits(value));
    };
    const auto is_open = [&](const Value& value) {
        return is_of_kind(value) && !known.has_upper_bound(value) && !value.counts_cases;
    };
    if (phrase.is_every || (phrase.is_several && wants_text))
        return known.values_where([&](const Value& value) {
            return is_open(value) || (is_of_kind(value) && !value.counts);
        });
    Values open = known.values_where(is_open);
    const Values near = known.values_where(
        [&](const Value& value) { return is_of_kind(value) && value.line == clause.line; });
    Values open_near = open;
    std::erase_if(open_near, [&](const Value* value) {
        return value->line > clause.line || (value->line < clause.line && !value->is_list());
    });
    if (!open_near.empty()) return open_near;
    if (!open.empty() && (near.empty() || open.back()->line < clause.line)) return open;
    return near.empty() ? known.values_where([&](const Value& value) {
        return is_of_kind(value) && !value.counts;
    })
                        : near;
}

// Nouns that no line's description used can only mean the one thing that is left.
Values by_elimination(const Knowledge& known, const Clause& clause) {
    const Values ends = known.edge_ends();
    const Values open = known.values_where([&](const Value& value) {
        return !known.has_upper_bound(value) && !value.counts &&
               std::ranges::count(ends, &value) == 0 &&
               (clause.line < 0 || value.line <= clause.line);
    });
    return open.size() == 1 ? open : Values();
}

Values run_of_names(const Knowledge& known, const Clause& clause, std::size_t from, int direction) {
    Values run;
    for (auto at = static_cast<std::ptrdiff_t>(from); at >= 0 && at < std::ssize(clause.tokens);
         at += direction) {
        const Token& token = clause.tokens[at];
        const Value* value =
            token.meaning == Meaning::kName ? known.value_called(token.text) : nullptr;
        if (value != nullptr && value->line == clause.line) {
            run.push_back(value);
        } else if (!run.empty() && token.meaning != Meaning::kAnd) {
            break;
        }
    }
    return run;
}

}  // namespace

const Value* value_at_ordinal(const Knowledge& known, const Token& token, int line) {
    if (token.meaning != Meaning::kOrdinal) return nullptr;
    const Values values = known.values_where(
        [&](const Value& value) { return value.line == line && !value.is_in_form(); });
    const auto place = static_cast<std::size_t>(token.text[0] - '1');
    return values.size() > 1 && place < values.size() && !values[place]->is_array ? values[place]
                                                                                  : nullptr;
}

Subject subject_of_topic(const Knowledge& known, std::span<const Token> topic, const Clause& clause,
                         const Subject& before) {
    Subject subject;
    for (const Phrase& phrase : phrases_in(known, topic, clause.line)) {
        const bool is_length =
            !phrase.nouns.empty() && is_noun_for(Notion::kLength, phrase.nouns.back());
        const bool is_bare = phrase.nouns.size() == (is_length ? 1 : 0);
        Values values = phrase.named;
        if (values.empty() && is_bare && phrase.vague.empty() && !before.values.empty() &&
            (!is_length || known.is_text(*before.values[0])))
            values = before.values;
        if (values.empty() && !is_bare && counts_cases(phrase))
            values = known.values_where(&Value::counts_cases);
        if (values.empty() && !phrase.nouns.empty())
            values = rather_counted(known, phrase, by_nouns(known, phrase), clause);
        // A string of a later line may get a length of its own.
        const auto is_later = [&](const Value* value) { return value->line > clause.line; };
        if (is_length && is_bare && phrase.named.empty() && !phrase.is_every &&
            !phrase.is_several && !std::ranges::all_of(values, is_later))
            std::erase_if(values, is_later);
        if (values.empty())
            values = is_bare ? by_place(known, phrase, clause) : by_elimination(known, clause);
        if (values.empty()) return {};
        subject.is_length |= is_length && is_bare &&
                             (!phrase.named.empty() || !phrase.vague.empty()) &&
                             !values[0]->is_about(Notion::kLength);
        for (const Value* value : values) {
            if (std::ranges::count(subject.values, value) == 0) subject.values.push_back(value);
        }
    }
    return subject;
}

const Value* list_named_before(const Knowledge& known, const Clause& clause, std::size_t fact) {
    if (fact == 0 || !is_property(clause.tokens[fact].meaning) ||
        (fact > 1 && clause.tokens[fact - 2].meaning == Meaning::kAnd))
        return nullptr;
    const Token& before = clause.tokens[fact - 1];
    const bool is_name = before.meaning == Meaning::kName || before.meaning == Meaning::kMention;
    const Value* value = is_name ? known.value_called(before.text) : nullptr;
    return value != nullptr && value->is_list() ? value : nullptr;
}

Subject rather_unbounded(const Knowledge& known, std::span<const Token> topic, Subject subject) {
    if (subject.values.empty() || !known.are_bounded(subject.values)) return subject;
    const Values ends = known.edge_ends();
    const Values open = known.values_where([&](const Value& value) {
        const auto describes = [&](const Token& word) {
            return word.meaning == Meaning::kNoun &&
                   (has_noun(value.nouns, word.text) ||
                    (known.beside(value).size() == 1 && has_noun(value.line_nouns, word.text)));
        };
        return value.is_list() && !known.has_upper_bound(value) &&
               std::ranges::count(ends, &value) == 0 && std::ranges::any_of(topic, describes);
    });
    if (!open.empty()) subject.values = open;
    return subject;
}

Subject subject_beside(const Knowledge& known, const Clause& clause, std::size_t fact) {
    const int direction = clause.tokens[fact].is_aside ? -1 : 1;
    const Values line =
        known.values_where([&](const Value& value) { return value.line == clause.line; });
    const auto item = static_cast<int>(listed_item_at(clause, fact));
    const auto listed = std::ranges::find(line, item, &Value::listed_item);
    if (listed != line.end() && (*listed)->spoken.empty()) {
        // "The start and end time (at most 9)"
        const bool is_shared = direction < 0 && listed != line.begin() &&
                               listed[-1]->nouns.size() == 1 && (*listed)->nouns.size() > 1 &&
                               !known.has_upper_bound(*listed[-1]);
        return {Values(listed - (is_shared ? 1 : 0), listed + 1)};
    }
    for (const int way : {direction, -direction}) {
        if (Values run = run_of_names(known, clause, fact, way); !run.empty())
            return {std::move(run)};
    }
    return {line};
}

}  // namespace judge::statement
