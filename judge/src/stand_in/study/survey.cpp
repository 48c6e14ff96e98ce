#include "stand_in/study/bench.h"

namespace judge::stand_in {
namespace {

// What one run read, by site.
struct Census {
    Int reads[kMostSites] = {};
    Int sums[kMostSites] = {};
    Int letters[kMostSites] = {};
    Int first_hi[kMostSites] = {};
    Int first_at[kMostSites] = {};
    bool is_finished = false;
    bool is_too_large = false;
};

Census census_of(Bench& bench, std::uint64_t seed, int site, Int value,
                 Values values = Values::kTiny) {
    bench.attempt({.seed = seed,
                   .size = 4,
                   .style = {values, Shape::kRandom, Letters::kRandom},
                   .is_exact = true,
                   .bytes = 3000,
                   .forced_site = site,
                   .forced_value = value});
    Census census{.is_finished = bench.trace().is_finished,
                  .is_too_large = bench.trace().is_too_large};
    Int at = 0;
    for (const Cell& cell : bench.trace().cells) {
        if (census.reads[cell.site]++ == 0) {
            census.first_hi[cell.site] = cell.hi;
            census.first_at[cell.site] = at;
            census.letters[cell.site] = cell.length;
        }
        census.sums[cell.site] += within(cell.value, 0, kAnyCount);
        ++at;
    }
    return census;
}

std::vector<std::string> possible_endings(const Book& book, const Site& site) {
    std::vector<std::string> endings;
    if (site.kind == Kind::kInteger) {
        for (const Int value : {Int{0}, Int{-1}, site.lo, site.hi}) {
            if (value >= site.lo && value <= site.hi) endings.push_back(std::to_string(value));
        }
        return endings;
    }
    if (!site.examples.empty()) endings.push_back(site.examples.back());
    for (const std::string& word : book.words) endings.push_back(word);
    for (const char letter : book.letters) endings.emplace_back(1, letter);
    for (const char* zero : {"0", "-1", "0.0", "0 0"}) endings.emplace_back(zero);
    return endings;
}

// A marker ends a loop if the loop is as long as we wait before we write it.
void find_endings(Bench& bench) {
    std::vector<Site>& sites = bench.book.sites;
    int spare = kNoSite;
    for (int id = 0; id < size_of(sites) && sites.size() < kMostSites && !bench.is_spent(); ++id) {
        if (sites[id].loop != kNoSite || sites[id].kind == Kind::kRepeat) continue;
        for (const std::string& ending : possible_endings(bench.book, sites[id])) {
            if (spare == kNoSite)
                spare = bench.reading.site_for(-1 - size_of(sites), Kind::kRepeat);
            sites[id].loop = spare;
            sites[id].ending = ending;
            const auto ends_loop = [&](Values values) {
                const auto lasts = [&](Int rounds, Int least, Int most) {
                    const Census census = census_of(bench, 1, spare, rounds, values);
                    return census.is_finished && census.reads[id] >= least &&
                           census.reads[id] <= most;
                };
                return lasts(2, 3, 20) && lasts(20, 21, kNoLimit);
            };
            // A tiny value beside it may end the loop as well.
            const bool is_pair = id == 0 && sites[id].lo == 0 && sites[id].role.partner != kNoSite;
            if (ends_loop(Values::kTiny) || (is_pair && ends_loop(Values::kRandom))) {
                spare = kNoSite;
                break;
            }
            sites[id].loop = kNoSite;
        }
    }
    if (spare == size_of(sites) - 1 && spare != kNoSite) sites.pop_back();
}

// As the number of edges grows with that of vertices: the list is then counted by another site.
bool grows_by_another(const Census (&runs)[3], int site, int list) {
    for (int other = 0; other < kMostSites; ++other) {
        bool counts_it = other != site;
        for (const Census& run : runs)
            counts_it &=
                run.reads[other] == runs[0].reads[other] && run.sums[other] == run.reads[list];
        if (counts_it) return true;
    }
    return false;
}

// Gives a site three values in a row, and sees what grows with it.
void find_what_grows(Bench& bench, int id, std::uint64_t seed, std::uint64_t& squared) {
    std::vector<Site>& sites = bench.book.sites;
    const bool is_loop = sites[id].kind == Kind::kRepeat;
    const bool has_range = sites[id].kind == Kind::kInteger;
    const Int lo = has_range ? sites[id].lo : 1;
    Int hi = has_range ? sites[id].hi : kAnyCount;
    if (hi <= lo || hi < 2) return;
    // An earlier size, which is small here, may bound it.
    if (has_range) {
        const Census now = census_of(bench, seed, id, lo);
        if (now.reads[id] > 0 && now.first_hi[id] > std::max<Int>(lo, 2)) hi = now.first_hi[id];
    }
    const Int step = hi / 2 > lo / 2 + 4 ? 2 : 1;
    const Int first = within(2, lo, hi - 2 * step);
    Census runs[3];
    for (int i = 0; i < 3; ++i) runs[i] = census_of(bench, seed, id, first + i * step);
    if (!is_loop && runs[0].reads[id] == 0) return;
    std::uint64_t grown = 0;
    Int totals[3] = {};
    for (int other = 0; other < size_of(sites); ++other) {
        const Int reads[] = {runs[0].reads[other], runs[1].reads[other], runs[2].reads[other]};
        for (int i = 0; i < 3; ++i) totals[i] += reads[i];
        if (other == id) continue;
        // It chooses among kinds of lines.
        if (runs[2].is_finished && runs[1].is_finished && reads[0] > 0 &&
            (reads[1] == 0 || reads[2] == 0))
            return;
        const bool has_two_values = first + 2 * step > hi;
        if (reads[1] > reads[0] && (reads[2] > reads[1] || (has_two_values && reads[0] > 0)) &&
            !grows_by_another(runs, id, other)) {
            grown |= 1UL << other;
            // By luck, one of several kinds of lines may also come ever more often.
            const Int lines = (first + 2 * step) * std::max<Int>(runs[2].reads[id], 1);
            if (reads[2] - reads[1] > reads[1] - reads[0] && reads[2] > lines &&
                runs[0].is_finished && runs[1].is_finished &&
                runs[0].reads[id] == runs[2].reads[id])
                squared |= 1UL << other;
        }
    }
    for (int other = 0; other < size_of(sites); ++other) {
        Role& role = sites[other].role;
        if (other == id || runs[2].reads[other] == 0) continue;
        if ((grown >> other & 1) != 0 && totals[1] > totals[0]) {
            role.counters |= 1UL << id;
            sites[id].role.is_size = 1;
        }
        if (has_length(sites[other]) && runs[0].reads[other] > 0 &&
            runs[1].letters[other] > runs[0].letters[other] &&
            runs[2].letters[other] > runs[1].letters[other] && !is_loop) {
            role.length_by = id;
            sites[id].role.is_size = 1;
        }
        const Int gap = runs[2].first_hi[other] - first - 2 * step;
        if (sites[other].kind == Kind::kInteger && gap >= -1 && gap <= 1 &&
            runs[1].first_hi[other] == first + step + gap && !is_loop) {
            role.domain = id;
            if (runs[2].reads[other] > runs[2].reads[id]) sites[id].role.is_domain = 1;
        }
    }
}

void find_partners(Bench& bench) {
    const Trace& trace = bench.trace();
    for (std::size_t at = 0; at + 1 < trace.cells.size(); ++at) {
        const Cell& cell = trace.cells[at];
        const Cell& next = trace.cells[at + 1];
        Site& site = bench.book.sites[cell.site];
        if (site.role.partner != kNoSite || next.site == cell.site || !is_numeric(site) ||
            !is_numeric(bench.book.sites[next.site]) || trace.text[cell.at + cell.length] != ' ')
            continue;
        site.role.partner = next.site;
        site.role.partner_reach = next.hi > cell.hi && next.hi - 1 == cell.hi ? 1 : 0;
    }
}

}  // namespace

void survey(Bench& bench) {
    std::vector<Site>& sites = bench.book.sites;
    std::uint64_t known_sizes = 0;
    for (int id = 0; id < size_of(sites); ++id) known_sizes |= scales(sites[id]) ? 1UL << id : 0;
    Census usual;
    const auto look = [&](std::uint64_t seed) {
        usual = census_of(bench, seed, kNoSite, 0);
        find_partners(bench);
        for (int id = 0; id < size_of(sites); ++id)
            sites[id].role.is_listed |= usual.reads[id] > 1 ? 1 : 0;
    };
    for (std::uint64_t seed = 4; seed > 0; --seed) look(seed);
    find_endings(bench);
    std::uint64_t squared[kMostSites] = {};  // for each size, what grows with its square
    // A size that is known is held steady, which lets the next be seen.
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        for (int id = 0; id < size_of(sites) && !bench.is_late(); ++id) {
            if (sites[id].kind == Kind::kRepeat ||
                (is_numeric(sites[id]) && sites[id].kind != Kind::kReal))
                find_what_grows(bench, id, seed, squared[id]);
        }
    }
    look(1);
    const auto head_of = [&](int loop) {
        for (int id = 0; id < size_of(sites); ++id) {
            if (sites[id].loop == loop) return id;
        }
        return loop;
    };
    const auto place_of = [&](int id) {
        return 2 * usual.first_at[head_of(id)] - (head_of(id) != id ? 1 : 0);
    };
    for (int id = 0; id < size_of(sites); ++id) {
        Role& role = sites[id].role;
        role.counted_by = role.rows_by = kNoSite;
        // What was learnt of it as a mere value would keep it small.
        if (scales(sites[id]) && (known_sizes >> id & 1) == 0) {
            const Int source = sites[id].rule[kSource];
            sites[id].rule = {};
            sites[id].rule[kSource] = source;
        }
        for (int size = 0; size < size_of(sites); ++size) {
            if ((role.counters >> size & 1) == 0) continue;
            role.is_listed = 1;
            if (role.counted_by == kNoSite || place_of(size) > place_of(role.counted_by)) {
                role.rows_by = role.counted_by;
                role.counted_by = size;
            }
            const bool is_outermost =
                sites[size].kind == Kind::kRepeat ||
                (place_of(size) == 0 && usual.reads[size] == 1 && sites[size].role.is_domain == 0 &&
                 sites[size].role.partner == kNoSite);
            if (role.is_size != 0 && sites[id].kind != Kind::kRepeat && is_outermost)
                sites[size].role.is_test_count = 1;
        }
        if (role.rows_by != kNoSite && (usual.reads[role.rows_by] != usual.reads[role.counted_by] ||
                                        sites[role.rows_by].kind == Kind::kRepeat))
            role.rows_by = kNoSite;
        if (role.rows_by == kNoSite && role.counted_by != kNoSite &&
            (squared[role.counted_by] >> id & 1) != 0)
            role.rows_by = role.counted_by;
    }
}

}  // namespace judge::stand_in
