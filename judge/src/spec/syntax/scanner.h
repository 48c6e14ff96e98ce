#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "spec/model/model.h"

namespace judge::spec {

// A cursor on one line of a spec. All but the `raw` calls skip spaces first.
class Scanner {
  public:
    Scanner(Model& model, int line, std::string_view text)
        : model_(&model), line_(line), text_(text) {}

    Model& model() const { return *model_; }
    std::string_view text() const { return text_; }
    std::size_t indent() const { return text_.find_first_not_of(" \t"); }

    // At the end of the line, or at a comment.
    bool at_end();
    char peek();
    bool take(std::string_view symbol);
    bool take_any(std::initializer_list<std::string_view> symbols);
    bool take_word(std::string_view word);
    // Empty if no name stands here.
    std::string take_name();
    std::optional<std::string> take_quoted();
    void expect(std::string_view symbol);
    void expect_end();

    std::string_view raw_rest() const { return text_.substr(position_); }
    void raw_skip(std::size_t count) { position_ += count; }

    // Records this place, for later messages.
    int mark();
    [[noreturn]] void fail(const Message& cause);
    [[noreturn]] void fail_expecting(const Message& wanted);

    // Counts one level of nesting for as long as it lives, and refuses too many.
    class Nesting {
      public:
        explicit Nesting(Scanner& scanner);
        ~Nesting() { --scanner_.depth_; }

      private:
        Scanner& scanner_;
    };

  private:
    Model* model_;
    int line_;
    std::string_view text_;
    std::size_t position_ = 0;
    int depth_ = 0;
};

// Counted in characters, from 1.
int column_at(std::string_view line, std::size_t offset);

// The start of a text, short enough for a message.
std::string excerpt_of(std::string_view text);

}  // namespace judge::spec
