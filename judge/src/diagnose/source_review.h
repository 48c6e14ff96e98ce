#pragma once

#include "model/results.h"
#include "source/tokens.h"

namespace judge {

struct LanguageDiagnoses;

// A source as BOJ will see it, and the notes made on it so far.
class SourceReview {
  public:
    SourceReview(std::string_view source, const Language& language, std::string shown);

    std::string_view source() const { return source_; }
    const Language& language() const { return language_; }
    const LanguageDiagnoses& diagnoses() const { return diagnoses_; }
    const std::string& shown() const { return shown_; }
    const SourceTokens& tokens() const { return tokens_; }
    bool defines_macro(std::string_view name) const { return tokens_.has({"#", "define", name}); }

    bool unsynchronises_streams() const;

    // The indices of all matches.
    std::vector<std::size_t> places_of(std::initializer_list<std::string_view> pattern) const;

    // Only the first few notes of one kind are kept.
    void add(std::size_t line, const Message& message);
    void note_rival_readers(std::vector<std::size_t> readers);
    std::vector<Note> notes() const;

  private:
    std::string_view source_;
    const Language& language_;
    const LanguageDiagnoses& diagnoses_;
    SourceTokens tokens_;
    std::string shown_;
    std::vector<Note> found_;
};

}  // namespace judge
