#include <map>
#include <numeric>

#include "base/disjoint_sets.h"
#include "base/text.h"
#include "choices/reducer.h"

namespace judge::choices {
namespace {

// No more cells or letters than this are worked on one by one.
constexpr Int kFewCells = 60;

}  // namespace

// A change of one value can, through the mending, shorten the choices; then `cells` is out of date.
bool Reducer::change(const Cells& cells, const std::function<Wide(Int)>& to) {
    if (is_stopped()) return false;
    Choices edited = current();
    for (const Int cell : cells) {
        if (cell >= edited.size() || edited.tags[cell] < 0 || sites_[edited.tags[cell]].is_text())
            return false;
        edited.values[cell] =
            static_cast<Int>(Interval{kMinInt, kMaxInt}.clamp(to(edited.values[cell])));
    }
    return attempt(edited) == Outcome::kKept;
}

// Moves that keep the order and the ties among the values, or their ratios.
void Reducer::lower_together(const std::function<bool(int)>& wanted) {
    const Cells cells = cells_where(wanted);
    if (cells.size() < 2 || change(cells, [](Int) { return 0; })) return;
    std::vector<Int> values{0};
    for (const Int cell : cells) values.push_back(current().values[cell]);
    values = sorted_set(std::move(values));
    if (change(cells, [&](Int value) { return rank_in(values, value) - rank_in(values, 0); }))
        return;
    std::uint64_t divisor = 0;
    for (const Int value : values)
        divisor = std::gcd(divisor, static_cast<std::uint64_t>(magnitude(value)));
    if (divisor > 1) change(cells, [&](Int value) { return value / Wide{divisor}; });
    if (values[0] == 0 && values.size() > 1)
        change(cells, [&](Int value) { return Wide{value} - values[1] + 1; });
    for (const Int factor : {1000, 10, 2}) {
        while (change(cells, [&](Int value) { return value / factor; })) {
        }
    }
}

// The cells hold one value, and go down together.
void Reducer::lower(const Cells& cells) {
    const Int size = current().size();
    if (cells.back() >= size || current().tags[cells[0]] < 0) return;
    const Site& site = sites_[current().tags[cells[0]]];
    const auto fails_at = [&](Wide value) {
        return current().size() == size && change(cells, [&](Int) { return value; });
    };
    if (current().values[cells[0]] < 0) fails_at(-Wide{current().values[cells[0]]});
    if (current().size() != size) return;
    const Wide plainest = site.range.clamp(0);
    const Wide sign = current().values[cells[0]] < plainest ? -1 : 1;
    const auto distance = [&] {
        return current().size() == size ? magnitude(current().values[cells[0]] - plainest) : 0;
    };
    const auto fails_within = [&](Wide steps) {
        return steps >= 0 && steps < distance() && fails_at(plainest + sign * steps);
    };
    Wide passes = 0;
    for (; passes < (has_only_scalars_ ? 16 : 3); ++passes) {
        if (fails_within(passes)) return;
    }
    while (fails_within(distance() / 2)) {
    }
    // A value that cannot go down by one or two is not worth a search.
    if (!fails_within(distance() - 1) && !fails_within(distance() - 2)) return;
    for (passes = std::max(passes, distance() / 2); passes + 1 < distance();) {
        const Wide middle = (passes + distance()) / 2;
        if (!fails_within(middle)) passes = middle;
    }
}

void Reducer::lower_values() {
    const auto is_number = [&](int id) { return sites_[id].is_number && !sites_[id].is_size; };
    const auto is_value = [&](int id) { return sites_[id].is_amount(); };
    lower_together(is_value);
    for (int id = 0; id < std::ssize(sites_); ++id) {
        if (sites_[id].is_domain) {
            lower_together([&](int other) {
                return is_number(other) && (sites_[other].domain == id || other == id);
            });
        }
        if (is_value(id)) lower_together([&](int other) { return other == id; });
    }
    for (int id = 0; id < std::ssize(sites_); ++id) {
        if (!is_number(id)) continue;
        const Cells cells = cells_where([&](int other) { return other == id; });
        if (std::ssize(cells) > 8) {
            sweep([&] { return std::ssize(cells); }, 0, false,
                  [&](Int at, Int length) {
                      const Cells part(cells.begin() + at, cells.begin() + at + length);
                      return change(part, [](Int) { return 0; }) ? Outcome::kKept
                                                                 : Outcome::kMissed;
                  });
        }
        if (cells.size() == 1) lower(cells);
    }
    const Cells cells =
        cells_where([&](int id) { return is_number(id) && !sites_[id].is_permutation; });
    std::map<Int, Cells> by_value;
    Cells open;
    for (const Int cell : cells) {
        if (current().values[cell] == sites_[current().tags[cell]].range.clamp(0)) continue;
        open.push_back(cell);
        if (std::ssize(open) > kFewCells) return;
        by_value[current().values[cell]].push_back(cell);
    }
    for (const auto& [value, equal] : by_value) {
        if (equal.size() > 1) lower(equal);
    }
    for (const Int cell : open) lower({cell});
}

void Reducer::shorten_text(Int cell) {
    const Site& site = sites_[current().tags[cell]];
    if (site.has_fixed_length) return;
    const auto length_now = [&] { return std::ssize(current().texts[current().values[cell]]); };
    const auto erase = [&](Int at, Int length, Int also) {
        Choices edited = current();
        std::string& text = edited.texts[edited.values[cell]];
        if (also != kNone) text.erase(also, 1);
        text.erase(at, length);
        return attempt(edited, {.at = at});
    };
    sweep(length_now, static_cast<Int>(site.range.lo), true,
          [&](Int at, Int length) { return erase(at, length, kNone); });
    // Brackets, and the ends of a palindrome, go only in pairs.
    const bool has_pairs = contains(site.letters, "(") && site.letters.size() < 10;
    for (Int first = 0; first < length_now() && length_now() <= kFewCells; ++first) {
        for (Int second = length_now() - 1; second > first; --second) {
            const bool is_pair = second == first + 1 || first + second == length_now() - 1 ||
                                 (has_pairs && length_now() <= 12);
            if (is_pair && erase(first, 1, second) == Outcome::kKept) second = length_now();
        }
    }
}

// Strings that must stay alike lose the same start, or the same end.
void Reducer::shorten_texts_together() {
    const auto shortest = [&] {
        Int least = current().texts.size() < 2 || current().texts.size() > 8 ? 0 : kMaxInt;
        for (const std::string& text : current().texts)
            least = std::min<Int>(least, std::ssize(text));
        return least;
    };
    for (const bool from_end : {false, true}) {
        sweep(shortest, 0, true, [&](Int at, Int length) {
            Choices edited = current();
            for (std::string& text : edited.texts)
                text.erase(from_end ? std::ssize(text) - at - length : at, length);
            return attempt(edited);
        });
    }
}

void Reducer::simplify_letters() {
    std::string alphabet;
    for (const Site& site : sites_) alphabet += site.letters;
    std::sort(alphabet.begin(), alphabet.end(),
              [](char a, char b) { return plainness(a) < plainness(b); });
    alphabet.erase(std::unique(alphabet.begin(), alphabet.end()), alphabet.end());
    const auto is_used = [&](char letter) {
        return std::any_of(
            current().texts.begin(), current().texts.end(),
            [&](const std::string& text) { return text.find(letter) != std::string::npos; });
    };
    // A letter becomes the plainest of all, or the plainest of its own case that is not in use.
    for (const char letter : alphabet) {
        const auto unused = std::find_if(alphabet.begin(), alphabet.end(), [&](char other) {
            return other == letter ||
                   (plainness(other) / 128 == plainness(letter) / 128 && !is_used(other));
        });
        for (const char plainer : {alphabet[0], *unused}) {
            if (plainer == letter || !is_used(letter) || is_stopped()) continue;
            Choices edited = current();
            for (std::string& text : edited.texts)
                std::replace(text.begin(), text.end(), letter, plainer);
            attempt(edited);
        }
    }
    if (best_.weight.first > 2 * kFewCells) return;
    for (std::size_t text = 0; text < current().texts.size(); ++text) {
        for (std::size_t place = 0;
             text < current().texts.size() && place < current().texts[text].size(); ++place) {
            Choices edited = current();
            edited.texts[text][place] = alphabet[0];
            attempt(edited);
        }
    }
}

}  // namespace judge::choices
