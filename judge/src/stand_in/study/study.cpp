#include "stand_in/study/bench.h"
#include "stand_in/study/loosening.h"

namespace judge::stand_in {
namespace {

constexpr std::size_t kMostExamples = 40;

void read_samples(Bench& bench) {
    std::vector<std::string> samples;
    samples.swap(bench.book.examples);
    for (const std::string& sample : samples) {
        if (!bench.reading.read(sample)) continue;
        bench.book.examples.push_back(sample);
        for (const Cell& cell : bench.trace().cells) {
            Site& site = bench.book.sites[cell.site];
            const std::string_view text = bench.trace().text_of(cell);
            if (site.examples.size() == kMostExamples) site.examples.pop_back();
            site.examples.emplace_back(text);
            if (site.kind == Kind::kReal && text.find('.') != std::string_view::npos)
                site.places =
                    static_cast<int>(within(text.size() - text.find('.') - 1, site.places, 9));
        }
    }
}

}  // namespace

std::vector<Recipe> trial_recipes(Int size, Int bytes, int count) {
    std::vector<Recipe> recipes(count);
    for (int i = 0; i < count; ++i) {
        recipes[i] = {.seed = static_cast<std::uint64_t>(size * 100 + i),
                      .size = size,
                      .style = {i % 2 == 0 ? Values::kTiny : Values::kRandom, Shape::kRandom,
                                i % 4 == 2 ? Letters::kFew : Letters::kRandom},
                      .is_exact = i % 4 < 2,
                      .bytes = bytes,
                      .is_bold = i % 2 == 1};
    }
    return recipes;
}

bool grant(Bench& bench, const Wish& wish) {
    Book& book = bench.book;
    if (wish.layout >= 0) {
        if (wish.layout >= size_of(book.layouts)) return false;
        std::vector<Int> caps = book.layouts[wish.layout].caps;
        for (Int& cap : caps) cap = std::min(cap, wish.size);
        if (book.layouts[wish.layout].is_stretched != 0)
            return stretch_example(bench, recipe_in_layout(book, caps, wish));
        const bool is_plain = wish.style.values == Values::kRandom &&
                              wish.style.shape == Shape::kRandom &&
                              wish.style.letters == Letters::kRandom;
        Wish styled = wish;
        if (is_plain) styled.style = book.layouts[wish.layout].style;
        if (const Loosening looser(book);
            looser.has_dropped_any() && draw_in_layout(bench, caps, styled))
            return true;
        return draw_in_layout(bench, caps, styled);
    }
    Chance chance(wish.seed, 5);
    const auto recipe = [&] {
        return Recipe{.seed = chance.next(),
                      .size = wish.size,
                      .style = wish.style,
                      .bytes = 400 + 100 * wish.size};
    };
    if (wish.size > 8 || chance.percent(35)) {
        const Loosening looser = wish.size > 8 ? Loosening(book) : Loosening(book, chance);
        if (Recipe next = recipe(); looser.has_dropped_any() && bench.settle(next, 6)) return true;
    }
    for (int tries = 0; tries < 6 && !bench.is_spent(); ++tries) {
        Recipe next = recipe();
        if (tries >= 2) next.style = {tries % 2 == 0 ? Values::kTiny : Values::kMixed};
        if (tries == 4 && wish.size > 8 && stretch_example(bench, next)) return true;
        if (tries >= 4) next.size = chance.in(1, 5);
        if (bench.settle(next, 15)) return true;
    }
    return vary_example(bench, wish);
}

void study(Bench& bench) {
    bench.allow(150);
    read_samples(bench);
    survey(bench);
    for (const Int size : {4, 5, 9, 30}) {
        bench.allow(size < 9 ? 120 : 80);
        // A rule may let the validator read on to what it had not reached.
        if (learn_rules(bench, trial_recipes(size, 40 * size, size < 30 ? 12 : 8)) && size < 30) {
            bench.allow(40);
            survey(bench);
        }
    }
    bench.allow(60);
    std::vector<Recipe> all = trial_recipes(4, 160, 12);
    for (const Int size : {5, 9, 30}) {
        for (Recipe& recipe : trial_recipes(size, 40 * size, 8)) all.push_back(std::move(recipe));
    }
    prune_rules(bench, all);
    mark_spare_rules(bench);
    // Inputs that were hard to find are kept, for others to be made from.
    bench.allow(400);
    for (std::uint64_t seed = 0, found = 0; seed < 400 && found < 6 && !bench.is_spent(); ++seed) {
        Recipe recipe{.seed = seed, .size = static_cast<Int>(1 + seed % 5)};
        if (!bench.settle(recipe, 60)) continue;
        if (bench.trace().text.size() < 100'000 || found == 0)
            bench.book.examples.push_back(bench.trace().text);
        ++found;
    }
}

}  // namespace judge::stand_in
