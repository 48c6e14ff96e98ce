#pragma once

#include "stand_in/protocol.h"

namespace judge::stand_in {

// One of testlib's patterns. They are not regular expressions: a repeat takes all that it can and
// gives nothing back, brackets group only the whole rest, and a bare space is ignored.
class Pattern {
  public:
    // Some letters, then one of several rests.
    struct Piece {
        bool has[256] = {};
        std::string letters;  // those that are printable
        Int fewest = 0;
        Int most = 0;
        std::vector<int> rests;
    };

    Pattern() = default;
    explicit Pattern(std::string_view text);

    bool is_legal() const { return is_legal_; }
    bool matches(std::string_view text) const { return matches(0, text); }
    // Whether it is one class of letters, repeated.
    bool is_simple() const { return pieces.size() == 1; }

    std::string source;
    std::vector<Piece> pieces;  // the first is the whole
    int widest = 0;             // the piece whose length may vary most

  private:
    int parse(std::string_view text);
    void parse_letters(std::string_view& text, Piece& piece);
    void parse_count(std::string_view& text, Piece& piece);
    bool matches(int piece, std::string_view text) const;

    bool is_legal_ = true;
};

inline constexpr Int kAnyCount = INT32_MAX;

}  // namespace judge::stand_in
