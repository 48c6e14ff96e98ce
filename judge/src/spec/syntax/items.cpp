// The items of one line of the format: `"add" x,y`, `[A[N],...]`, `v (to w)[k until -1]`.

#include "base/text.h"
#include "spec/syntax/scanner.h"

namespace judge::spec::syntax {
namespace {

constexpr std::string_view kDots = "...";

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

bool touches_previous(Scanner& in) {
    return in.place() > 0 && !is_space(in.source().text[in.place() - 1]);
}

// Round brackets that a count follows only hold a group together. Says where they close.
std::optional<Place> end_of_group(Scanner in) {
    if (!in.take("(")) return std::nullopt;
    for (int depth = 1; !in.at_end();) {
        depth += in.peek() == '(' ? 1 : in.peek() == ')' ? -1 : 0;
        if (depth == 0)
            return in.raw_rest().starts_with(")[") ? std::optional(in.place()) : std::nullopt;
        if (!in.take_quoted()) in.raw_skip(1);
    }
    return std::nullopt;
}

// `A [N]` and `A [k[i]]` are arrays, but in `n [A[n]]` the outer bracket is part of the input.
bool starts_count(Scanner in) {
    const bool touches = touches_previous(in);
    if (!in.take("[")) return false;
    if (touches) return true;
    for (int depth = 1; depth > 0 && !in.at_end();) {
        if (in.raw_rest().starts_with(kDots)) return false;
        if (in.take("[")) {
            if (!in.take_word("i") && !in.take_word("j")) return false;
            ++depth;
        } else {
            depth -= in.peek() == ']' ? 1 : 0;
            in.raw_skip(1);
        }
    }
    return true;
}

std::string parse_separator(Scanner& in) {
    Scanner ahead = in;
    if (!ahead.take_any({",", ";", "/"}) || !ahead.take(kDots)) return " ";
    const std::string_view separator = in.raw_rest().substr(0, in.raw_rest().find(kDots));
    in = ahead;
    return std::string(separator);
}

Item parse_array(Scanner& in, Place place, std::vector<Item> body) {
    in.expect("[");
    Item array{.kind = Item::Kind::kArray, .place = place, .length = parse_term(in)};
    if (!array.length->word().empty() && in.take_word("until"))
        array.sentinel = parse_sentinel(in, "end", ']');
    in.expect("]");
    array.text = parse_separator(in);
    array.body = std::move(body);
    return array;
}

Item parse_single(Scanner& in) {
    const Place place = in.place();
    if (const char mark = in.peek(); contains(kMarks, {&mark, 1})) {
        in.raw_skip(1);
        return {Item::Kind::kMark, place, {mark}};
    }
    std::string name = in.take_name();
    if (name.empty()) return {Item::Kind::kLiteral, place, parse_literal(in)};
    return {Item::Kind::kName, place, std::move(name)};
}

// Only beside a mark does it matter whether the spec has a space.
void add_item(std::vector<Item>& items, Item (*parse)(Scanner&), Scanner& in) {
    const bool touches = touches_previous(in);
    Item item = parse(in);
    item.is_glued = touches && !items.empty() &&
                    (item.kind == Item::Kind::kMark || items.back().kind == Item::Kind::kMark);
    items.push_back(std::move(item));
}

Item parse_item(Scanner& in) {
    const Place place = in.place();
    const auto end = end_of_group(in);
    if (!end) {
        Item item = parse_single(in);
        if (item.kind != Item::Kind::kName || !starts_count(in)) return item;
        return parse_array(in, place, {std::move(item)});
    }
    in.expect("(");
    std::vector<Item> body;
    while (in.place() < *end) {
        add_item(body, parse_single, in);
        if (body.back().kind == Item::Kind::kName && starts_count(in))
            in.fail(Message("spec.array_in_group"));
    }
    if (std::ranges::count(body, Item::Kind::kName, &Item::kind) == 0)
        in.fail_expecting(Message("spec.a_name"));
    in.expect(")");
    return parse_array(in, place, std::move(body));
}

}  // namespace

std::string parse_sentinel(Scanner& in, std::string_view word_for_none, char closing) {
    if (in.take_word(word_for_none)) return {};
    std::vector<std::string> words;
    do {
        words.push_back(parse_literal(in));
    } while (in.peek() != closing);
    return std::string(trim(join(words, " ")));
}

Line parse_line(Scanner& in) {
    Line line{in.place()};
    do {
        add_item(line.items, parse_item, in);
    } while (!in.at_end() && in.peek() != '|');
    return line;
}

}  // namespace judge::spec::syntax
