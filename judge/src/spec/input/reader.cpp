#include <charconv>

#include "base/text.h"
#include "spec/input/state.h"
#include "spec/input/tape.h"
#include "spec/input/value_text.h"
#include "spec/spec.h"
#include "spec/syntax/tree.h"

namespace judge::spec {
namespace {

// Holds one line of a stream at a time, without copying it where a chunk has it whole.
class LineReader {
  public:
    explicit LineReader(Reader& source) : source_(source) { advance(); }

    bool at_end() const { return at_end_; }
    std::string_view line() const { return line_; }
    Int number() const { return number_; }

    void advance() {
        constexpr std::size_t kMaxLineBytes = std::size_t{1} << 30;
        if (at_end_) return;
        ++number_;
        joined_.clear();
        std::size_t end = 0;
        while ((end = chunk_.find('\n')) == std::string_view::npos) {
            joined_ += chunk_;
            chunk_ = is_drained_ || joined_.size() > kMaxLineBytes ? "" : source_.next();
            if (!chunk_.empty()) continue;
            is_drained_ = true;
            at_end_ = joined_.empty();
            line_ = joined_;
            return;
        }
        line_ = joined_.empty() ? chunk_.substr(0, end) : (joined_ += chunk_.substr(0, end));
        chunk_.remove_prefix(end + 1);
    }

  private:
    Reader& source_;
    std::string_view chunk_;
    std::string_view line_;
    std::string joined_;
    Int number_ = 0;
    bool is_drained_ = false;
    bool at_end_ = false;
};

class InputReader {
  public:
    InputReader(const Model& model, Reader& input, Tape* tape)
        : model_(model), state_(model), lines_(input), texts_(model.vars.size()), tape_(tape) {}

    Reading read() {
        if (!read_nodes(model_.format)) return reading_;
        while (!lines_.at_end() && is_blank()) lines_.advance();
        if (!lines_.at_end()) fail_expecting(Message("spec.end_of_input"));
        return reading_;
    }

  private:
    std::string_view rest() const { return lines_.line().substr(offset_); }
    bool is_blank() const {
        const std::string_view text = rest();
        return std::all_of(text.begin(), text.end(), is_space);
    }

    bool fail_at(Int line, int column, const Message& cause) {
        reading_.fault = Message("spec.input_at", line, column, cause);
        return false;
    }

    bool fail(const Message& cause) {
        return fail_at(lines_.number(), column_at(lines_.line(), offset_), cause);
    }

    // `found` is the word that stands here, where that is not all up to the next space.
    bool fail_expecting(const Message& wanted, std::string_view found = {}) {
        if (lines_.at_end())
            return fail(Message("spec.expected", wanted, Message("spec.end_of_input")));
        if (is_blank()) return fail(Message("spec.expected", wanted, Message("spec.end_of_line")));
        if (is_space(rest()[0]))
            return fail(Message("spec.expected", wanted, Message("spec.a_space")));
        if (found.empty()) found = token();
        return fail(Message("spec.expected", wanted, Message("spec.symbol", excerpt_of(found))));
    }

    Message describe(const Fault& fault) const {
        const std::string rule = model_.source.quote(fault.origin);
        const int line = model_.source.line_number(fault.origin);
        if (fault.var == kNone) return Message("spec.list_breaks", rule, line);
        const Var& var = model_.vars[fault.var];
        const Wide number = state_.value(fault.var);
        std::string value;
        if (var.is_text()) {
            value = '"' + excerpt_of(texts_[fault.var]) + '"';
        } else if (var.kind == Var::Kind::kTally) {
            const TextForm& form = model_.vars[var.tally.source].form;
            const bool is_moment = form.kind == TextForm::Kind::kMoment &&
                                   var.tally.kind > Tally::Kind::kMatches &&
                                   model_.exprs[var.tally.term].op == Op::kVar;
            if (is_moment) append_number(value, static_cast<Int>(number), form);
            if (!is_moment) value = number_text(number);
        } else {
            append_number(value, static_cast<Int>(number), var.form);
        }
        return Message("spec.value_breaks", var.name, value, rule, line);
    }

    void record(int tag, Int value) {
        if (tape_ == nullptr) return;
        tape_->tags.push_back(static_cast<std::int16_t>(tag));
        tape_->values.push_back(value);
    }

    std::string_view token() const {
        const std::string_view text = rest();
        return text.substr(0, std::find_if(text.begin(), text.end(), is_space) - text.begin());
    }

    bool read_nodes(const std::vector<Node>& nodes) {
        return std::all_of(nodes.begin(), nodes.end(),
                           [&](const Node& node) { return read_node(node); });
    }

    bool read_node(const Node& node) {
        switch (node.kind) {
            case Node::Kind::kLine: return read_line(node);
            case Node::Kind::kChoice: return read_choice(node);
            case Node::Kind::kLoop: return read_loop(node);
            default: break;
        }
        // A hidden count is known only when its loop has been read.
        if (node.kind == Node::Kind::kValue && model_.vars[node.id].is_hidden) return true;
        if (!read_gap(gap_before(node))) return false;
        has_items_ = true;
        return node.kind == Node::Kind::kValue ? read_value(node.id) : read_literal(node);
    }

    // What parts a node from the one before it, or an item of an array from the last.
    std::string_view gap_before(const Node& node, Int position = 0) const {
        if (position > 0) return model_.loops[node.id].separator;
        return has_items_ && !node.is_glued ? " " : "";
    }

    bool read_gap(std::string_view gap) {
        if (rest().starts_with(gap)) {
            offset_ += gap.size();
            return true;
        }
        if (gap != " ") return fail_expecting(Message("spec.symbol", gap));
        // The missing value makes the better message.
        return rest().empty() || is_space(rest()[0]) || fail_expecting(Message("spec.one_space"));
    }

    bool read_literal(const Node& node) {
        const std::string_view word = token();
        if (!word.starts_with(node.literal) ||
            !(node.is_mark || contains(syntax::kMarks, word.substr(node.literal.size(), 1))))
            return fail_expecting(Message("spec.symbol", node.literal));
        offset_ += node.literal.size();
        return true;
    }

    bool read_item(const Node& node, Int position) {
        state_.begin_item(node.id, position);
        if (model_.loops[node.id].kind == Loop::Kind::kArray) {
            if (!read_gap(gap_before(node, position))) return false;
            has_items_ = false;
        }
        return read_nodes(node.children);
    }

    bool read_line(const Node& node) {
        has_items_ = false;
        if (!read_nodes(node.children)) return false;
        if (!is_blank()) {
            // The line of an empty array may be left out.
            if (!has_items_ && !node.children.empty()) return true;
            while (is_space(rest()[0])) ++offset_;
            return fail_expecting(Message("spec.end_of_line"));
        }
        lines_.advance();
        offset_ = 0;
        return true;
    }

    static bool fits(const Node& line, const std::vector<std::string_view>& words) {
        if (words.size() < line.words) return false;
        for (std::size_t i = 0; i < line.words; ++i) {
            const Node& item = line.children[i];
            if (item.kind == Node::Kind::kLiteral && item.literal != words[i]) return false;
        }
        return line.words < line.children.size() || words.size() == line.words;
    }

    bool read_choice(const Node& node) {
        const std::vector<std::string_view> words = split_words(lines_.line());
        for (Int i = 0; i < std::ssize(node.children); ++i) {
            if (!fits(node.children[i], words)) continue;
            record(Tape::kAlternative, i);
            if (words.size() == 1 && node.children[i].children[0].kind == Node::Kind::kLiteral)
                ++reading_.cells;
            return read_line(node.children[i]);
        }
        return fail(Message("spec.no_alternative", model_.source.quote(node.id),
                            model_.source.line_number(node.id)));
    }

    bool read_value(int id) {
        const Var& var = model_.vars[id];
        std::string_view text = word_at(rest(), var);
        if (var.is_text()) {
            state_.set_text(id, texts_[id] = text);
            while (!text.empty() && is_space(text.back()) && state_.fault(id)) {
                // Padding that the string cannot hold goes all at once.
                const auto longest =
                    static_cast<std::size_t>(std::max<Wide>(state_.bounds(id).hi, 0));
                const std::size_t solid = text.find_last_not_of(" \t\r\v\f") + 1;
                text = text.substr(0, text.size() > longest ? std::max(solid, longest) : solid);
                state_.set_text(id, texts_[id] = text);
            }
            if (text.empty() && state_.fault(id)) return fail_expecting(wanted_form(var));
            if (tape_ != nullptr) {
                record(id, std::ssize(tape_->texts));
                tape_->texts.emplace_back(text);
            }
        } else if (const auto number = read_number(text, var.form)) {
            state_.set(id, *number);
            record(id, *number);
        } else {
            return fail_expecting(wanted_form(var), text);
        }
        if (const auto fault = state_.fault(id)) return fail(describe(*fault));
        state_.commit(id);
        offset_ += text.size();
        reading_.cells += var.is_text() ? std::ssize(text) : 1;
        if (var.loop == kNone) {
            const Wide largest =
                std::max(magnitude(var.values.range.lo), magnitude(var.values.range.hi));
            const double share = static_cast<double>(magnitude(state_.value(id)) + 1) /
                                 static_cast<double>(largest + 1);
            reading_.highest_share = std::max(reading_.highest_share, share);
        }
        return true;
    }

    bool is_at_sentinel(const Node& node, Int position) const {
        const Loop& loop = model_.loops[node.id];
        if (loop.kind != Loop::Kind::kArray) return loop.ends_at(lines_.line());
        const std::string_view gap = loop.sentinel.empty() ? "" : gap_before(node, position);
        return rest().starts_with(gap) && loop.ends_at(rest().substr(gap.size()));
    }

    bool read_items_until_sentinel(const Node& node) {
        const Loop& loop = model_.loops[node.id];
        const bool is_array = loop.kind == Loop::Kind::kArray;
        const Int cell = tape_ == nullptr ? 0 : tape_->size();
        record(loop.hidden, 0);
        record(Tape::kCount, 0);
        state_.begin_loop(node.id, 0);
        Int count = 0;
        for (; !is_at_sentinel(node, count); ++count) {
            if (is_array ? is_blank() : lines_.at_end())
                return fail_expecting(Message("spec.symbol", loop.sentinel));
            if (!read_item(node, count)) return false;
            if (count > model_.vars[loop.index].values.range.hi) break;
        }
        state_.set(loop.hidden, count);
        if (const auto fault = state_.fault(loop.hidden)) return fail(describe(*fault));
        if (!is_at_sentinel(node, count)) return fail_expecting(Message("spec.end_of_input"));
        state_.commit(loop.hidden);
        if (tape_ != nullptr) tape_->values[cell] = tape_->values[cell + 1] = count;
        if (!is_array) {
            lines_.advance();
        } else if (!loop.sentinel.empty()) {
            offset_ += gap_before(node, count).size() + loop.sentinel.size();
            has_items_ = true;
        }
        return true;
    }

    // The short way through a flat line. It leaves any line that is not plainly right unread.
    bool skim_line(const Node& line) {
        const char* next = lines_.line().data();
        const char* const end = next + lines_.line().size();
        for (const Node& item : line.children) {
            if (&item != line.children.data() && (next == end || *next++ != ' ')) return false;
            Int value = 0;
            const auto [stop, error] = std::from_chars(next, end, value);
            if (error != std::errc() || !state_.settled(item.id).holds(value)) return false;
            if (stop - next > 1 && next[*next == '-' ? 1 : 0] == '0') return false;
            next = stop;
        }
        if (next != end) return false;
        reading_.cells += std::ssize(line.children);
        lines_.advance();
        return true;
    }

    bool read_counted_items(const Node& node) {
        const Loop& loop = model_.loops[node.id];
        const Wide count = state_.evaluate(loop.count);
        if (count < 0 || count > model_.vars[loop.index].values.range.hi) {
            return fail(Message("spec.bad_count", number_text(count),
                                model_.source.quote(loop.origin),
                                model_.source.line_number(loop.origin)));
        }
        record(Tape::kCount, static_cast<Int>(count));
        state_.begin_loop(node.id, static_cast<Int>(count));
        const bool is_flat = loop.is_flat && loop.kind == Loop::Kind::kLines && tape_ == nullptr;
        for (Int position = 0; position < count; ++position) {
            if (is_flat && skim_line(node.children[0])) continue;
            if (!read_item(node, position)) return false;
        }
        return true;
    }

    bool read_loop(const Node& node) {
        const Int line = lines_.number();
        const bool is_counted = model_.loops[node.id].hidden == kNone;
        if (!(is_counted ? read_counted_items(node) : read_items_until_sentinel(node)))
            return false;
        const auto fault = state_.end_loop(node.id);
        return !fault || fail_at(line, 1, describe(*fault));
    }

    const Model& model_;
    State state_;
    LineReader lines_;
    std::size_t offset_ = 0;
    bool has_items_ = false;
    std::vector<std::string> texts_;
    Tape* tape_;
    Reading reading_;
};

}  // namespace

Reading read_input(const Model& model, Reader& input, Tape* tape) {
    return InputReader(model, input, tape).read();
}

std::optional<Message> validate(const Spec& spec, Reader& input) {
    return read_input(*spec.valid, input, nullptr).fault;
}

double fullness(const Spec& spec, Reader& input) {
    const Model& model = *spec.model;
    const Reading reading = read_input(*spec.valid, input, nullptr);
    if (model.most_cells == 0) return 1;
    const double share = static_cast<double>(reading.cells) / static_cast<double>(model.most_cells);
    return std::min(1.0, model.has_only_scalars ? reading.highest_share : share);
}

}  // namespace judge::spec
