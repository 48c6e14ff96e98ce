#include "engine/search/corpus.h"

#include <bit>

#include "base/text.h"

namespace judge {
namespace {

constexpr std::size_t kMostEntries = 2000;

std::uint64_t kind_of_word(std::string_view word, const std::vector<std::string>& known_words) {
    if (const auto number = parse_real(word))
        return *number == -1 ? 1 : *number == 0 ? 2 : *number == 1 ? 3 : *number < 0 ? 4 : 5;
    const auto known = std::ranges::find_if(
        known_words, [&](const std::string& literal) { return contains(literal, word); });
    return 6 + (known - known_words.begin());
}

void add_kinds_of_answer(std::string_view answer, const std::vector<std::string>& known_words,
                         std::vector<Trait>& traits) {
    std::string_view last;
    std::size_t words = 0;
    for (std::size_t at = 0;
         words < 20 && (at = answer.find_first_not_of(" \r\n", at)) < answer.size();
         at += last.size()) {
        const std::string_view word = answer.substr(at, answer.find_first_of(" \r\n", at) - at);
        traits.push_back(mixed(mixed(kind_of_word(word, known_words), words == 0), word == last));
        last = word;
        ++words;
    }
    traits.push_back(mixed(0, std::min<std::size_t>(words, 3)));
}

}  // namespace

std::vector<Trait> traits_of(const Sighting& sighting,
                             const std::vector<std::string>& known_words) {
    std::vector<Trait> traits;
    std::uint64_t side = 0;
    for (const auto* seen : {&sighting.solution, &sighting.reference}) {
        ++side;
        if (!*seen || !(*seen)->has_ended_well) continue;
        for (const auto [place, times] : (*seen)->counts) {
            const std::uint64_t about =
                times < 4 ? times : std::min<std::uint64_t>(1 + std::bit_width(times), 8);
            traits.push_back(side << 60 | about << 32 | place);
        }
    }
    if (const auto& answer = sighting.draw.test.value().answer) {
        add_kinds_of_answer(answer->excerpt(400).text, known_words, traits);
        // A long answer from a short input is work that no trace is needed to see.
        traits.push_back(mixed(1, std::bit_width(answer->size().count)));
    }
    return traits;
}

bool Corpus::is_bettered(const Record& record, Bytes size) {
    return record.best == nullptr || size.count * 2 < record.best->input.size().count;
}

bool Corpus::notice(const std::vector<Trait>& traits, Bytes size) {
    bool is_wanted = false;
    for (const Trait trait : traits) {
        Record& record = records_[trait];
        ++record.sightings;
        is_wanted |= is_bettered(record, size);
    }
    return is_wanted && entries_.size() < kMostEntries;
}

void Corpus::keep(const std::vector<Trait>& traits, Entry entry) {
    const Entry& kept = entries_.emplace_back(std::move(entry));
    for (const Trait trait : traits) {
        Record& record = records_[trait];
        if (record.best == nullptr) held_.push_back(&record);
        if (is_bettered(record, kept.input.size())) record.best = &kept;
    }
}

const Corpus::Entry& Corpus::pick(Random& random) const {
    if (held_.empty()) return random.item_of(entries_);
    // A long input has rare counts, but a change to it seldom matters.
    const auto drawback = [](const Record* record) {
        return record->sightings * (20 + record->best->input.size().count);
    };
    const Record* chosen = random.item_of(held_);
    for (int rivals = random.one_of({0, 2, 8, 40}); rivals > 0; --rivals) {
        const Record* const rival = random.item_of(held_);
        if (drawback(rival) < drawback(chosen)) chosen = rival;
    }
    return *chosen->best;
}

}  // namespace judge
