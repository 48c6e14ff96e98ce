#include "base/text.h"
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

std::string parse_literal(Scanner& in) {
    if (const auto quoted = in.take_quoted()) return std::string(trim(*quoted));
    const Place start = in.place();
    std::string text = in.take("-") ? "-" : "";
    for (; !in.raw_rest().empty() && is_digit(in.raw_rest()[0]); in.raw_skip(1)) {
        text += in.raw_rest()[0];
    }
    if (text.empty() || text == "-")
        in.source().fail_expecting(start, Message("spec.a_format_item"));
    return text;
}

std::string parse_sentinel(Scanner& in) {
    if (in.take_word("EOF")) return {};
    std::vector<std::string> words;
    do {
        words.push_back(parse_literal(in));
    } while (in.peek() != ':');
    return std::string(trim(join(words, " ")));
}

Line parse_line(Scanner& in) {
    Line line{in.place()};
    do {
        Item item{in.place(), in.take_name()};
        item.is_literal = item.text.empty();
        if (item.is_literal) {
            item.text = parse_literal(in);
        } else if (in.take("[")) {
            item.length = parse_term(in);
            in.expect("]");
        }
        line.items.push_back(std::move(item));
    } while (!in.at_end() && in.peek() != '|');
    return line;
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
    if (!part.count->word().empty() && in.take_word("until")) part.sentinel = parse_sentinel(in);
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
