#include "spec/syntax/tree.h"

#include "base/text.h"
#include "spec/syntax/scanner.h"

namespace judge::spec::syntax {
namespace {

bool is_heading(Scanner in, std::string_view words) {
    for (const std::string_view word : split_words(words)) {
        if (!in.take_word(word)) return false;
    }
    in.take(":");
    in.expect_end();
    return true;
}

bool looks_like_constraint(std::string_view line) {
    return contains(line.substr(0, line.find_first_of("#\"'")), "<") || contains(line, " matches ");
}

}  // namespace

Tree parse_tree(const Source& source) {
    constexpr std::size_t kMaxBytes = 16'384;
    if (source.text.size() > kMaxBytes) source.fail(0, Message("spec.text_too_long", kMaxBytes));
    std::vector<Scanner> format;
    Tree tree;
    bool is_past_where = false;
    bool only_generates = false;
    for (const std::string_view line : split_lines(source.text)) {
        Scanner in(source, line);
        if (in.at_end()) continue;
        if (!is_past_where && is_heading(in, "where")) {
            is_past_where = true;
            tree.format = parse_format(format);
        } else if (!is_past_where) {
            if (is_heading(in, "only generate") || looks_like_constraint(line)) {
                in.fail(Message("spec.where_missing"));
            }
            format.push_back(in);
        } else if (is_heading(in, "only generate")) {
            only_generates = true;
        } else {
            tree.statements.push_back(parse_statement(in));
            tree.statements.back().only_generates = only_generates;
        }
    }
    if (is_past_where) return tree;
    if (format.empty()) source.fail(0, Message("spec.empty"));
    return {parse_format(format)};
}

}  // namespace judge::spec::syntax
