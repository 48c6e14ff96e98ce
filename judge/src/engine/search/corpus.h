#pragma once

#include <deque>
#include <unordered_map>

#include "base/random.h"
#include "choices/choices.h"
#include "engine/search/screen.h"

namespace judge {

// What an input showed: a place in a program that ran about so many times, or a kind of answer.
using Trait = std::uint64_t;

// Words of the answer count only if they are among `known_words`.
std::vector<Trait> traits_of(const Sighting& sighting, const std::vector<std::string>& known_words);

// For each trait, an input that has shown it.
class Corpus {
  public:
    struct Entry {
        CaseText input;
        choices::Choices choices;
        std::vector<std::pair<Int, Int>> comparisons;
    };

    // Counts the traits. True if one is new, or `size` is far below that of the input kept for it.
    bool notice(const std::vector<Trait>& traits, Bytes size);
    void keep(const std::vector<Trait>& traits, Entry entry);

    // The rarer its trait, the likelier. It must not be empty.
    const Entry& pick(Random& random) const;
    const std::deque<Entry>& entries() const { return entries_; }

  private:
    struct Record {
        std::uint64_t sightings = 0;
        const Entry* best = nullptr;
    };

    static bool is_bettered(const Record& record, Bytes size);

    std::deque<Entry> entries_;
    std::unordered_map<Trait, Record> records_;
    std::vector<const Record*> held_;  // those with an entry, in the order in which they came
};

}  // namespace judge
