#include "diagnose/notes.h"

#include "base/text.h"
#include "diagnose/by_language.h"
#include "diagnose/file_use.h"

namespace judge {
namespace {

void note_odd_space(SourceReview& review) {
    for (const SourceToken& token : review.tokens()) {
        if (!token.is_word()) continue;
        for (const auto& [space, code] :
             {std::pair{"\u00A0", "00A0"}, {"\u200B", "200B"}, {"\u3000", "3000"}}) {
            if (contains(token.text, space))
                return review.add(token.line, Message("hint.odd_space", code));
        }
    }
}

}  // namespace

std::vector<Note> source_notes(std::string_view source, const Language& language,
                               const std::string& shown, std::string_view compiler_output) {
    SourceReview review(source, language, shown);
    const LanguageDiagnoses& own = review.diagnoses();
    note_file_use(review);
    if (!own.takes_odd_spaces) note_odd_space(review);
    if (own.note_habits != nullptr) own.note_habits(review, compiler_output);
    return review.notes();
}

std::vector<Note> input_misuse_notes(std::string_view source, const Language& language,
                                     const std::string& shown) {
    SourceReview review(source, language, shown);
    if (const auto note = review.diagnoses().note_input_misuse) note(review);
    return review.notes();
}

}  // namespace judge
