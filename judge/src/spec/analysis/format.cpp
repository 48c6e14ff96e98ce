#include "base/text.h"
#include "spec/analysis/analysis.h"

namespace judge::spec {
namespace {

constexpr int kMaxLoopDepth = 6;
constexpr int kMaxAlternatives = 30;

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
        if (part.sentinel) {
            if (part.body[0].count) model_.fail(part.place, Message("spec.until_needs_line"));
            loop.sentinel = *part.sentinel;
            loop.hidden = declare(count.text, part.place);
            model_.vars[loop.hidden].is_hidden = true;
            nodes.push_back({Node::Kind::kValue, loop.hidden});
        }
        loop.count =
            part.sentinel ? model_.exprs.var(loop.hidden) : count_of(model_, count, loop_, kNone);
        nodes.push_back({Node::Kind::kLoop, open_loop(loop), "", block(part.body)});
        close_loop();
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
        int previous = kNone;
        for (const syntax::Item& item : form.items) {
            if (previous != kNone) model_.vars[previous].ends_line = false;
            if (item.is_literal) {
                for (const auto word : split_words(item.text)) {
                    node.children.push_back({Node::Kind::kLiteral, kNone, std::string(word)});
                }
            } else if (item.length) {
                node.children.push_back(array(item, *item.length));
                previous = node.children.back().children[0].id;
            } else {
                previous = value(item, previous);
                node.children.push_back({Node::Kind::kValue, previous});
            }
        }
        return node;
    }

    // Alternatives may share a name, if it keeps its place among the others.
    int value(const syntax::Item& item, int previous) {
        const int shared = find_var(model_, item.text);
        if (shared <= previous || choice_ == kNone || model_.vars[shared].choice != choice_ ||
            model_.vars[shared].loop != loop_) {
            return declare(item.text, item.place);
        }
        model_.vars[shared].alternatives |= alternative_;
        return shared;
    }

    Node array(const syntax::Item& item, const syntax::Term& length) {
        const int rows = loop_;
        const ExprId count = count_of(model_, length, rows, kNone);
        const int loop =
            open_loop({.origin = item.place, .count = count, .alternatives = alternative_});
        const int id = declare(item.text, item.place);
        close_loop();
        model_.vars[id].ends_line = false;
        // Rows that carry their own count are lists of their own, not a grid.
        if (rows != kNone && model_.loops[rows].kind == Loop::Kind::kLines &&
            model_.last_var(count) <= model_.loops[rows].index) {
            model_.vars[id].group = rows;
        }
        return {Node::Kind::kLoop, loop, "", {{Node::Kind::kValue, id}}};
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
};

}  // namespace

void declare_format(Model& model, const std::vector<syntax::Part>& format) {
    model.format = FormatDeclarer(model).block(format);
}

}  // namespace judge::spec
