#include "spec/syntax/scanner.h"

namespace judge::spec::syntax {
namespace {

// Whether a colon stands outside quotes, before any comment.
bool starts_repeat(Scanner in) {
    while (!in.at_end()) {
        if (in.take(":")) return true;
        if (!in.take_quoted()) in.raw_skip(1);
    }
    return false;
}

Part parse_forms(Scanner& in) {
    Part part{in.place()};
    do {
        part.forms.push_back(parse_line(in));
    } while (in.take("|"));
    return part;
}

std::vector<Part> parse_block(std::span<Scanner>& lines, std::size_t indent);

Part parse_repeat(Scanner& in, std::span<Scanner>& lines) {
    const std::string name = Scanner(in).take_name();
    if (name == "lines" || name == "times") in.fail(Message("spec.count_missing", name));
    Part part{.place = in.place(), .count = parse_term(in), .is_block = in.take_word("times")};
    if (!part.is_block && !in.take_word("lines") && !in.take_word("line")) {
        in.fail_expecting(Message("spec.lines_or_times"));
    }
    if (!part.count->word().empty() && in.take_word("until"))
        part.sentinel = parse_sentinel(in, "EOF", ':');
    in.expect(":");
    if (!in.at_end()) {
        part.body.push_back(parse_forms(in));
    } else if (!lines.empty() && lines.front().indent() > in.indent()) {
        part.is_block = true;
        part.body = parse_block(lines, lines.front().indent());
    } else {
        in.fail(Message("spec.empty_block"));
    }
    return part;
}

// Takes the lines that are indented at least so far.
std::vector<Part> parse_block(std::span<Scanner>& lines, std::size_t indent) {
    std::vector<Part> parts;
    while (!lines.empty() && lines.front().indent() >= indent) {
        Scanner& in = lines.front();
        lines = lines.subspan(1);
        parts.push_back(starts_repeat(in) ? parse_repeat(in, lines) : parse_forms(in));
    }
    return parts;
}

}  // namespace

std::vector<Part> parse_format(std::span<Scanner> lines) {
    return parse_block(lines, 0);
}

}  // namespace judge::spec::syntax
