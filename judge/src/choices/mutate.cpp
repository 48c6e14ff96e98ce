#include "choices/mutate.h"

namespace judge::choices {
namespace {

class Mutator {
  public:
    Mutator(const InputModel& model, const Habits& habits, Choices& choices, const Hints& hints,
            Random& random)
        : model_(model),
          habits_(habits),
          choices_(choices),
          hints_(hints),
          random_(random),
          lists_(lists_in(model, habits, choices)) {}

    void change_a_value() {
        if (lists_.empty()) return;
        if (!hints_.comparisons.empty() && random_.percent(35) && meet_a_comparison()) return;
        const List& list = random_.item_of(lists_);
        const Int cell = random_.item_of(list.cells);
        if (list.cells.size() > 1 && random_.percent(25)) return rearrange(list);
        if (!model_.sites[list.site].is_text()) return set(list, cell, new_number(list, cell));
        std::string text = new_text(list, text_at(cell));
        if (habits_.allows(list.site, text)) text_at(cell) = std::move(text);
    }

    // A greatest common divisor, say, is large only where all numbers agree.
    void make_numbers_alike() {
        if (hints_.numbers.empty()) return;
        const Wide value = random_.item_of(hints_.numbers);
        for (const List& list : lists_) {
            if (model_.sites[list.site].is_text()) continue;
            for (const Int cell : list.cells) set(list, cell, value);
        }
    }

    // A size may be a mere value too, as N is where nothing else is read.
    Cut change_a_size() {
        std::vector<Int> cells;
        for (Int cell = 0; cell < choices_.size(); ++cell) {
            if (choices_.tags[cell] < 0) continue;
            const Site& site = model_.sites[choices_.tags[cell]];
            if (site.is_number && (site.is_size || site.is_domain)) cells.push_back(cell);
        }
        if (cells.empty()) return {};
        const Int cell = random_.item_of(cells);
        Int& size = choices_.values[cell];
        const Interval range = habits_.range(choices_.tags[cell]);
        if (size > std::max<Wide>(range.lo, 0) && random_.percent(60))
            return {.cell = cell, .at = random_.below(size--), .renumbers = random_.percent(50)};
        if (size < range.hi) ++size;
        return {};
    }

  private:
    std::string& text_at(Int cell) { return choices_.texts[choices_.values[cell]]; }

    void set(const List& list, Int cell, Wide value) {
        choices_.values[cell] = static_cast<Int>(list.range.clamp(value));
    }

    Wide near(Wide value) { return value + (random_.percent(60) ? 0 : random_.in({-1, 1})); }

    Wide new_number(const List& list, Int cell) {
        const Wide value = choices_.values[cell];
        const List& other = random_.percent(50) ? list : random_.item_of(lists_);
        const Wide kin =
            model_.sites[other.site].is_text() ? 0 : choices_.values[random_.item_of(other.cells)];
        switch (random_.below(8)) {
            case 0:
            case 1: return value + random_.one_of({-3, -2, -1, -1, 1, 1, 2, 3});
            case 2: return near(kin);
            case 3: return near(random_.one_of<Wide>({list.range.lo, list.range.hi, 0}));
            case 4: return random_.one_of<Wide>({value * 2, value / 2, -value, value * 10});
            case 5: return random_.one_of<Wide>({value + kin, value - kin, value * kin});
            case 6: return hints_.numbers.empty() ? 0 : near(random_.item_of(hints_.numbers));
            default: return random_.in(list.range);
        }
    }

    std::string new_text(const List& list, std::string text) {
        const std::string& letters = habits_.letters(list.site);
        if (text.empty() || letters.empty()) return text;
        const Int at = random_.below(std::ssize(text));
        const Int other = random_.below(std::ssize(text));
        const char letter = random_.percent(50) ? text[other] : random_.item_of(letters);
        const std::string word = hints_.words.empty() ? text : random_.item_of(hints_.words);
        if (!hints_.kept_texts.empty() && !model_.sites[list.site].has_fixed_length &&
            random_.percent(15))
            return text.insert(at + random_.below(2), random_.item_of(hints_.kept_texts));
        switch (random_.below(model_.sites[list.site].has_fixed_length ? 5 : 10)) {
            case 0:
            case 1: text[at] = letter; return text;
            case 2: std::swap(text[at], text[other]); return text;
            case 3: return text.replace(at, word.size(), word, 0, text.size() - at);
            case 4: return word.size() == text.size() ? word : text_at(random_.item_of(list.cells));
            case 5: return random_.percent(50) ? word : text.insert(at, word);
            case 6: return text.insert(at + random_.below(2), 1, letter);
            case 7: return text.erase(at, 1);
            case 8: return text.insert(at, text.substr(other, 1 + random_.below(8)));
            default: return text + std::string(text.rbegin() + random_.below(2), text.rend());
        }
    }

    void rearrange(const List& list) {
        std::vector<Int> values;
        for (const Int cell : list.cells) values.push_back(choices_.values[cell]);
        const auto one = values.begin() + random_.below(std::ssize(values));
        const auto other = values.begin() + random_.below(std::ssize(values));
        switch (random_.below(model_.sites[list.site].is_text() ? 2 : 4)) {
            case 0: std::iter_swap(one, other); break;
            case 1: std::reverse(std::min(one, other), std::max(one, other) + 1); break;
            case 2: std::sort(values.begin(), values.end()); break;
            default: std::fill(std::min(one, other), std::max(one, other) + 1, *one);
        }
        for (std::size_t i = 0; i < values.size(); ++i) choices_.values[list.cells[i]] = values[i];
    }

    // Where the input holds one operand, it gets the other. Failing that, a number moves by their
    // difference, which meets a comparison of a sum.
    bool meet_a_comparison() {
        auto [had, wanted] = random_.item_of(hints_.comparisons);
        if (random_.percent(50)) std::swap(had, wanted);
        std::vector<std::pair<const List*, Int>> holders;
        for (const List& list : lists_) {
            const bool is_text = model_.sites[list.site].is_text();
            for (const Int cell : list.cells) {
                if (is_text ? std::ranges::count(text_at(cell), had) > 0
                            : choices_.values[cell] == had)
                    holders.emplace_back(&list, cell);
            }
        }
        const bool is_held = !holders.empty();
        if (!is_held) {
            const List& any = random_.item_of(lists_);
            holders.emplace_back(&any, random_.item_of(any.cells));
        }
        const auto [list, cell] = random_.item_of(holders);
        if (!model_.sites[list->site].is_text()) {
            const Wide value = near(Wide{choices_.values[cell]} + wanted - had);
            if (list->range.holds(value)) set(*list, cell, value);
            return list->range.holds(value);
        }
        if (!is_held) return false;
        std::string text = text_at(cell);
        const std::size_t at = text.find(static_cast<char>(had), random_.below(std::ssize(text)));
        text[at != std::string::npos ? at : text.find(static_cast<char>(had))] =
            static_cast<char>(wanted);
        if (!habits_.allows(list->site, text)) return false;
        text_at(cell) = std::move(text);
        return true;
    }

    const InputModel& model_;
    const Habits& habits_;
    Choices& choices_;
    const Hints& hints_;
    Random& random_;
    const std::vector<List> lists_;
};

}  // namespace

Edit mutated(const InputModel& model, const Habits& habits, Choices parent, const Hints& hints,
             Random& random) {
    Edit edit{std::move(parent)};
    Mutator mutator(model, habits, edit.choices, hints, random);
    if (random.percent(8)) {
        mutator.make_numbers_alike();
        if (random.percent(50)) return edit;
    }
    for (int changes = random.one_of({1, 1, 1, 2, 2, 3, 5}); changes > 0; --changes)
        mutator.change_a_value();
    if (random.percent(12)) edit.cut = mutator.change_a_size();
    return edit;
}

}  // namespace judge::choices
