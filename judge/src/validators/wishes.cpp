#include "validators/wishes.h"

#include <bit>

#include "stand_in/draw/chance.h"

namespace judge::validators {

using stand_in::Letters;
using stand_in::Shape;
using stand_in::Values;
using To = stand_in::Restraint::To;

namespace {

template <typename Test>
std::uint64_t sites_where(const stand_in::Book& book, Test holds) {
    std::uint64_t sites = 0;
    for (std::size_t id = 0; id < book.sites.size(); ++id)
        sites |= holds(book.sites[id]) ? 1UL << id : 0;
    return sites;
}

// What a test has one of, as opposed to the items of its lists.
std::uint64_t singles_of(const stand_in::Book& book) {
    const std::uint64_t tests =
        sites_where(book, [](const auto& site) { return site.role.is_test_count != 0; });
    return ~tests & sites_where(book, [&](const stand_in::Site& site) {
        return site.role.is_listed == 0 ||
               (site.role.counters != 0 && (site.role.counters & ~tests) == 0);
    });
}

std::uint64_t sizes_of(const stand_in::Book& book) {
    return singles_of(book) & sites_where(book, [](const stand_in::Site& site) {
               return scales(site) ||
                      (has_length(site) && site.role.length_by == stand_in::kNoSite);
           });
}

// Such as a window's width, beside a list.
std::uint64_t parameters_of(const stand_in::Book& book) {
    if (sites_where(book, stand_in::scales) == 0 && sizes_of(book) == 0) return 0;
    return singles_of(book) & sites_where(book, [](const stand_in::Site& site) {
               return is_numeric(site) && !scales(site);
           });
}

// The sizes that another one bounds, and the last of several texts, as a word to be found is.
std::uint64_t lesser_sizes_of(const stand_in::Book& book) {
    const std::uint64_t texts = singles_of(book) & sites_where(book, stand_in::has_length);
    std::uint64_t lesser = sizes_of(book) & sites_where(book, [](const stand_in::Site& site) {
                               const stand_in::Int relation =
                                   stand_in::relation_in(site.rule[stand_in::kRelation]);
                               return site.role.domain != stand_in::kNoSite ||
                                      relation == stand_in::kAtMost || relation == stand_in::kBelow;
                           });
    for (const stand_in::Site& site : book.sites) {
        const stand_in::Int slot = site.rule[stand_in::kRelation];
        if (stand_in::relation_in(slot) == stand_in::kAboveTwice)
            lesser |= sizes_of(book) & 1UL << stand_in::site_in(slot);
    }
    if (lesser == 0 && std::popcount(texts) > 1) lesser = std::bit_floor(texts);
    return lesser;
}

stand_in::Restraint random_restraint(const stand_in::Book& book, stand_in::Chance& chance) {
    std::uint64_t sites = sizes_of(book) | parameters_of(book);
    if (std::popcount(sites) < 2) return {};
    for (stand_in::Int skipped = chance.below(std::popcount(sites)); skipped > 0; --skipped)
        sites &= sites - 1;
    return {sites & -sites, static_cast<To>(chance.below(3))};
}

}  // namespace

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
    bool has_pairs = false;
    bool is_connected = false;
    int sizes = 0;
    for (const stand_in::Site& site : book.sites) {
        has_lists |= is_numeric(site) && site.role.is_listed != 0;
        has_texts |= has_length(site);
        has_pairs |=
            site.role.partner != stand_in::kNoSite && end_of_pair(book, site.role.partner) > 0;
        is_connected |= (site.rule[stand_in::kPairing] & stand_in::kConnected) != 0;
        has_graphs |= site.rule[stand_in::kPairing] != 0 ||
                      (site.role.domain != stand_in::kNoSite && site.role.is_listed != 0 &&
                       site.role.partner != stand_in::kNoSite) ||
                      (site.rule[stand_in::kOrder] >= stand_in::kParent &&
                       site.rule[stand_in::kOrder] <= stand_in::kParentFromOne);
        sizes += scales(site) || has_length(site) ? 1 : 0;
    }
    std::vector<NamedWish> wishes;
    const auto add = [&](bool fits, const std::string& name, stand_in::Style style, int layout = 0,
                         stand_in::Restraint restraint = {}) {
        if (fits)
            wishes.push_back(
                {"max-" + name,
                 {layout == 0 ? wishes.size() : 0, stand_in::kNoLimit, style, layout, restraint}});
    };
    add(true, "random", {Values::kRandom, Shape::kRandom, Letters::kRandom});
    add(has_lists || has_texts, "highest", {Values::kHighest, Shape::kRandom, Letters::kLast});
    add(has_graphs, "path", {Values::kRandom, Shape::kPath, Letters::kRandom});
    add(true, "lowest", {Values::kLowest, Shape::kRandom, Letters::kFirst});
    for (int layout = 1; layout < std::min(sizes, 3); ++layout)
        add(true, "shape-" + std::to_string(layout + 1),
            {Values::kRandom, Shape::kRandom, Letters::kRandom}, layout);
    const std::uint64_t parameters = parameters_of(book);
    const std::uint64_t halved = parameters | lesser_sizes_of(book);
    add(halved != 0, "half", {Values::kRandom, Shape::kRandom, Letters::kOddEnd}, 0,
        {halved, To::kHalf});
    add(has_graphs, "star", {Values::kRandom, Shape::kStar, Letters::kRandom});
    add(has_pairs, "far-apart",
        {Values::kApart, is_connected ? Shape::kPath : Shape::kRandom, Letters::kRandom});
    add(has_lists, "ascending", {Values::kAscending, Shape::kRandom, Letters::kOddEnd});
    add(has_lists, "descending", {Values::kDescending, Shape::kPathBack, Letters::kPeriodic});
    add(parameters != 0, "low-numbers", {Values::kHighest, Shape::kRandom, Letters::kPeriodic}, 0,
        {parameters, To::kLeast});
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
        wish.restraint = chance.percent(30) ? random_restraint(book, chance) : named.restraint;
    }
    return wish;
}

}  // namespace judge::validators
