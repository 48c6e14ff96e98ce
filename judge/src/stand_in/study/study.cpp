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

bool vary_example(Bench& bench, const Wish& wish) {
    Chance chance(wish.seed, 6);
    Recipe recipe{.size = wish.size};
    const std::vector<std::string>& examples = bench.book.examples;
    if (examples.empty()) return false;
    std::string input = examples[chance.below(size_of(examples))];
    bool is_varied = false;
    // A walk from one valid input to the next.
    for (int step = 0; step < 8 && !bench.is_spent(); ++step) {
        recipe.seed = chance.next();
        recipe.pins = {};
        if (!bench.pin_to(input, recipe) || bench.trace().cells.empty()) break;
        const Trace& trace = bench.trace();
        const Cell cell = trace.cells[chance.below(size_of(trace.cells))];
        Int read = 0;
        for (const Cell& other : trace.cells)
            read += other.site == cell.site && other.at < cell.at ? 1 : 0;
        std::string text(trace.text_of(cell));
        if (bench.book.sites[cell.site].kind == Kind::kInteger && chance.percent(50)) {
            const Int near =
                within(static_cast<__int128>(cell.value) + chance.in(-2, 2), -kNoLimit, kNoLimit);
            recipe.pins.fix(cell.site, read, std::to_string(chance.percent(30) ? 0 : near));
        } else if (is_numeric(bench.book.sites[cell.site]) || text.empty() || chance.percent(20)) {
            recipe.pins.redraw(cell.site, read, chance.next());
        } else {
            const Int place = chance.below(size_of(text));
            const std::string& letters =
                chance.percent(50) || bench.book.letters.empty() ? text : bench.book.letters;
            const char letter = letters[chance.below(size_of(letters))];
            const Int way = chance.below(4);
            if (way == 0) text[place] = letter;
            if (way == 1) text.insert(place, 1, letter);
            if (way == 2 && text.size() > 1) text.erase(place, 1);
            if (way == 3) std::swap(text[place], text[chance.below(size_of(text))]);
            if (has_leading_zero(text) && !has_leading_zero(trace.text_of(cell))) continue;
            recipe.pins.fix(cell.site, read, text);
        }
        if (!bench.settle(recipe, 6) || bench.trace().text == input) continue;
        input = bench.trace().text;
        is_varied = true;
    }
    return is_varied && bench.reading.read(input);
}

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
