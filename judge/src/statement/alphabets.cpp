#include "statement/alphabets.h"

#include "base/text.h"
#include "statement/bounds.h"

namespace judge::statement {
namespace {

// With so many kinds in the samples, the rest of their range is missing by chance.
constexpr std::size_t kFewestDigits = 4;
constexpr std::ptrdiff_t kFewestLetters = 8;

bool is_capital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

// As "P와 A" and "NEWS" list them.
std::set<char> letters_listed_in(const Knowledge& known, const Clause& clause) {
    std::set<char> listed;
    std::set<char> in_words;
    for (const Token& token : clause.tokens) {
        const bool is_symbol =
            token.meaning == Meaning::kLiteral ||
            (token.meaning == Meaning::kName && known.value_called(token.text) == nullptr);
        const bool is_listed =
            token.meaning == Meaning::kNoun
                ? std::ranges::all_of(token.text, is_capital)
                : is_symbol && token.text.size() == 1 && is_letter(token.text[0]);
        const bool follows_text = &token > clause.tokens.data() &&
                                  (&token)[-1].meaning == Meaning::kVague &&
                                  is_noun_for(Notion::kString, (&token)[-1].text);
        if (is_listed && !follows_text)
            (is_symbol ? listed : in_words).insert(token.text.begin(), token.text.end());
    }
    // Beside a list of single letters, "DNA" is only a word.
    if (listed.size() < 2) listed.merge(in_words);
    return listed;
}

// "대문자 P와 A로" allows no other capitals.
void take_listed_letters(Knowledge& known, const Clause& clause, const Values& texts) {
    for (const Value* text : texts) {
        std::set<char> seen = letters_seen(*text);
        std::erase_if(seen, std::not_fn(is_letter));
        std::set<char> listed = letters_listed_in(known, clause);
        // One of another case is likelier to be a name.
        std::erase_if(listed, [&](char letter) {
            return std::ranges::none_of(
                seen, [&](char one) { return is_capital(one) == is_capital(letter); });
        });
        if (listed.size() > 1 && std::ranges::includes(listed, seen))
            known.texts[text->name].letters = {listed.begin(), listed.end()};
    }
}

}  // namespace

Values texts_among(const Knowledge& known, const Values& subject) {
    const auto is_text = [&](const Value& value) { return known.is_text(value); };
    const Values texts = known.values_where([&](const Value& value) {
        return is_text(value) && std::ranges::count(subject, &value) > 0;
    });
    return texts.empty() ? known.values_where(is_text) : texts;
}

bool learn_letters(Knowledge& known, const Clause& clause, const std::string& letters,
                   const Values& subject) {
    const bool lists_digits = std::ranges::any_of(clause.tokens, [](const Token& token) {
        return token.meaning == Meaning::kVague && is_noun_for(Notion::kDigit, token.text);
    });
    const Values texts = texts_among(known, subject);
    for (const Value* value : texts) {
        std::string& alphabet = known.texts[value->name].letters;
        if (!contains(alphabet, letters)) alphabet += letters;
        if (lists_digits && !contains(alphabet, "0-9")) alphabet += "0-9";
    }
    take_listed_letters(known, clause, texts);
    // "소문자의 개수 K"
    return !texts.empty() || clause.describes_line;
}

void note_story_letters(Knowledge& known, const Clause& clause, const std::string& letters) {
    const auto is_string = [](const Token& word) {
        return is_noun_for(Notion::kString, word.text);
    };
    if (clause.section == Section::kDescription && std::ranges::any_of(clause.tokens, is_string) &&
        letters_listed_in(known, clause).size() < 2)
        known.story_letters.insert(letters);
}

std::string likely_ranges(const Knowledge& known, const Value& text, const TextRule& rule) {
    if (!rule.letters.empty()) return rule.letters;
    const std::set<char> seen = letters_seen(text);
    if (is_all_digits(text)) {
        std::set<char> digits = seen;
        digits.insert(rule.digits.begin(), rule.digits.end());
        if (digits == seen && seen.size() < kFewestDigits) return "";
        return {*digits.begin(), '-', *digits.rbegin()};
    }
    // The letters of a map each mean something.
    if (text.is_grid() && !std::ranges::all_of(seen, is_letter)) return "";
    const auto is_shown = [&](char letter) { return known.words.contains({letter}); };
    const bool may_be_in_story = !std::ranges::all_of(seen, is_shown);
    std::string ranges;
    for (const std::string range : {"A-Z", "a-z"}) {
        const auto count = std::distance(seen.lower_bound(range[0]), seen.upper_bound(range[2]));
        const bool is_told = may_be_in_story && (known.story_letters.contains(range) ||
                                                 known.story_letters.contains("A-Za-z"));
        if (count >= (is_told ? 1 : kFewestLetters)) ranges += range;
    }
    return ranges;
}

bool learn_one_of(Knowledge& known, const Clause& clause, const std::string& list) {
    const std::string plain =
        replace_all(replace_all(replace_all(list, "또는", ""), "'", ""), ",", " ");
    std::set<std::string> words;
    for (const std::string_view word : split_words(plain)) words.emplace(word);
    const auto is_listed = [&](std::string_view word) { return words.contains(std::string(word)); };
    bool is_read = false;
    for (const Value* text : texts_among(known, {})) {
        TextRule& rule = known.texts[text->name];
        if (std::ranges::all_of(text->words, is_listed) && rule.length.empty()) {
            rule.words = words;
        } else if (std::ranges::all_of(letters_seen(*text), [&](char c) {
                       return is_listed({&c, 1});
                   })) {
            rule.letters = join({words.begin(), words.end()}, "");
        } else {
            continue;
        }
        is_read = true;
    }
    return is_read && clause.section <= Section::kDescription;
}

bool learn_alphabet(Knowledge& known, const Clause& clause, const Values& subject) {
    const Values texts = texts_among(known, subject);
    take_listed_letters(known, clause, texts);
    // "Made of 0 and 1 only" may be said of digits.
    const auto is_text = [&](const Value* value) {
        const auto is_long = [](std::string_view word) { return word.size() > 1; };
        return known.is_text(*value) ||
               (subject.size() > 1 && std::ranges::any_of(value->words, is_long));
    };
    const auto read = [&](const Value* value) { return learn_choices(known, clause, *value); };
    if (!subject.empty() && std::ranges::none_of(subject, is_text) && clause.has(Meaning::kLiteral))
        return std::ranges::all_of(subject, read);
    return !texts.empty() || !clause.has(Meaning::kLiteral) || subject.empty() ||
           !known.has_upper_bound(*subject[0]);
}

}  // namespace judge::statement
