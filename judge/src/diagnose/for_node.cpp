#include "base/text.h"
#include "diagnose/by_language.h"

namespace judge {
namespace {

void note_node_readers(SourceReview& review) {
    review.note_rival_readers(review.places_of({"readFileSync", "(", "0"}));
}

Suspects node_writers(const SourceReview& review, const IoLoad& /*load*/) {
    return {{review.places_of({"console", ".", "log"}), "hint.console_log"},
            {review.places_of({"stdout", ".", "write"}), "hint.console_log"}};
}

std::optional<Reason> node_last_words(std::string_view errors, const Language& language) {
    // node points at the source with carets, and then prints the error and its stack.
    const std::string_view report = from_last_line_with(errors, "^\n");
    for (const std::string_view line : split_lines(report)) {
        if (!line.substr(0, line.find_first_of(": ")).ends_with("Error")) continue;
        const std::size_t in_stack = line_in_file(report, language.source_name);
        return exception_reason(
            line, in_stack != 0 ? in_stack : line_in_file(errors, language.source_name));
    }
    return std::nullopt;
}

}  // namespace

const LanguageDiagnoses kForNode{.note_input_misuse = note_node_readers,
                                 .slow_writers = node_writers,
                                 .last_words = node_last_words,
                                 .assertion_complaint = "Assertion failed",  // console.assert
                                 .takes_odd_spaces = true};

}  // namespace judge
