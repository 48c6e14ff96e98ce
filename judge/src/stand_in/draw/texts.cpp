#include "stand_in/draw/drawer.h"

namespace judge::stand_in {
namespace {

constexpr std::string_view kLower = "abcdefghijklmnopqrstuvwxyz";
constexpr std::string_view kUpper = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::string_view kDecimal = "0123456789";
constexpr Int kDigitsOfInt = 9;

// Solutions read such a word as an int, whatever length its pattern allows.
bool looks_like_small_number(const Site& site) {
    for (const std::string& example : site.examples) {
        if (size_of(example) > kDigitsOfInt || example[0] == '0' ||
            example.find_first_not_of(kDecimal) != std::string::npos)
            return false;
    }
    return !site.examples.empty();
}

// Digits, perhaps with signs between the numbers, and no sample's number starts with a zero.
bool holds_plain_numbers(const Site& site, std::string_view alphabet) {
    if (alphabet == kDecimal) return true;
    if (alphabet.size() >= 20 || alphabet.find(kDecimal) == std::string::npos) return false;
    for (const std::string& example : site.examples) {
        if (has_leading_zero(example)) return false;
    }
    return true;
}

void sort_letters(char* letters, Int length) {
    Int counts[256] = {};
    for (Int i = 0; i < length; ++i) ++counts[static_cast<unsigned char>(letters[i])];
    for (int letter = 0; letter < 256; letters += counts[letter++])
        std::memset(letters, letter, counts[letter]);
}

void balance(char* letters, Int length, const std::string& alphabet, Letters style,
             Chance& chance) {
    std::string pairs;
    for (const char* pair : {"()", "[]", "{}", "<>"}) {
        if (alphabet.find(pair[0]) != std::string::npos) pairs += pair;
    }
    if (pairs.empty()) pairs = {alphabet.front(), alphabet.back()};
    std::string open;
    for (Int i = 0; i < length; ++i) {
        const bool opens =
            style == Letters::kFirst || (style != Letters::kLast && chance.percent(50));
        if (open.empty() || (opens && size_of(open) + 2 <= length - i)) {
            const Int kind = 2 * chance.below(size_of(pairs) / 2);
            letters[i] = pairs[kind];
            open += pairs[kind + 1];
        } else {
            letters[i] = open.back();
            open.pop_back();
        }
    }
}

}  // namespace

std::string Drawer::alphabet_of(int id, const Pattern::Piece* piece) const {
    const Site& site = book_.sites[id];
    const auto allowed_of = [&](std::string_view letters) {
        bool is_offered[256] = {};
        for (const unsigned char letter : letters) is_offered[letter] = true;
        std::string allowed;
        for (int letter = ' ' + (site.kind == Kind::kToken ? 1 : 0); letter <= '~'; ++letter) {
            if (is_offered[letter] && (piece == nullptr || piece->has[letter]))
                allowed += static_cast<char>(letter);
        }
        return allowed;
    };
    std::string in_samples;
    for (const std::string& example : site.examples) in_samples += example;
    const std::string_view sources[] = {"",     book_.letters, in_samples, kLower,
                                        kUpper, kDecimal,      "01"};
    std::string alphabet =
        allowed_of(site.rule[kSource] < kWords ? sources[site.rule[kSource]] : "");
    // A class that excludes next to nothing says nothing of what the statement allows.
    if (alphabet.empty() && piece != nullptr && !piece->has[1])
        alphabet = allowed_of(piece->letters);
    for (const std::string_view letters :
         {std::string_view(in_samples), kLower, kUpper, kDecimal}) {
        if (alphabet.empty()) alphabet = allowed_of(letters);
    }
    return alphabet.empty() ? " " : alphabet;
}

void Drawer::write_letters(int id, std::string_view alphabet, Int length, std::string& text) {
    const State& state = states_[id];
    const Letters style = is_redrawn_ ? Letters::kRandom : state.style.letters;
    // A run of spaces would be broken up.
    if ((style == Letters::kFirst || style == Letters::kOddEnd) && alphabet.size() > 1 &&
        alphabet[0] == ' ')
        alphabet.remove_prefix(1);
    const Int kinds = size_of(alphabet);
    const std::size_t start = text.size();
    text.append(length, style == Letters::kLast ? alphabet.back() : alphabet[0]);
    char* const letters = &text[start];
    if (style == Letters::kOddEnd && length > 0) letters[length - 1] = alphabet[1 % kinds];
    if (style == Letters::kFirst || style == Letters::kLast || style == Letters::kOddEnd) return;
    Chance of_list(state.seed);
    const Int period = of_list.in(2, 3);
    const Int first = of_list.percent(50) ? 0 : of_list.below(kinds);
    for (Int i = 0; i < length; ++i) {
        if (style == Letters::kPalindrome && 2 * i >= length) {
            letters[i] = letters[length - 1 - i];
        } else if (style == Letters::kPeriodic) {
            letters[i] = alphabet[(i + state.index) % period % kinds];
        } else if (style == Letters::kFew) {
            letters[i] = alphabet[(first + chance_.below(period)) % kinds];
        } else {
            letters[i] = alphabet[chance_.below(kinds)];
        }
    }
}

// Of keywords, or of a pattern's alternatives. Commands are hardest in long runs of one kind.
Int Drawer::one_of(int id, Int count) {
    const State& state = states_[id];
    const Int banned = book_.sites[id].rule[kBanned];
    const auto is_allowed = [&](Int which) { return (banned & bit_of(which)) == 0; };
    Int allowed = 0;
    for (Int which = 0; which < count; ++which) allowed += is_allowed(which) ? 1 : 0;
    if (allowed == 0) return chance_.below(count);
    const Letters style =
        is_redrawn_ || state.expected < 100 ? Letters::kRandom : state.style.letters;
    Int place = style == Letters::kFirst  ? 0
                : style == Letters::kLast ? allowed - 1
                : style == Letters::kOddEnd
                    ? within(allowed * state.index / state.expected, 0, allowed - 1)
                    : chance_.below(allowed);
    Int which = 0;
    while (!is_allowed(which) || place-- > 0) ++which;
    return which;
}

void Drawer::write_pieces(const Ask& ask, Int length, std::string& text) {
    const bool is_plain = book_.sites[ask.site].rule[kSource] == 0;
    for (int id = 0;;) {
        const Pattern::Piece& piece = ask.pattern->pieces[id];
        const Int count =
            id == ask.pattern->widest
                ? length
                : chance_.in(piece.fewest,
                             std::min(piece.most, piece.fewest + std::min<Int>(recipe_->size, 20)));
        if (count > 0 && !piece.letters.empty())
            write_letters(
                ask.site,
                piece.letters.size() == 1 || (is_plain && !piece.has[1] && !piece.has[' '])
                    ? piece.letters
                    : alphabet_of(ask.site, &piece),
                count, text);
        if (piece.rests.empty()) return;
        id = piece.rests[one_of(ask.site, size_of(piece.rests))];
    }
}

// A sample's text, with some of its digits and letters changed for others of their kind.
void Drawer::write_like_sample(int id, std::string& text) {
    const Site& site = book_.sites[id];
    if (site.examples.empty()) return;
    const std::size_t start = text.size();
    text += site.examples[chance_.below(size_of(site.examples))];
    for (std::size_t i = start; i < text.size() && site.rule[kSource] == kLikeSample; ++i) {
        for (const std::string_view kind : {kLower, kUpper, kDecimal.substr(1)}) {
            if (text[i] >= kind.front() && text[i] <= kind.back() &&
                chance_.below(size_of(text) - static_cast<Int>(start)) < 2)
                text[i] = kind[chance_.below(size_of(kind))];
        }
    }
}

// What the rule asks of the letters together, and of a grid's rows.
void Drawer::shape_text(const Ask& ask, std::string& text, std::size_t start) {
    const int id = ask.site;
    const Rule& rule = book_.sites[id].rule;
    const State& state = states_[id];
    const std::string& alphabet = state.alphabet;
    char* const letters = &text[start];
    const auto length = static_cast<Int>(text.size() - start);
    if (length == 0) return;
    const Int form = rule[kForm];
    const Int row = state.index;
    if (form == kBalanced) balance(letters, length, alphabet, state.style.letters, chance_);
    if (form == kSorted) sort_letters(letters, length);
    std::string unused = form == kNoRepeatedLetter ? state.usual : "";
    const bool is_symmetric = rule[kOrder] == kSymmetric || rule[kOrder] == kSymmetricZeroDiagonal;
    for (Int i = 0; i < length && (form != 0 || is_symmetric); ++i) {
        if (form == kSpaced && i % 2 == 1) letters[i] = ' ';
        if (form == kSpaced && i % 2 == 0 && letters[i] == ' ') letters[i] = state.usual.back();
        if (form == kMirrored) letters[length - 1 - i] = letters[i];
        if (form == kNoRuns && i > 0 && letters[i] == letters[i - 1])
            letters[i] = state.usual[(state.usual.find(letters[i]) + 1) % state.usual.size()];
        if (!unused.empty()) {
            const Int place = chance_.below(size_of(unused));
            letters[i] = unused[place];
            unused.erase(place, 1);
        }
        if (is_symmetric && i < row && state.values[i] + row < static_cast<Int>(start))
            letters[i] = text[state.values[i] + row];
        if (form >= kBorder && (i == 0 || i == length - 1 || row == 0 || row == state.expected - 1))
            letters[i] = alphabet[(form - kBorder) % size_of(alphabet)];
    }
    if (form == kAnagram && static_cast<Int>(start) > length) {
        std::memcpy(letters, letters - length - 1, length);
        for (Int i = 1; i < length; ++i) std::swap(letters[i], letters[chance_.in(0, i)]);
    }
    if ((rule[kOrder] == kZeroDiagonal || rule[kOrder] == kSymmetricZeroDiagonal) && row < length)
        letters[row] = alphabet[0];
    const Int rim = form >= kBorder && length > 2 && state.expected > 2 ? 1 : 0;
    const Int width = length - 2 * rim;
    int which = 0;
    for (Int rest = rule[kOnce]; rest != 0; rest &= rest - 1) {
        const Int place = once_at(id, which++, (state.expected - 2 * rim) * width);
        if (place / width + rim == row)
            letters[place % width + rim] = alphabet[(__builtin_ctzl(rest) - 1) % alphabet.size()];
    }
    if (rule[kWord] != 0) {
        const std::string& word = book_.words[rule[kWord] - 1];
        if (size_of(word) <= length)
            word.copy(letters + chance_.in(0, length - size_of(word)), word.size());
    }
    // A validator may let these pass, but a statement seldom does.
    const bool is_plain =
        ask.lo < ask.hi && rule[kRelation] == 0 && holds_plain_numbers(book_.sites[id], alphabet);
    for (Int i = 0; i < length && is_plain; ++i) {
        if (is_leading_zero({letters, static_cast<std::size_t>(length)}, i))
            letters[i] = kDecimal[chance_.in(1, 9)];
    }
    for (Int i = 0; i < length && ask.kind == Kind::kLine && rule[kRelation] == 0; ++i) {
        if (letters[i] == ' ' && (i == 0 || i == length - 1 || letters[i - 1] == ' '))
            letters[i] = state.usual.back();
    }
}

void Drawer::compose(const Ask& ask, std::string& text) {
    const int id = ask.site;
    const Site& site = book_.sites[id];
    State& state = states_[id];
    const Int source = site.rule[kSource];
    const std::size_t start = text.size();
    if (is_numeric(site)) {
        const auto places = static_cast<int>(source - kNumber);
        append_number(
            text, number({id, Kind::kInteger, -kNoLimit / 4, kNoLimit / 4, false, places}), places);
        return;
    }
    for (const int slot : {kRelation, kSecondRelation}) {
        const int other = site_in(site.rule[slot]);
        const std::vector<Int>& starts = states_[other].values;
        if (relation_in(site.rule[slot]) != kAmong || is_numeric(book_.sites[other]) ||
            states_[other].reads == 0 || starts.empty())
            continue;
        for (auto at = static_cast<std::size_t>(one_among(id, starts));
             at < start && text[at] != '\n' && (text[at] != ' ' || ask.kind == Kind::kLine); ++at)
            text += text[at];
        return;
    }
    if (source == kWords) {
        if (!book_.words.empty()) text += book_.words[one_of(id, size_of(book_.words))];
    } else if (source >= kLikeSample) {
        write_like_sample(id, text);
    } else {
        Range range = narrowed(ask);
        if (site.rule[kWord] != 0)
            range.lo = within(size_of(book_.words[site.rule[kWord] - 1]), range.lo, range.hi);
        // An empty line is seldom meant.
        if (ask.pattern == nullptr || ask.pattern->is_simple())
            range.lo = within(1, range.lo, range.hi);
        // One less, as a pattern may put a first digit before these.
        if (!ask.has_range && range.hi >= kAnyCount && !recipe_->is_bold &&
            site.limit == kNoLimit && looks_like_small_number(site))
            range.hi = within(kDigitsOfInt - 1, range.lo, range.hi);
        state.last = std::min(size_in(id, range, ask.has_range), most_bytes(*recipe_));
        if (source == kNumbers) {
            for (Int i = 0; i < state.last; ++i) {
                if (i > 0) text += ' ';
                const bool is_level = state.style.letters == Letters::kFirst && !is_redrawn_;
                append_number(text, is_level ? 1 : chance_.in(1, within(recipe_->size, 2, 9)));
            }
        } else if (ask.pattern != nullptr && !ask.pattern->is_simple()) {
            write_pieces(ask, state.last, text);
        } else {
            write_letters(id, state.usual, state.last, text);
            shape_text(ask, text, start);
        }
    }
}

void Drawer::write_text(const Ask& ask, std::string& text) {
    const int id = ask.site;
    const Site& site = book_.sites[id];
    State& state = states_[id];
    if (state.reads == 0 || state.usual.empty()) {
        state.alphabet = alphabet_of(
            id, ask.pattern == nullptr ? nullptr : &ask.pattern->pieces[ask.pattern->widest]);
        state.usual.clear();
        for (Int i = 0; i < size_of(state.alphabet); ++i) {
            if (((site.rule[kBanned] | site.rule[kOnce]) & bit_of(i)) == 0)
                state.usual += state.alphabet[i];
        }
        if (state.usual.empty()) state.usual = state.alphabet;
    }
    const std::size_t start = text.size();
    for (int tries = 0; tries < 20; ++tries, is_redrawn_ = true) {
        text.resize(start);
        compose(ask, text);
        const std::string_view written = std::string_view(text).substr(start);
        if (is_numeric(site) ||
            (!is_taken(id, key_of(written)) && (site.loop == kNoSite || written != site.ending)))
            return;
    }
}

}  // namespace judge::stand_in
