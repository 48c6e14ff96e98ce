#include "spec/input/replay.h"

#include "spec/input/text_bounds.h"
#include "spec/input/writer.h"

namespace judge::spec {
namespace {

class Replayer : public Writer {
  public:
    Replayer(const Model& model, const Tape& tape, const Cut& cut)
        : Writer(model),
          tape_(tape),
          cut_(cut),
          passes_(model.loops.size()),
          cut_var_(cut.cell == kNone ? kNone : tape.tags[cut.cell]) {}

  private:
    // One run through a loop of the tape.
    struct Pass {
        Int count = 0;
        Int position = 0;
        Int surplus = 0;   // items still to drop
        Int to_spare = 0;  // items to keep before dropping begins
    };

    Int take() { return tape_.values[cursor_++]; }

    void skip(const Node& node) {
        if (node.kind == Node::Kind::kValue) {
            ++cursor_;
        } else if (node.kind == Node::Kind::kChoice) {
            skip(node.children[take()]);
        } else {
            for (Int count = node.kind == Node::Kind::kLoop ? take() : 1; count > 0; --count)
                skip_item(node);
        }
    }

    void skip_item(const Node& node) {
        for (const Node& child : node.children) skip(child);
    }

    bool choose_number(int id, Interval range) override {
        const Var& var = model_.vars[id];
        if (id == cut_var_) is_in_scope_ = cursor_ == cut_.cell;
        Int value = take();
        if (is_in_scope_ && cut_.renumbers && var.role.domain == cut_var_ &&
            !var.values.is_permutation && !var.role.is_size) {
            const Wide first_cut = var.values.range.lo + cut_.at;
            if (value > first_cut)
                value = static_cast<Int>(std::max<Wide>(first_cut, Wide{value} - cut_.length));
        }
        return state_.set_near(id, value, range);
    }

    bool choose_text(int id, Interval lengths, std::string& text) override {
        text = tape_.texts[take()];
        const TextBounds bounds = text_bounds(state_, id);
        if (bounds.lo && text < *bounds.lo) text = *bounds.lo;
        if (bounds.hi && text > *bounds.hi) text = *bounds.hi;
        if (std::ssize(text) > lengths.hi) {
            const auto kept = static_cast<Int>(lengths.hi);
            text.erase(std::min(cut_.at, kept), text.size() - kept);
        }
        return true;
    }

    int choose_alternative(const Node& /*choice*/, Alternatives /*open*/) override {
        return static_cast<int>(take());
    }

    bool enter_loop(const Node& loop) override {
        Pass& pass = passes_[loop.id] = {.count = take()};
        pass.surplus = pass.count - state_.count(loop.id);
        // A list of 2N items loses two for each step of N.
        const Wide at = Wide{cut_.at} * std::max<Int>(pass.surplus / cut_.length, 1);
        pass.to_spare = static_cast<Int>(std::min<Wide>(at, pass.count - pass.surplus));
        return pass.surplus >= 0;
    }

    bool drops_next(const Node& loop, Pass& pass) const {
        if (is_in_scope_ && loop.id == cut_.masked_list) {
            return pass.position < std::ssize(cut_.mask) && cut_.mask[pass.position];
        }
        const bool is_spared = cut_.alternative != kNone &&
                               loop.children[0].kind == Node::Kind::kChoice &&
                               tape_.values[cursor_] != cut_.alternative;
        return pass.surplus > 0 && !is_spared && pass.to_spare-- <= 0;
    }

    bool enter_item(const Node& loop) override {
        Pass& pass = passes_[loop.id];
        for (; pass.position < pass.count && drops_next(loop, pass);
             ++pass.position, --pass.surplus) {
            skip_item(loop);
        }
        return pass.position++ < pass.count;
    }

    void leave_loop(const Node& loop) override {
        for (Pass& pass = passes_[loop.id]; pass.position < pass.count; ++pass.position)
            skip_item(loop);
    }

    const Tape& tape_;
    const Cut& cut_;
    std::vector<Pass> passes_;
    int cut_var_;
    Int cursor_ = 0;
    bool is_in_scope_ = false;  // within the block whose size was lowered
};

}  // namespace

std::optional<std::string> replay(const Model& model, const Tape& tape, const Cut& cut) {
    std::string input;
    if (!Replayer(model, tape, cut).write([&](std::string_view chunk) { input += chunk; }))
        return std::nullopt;
    return input;
}

}  // namespace judge::spec
