#pragma once

#include <optional>
#include <string_view>

#include "base/stream.h"
#include "compare/window.h"
#include "model/results.h"

namespace judge {

// Compares an output with the answer as it streams in, in constant memory. Equal bytes are passed
// at once; the check's rule is consulted only where they differ. A token of Window::kReach bytes or
// more is never a number.
class Comparer {
  public:
    // An answer that `may_be_trimmed` could have lost the spaces at the ends of its lines.
    Comparer(const CheckerConfig& config, Reader& answer, bool may_be_trimmed = false);

    void feed(std::string_view output);
    // Call it once, after the last feed().
    Check finish();

  private:
    enum class Step { kSameBytes, kDecimals, kBlanks, kWhitespace, kDone };
    struct Blanks {
        std::uint64_t bytes = 0;
        std::int64_t spaces = 0;
    };

    void run();
    void fill_answer();
    void pass_same_bytes();
    void compare_tokens();
    void pass_decimals();
    bool pass_some_blanks(Window& side, Blanks& passed) const;
    void pass_blanks();
    bool is_padding_allowed(std::int64_t extra_spaces);
    bool pass_line_break();
    void pass_whitespace();
    void reject();

    Spacing spacing_;
    std::optional<double> tolerance_;
    bool ignore_case_;
    bool may_be_trimmed_;
    Reader& answer_reader_;
    Window output_{true};
    Window answer_{false};

    Step step_ = Step::kSameBytes;
    Blanks output_blanks_;
    bool at_line_start_ = false;
    // After a PE is certain only tokens matter, since a wrong one makes it WA.
    bool spacing_matters_;
    std::optional<Check> failure_;

    // The first lines that deserve a note, or 0.
    std::uint64_t swapped_line_ = 0;
    std::uint64_t padded_line_ = 0;
    bool padding_may_be_final_ = false;
};

}  // namespace judge
