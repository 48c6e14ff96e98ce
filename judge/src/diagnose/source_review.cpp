#include "diagnose/source_review.h"

#include <algorithm>

#include "source/live.h"

namespace judge {
namespace {

SourceTokens tokens_for_boj(std::string_view source, const Language& language) {
    if (language.is_c_or_cpp()) return live_tokens(source);
    if (language.family == Family::kOther) return {"", Syntax::kCpp};
    // Java's comments and literals are near enough to those of Kotlin, JavaScript and Rust.
    return {source, language.family == Family::kPython ? Syntax::kPython : Syntax::kJava};
}

}  // namespace

SourceReview::SourceReview(std::string_view source, const Language& language, std::string shown)
    : tokens_(tokens_for_boj(source, language)), shown_(std::move(shown)) {}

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

bool SourceReview::may_repeat(std::size_t at) const {
    if (tokens_[at].in_directive) return true;
    // Walks outwards, through the head of each statement and block that holds the token.
    bool is_in_head = true;
    for (std::size_t back = at, depth = 0, brackets = 0; back-- > 0;) {
        const SourceToken& token = tokens_[back];
        if (token.text == "}") ++depth;
        if (depth > 0) {
            depth -= token.text == "{" ? 1 : 0;
            is_in_head = false;
            continue;
        }
        if (token.text == ")") ++brackets;
        if (token.text == "(" && brackets > 0) --brackets;
        if (brackets > 0) continue;
        if (token.is_any_of({"{", ";"})) is_in_head = token.text == "{";
        if (!is_in_head) continue;
        if (token.is_any_of({"for", "while", "do", "loop", "forEach", "repeat"})) return true;
        const bool opens_function =
            token.is_word() && tokens_[back + 1].text == "(" &&
            !token.is_any_of({"if", "switch", "try", "catch"}) && tokens_.closing(back + 1) < at &&
            tokens_[tokens_.closing(back + 1) + 1].is_any_of({"{", "throws"});
        if (opens_function) return token.text != "main";
    }
    return false;
}

void SourceReview::add(std::size_t line, const Message& message) {
    constexpr int kMostOfAKind = 2;
    int kin = 0;
    for (const Note& note : found_) {
        if (note.message.id() != message.id()) continue;
        if (note.line == line || ++kin == kMostOfAKind) return;
    }
    const auto is_later = [line](const Note& note) { return note.line > line; };
    found_.insert(std::find_if(found_.begin(), found_.end(), is_later), {message, line});
}

bool SourceReview::has_noted(std::string_view id) const {
    return std::any_of(found_.begin(), found_.end(),
                       [&](const Note& note) { return note.message.id() == id; });
}

std::vector<Note> SourceReview::notes() const {
    std::vector<Note> notes = found_;
    for (Note& note : notes) note.message = Message("hint.at", shown_, note.line, note.message);
    return notes;
}

}  // namespace judge
