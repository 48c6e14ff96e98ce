#include "stand_in/study/loosening.h"

#include <utility>

namespace judge::stand_in {
namespace {

// One failed check in a long list is about the whole of it, such as what its last line is.
bool long_lists_pass(Bench& bench) {
    const Loosening looser(bench.book);
    for (Recipe& recipe : trial_recipes(100, 4000, 4)) {
        recipe.is_exact = true;
        if (!bench.attempt(recipe) &&
            (bench.trace().failures.size() > 1 || !bench.repair(recipe, 15, kNoLimit)))
            return false;
    }
    return true;
}

bool try_to_spare(Bench& bench, int id, Int slots) {
    if (bench.is_spent()) return false;
    bench.book.sites[id].spare_slots |= slots;
    if (long_lists_pass(bench)) return true;
    bench.book.sites[id].spare_slots &= ~slots;
    return false;
}

}  // namespace

template <typename Test>
void Loosening::drop_if(Test is_dropped) {
    for (int id = 0; id < size_of(book_.sites); ++id) {
        Site& site = book_.sites[id];
        for (int slot = 0; slot < kSlots; ++slot) {
            if (site.rule[slot] != 0 && is_dropped(site, slot))
                dropped_.push_back({id, slot, std::exchange(site.rule[slot], 0)});
        }
    }
}

Loosening::Loosening(Book& book) : book_(book) {
    drop_if([](const Site& site, int slot) { return (site.spare_slots >> slot & 1) != 0; });
}

Loosening::Loosening(Book& book, Chance& chance) : book_(book) {
    drop_if([&](const Site& site, int slot) {
        return site.kind != Kind::kRepeat && slot != kSource && slot != kWord &&
               !chance.percent(40);
    });
}

Loosening::~Loosening() {
    for (const Dropped& rule : dropped_) book_.sites[rule.site].rule[rule.slot] = rule.value;
}

void mark_spare_rules(Bench& bench) {
    bench.allow(40);
    std::vector<Site>& sites = bench.book.sites;
    for (Site& site : sites) site.spare_slots = 0;
    for (int id = 0; id < size_of(sites); ++id) {
        if (scales(sites[id]) || !(sites[id].role.is_listed != 0 || is_numeric(sites[id])))
            continue;
        Int used = 0;
        for (int slot = 0; slot < kSlots; ++slot) {
            if (sites[id].rule[slot] != 0 && slot != kSource) used |= 1 << slot;
        }
        // A rule may be needed only because of another, so all are tried together first.
        if (__builtin_popcountl(used) > 1 && try_to_spare(bench, id, used)) continue;
        for (int slot = 0; slot < kSlots; ++slot) {
            if ((used >> slot & 1) != 0) try_to_spare(bench, id, 1 << slot);
        }
    }
}

}  // namespace judge::stand_in
