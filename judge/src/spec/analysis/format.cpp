#include "base/text.h"
#include "spec/parser.h"

namespace judge::spec {
namespace {

constexpr int kMaxLoopDepth = 6;
constexpr int kMaxAlternatives = 30;

// Whether a colon stands outside quotes, before any comment.
bool starts_repeat(Scanner in) {
    while (!in.at_end()) {
        if (in.take(":")) return true;
        if (!in.take_quoted()) in.raw_skip(1);
    }
    return false;
}

bool has_array(const Node& line) {
    return std::any_of(line.children.begin(), line.children.end(),
                       [](const Node& item) { return item.kind == Node::Kind::kLoop; });
}

// A reader must be able to tell two alternatives by a fixed word, or by their lengths.
bool can_tell_apart(const Node& a, const Node& b) {
    for (std::size_t i = 0; i < std::min(a.children.size(), b.children.size()); ++i) {
        const Node& x = a.children[i];
        const Node& y = b.children[i];
        if (x.kind == Node::Kind::kLoop || y.kind == Node::Kind::kLoop) return false;
        if (x.kind == Node::Kind::kLiteral && y.kind == x.kind && x.literal != y.literal)
            return true;
    }
    return a.children.size() != b.children.size() && !has_array(a) && !has_array(b);
}

class FormatParser {
  public:
    FormatParser(Model& model, std::span<Scanner> lines) : model_(model), lines_(lines) {}

    // Reads the lines that are indented at least as far as the first.
    std::vector<Node> block() {
        std::vector<Node> nodes;
        const std::size_t indent = lines_.empty() || loop_ == kNone ? 0 : lines_.front().indent();
        while (!lines_.empty() && lines_.front().indent() >= indent) {
            Scanner& in = lines_.front();
            lines_ = lines_.subspan(1);
            if (starts_repeat(in)) {
                repeat(in, nodes);
            } else {
                nodes.push_back(choice(in));
            }
        }
        return nodes;
    }

  private:
    void repeat(Scanner& in, std::vector<Node>& nodes) {
        Loop loop{.origin = in.mark()};
        Scanner ahead = in;
        const std::string name = ahead.take_name();
        if (name == "lines" || name == "times") in.fail(Message("spec.count_missing", name));
        if (!name.empty() && !ahead.take_name().empty() && ahead.take_word("until")) {
            loop.hidden = declare(in);
            model_.vars[loop.hidden].is_hidden = true;
            loop.count = model_.exprs.var(loop.hidden);
            nodes.push_back({Node::Kind::kValue, loop.hidden});
        } else {
            loop.count = parse_count(in, {loop_}, kNone);
        }
        loop.kind = in.take_word("times") ? Loop::Kind::kBlock : Loop::Kind::kLines;
        if (loop.kind == Loop::Kind::kLines && !in.take_word("lines") && !in.take_word("line")) {
            in.fail_expecting(Message("spec.lines_or_times"));
        }
        if (loop.hidden != kNone && in.take_word("until")) loop.sentinel = sentinel(in);
        in.expect(":");

        Node node{Node::Kind::kLoop, open_loop(loop)};
        if (!in.at_end()) {
            node.children.push_back(choice(in));
        } else if (!lines_.empty() && lines_.front().indent() > in.indent()) {
            model_.loops[node.id].kind = Loop::Kind::kBlock;
            node.children = block();
        } else {
            in.fail(Message("spec.empty_block"));
        }
        close_loop();
        if (loop.hidden != kNone) check_open_ended(loop, node);
        nodes.push_back(std::move(node));
    }

    void check_open_ended(const Loop& loop, const Node& node) const {
        const Node::Kind first = node.children[0].kind;
        if (first != Node::Kind::kLine && first != Node::Kind::kChoice) {
            model_.fail(loop.origin, Message("spec.until_needs_line"));
        }
        if (loop.sentinel.empty() && (loop_ != kNone || !lines_.empty())) {
            model_.fail(loop.origin, Message("spec.after_end_of_file"));
        }
    }

    static std::string sentinel(Scanner& in) {
        if (in.take_word("EOF")) return {};
        std::vector<std::string> words;
        do {
            words.push_back(literal(in));
        } while (in.peek() != ':');
        return std::string(trim(join(words, " ")));
    }

    static std::string literal(Scanner& in) {
        if (const auto quoted = in.take_quoted()) return std::string(trim(*quoted));
        Scanner start = in;
        std::string text = in.take("-") ? "-" : "";
        for (; !in.raw_rest().empty() && is_digit(in.raw_rest()[0]); in.raw_skip(1)) {
            text += in.raw_rest()[0];
        }
        if (text.empty() || text == "-") start.fail_expecting(Message("spec.a_format_item"));
        return text;
    }

    Node choice(Scanner& in) {
        Node node{Node::Kind::kChoice, in.mark()};
        choice_ = node.id;
        const int first_var = static_cast<int>(model_.vars.size());
        const std::size_t first_loop = model_.loops.size();
        do {
            if (std::ssize(node.children) == kMaxAlternatives) {
                in.fail(Message("spec.too_many", kMaxAlternatives));
            }
            alternative_ = Alternatives{1} << node.children.size();
            Node next = line(in);
            for (const Node& earlier : node.children) {
                if (!can_tell_apart(earlier, next)) model_.fail(next.id, Message("spec.ambiguous"));
            }
            node.children.push_back(std::move(next));
        } while (in.take("|"));
        choice_ = kNone;
        const Alternatives all = alternative_ * 2 - 1;
        alternative_ = kEveryAlternative;
        for (Var& var : std::span(model_.vars).subspan(first_var)) {
            if (var.alternatives == all) var.alternatives = kEveryAlternative;
            if (all == 1) var.choice = kNone;
        }
        if (all != 1) return node;
        for (Loop& loop : std::span(model_.loops).subspan(first_loop)) {
            loop.alternatives = kEveryAlternative;
        }
        return std::move(node.children[0]);
    }

    Node line(Scanner& in) {
        Node node{Node::Kind::kLine, in.mark()};
        int previous = kNone;
        do {
            if (previous != kNone) model_.vars[previous].ends_line = false;
            if (is_letter(in.peek())) {
                node.children.push_back(value(in, previous));
                continue;
            }
            const std::string words = literal(in);
            for (const auto word : split_words(words)) {
                node.children.push_back({Node::Kind::kLiteral, kNone, std::string(word)});
            }
        } while (!in.at_end() && in.peek() != '|');
        return node;
    }

    Node value(Scanner& in, int& previous) {
        Scanner name = in;
        const int shared = find_var(model_, in.take_name());
        if (!in.take("[")) {
            // Alternatives may share a name, if it keeps its place among the others.
            const bool can_share = shared != kNone && shared > previous &&
                                   model_.vars[shared].choice == choice_ &&
                                   model_.vars[shared].loop == loop_;
            previous = can_share ? shared : declare(name);
            model_.vars[previous].alternatives |= alternative_;
            return {Node::Kind::kValue, previous};
        }
        Loop loop{.origin = name.mark(), .alternatives = alternative_};
        loop.count = parse_count(in, {loop_}, kNone);
        in.expect("]");
        const int rows = loop_;
        Node node{Node::Kind::kLoop, open_loop(loop)};
        previous = declare(name);
        close_loop();
        Var& var = model_.vars[previous];
        var.ends_line = false;
        // Rows that carry their own count are lists of their own, not a grid.
        if (rows != kNone && model_.loops[rows].kind == Loop::Kind::kLines) {
            const int last = model_.last_var(loop.count);
            if (last <= model_.loops[rows].index) var.group = rows;
        }
        node.children.push_back({Node::Kind::kValue, previous});
        return node;
    }

    int declare(Scanner& in) {
        const int origin = in.mark();
        const std::string name = in.take_name();
        if (name == "lines" || name == "times") model_.fail(origin, Message("spec.colon_missing"));
        if (find_var(model_, name) != kNone) model_.fail(origin, Message("spec.name_twice", name));
        return add_var(model_, {.name = name,
                                .origin = origin,
                                .order = ++order_,
                                .loop = loop_,
                                .group = loop_,
                                .choice = choice_,
                                .alternatives = alternative_});
    }

    int open_loop(Loop loop) {
        if (++depth_ > kMaxLoopDepth) {
            model_.fail(loop.origin, Message("spec.too_deep", kMaxLoopDepth));
        }
        loop.parent = std::exchange(loop_, static_cast<int>(model_.loops.size()));
        loop.index = add_var(model_, {.name = "i",
                                      .kind = Var::Kind::kIndex,
                                      .origin = loop.origin,
                                      .order = ++order_,
                                      .loop = loop_});
        model_.loops.push_back(std::move(loop));
        return loop_;
    }

    void close_loop() {
        model_.loops[loop_].end_order = ++order_;
        loop_ = model_.loops[loop_].parent;
        --depth_;
    }

    Model& model_;
    std::span<Scanner> lines_;
    int loop_ = kNone;
    int depth_ = 0;
    int order_ = 0;
    int choice_ = kNone;
    Alternatives alternative_ = kEveryAlternative;
};

}  // namespace

void parse_format(Model& model, std::span<Scanner> lines) {
    model.format = FormatParser(model, lines).block();
}

}  // namespace judge::spec
