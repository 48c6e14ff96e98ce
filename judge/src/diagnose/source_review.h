#pragma once

#include "model/results.h"
#include "source/tokens.h"

namespace judge {

// A source as BOJ will see it, and the notes made on it so far.
class SourceReview {
  public:
    SourceReview(std::string_view source, const Language& language, std::string shown);

    const SourceTokens& tokens() const { return tokens_; }
    bool defines_macro(std::string_view name) const { return tokens_.has({"#", "define", name}); }

    bool unsynchronises_streams() const;

    // The indices of all matches.
    std::vector<std::size_t> places_of(std::initializer_list<std::string_view> pattern) const;
    // Whether the token stands in a loop, a macro, or a function other than main. Not for Python.
    bool may_repeat(std::size_t at) const;

    // Only the first few notes of one kind are kept.
    void add(std::size_t line, const Message& message);
    bool has_noted(std::string_view id) const;
    std::vector<Note> notes() const;

  private:
    SourceTokens tokens_;
    std::string shown_;
    std::vector<Note> found_;
};

}  // namespace judge
