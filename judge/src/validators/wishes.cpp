#include "validators/wishes.h"

#include "stand_in/draw/chance.h"

namespace judge::validators {

using stand_in::Letters;
using stand_in::Shape;
using stand_in::Values;

std::vector<NamedWish> small_wishes() {
    std::vector<NamedWish> wishes;
    const auto add = [&](const char* name, stand_in::Int size, stand_in::Style style) {
        wishes.push_back({name, {wishes.size(), size, style}});
    };
    for (const int size : {0, 1, 3}) {
        add("small", size, {Values::kLowest, Shape::kPath, Letters::kFirst});
        add("small", size, {Values::kHighest, Shape::kStar, Letters::kLast});
        add("small", size, {Values::kEdges});
    }
    for (int i = 0; i < 80; ++i) add("small", 1 + i / 10, {});
    for (const int size : {12, 16, 20, 25, 30, 40, 64, 100, 150, 300, 1000})
        add("medium", size, {});
    return wishes;
}

std::vector<NamedWish> large_wishes(const stand_in::Book& book) {
    bool has_lists = false;
    bool has_texts = false;
    bool has_graphs = false;
    int sizes = 0;
    for (const stand_in::Site& site : book.sites) {
        has_lists |= is_numeric(site) && site.role.is_listed != 0;
        has_texts |= has_length(site);
        has_graphs |= site.rule[stand_in::kPairing] != 0 ||
                      (site.role.domain != stand_in::kNoSite && site.role.is_listed != 0 &&
                       site.role.partner != stand_in::kNoSite) ||
                      (site.rule[stand_in::kOrder] >= stand_in::kParent &&
                       site.rule[stand_in::kOrder] <= stand_in::kParentFromOne);
        sizes += scales(site) || has_length(site) ? 1 : 0;
    }
    std::vector<NamedWish> wishes;
    const auto add = [&](bool fits, const std::string& name, stand_in::Style style,
                         int layout = 0) {
        if (fits)
            wishes.push_back(
                {"max-" + name,
                 {layout == 0 ? wishes.size() : 0, stand_in::kNoLimit, style, layout}});
    };
    add(true, "random", {Values::kRandom, Shape::kRandom, Letters::kRandom});
    add(has_lists || has_texts, "highest", {Values::kHighest, Shape::kRandom, Letters::kLast});
    add(has_graphs, "path", {Values::kRandom, Shape::kPath, Letters::kRandom});
    add(true, "lowest", {Values::kLowest, Shape::kRandom, Letters::kFirst});
    for (int layout = 1; layout < std::min(sizes, 3); ++layout)
        add(true, "shape-" + std::to_string(layout + 1),
            {Values::kRandom, Shape::kRandom, Letters::kRandom}, layout);
    add(has_graphs, "star", {Values::kRandom, Shape::kStar, Letters::kRandom});
    add(has_lists, "ascending", {Values::kAscending, Shape::kRandom, Letters::kOddEnd});
    add(has_lists, "descending", {Values::kDescending, Shape::kPathBack, Letters::kPeriodic});
    add(has_graphs, "deep", {Values::kRandom, Shape::kDeep, Letters::kRandom});
    add(has_lists, "equal", {Values::kEqual, Shape::kBinary, Letters::kFew});
    add(has_texts, "odd-end", {Values::kRandom, Shape::kRandom, Letters::kOddEnd});
    add(has_texts, "periodic", {Values::kFew, Shape::kRandom, Letters::kPeriodic});
    add(has_texts, "palindrome", {Values::kScales, Shape::kRandom, Letters::kPalindrome});
    add(has_lists, "tiny-values", {Values::kTiny, Shape::kRandom, Letters::kFew});
    add(has_lists, "zigzag", {Values::kZigzag, Shape::kRandom, Letters::kPeriodic});
    for (int i = 1; i <= 3; ++i) add(true, "mixed-" + std::to_string(i), {});
    return wishes;
}

std::size_t affordable_large_inputs(const stand_in::Book& book) {
    if (book.layouts.empty()) return 0;
    const stand_in::Int bytes = book.layouts[0].bytes;
    return bytes > 10'000'000 ? 6 : bytes > 5'000'000 ? 10 : bytes > 2'500'000 ? 15 : 32;
}

stand_in::Wish random_wish(const stand_in::Book& book, std::uint64_t seed, std::uint64_t trial) {
    constexpr std::uint64_t kTinyTrials = 60;
    constexpr std::uint64_t kFirstLarge = 200;
    stand_in::Chance chance(seed, trial);
    stand_in::Wish wish{.seed = chance.next(), .size = static_cast<stand_in::Int>(trial + 6) / 8};
    if (trial < kTinyTrials) return wish;
    const stand_in::Int roll = chance.below(100);
    wish.size = roll < 70   ? chance.in(1, 8)
                : roll < 92 ? chance.in(9, 40)
                            : 40 + chance.below(8 << chance.below(8));
    if (trial >= kFirstLarge && trial % 100 == 0) {
        const std::vector<NamedWish> large = large_wishes(book);
        const stand_in::Wish& named = large[chance.below(std::ssize(large))].wish;
        wish.style = named.style;
        wish.layout = named.layout;
        wish.size = chance.percent(50) ? named.size : 2000 + chance.below(100 << chance.below(11));
    }
    return wish;
}

}  // namespace judge::validators
