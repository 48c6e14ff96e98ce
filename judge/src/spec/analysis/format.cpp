#include "base/text.h"
#include "spec/analysis/analysis.h"

namespace judge::spec {
namespace {

constexpr int kMaxLoopDepth = 6;
constexpr int kMaxAlternatives = 30;

// A reader must be able to tell two alternatives by a fixed word, or by their lengths.
bool can_tell_apart(const Node& a, const Node& b) {
    for (std::size_t i = 0; i < std::min(a.words, b.words); ++i) {
        const Node& x = a.children[i];
        const Node& y = b.children[i];
        if (x.kind == Node::Kind::kLiteral && y.kind == x.kind && x.literal != y.literal)
            return true;
    }
    return a.words != b.words && a.words == a.children.size() && b.words == b.children.size();
}

std::size_t count_leading_words(const Model& model, const std::vector<Node>& items) {
    for (std::size_t i = 0; i < items.size(); ++i) {
        const Node& item = items[i];
        if (item.kind == Node::Kind::kLoop || item.is_mark ||
            (item.kind == Node::Kind::kValue && model.vars[item.id].is_hidden) ||
            (i + 1 < items.size() && items[i + 1].is_glued))
            return i;
    }
    return items.size();
}

std::string marks_of(const std::vector<syntax::Item>& items) {
    std::string marks;
    for (const syntax::Item& item : items) {
        if (item.kind == syntax::Item::Kind::kMark || item.length) marks += trim(item.text);
        marks += marks_of(item.body);
    }
    return marks;
}

// A reader must see where an array without a count ends, without looking past one item.
void require_clear_end(const Model& model, const syntax::Item& array, const syntax::Item* next) {
    if (!array.sentinel) return;
    if (array.sentinel->empty()) {
        if (next != nullptr &&
            (next->kind != syntax::Item::Kind::kMark || !contains(kClosingBrackets, next->text)))
            model.fail(next->place, Message("spec.after_end_of_array"));
        return;
    }
    const std::string_view separator = trim(array.text);
    if (std::ssize(split_words(*array.sentinel)) >
            std::ranges::count(array.body, false, &syntax::Item::is_glued) ||
        (!separator.empty() && contains(*array.sentinel, separator)))
        model.fail(array.place, Message("spec.long_sentinel"));
}

class FormatDeclarer {
  public:
    explicit FormatDeclarer(Model& model) : model_(model) {}

    std::vector<Node> block(const std::vector<syntax::Part>& parts) {
        std::vector<Node> nodes;
        for (const syntax::Part& part : parts) {
            if (part.sentinel == "" && (loop_ != kNone || &part != &parts.back())) {
                model_.fail(part.place, Message("spec.after_end_of_file"));
            }
            if (part.count) {
                repeat(part, *part.count, nodes);
            } else {
                nodes.push_back(part.forms.size() == 1 ? line(part.forms[0]) : choice(part));
            }
        }
        return nodes;
    }

  private:
    void repeat(const syntax::Part& part, const syntax::Term& count, std::vector<Node>& nodes) {
        Loop loop{part.is_block ? Loop::Kind::kBlock : Loop::Kind::kLines, part.place};
        if (part.sentinel && part.body[0].count)
            model_.fail(part.place, Message("spec.until_needs_line"));
        set_count(loop, count, part.sentinel, nodes);
        nodes.push_back({Node::Kind::kLoop, open_loop(loop), "", block(part.body)});
        close_loop();
    }

    // Under a sentinel the count is a new name, which goes before its loop.
    void set_count(Loop& loop, const syntax::Term& count,
                   const std::optional<std::string>& sentinel, std::vector<Node>& nodes) {
        if (sentinel) {
            loop.sentinel = *sentinel;
            loop.hidden = declare(count.text, count.place);
            model_.vars[loop.hidden].is_hidden = true;
            nodes.push_back({Node::Kind::kValue, loop.hidden});
        }
        loop.count =
            sentinel ? model_.exprs.var(loop.hidden) : count_of(model_, count, loop_, kNone);
    }

    Node choice(const syntax::Part& part) {
        Node node{Node::Kind::kChoice, choice_ = part.place};
        const std::size_t first_var = model_.vars.size();
        for (const syntax::Line& form : part.forms) {
            if (std::ssize(node.children) == kMaxAlternatives) {
                model_.fail(form.place, Message("spec.too_many", kMaxAlternatives));
            }
            alternative_ = Alternatives{1} << node.children.size();
            Node next = line(form);
            for (const Node& earlier : node.children) {
                if (!can_tell_apart(earlier, next)) model_.fail(next.id, Message("spec.ambiguous"));
            }
            node.children.push_back(std::move(next));
        }
        for (Var& var : std::span(model_.vars).subspan(first_var)) {
            if (var.alternatives == alternative_ * 2 - 1) var.alternatives = kEveryAlternative;
        }
        choice_ = kNone;
        alternative_ = kEveryAlternative;
        return node;
    }

    Node line(const syntax::Line& form) {
        Node node{Node::Kind::kLine, form.place};
        marks_ = marks_of(form.items);
        previous_ = kNone;
        add_items(form.items, node.children);
        node.words = count_leading_words(model_, node.children);
        return node;
    }

    void add_items(const std::vector<syntax::Item>& items, std::vector<Node>& nodes) {
        for (const syntax::Item& item : items) {
            close_previous();
            const std::size_t first = nodes.size();
            if (item.length) {
                require_clear_end(model_, item, &item == &items.back() ? nullptr : &item + 1);
                add_array(item, *item.length, nodes);
                nodes.back().is_glued = item.is_glued;
            } else if (item.kind == syntax::Item::Kind::kName) {
                nodes.push_back({Node::Kind::kValue, previous_ = value(item)});
            } else {
                for (const auto word : split_words(item.text)) {
                    nodes.push_back({.kind = Node::Kind::kLiteral,
                                     .literal = std::string(word),
                                     .is_mark = item.kind == syntax::Item::Kind::kMark});
                }
            }
            if (first < nodes.size()) nodes[first].is_glued = item.is_glued;
        }
    }

    // Something follows the latest value on its line.
    void close_previous() {
        if (previous_ == kNone) return;
        model_.vars[previous_].ends_line = false;
        model_.vars[previous_].marks += marks_;
    }

    // Alternatives may share a name, if it keeps its place among the others.
    int value(const syntax::Item& item) {
        const int shared = find_var(model_, item.text);
        if (shared <= previous_ || choice_ == kNone || model_.vars[shared].choice != choice_ ||
            model_.vars[shared].loop != loop_) {
            return declare(item.text, item.place);
        }
        model_.vars[shared].alternatives |= alternative_;
        return shared;
    }

    void add_array(const syntax::Item& item, const syntax::Term& length, std::vector<Node>& nodes) {
        const int rows = loop_;
        Loop loop{.origin = item.place,
                  .alternatives = alternative_,
                  .separator = item.text,
                  .marks = marks_};
        set_count(loop, length, item.sentinel, nodes);
        Node node{Node::Kind::kLoop, open_loop(loop)};
        add_items(item.body, node.children);
        close_previous();
        close_loop();
        // Rows that carry their own count are lists of their own, not a grid.
        const bool is_grid = rows != kNone && model_.loops[rows].kind == Loop::Kind::kLines &&
                             model_.last_var(loop.count) <= model_.loops[rows].index;
        for (const Node& child : node.children) {
            if (is_grid && child.kind == Node::Kind::kValue) model_.vars[child.id].group = rows;
        }
        nodes.push_back(std::move(node));
    }

    int declare(const std::string& name, Place origin) {
        if (name == "lines" || name == "times") model_.fail(origin, Message("spec.colon_missing"));
        if (find_var(model_, name) != kNone) model_.fail(origin, Message("spec.name_twice", name));
        return add_var(model_, {name, Var::Kind::kValue, origin, ++order_, loop_, loop_, choice_,
                                alternative_});
    }

    int open_loop(Loop loop) {
        if (++depth_ > kMaxLoopDepth) {
            model_.fail(loop.origin, Message("spec.too_deep", kMaxLoopDepth));
        }
        loop.parent = std::exchange(loop_, static_cast<int>(model_.loops.size()));
        loop.index = add_var(model_, {"i", Var::Kind::kIndex, loop.origin, ++order_, loop_});
        model_.loops.push_back(std::move(loop));
        return loop_;
    }

    void close_loop() {
        model_.loops[loop_].end_order = ++order_;
        loop_ = model_.loops[loop_].parent;
        --depth_;
    }

    Model& model_;
    int loop_ = kNone;
    int depth_ = 0;
    int order_ = 0;
    int choice_ = kNone;
    Alternatives alternative_ = kEveryAlternative;
    std::string marks_;     // of the present line
    int previous_ = kNone;  // its latest value
};

}  // namespace

void declare_format(Model& model, const std::vector<syntax::Part>& format) {
    model.format = FormatDeclarer(model).block(format);
}

}  // namespace judge::spec
