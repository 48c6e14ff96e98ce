#include "choices/pattern.h"

#include <numeric>

namespace judge::choices {
namespace {

// Quicksort then finds the largest that is left in the middle, time after time.
std::vector<Int> ranks_against_middle_pivot(Int count) {
    std::vector<Int> ranks(count);
    std::iota(ranks.begin(), ranks.end(), 0);
    for (Int i = 2; i < count; ++i) std::swap(ranks[i], ranks[i / 2]);
    return ranks;
}

// Calls `set(place, value)` for each of `count` places.
template <typename Set>
void follow(Run run, Int count, Interval range, const Set& set) {
    const Wide size = range.size();
    const std::vector<Int> ranks =
        ranks_against_middle_pivot(run == Run::kAgainstMiddlePivot ? count : 0);
    const auto offset = [&](Int place) -> Wide {
        switch (run) {
            case Run::kSecond: return 1 % size;
            case Run::kHighest: return size - 1;
            case Run::kRising: return place % size;
            case Run::kRisingFromSecond: return (place + 1) % size;
            case Run::kRisingSlowly: return place / 2 % size;
            case Run::kFalling: return size - 1 - place % size;
            case Run::kSpreadRising: return size * place / count;
            case Run::kSpreadFalling: return size * (count - 1 - place) / count;
            case Run::kZigzag:
                return place % 2 == 0 ? place / 2 % size : size - 1 - place / 2 % size;
            case Run::kAgainstMiddlePivot: return size * ranks[place] / count;
            default: return 0;
        }
    };
    for (Int place = 0; place < count && run != Run::kAsItIs; ++place)
        set(place, static_cast<Int>(range.lo + offset(place)));
}

template <typename Set>
void follow(Pattern::Halves halves, Int count, Interval range, const Set& set) {
    const Int half = halves.first == halves.second ? count : (count + 1) / 2;
    follow(halves.first, half, range, set);
    follow(halves.second, count - half, range,
           [&](Int place, Int value) { set(half + place, value); });
}

// A site's texts count as one list of letters.
void lay_over_texts(const Habits& habits, const List& list, Pattern::Halves halves, Choices& base) {
    const std::string& letters = habits.letters(list.site);
    if (letters.empty()) return;
    std::string all;
    for (const Int cell : list.cells) all += base.texts[base.values[cell]];
    follow(halves, std::ssize(all), {0, std::ssize(letters) - 1},
           [&](Int place, Int letter) { all[place] = letters[letter]; });
    std::string_view rest = all;
    for (const Int cell : list.cells) {
        std::string& text = base.texts[base.values[cell]];
        if (habits.allows(list.site, rest.substr(0, text.size())))
            text = rest.substr(0, text.size());
        rest.remove_prefix(text.size());
    }
}

}  // namespace

Pattern varied(const InputModel& model, Pattern pattern, Random& random) {
    std::vector<int> sites;
    for (int id = 0; id < std::ssize(model.sites); ++id) {
        const Site& site = model.sites[id];
        if (site.is_text() || (site.is_number && !site.is_size && !site.is_domain))
            sites.push_back(id);
    }
    const auto any_run = [&] {
        return static_cast<Run>(random.in({0, static_cast<int>(Run::kAgainstMiddlePivot)}));
    };
    Int changes = pattern.by_site.empty() ? std::ssize(sites) : random.one_of({1, 1, 2});
    pattern.by_site.resize(model.sites.size());
    for (; changes > 0 && !sites.empty(); --changes) {
        Pattern::Halves& halves = pattern.by_site[random.item_of(sites)];
        const Run run = any_run();
        const Int part = random.below(4);
        if (part != 0) halves.first = run;
        if (part != 1) halves.second = run;
    }
    return pattern;
}

Choices patterned(const InputModel& model, const Habits& habits, Choices base,
                  const Pattern& pattern) {
    for (const List& list : lists_in(model, habits, base)) {
        if (list.site >= std::ssize(pattern.by_site)) continue;
        const Pattern::Halves halves = pattern.by_site[list.site];
        if (model.sites[list.site].is_text()) {
            lay_over_texts(habits, list, halves, base);
        } else {
            follow(halves, std::ssize(list.cells), list.range,
                   [&](Int place, Int value) { base.values[list.cells[place]] = value; });
        }
    }
    return base;
}

}  // namespace judge::choices
