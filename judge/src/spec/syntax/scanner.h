#pragma once

#include <initializer_list>
#include <span>

#include "spec/syntax/tree.h"

namespace judge::spec::syntax {

// A cursor on one line of a spec. All but the `raw` calls skip spaces first.
class Scanner {
  public:
    // `line` lies within the source's text.
    Scanner(const Source& source, std::string_view line) : source_(&source), line_(line) {}

    const Source& source() const { return *source_; }
    std::size_t indent() const { return line_.find_first_not_of(" \t"); }
    Place place();

    // At the end of the line, or at a comment.
    bool at_end() { return peek() == '#'; }
    char peek();
    bool take(std::string_view symbol);
    bool take_any(std::initializer_list<std::string_view> symbols);
    bool take_word(std::string_view word);
    // Empty if no name stands here.
    std::string take_name();
    std::optional<std::string> take_quoted();
    void expect(std::string_view symbol);
    void expect_end();

    std::string_view raw_rest() const { return line_.substr(position_); }
    void raw_skip(std::size_t count) { position_ += count; }

    [[noreturn]] void fail(const Message& cause) { source_->fail(place(), cause); }
    [[noreturn]] void fail_expecting(const Message& wanted) {
        source_->fail_expecting(place(), wanted);
    }

    // Counts one level of nesting for as long as it lives, and refuses too many.
    class Nesting {
      public:
        explicit Nesting(Scanner& scanner);
        ~Nesting() { --scanner_.depth_; }

      private:
        Scanner& scanner_;
    };

    // Commas that part two items, though they could stand inside a number.
    std::vector<const char*> separators;

  private:
    const Source* source_;
    std::string_view line_;
    std::size_t position_ = 0;
    int depth_ = 0;
};

// The parts of the parser, one a file.

enum class List { kPair, kRepeats, kSet };

// After a list's opening bracket: decides which of its commas are separators, or fails.
void find_separators(Scanner& in, List list);
Term parse_number(Scanner& in);
Term parse_term(Scanner& in);
std::vector<Term> parse_terms(Scanner& in);
Pattern parse_pattern(Scanner& in);
Statement parse_statement(Scanner& in);
// What follows `until`, up to `closing`. Empty for the word that stands for no sentinel.
std::string parse_sentinel(Scanner& in, std::string_view word_for_none, char closing);
Line parse_line(Scanner& in);
std::vector<Part> parse_format(std::span<Scanner> lines);

}  // namespace judge::spec::syntax
