#include "spec/input/writer.h"

#include <charconv>

#include "spec/input/value_text.h"

namespace judge::spec {

bool Writer::write(const Sink& sink) {
    sink_ = &sink;
    buffer_.clear();
    open_loop_ = nullptr;
    for (const Node& node : model_.format) {
        if (!write_node(node)) return false;
    }
    if (!buffer_.empty()) sink(buffer_);
    return true;
}

bool Writer::write_node(const Node& node) {
    switch (node.kind) {
        case Node::Kind::kLoop: return write_loop(node);
        case Node::Kind::kLine: return write_line(node);
        case Node::Kind::kChoice:
            for (Int attempt = 0;; ++attempt) {
                const Alternatives open = state_.open_alternatives(node);
                dead_end_ = node.id;
                if (open == 0) return false;
                const Node& line = node.children[choose_alternative(node, open)];
                if (write_line(line)) return true;
                // Only a line without arrays leaves no trace when it fails.
                const bool is_clean =
                    std::none_of(line.children.begin(), line.children.end(),
                                 [](const Node& item) { return item.kind == Node::Kind::kLoop; });
                tries_ = attempt;
                if (!is_clean || attempt > 8 || !may_retry()) return false;
            }
        default: return write_items(&node, &node + 1, nullptr);
    }
}

bool Writer::write_loop(const Node& node) {
    const Loop& loop = model_.loops[node.id];
    const Wide count = state_.evaluate(loop.count);
    dead_end_ = loop.origin;
    if (count < 0) return false;
    state_.begin_loop(node.id, static_cast<Int>(count));
    if (!enter_loop(node)) return false;
    for (Int position = write_flat_items(node); position < count; ++position) {
        state_.begin_item(node.id, position);
        if (!enter_item(node) || !write_item(node, position)) return false;
        flush_if_full();
    }
    leave_loop(node);
    if (!loop.sentinel.empty() && loop.kind == Loop::Kind::kArray) {
        print_gap(node, static_cast<Int>(count));
        buffer_ += loop.sentinel;
        needs_space_ = true;
    } else if (!loop.sentinel.empty()) {
        buffer_ += loop.sentinel + '\n';
    }
    const auto fault = state_.end_loop(node.id);
    if (fault) dead_end_ = fault->origin;
    return !fault;
}

bool Writer::write_item(const Node& node, Int position) {
    const Loop& loop = model_.loops[node.id];
    const std::vector<Node>& children = node.children;
    if (loop.kind == Loop::Kind::kArray) {
        print_gap(node, position);
        return write_items(children.data(), children.data() + children.size(),
                           loop.hidden == kNone ? nullptr : &loop);
    }
    if (loop.hidden != kNone) open_loop_ = &loop;
    return std::ranges::all_of(children, [&](const Node& child) { return write_node(child); });
}

// The short way through a long, flat loop. Returns how many items it wrote.
Int Writer::write_flat_items(const Node& node) {
    constexpr Int kBatch = 2048;
    constexpr Int kWidestNumber = 21;
    if (!model_.loops[node.id].is_flat || state_.count(node.id) < kBatch) return 0;
    const bool is_array = node.children[0].kind == Node::Kind::kValue;
    const std::vector<Node>& columns = is_array ? node.children : node.children[0].children;
    const Int width = std::ssize(columns);
    std::vector<Int> values(kBatch * width);
    Int position = 0;
    for (; position + kBatch <= state_.count(node.id); position += kBatch) {
        for (Int column = 0; column < width; ++column) {
            if (!pour(columns[column].id, position, {&values[column * kBatch], kBatch}))
                return position;
        }
        const std::size_t start = buffer_.size();
        buffer_.resize(start + kBatch * width * kWidestNumber);
        char* end = buffer_.data() + start;
        for (Int row = 0; row < kBatch; ++row) {
            needs_space_ &= is_array;
            for (Int column = 0; column < width; ++column) {
                if (std::exchange(needs_space_, true)) *end++ = ' ';
                end = std::to_chars(end, end + kWidestNumber, values[column * kBatch + row]).ptr;
            }
            if (!is_array) *end++ = '\n';
        }
        buffer_.resize(end - buffer_.data());
        flush_if_full();
    }
    return position;
}

bool Writer::write_line(const Node& node) {
    line_start_ = buffer_.size();
    needs_space_ = false;
    const Node* const begin = node.children.data();
    const Node* const end = begin + node.children.size();
    for (const Node* first = begin; first != end;) {
        const Node* last = first;
        while (last != end && last->kind != Node::Kind::kLoop) ++last;
        if (!write_items(first, last, first == begin && last == end ? open_loop_ : nullptr))
            return false;
        if (last != end && !write_loop(*last++)) return false;
        first = last;
    }
    if (is_sentinel(open_loop_, line_start_)) return false;
    open_loop_ = nullptr;
    buffer_ += '\n';
    return true;
}

// Values that stand together are committed together, so that all can be chosen again.
bool Writer::write_items(const Node* first, const Node* last, const Loop* ended) {
    const std::size_t start = buffer_.size();
    for (tries_ = 0;; ++tries_) {
        const Node* item = first;
        while (item != last && (item->kind == Node::Kind::kLiteral || choose(item->id))) ++item;
        if (item == last) {
            for (item = first; item != last; ++item) print(*item);
            if (!is_sentinel(ended, start)) break;
            buffer_.resize(start);
            needs_space_ = false;
        }
        if (is_late_ || !may_retry()) return false;
    }
    for (const Node* item = first; item != last; ++item) {
        if (item->kind == Node::Kind::kValue) state_.commit(item->id);
    }
    return true;
}

bool Writer::choose(int id) {
    const Var& var = model_.vars[id];
    dead_end_ = var.origin;
    // A number takes less time than a look at the clock.
    if (var.is_text() || ++values_chosen_ % 256 == 0) {
        is_late_ = deadline_ != kNoDeadline && Clock::now() > deadline_;
    }
    if (is_late_) return false;
    const Interval range = state_.range(id);
    if (range.empty()) return false;
    if (!var.is_text()) return choose_number(id, range);
    std::string& text = texts_[id];
    text.clear();
    if (!choose_text(id, range, text)) return false;
    state_.set_text(id, text);
    return range.holds(text.size()) && !state_.fault(id);
}

void Writer::print(const Node& item) {
    const Var* const var = item.kind == Node::Kind::kValue ? &model_.vars[item.id] : nullptr;
    if (var != nullptr && var->is_hidden) return;
    print_gap(item, 0);
    needs_space_ = true;
    if (var == nullptr) {
        buffer_ += item.literal;
    } else if (var->is_text()) {
        buffer_ += texts_[item.id];
    } else {
        append_number(buffer_, static_cast<Int>(state_.value(item.id)), var->form);
    }
}

// What parts a node from the one before it, or an item of an array from the last.
void Writer::print_gap(const Node& node, Int position) {
    if (position > 0) {
        buffer_ += model_.loops[node.id].separator;
    } else if (needs_space_ && !node.is_glued) {
        buffer_ += ' ';
    }
    needs_space_ = false;
}

bool Writer::is_sentinel(const Loop* loop, std::size_t start) const {
    return loop != nullptr && loop->ends_at(std::string_view(buffer_).substr(start));
}

void Writer::flush_if_full() {
    constexpr std::size_t kChunkSize = 1 << 16;
    if (buffer_.size() < kChunkSize || open_loop_ != nullptr) return;
    (*sink_)(buffer_);
    buffer_.clear();
}

}  // namespace judge::spec
