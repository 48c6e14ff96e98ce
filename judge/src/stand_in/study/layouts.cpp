// Finds how large the sizes can be together. Most can all be at their bounds; where a check limits
// a product or a sum, each size gets a layout in which it comes first.

#include <utility>

#include "stand_in/study/bench.h"
#include "stand_in/study/loosening.h"

namespace judge::stand_in {
namespace {

constexpr Int kSmallCap = 3;
constexpr Int kMostLargeTests = 10;
constexpr Int kClimbMilliseconds = 2000;
constexpr Int kAfreshMilliseconds = 2500;
constexpr Int kStretchMilliseconds = 1000;
constexpr Int kLargestLimit = 20'000'000;

// Each takes more freedom away than the one before.
constexpr int kStyleCount = 5;
constexpr Style kStyles[kStyleCount] = {{Values::kRandom, Shape::kRandom, Letters::kRandom},
                                        {Values::kTiny, Shape::kDeep, Letters::kFew},
                                        {Values::kLowest, Shape::kPath, Letters::kFirst},
                                        {Values::kAscending, Shape::kPath, Letters::kPeriodic},
                                        {Values::kHighest, Shape::kStar, Letters::kLast}};

// Statements seldom bound a loop that no count announces, so its bound is likely the validator's
// own.
Int most_bytes(const Book& book, const std::vector<Int>& caps) {
    for (int id = 0; id < size_of(book.sites); ++id) {
        const Site& site = book.sites[id];
        if (site.kind == Kind::kRepeat && site.role.is_size != 0 && caps[id] > 1) return 2'000'000;
    }
    return kMostBytes;
}

class LayoutSearch {
  public:
    LayoutSearch(Bench& bench, bool stretches)
        : bench_(bench), book_(bench.book), stretches_(stretches) {
        for (int id = 0; id < size_of(book_.sites); ++id) {
            const Site& site = book_.sites[id];
            bool is_tied = false;
            for (const int slot : {kRelation, kSecondRelation}) {
                const Int relation = relation_in(site.rule[slot]);
                is_tied |=
                    (relation >= kEqual || relation == kAmong) && site_in(site.rule[slot]) != id;
            }
            if (scales(site) || (has_length(site) && site.role.length_by == kNoSite &&
                                 site.lo < site.hi && !is_tied))
                sizes_.push_back(id);
        }
    }

    void find() {
        for (const int id : sizes_) find_hidden_limit(id);
        fits(capped(kSmallCap));
        std::vector<Int> caps = capped(kNoLimit);
        // If other values are needed, it is cheaper to find them on the way up.
        if (!fits(caps, 1)) {
            bench_.allow_afresh(kClimbMilliseconds);
            caps = capped(kSmallCap);
            raise(caps, sizes_of_one_test(), kNoLimit);
            for (const int id : sizes_of_one_test()) raise(caps, {id}, kNoLimit);
        }
        keep();
        for (const int id : sizes_) {
            if ((full_ >> id & 1) != 0 || bench_.is_spent()) continue;
            const bool counts_tests = book_.sites[id].role.is_test_count != 0;
            // The smallest tests first: larger ones may break a sum's limit and use up the time.
            if (counts_tests) {
                caps = capped(1);
                raise(caps, {id}, kNoLimit);
                if (caps[id] != kNoLimit && caps[id] > kMostLargeTests && !bench_.is_spent()) {
                    found_full_ |= 1UL << id;  // as many as a sum allows
                    keep();
                    continue;
                }
            }
            // The others are as small as they must be for it.
            for (const Int cap : {kSmallCap, Int{1}, Int{0}}) {
                caps = capped(cap);
                caps[id] = kNoLimit;
                if (fits(caps)) break;
                caps = capped(kSmallCap);
                if (cap == 0) raise(caps, {id}, kNoLimit);
            }
            // A statement that allows many tests and large ones seldom means both at once.
            for (const int other : sizes_of_one_test()) {
                if (other != id && !counts_tests) raise(caps, {other}, kNoLimit);
            }
            keep();
        }
        book_.is_full = book_.layouts.empty() ? 0 : 1;
        for (const int id : sizes_) {
            // A relation that holds it down may be ours, and not the validator's.
            const bool is_held_down = book_.sites[id].rule[kRelation] != 0 && is_far_from_bound(id);
            if ((full_ >> id & 1) != 0 && !is_held_down) continue;
            book_.is_full = 0;
            book_.is_far_from_full |= is_far_from_bound(id) ? 1 : 0;
        }
        for (Layout& layout : book_.layouts) {
            add_tests_to(layout);
            put_first_if_harder(layout);
        }
    }

  private:
    bool is_far_from_bound(int id) const {
        const Site& site = book_.sites[id];
        return site.kind == Kind::kInteger && site.role.is_test_count == 0 &&
               site.hi < kLargestLimit && reached_[id] < site.hi / 4;
    }

    // A test's time adds up, and BOJ's inputs hold several large ones where they are short enough.
    void add_tests_to(Layout& layout) {
        const Int count =
            std::min(kMostLargeTests, most_bytes(book_, std::vector<Int>(kMostSites, kNoLimit)) /
                                          8 / (layout.bytes + 1));
        std::vector<Int> caps = layout.caps;
        for (const int id : sizes_) {
            if (book_.sites[id].role.is_test_count != 0 && caps[id] == 1) caps[id] = count;
        }
        if (count > 1 && caps != layout.caps && fits(caps, 1)) layout = found_;
    }

    std::vector<int> sizes_of_one_test() const {
        std::vector<int> sizes;
        for (const int id : sizes_) {
            if (book_.sites[id].role.is_test_count == 0) sizes.push_back(id);
        }
        return sizes;
    }

    std::vector<Int> capped(Int cap) const {
        std::vector<Int> caps(kMostSites, kNoLimit);
        for (const int id : sizes_) caps[id] = book_.sites[id].role.is_test_count != 0 ? 1 : cap;
        return caps;
    }

    bool fits(const std::vector<Int>& caps, int styles = kStyleCount) {
        Int last_read = -1;
        for (int turn = 0; turn < styles; ++turn) {
            const int style = turn == 0 ? style_ : turn - (turn <= style_ ? 1 : 0);
            if (bench_.is_spent()) return false;
            const Wish wish{.style = kStyles[style]};
            if (stretches_ ? stretch_example(bench_, recipe_in_layout(book_, caps, wish))
                           : draw_in_layout(bench_, caps, wish)) {
                found_ = {caps, size_of(bench_.trace().text), kStyles[style], stretches_ ? 1 : 0};
                if (found_.bytes > 1000) style_ = style;
                found_full_ = 0;
                for (const int id : sizes_) {
                    if (bench_.drawer.was_full(id)) found_full_ |= 1UL << id;
                    reached_[id] = std::max(reached_[id], bench_.drawer.reach_of(id));
                }
                return true;
            }
            // Other values do not help if the sizes themselves were refused.
            const Trace& trace = bench_.trace();
            if (trace.is_too_large || stretches_) return false;
            const Int read = trace.failures[0].cells;
            if (read > 0 && read <= size_of(trace.cells) &&
                book_.sites[trace.cells[read - 1].site].role.is_size != 0)
                return false;
            // Nor are they likely to where two styles fail alike, and each try is costly.
            if (std::exchange(last_read, read) == read && size_of(trace.text) > 200'000) break;
        }
        return false;
    }

    // Raises some caps together, as far as they will go. False if they do not fit as they are.
    bool raise(std::vector<Int>& caps, const std::vector<int>& raised, Int most) {
        if (raised.empty()) return fits(caps);
        Int good = caps[raised[0]];
        const auto fits_with = [&](Int cap, int styles = kStyleCount) {
            std::vector<Int> tried = caps;
            for (const int id : raised) tried[id] = cap;
            if (!fits(tried, styles)) return false;
            caps = std::move(tried);
            good = cap;
            return true;
        };
        const auto is_at_bound = [&] {
            for (const int id : raised) {
                if (bench_.drawer.reach_of(id) >= good - good / 8) return false;
            }
            return true;
        };
        if (good == kNoLimit || (raised.size() == 1 && fits_with(most, 1))) return true;
        if (!fits_with(good)) return false;
        Int bad = most;
        while (bad == most && good < std::min<Int>(most / 8, kAnyCount)) {
            if (!fits_with(8 * good))
                bad = 8 * good;
            else if (is_at_bound())
                return true;
        }
        // A limit is most often a constant of the source, or its share.
        for (Int place = size_of(book_.numbers) - 1, tries = 0; place >= 0 && tries < 4; --place) {
            const Int constant = book_.numbers[place];
            if (constant >= bad || constant <= good) continue;
            ++tries;
            if (!fits_with(constant))
                bad = constant;
            else if (!fits_with(constant + 1))
                return true;
        }
        for (int round = 0; round < 5 && bad - good > 1 + good / 10 && bad < kNoLimit; ++round) {
            const Int middle = good + (bad - good) / 2;
            if (!fits_with(middle)) bad = middle;
        }
        return true;
    }

    // Where a read names no bound, a check may. If none does, the size stays modest.
    void find_hidden_limit(int id) {
        Site& site = book_.sites[id];
        const bool is_open =
            site.kind == Kind::kRepeat || site.hi >= (has_length(site) ? kAnyCount : 100'000'000);
        if (!is_open || site.rule[kMost] != 0 || (site.role.is_size == 0 && !has_length(site)))
            return;
        for (const Int constant : book_.numbers) {
            if (constant < 4 || constant > kLargestLimit) continue;
            std::vector<Int> caps = capped(1);
            book_.sites[id].limit = caps[id] = constant + 1;
            const Int reach = fits(caps) ? bench_.drawer.reach_of(id) : 0;
            // With none, it fits only because a repair changed the size or cut the loop short.
            if (reach > 0) {
                if (reach <= constant / 2) break;
                continue;
            }
            for (const Int limit : {constant, constant - 1}) {
                book_.sites[id].limit = caps[id] = limit;
                if (fits(caps)) return;
            }
            break;
        }
        book_.sites[id].limit = kNoLimit;
    }

    // The layout that fitted last.
    void keep() {
        if (found_.caps.empty() || (!book_.layouts.empty() && (found_full_ & ~full_) == 0)) return;
        full_ |= found_full_;
        book_.layouts.push_back(found_);
        put_first_if_harder(book_.layouts.back());
    }

    // The first gets the patterns, which a great many tiny tests have no room for.
    void put_first_if_harder(Layout& layout) {
        bool has_many_tests = false;
        for (const int id : sizes_)
            has_many_tests |=
                book_.sites[id].role.is_test_count != 0 && layout.caps[id] > kMostLargeTests;
        Layout& first = book_.layouts[0];
        if (layout.bytes > 2 * first.bytes && (!has_many_tests || first.bytes < 2000))
            std::swap(first, layout);
    }

    Bench& bench_;
    Book& book_;
    const bool stretches_;
    std::vector<int> sizes_;
    int style_ = 0;  // the last that was needed
    Layout found_;
    std::uint64_t found_full_ = 0;
    std::uint64_t full_ = 0;
    Int reached_[kMostSites] = {};
};

void learn_and_lay_out(Bench& bench) {
    for (const Int size : {200, 2000}) {
        bench.allow(size == 200 ? 200 : 300);
        learn_rules(bench, trial_recipes(size, 20 * size, size == 200 ? 4 : 2));
    }
    mark_spare_rules(bench);
    bench.allow(2500);
    LayoutSearch(bench, false).find();
}

Int most_bytes_in(const Book& book) {
    Int bytes = 0;
    for (const Layout& layout : book.layouts) bytes = std::max(bytes, layout.bytes);
    return bytes;
}

// What was learnt on tiny inputs may hold by luck, and keep a better rule out.
void learn_afresh(Bench& bench) {
    for (Site& site : bench.book.sites) {
        if (site.role.length_by == kNoSite) site.rule = {};
    }
    bench.allow_afresh(kAfreshMilliseconds);
    for (const Int size : {20, 12, 50}) {
        bench.allow(200);
        learn_rules(bench, trial_recipes(size, 40 * size, 8));
        bench.allow(40);
        survey(bench);
    }
    learn_and_lay_out(bench);
}

void lay_out_by_stretching(Bench& bench) {
    bench.allow_afresh(kStretchMilliseconds);
    bench.allow(kStretchMilliseconds);
    LayoutSearch(bench, true).find();
}

// It is kept only if its inputs are far larger.
void try_another_way(Bench& bench, void (*lay_out)(Bench&)) {
    Book& book = bench.book;
    if (book.is_full != 0) return;
    Book first = book;
    book.layouts.clear();
    book.is_far_from_full = 0;
    lay_out(bench);
    if (most_bytes_in(book) <= most_bytes_in(first) * 3 / 2) book = std::move(first);
}

}  // namespace

Recipe recipe_in_layout(const Book& book, const std::vector<Int>& caps, const Wish& wish) {
    return {.seed = wish.seed,
            .size = kAnyCount,
            .style = wish.style,
            .is_exact = true,
            .bytes = most_bytes(book, caps),
            .caps = caps,
            .restraint = wish.restraint};
}

bool draw_in_layout(Bench& bench, const std::vector<Int>& caps, const Wish& wish) {
    Recipe recipe = recipe_in_layout(bench.book, caps, wish);
    const Int before = bench.work();
    if (bench.attempt(recipe)) return true;
    const Int work = bench.work() - before;
    const Trace& trace = bench.trace();

    return (trace.is_finished || trace.cells.size() < 10'000) &&
           bench.repair(recipe, 100, 10'000'000 + (work < 50'000'000 ? 2 * work : 0));
}

void find_layouts(Bench& bench) {
    const Int start = cpu_milliseconds();
    const bool is_hurried = watch.deadline < start + kAfreshMilliseconds;
    learn_and_lay_out(bench);
    if (is_hurried) return;
    if (cpu_milliseconds() - start <= kAfreshMilliseconds) try_another_way(bench, learn_afresh);
    try_another_way(bench, lay_out_by_stretching);
}

}  // namespace judge::stand_in
