#include "diagnose/source_review.h"

#include <algorithm>

#include "diagnose/by_language.h"

namespace judge {

SourceReview::SourceReview(std::string_view source, const Language& language, std::string shown)
    : source_(source),
      language_(language),
      diagnoses_(diagnoses_for(language)),
      tokens_(diagnoses_.tokens_of(source)),
      shown_(std::move(shown)) {}

bool SourceReview::unsynchronises_streams() const {
    const std::size_t at = tokens_.find({"sync_with_stdio", "("});
    return tokens_[at + 2].is_any_of({"false", "0", "NULL", "nullptr"});
}

std::vector<std::size_t> SourceReview::places_of(
    std::initializer_list<std::string_view> pattern) const {
    std::vector<std::size_t> places;
    for (std::size_t at = 0; at < tokens_.size(); ++at) {
        if (tokens_.match(at, pattern)) places.push_back(at);
    }
    return places;
}

// Each reads ahead into a buffer of its own.
void SourceReview::note_rival_readers(std::vector<std::size_t> readers) {
    std::sort(readers.begin(), readers.end());
    if (readers.size() < 2) return;
    add(tokens_[readers[1]].line, Message("hint.second_reader", tokens_[readers[0]].line));
}

void SourceReview::add(std::size_t line, const Message& message) {
    constexpr int kMostOfAKind = 2;
    int kin = 0;
    for (const Note& note : found_) {
        if (!note.message.is_like(message)) continue;
        if (note.line == line || ++kin == kMostOfAKind) return;
    }
    const auto is_later = [line](const Note& note) { return note.line > line; };
    found_.insert(std::find_if(found_.begin(), found_.end(), is_later), {message, line});
}

std::vector<Note> SourceReview::notes() const {
    std::vector<Note> notes = found_;
    for (Note& note : notes) note.message = Message("hint.at", shown_, note.line, note.message);
    return notes;
}

}  // namespace judge
