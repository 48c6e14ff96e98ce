// Makes inputs of those that are known to be valid, where the rules fall short.

#include "stand_in/study/bench.h"

namespace judge::stand_in {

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

bool stretch_example(Bench& bench, Recipe recipe) {
    constexpr Int kTrialSize = 30;
    const std::vector<std::string>& examples = bench.book.examples;
    Chance chance(recipe.seed, 8);
    for (int tries = 0, large = 0; tries < 40 && large < 3 && !examples.empty(); ++tries) {
        if (bench.is_spent() || !bench.reading.read(examples[chance.below(size_of(examples))]))
            continue;
        recipe.seed = chance.next();
        recipe.stretched = Example(kMostSites);
        for (const Cell& cell : bench.trace().cells)
            recipe.stretched[cell.site].emplace_back(bench.trace().text_of(cell));
        // Most parts that cannot be repeated show that in a short input.
        Recipe trial = recipe;
        trial.size = std::min(trial.size, kTrialSize);
        for (Int& cap : trial.caps) cap = std::min(cap, kTrialSize);
        if (!bench.attempt(trial)) continue;
        if (bench.attempt(recipe)) return true;
        ++large;
    }
    return false;
}

}  // namespace judge::stand_in
