#include "choices/reducer.h"

#include "base/text.h"

namespace judge::choices {

int plainness(char letter) {
    if (letter == '.') return 0;
    if (letter == ' ') return 400;
    if (letter >= 'A' && letter <= 'Z') return 128 + letter;
    return is_word_character(letter) ? letter : 256 + letter;
}

std::optional<Reducer::Candidate> Reducer::read(std::string text) const {
    std::optional<Choices> chosen = model_.read(text);
    if (!chosen) return std::nullopt;
    Candidate candidate{std::move(text), std::move(*chosen)};
    const Choices& cells = candidate.choices;
    Wide values = 0;
    for (Int cell = 0; cell < cells.size(); ++cell) {
        if (cells.tags[cell] < 0 || sites_[cells.tags[cell]].is_text()) continue;
        values += 2 * magnitude(cells.values[cell]) + (cells.values[cell] < 0 ? 1 : 0);
    }
    Int letters = 0;
    for (const std::string& word : cells.texts) {
        letters += std::ssize(word);
        for (const char letter : word) values += plainness(letter);
    }
    candidate.weight = {cells.size() + letters, values};
    return candidate;
}

bool Reducer::is_stopped() {
    return is_stopped_ = is_stopped_ || should_stop_();
}

Reducer::Outcome Reducer::attempt(const Choices& edited, const Cut& cut, bool may_grow) {
    if (is_stopped()) return Outcome::kUnfit;
    auto text = model_.draw(edited, cut);
    if (!text || *text == best_.text) return Outcome::kUnfit;
    const std::uint64_t hash = std::hash<std::string>()(*text);
    const auto known = verdicts_.find(hash);
    if (known != verdicts_.end() && !known->second) return Outcome::kUnfit;
    auto candidate = read(std::move(*text));
    if (!candidate || !(may_grow || candidate->weight < best_.weight)) return Outcome::kUnfit;
    if (known == verdicts_.end() && !(verdicts_[hash] = still_fails_(candidate->text)))
        return Outcome::kMissed;
    best_ = std::move(*candidate);
    return Outcome::kKept;
}

void Reducer::sweep(const std::function<Int()>& count, Int fewest, bool shifts,
                    const std::function<Outcome(Int, Int)>& remove) {
    const auto most = [&] { return count() - fewest; };
    // Most failures need next to nothing, so the boldest cuts come first.
    if (most() > 0 && remove(fewest, most()) != Outcome::kKept) remove(0, most());
    int barren_rounds = 0;
    for (Int length = count(); length > 1 && most() > 0 && !is_stopped();) {
        length = std::min((length + 1) / 2, most());
        // A large input that will not shrink is slow to run, and must not be tried at every place.
        const bool was_large = is_large();
        Int patience = 4 * (!was_large ? 100 : barren_rounds < 2 ? 8 : 2);
        ++barren_rounds;
        for (Int end = count(); end > 0 && patience > 0 && length <= most() && !is_stopped();) {
            const Int at = std::max<Int>(end - length, 0);
            const Outcome outcome = remove(at, length);
            if (outcome != Outcome::kKept) patience -= outcome == Outcome::kMissed ? 4 : 1;
            if (outcome == Outcome::kKept && (shifts || !was_large) && end < count() + length)
                barren_rounds = 0;
            end = std::min(at, count());
        }
    }
}

// If `owner` is a cell, only those between it and the next of its variable.
Reducer::Cells Reducer::cells_where(const std::function<bool(int)>& wanted, Int owner) const {
    std::vector<char> is_wanted(sites_.size());
    for (int site = 0; site < std::ssize(sites_); ++site) is_wanted[site] = wanted(site) ? 1 : 0;
    Cells cells;
    for (Int cell = owner + 1; cell < current().size(); ++cell) {
        const int tag = current().tags[cell];
        if (owner != kNone && tag == current().tags[owner]) break;
        if (tag >= 0 && is_wanted[tag] != 0) cells.push_back(cell);
    }
    return cells;
}

Int Reducer::last_cell_of(int site, Int before) const {
    if (site == kNone) return kNone;
    while (--before >= 0 && current().tags[before] != site) {
    }
    return before;
}

std::string Reducer::reduce(std::string_view input) {
    auto start = read(std::string(input));
    if (!start) return std::string(input);
    best_ = std::move(*start);
    verdicts_[std::hash<std::string>()(best_.text)] = true;
    if (is_large() && reduce_as_a_whole()) return best_.text;
    for (auto before = std::pair(kMaxInt, Wide{0}); best_.weight < before && !is_stopped();) {
        before = best_.weight;
        shorten_lists();
        for (int id = 0; id < std::ssize(sites_); ++id) {
            const Site& site = sites_[id];
            if (!site.is_amount() || !site.is_listed) continue;
            raise_and_shorten(id, site.range.hi);
            if (site.range.lo < 0) raise_and_shorten(id, site.range.lo);
            merge_neighbours(id);
        }
        lower_values();
        simplify_letters();
    }
    return best_.text;
}

std::string reduce(const InputModel& model, std::string_view input,
                   const std::function<bool(std::string_view)>& still_fails,
                   const std::function<bool()>& should_stop) {
    return Reducer(model, still_fails, should_stop).reduce(input);
}

}  // namespace judge::choices
