#include <algorithm>

#include "diagnose/by_language.h"

namespace judge {
namespace {

// Those that may run many times, or all if none seems to.
void note_suspects(SourceReview& review, const Suspects& suspects) {
    constexpr std::size_t kMostLooks = 64;  // each reads the whole source
    for (const bool only_repeated : {true, false}) {
        bool has_found = false;
        for (const Suspect& suspect : suspects) {
            for (std::size_t i = 0; i < std::min(suspect.places.size(), kMostLooks); ++i) {
                if (only_repeated && !review.diagnoses().may_repeat(review, suspect.places[i]))
                    continue;
                review.add(review.tokens()[suspect.places[i]].line, Message(suspect.hint));
                has_found = true;
            }
        }
        if (has_found) return;
    }
}

}  // namespace

std::vector<Note> slow_io_notes(std::string_view source, const Language& language,
                                const std::string& shown, const IoLoad& load) {
    SourceReview review(source, language, shown);
    const LanguageDiagnoses& own = review.diagnoses();
    if (own.slow_readers != nullptr) note_suspects(review, own.slow_readers(review, load));
    if (!load.writes_matter) return review.notes();
    // These take the buffer away once and for all.
    for (const auto& places :
         {review.places_of({"unitbuf"}), review.places_of({"setbuf", "(", "stdout"}),
          review.places_of({"_IONBF"}), review.places_of({"_IOLBF"})}) {
        for (const std::size_t at : places)
            review.add(review.tokens()[at].line, Message("hint.unbuffered"));
    }
    if (own.slow_writers != nullptr) note_suspects(review, own.slow_writers(review, load));
    return review.notes();
}

}  // namespace judge
