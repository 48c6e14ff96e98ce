#include <unordered_map>

#include "choices/hard_inputs.h"
#include "choices/pattern.h"

namespace judge::choices {
namespace {

bool is_long_and_wide(const Workpiece& piece, const List& list) {
    return piece.model.sites[list.site].is_number && list.cells.size() >= 10'000 &&
           list.range.size() >= 10'000;
}

// The largest table that there are enough multiples of its size to grow to; 0 if there is none.
Int bucket_count_for(const List& list) {
    constexpr Int kBucketCounts[] = {1109, 2357, 5087, 10273, 20753, 42043, 85229, 172933};
    Int best = 0;
    for (std::size_t i = 1; i < std::size(kBucketCounts); ++i) {
        const Wide keys = std::min<Wide>(list.range.hi / kBucketCounts[i], std::ssize(list.cells));
        if (keys > kBucketCounts[i - 1]) best = kBucketCounts[i];
    }
    return best;
}

using TextPair = std::pair<std::string, std::string>;

// Thue and Morse's string and its opposite have one hash modulo 2^64, whatever the odd base.
TextPair thue_morse(const std::string& letters) {
    TextPair pair{{letters[0]}, {letters[1]}};
    while (pair.first.size() < 1024) pair = {pair.first + pair.second, pair.second + pair.first};
    return pair;
}

// By the birthday paradox.
std::optional<TextPair> collision(const std::string& letters, Int base, Int modulus) {
    std::size_t length = 0;
    for (Wide texts = 1; texts < Wide{modulus} * 1000; texts *= std::ssize(letters)) ++length;
    std::unordered_map<Int, std::string> by_hash;
    Random random(1);
    for (int tries = 0; tries < 300'000; ++tries) {
        std::string text;
        Int hash = 0;
        while (text.size() < length) {
            text += random.item_of(letters);
            hash = (hash * base + text.back()) % modulus;
        }
        const auto [known, is_new] = by_hash.emplace(hash, text);
        if (!is_new && known->second != text) return TextPair{known->second, text};
    }
    return std::nullopt;
}

// They take turns; a lone text gets both.
std::optional<Edit> with_texts(const Workpiece& piece, std::optional<TextPair> pair) {
    if (!pair) return std::nullopt;
    Edit edit{piece.base};
    if (edit.choices.texts.size() == 1) pair->first += pair->second;
    for (const List& list : piece.lists) {
        for (const Int cell : list.cells) {
            if (!piece.model.sites[list.site].is_text() ||
                !piece.habits.allows(list.site, pair->first))
                continue;
            edit.choices.texts[edit.choices.values[cell]] = pair->first;
            std::swap(pair->first, pair->second);
        }
    }
    return edit.choices.texts == piece.base.texts ? std::nullopt : std::optional(edit);
}

}  // namespace

std::vector<HardInput> hard_orders(const Workpiece& full) {
    const bool is_graph = !std::ranges::all_of(full.model.edge_lists, &EdgeList::has_queries);
    Pattern pattern;
    for (const List& list : full.lists) {
        if (!is_long_and_wide(full, list) || is_graph) continue;
        pattern.by_site.resize(full.model.sites.size());
        pattern.by_site[list.site] = {Run::kAgainstMiddlePivot, Run::kAgainstMiddlePivot};
    }
    if (pattern.by_site.empty()) return {};
    return {{"middle-pivot", [&full, pattern] {
                 return Edit{patterned(full.model, full.habits, full.base, pattern)};
             }}};
}

std::vector<HardInput> hard_keys(const Workpiece& full) {
    const auto collides = [&full](const List& list) {
        return is_long_and_wide(full, list) && bucket_count_for(list) != 0;
    };
    if (std::ranges::none_of(full.lists, collides)) return {};
    const auto make = [&full, collides] {
        Edit edit{full.base};
        for (const List& list : full.lists) {
            const Int buckets = collides(list) ? bucket_count_for(list) : 0;
            for (Int i = 0; buckets != 0 && i < std::ssize(list.cells); ++i) {
                const auto keys =
                    static_cast<Int>(std::min<Wide>(list.range.hi / buckets, buckets));
                edit.choices.values[list.cells[i]] =
                    static_cast<Int>(list.range.clamp(Wide{buckets} * (1 + i % keys)));
            }
        }
        return edit;
    };
    return {{"one-bucket", make, Intent::kHashTable}};
}

std::vector<HardInput> hard_texts(const Workpiece& small, std::span<const Int> constants) {
    constexpr std::size_t kMostInputs = 17;
    const auto first = std::ranges::find_if(small.lists, [&](const List& list) {
        const Site& site = small.model.sites[list.site];
        return site.is_text() && !site.has_fixed_length &&
               small.habits.letters(list.site).size() > 1;
    });
    if (first == small.lists.end()) return {};
    // The last ones are lower case, where there are both.
    std::string letters = small.habits.letters(first->site);
    if (letters.size() > 26) letters.erase(0, letters.size() - 26);
    std::vector<HardInput> inputs = {
        {"thue-morse", [&small, letters] { return with_texts(small, thue_morse(letters)); }}};
    for (auto modulus = constants.rbegin(); modulus != constants.rend(); ++modulus) {
        if (*modulus < 10'000 || *modulus > Int{1} << 32 || *modulus % 10 == 0) continue;
        for (const Int base : constants) {
            if (base < 11 || base >= *modulus || base % 10 == 0 || base > INT32_MAX) continue;
            // The first letter may have the highest power, or the lowest.
            for (const bool is_reversed : {false, true}) {
                const auto make = [&small, letters, base, is_reversed, by = *modulus] {
                    std::optional<TextPair> pair = collision(letters, base, by);
                    if (pair && is_reversed) {
                        std::ranges::reverse(pair->first);
                        std::ranges::reverse(pair->second);
                    }
                    return with_texts(small, pair);
                };
                if (inputs.size() < kMostInputs)
                    inputs.push_back({"same-hash", make, Intent::kOwnHash});
            }
        }
    }
    return inputs;
}

}  // namespace judge::choices
