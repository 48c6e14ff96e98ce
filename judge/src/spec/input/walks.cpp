#include "spec/input/walks.h"

#include <utility>

namespace judge::spec {

Walks::Walks(const std::vector<Int>& from, const std::vector<Int>& to, bool is_directed)
    : is_directed_(is_directed), vertices_(from) {
    vertices_.insert(vertices_.end(), to.begin(), to.end());
    vertices_ = sorted_set(std::move(vertices_));
    first_arc_ = before_ = found_by_ = std::vector<Int>(vertices_.size(), kNone);
    const auto add = [&](Int tail, Int head) {
        arcs_.emplace_back(head, std::exchange(first_arc_[tail], std::ssize(arcs_)));
    };
    for (std::size_t k = 0; k < from.size(); ++k) {
        const Int tail = find(from[k]);
        const Int head = find(to[k]);
        add(tail, head);
        if (!is_directed) add(head, tail);
    }
}

Int Walks::find(Int vertex) const {
    const Int rank = rank_in(vertices_, vertex);
    return rank < std::ssize(vertices_) && vertices_[rank] == vertex ? rank : kNone;
}

const std::vector<Int>& Walks::search(Int start) {
    if (find(start) == kNone) return alone_ = {start};
    if (is_directed_ && !searches_.empty()) std::vector<Int>().swap(searches_.back());
    const Int number = std::ssize(searches_);
    std::vector<Int>& found = searches_.emplace_back(1, find(start));
    found_by_[found[0]] = number;
    before_[found[0]] = found[0];
    for (std::size_t done = 0; done < found.size(); ++done) {
        for (Int arc = first_arc_[found[done]]; arc != kNone; arc = arcs_[arc].second) {
            const Int head = arcs_[arc].first;
            if (std::exchange(found_by_[head], number) == number) continue;
            before_[head] = found[done];
            found.push_back(head);
        }
    }
    for (Int& vertex : found) vertex = vertices_[vertex];
    return found;
}

const std::vector<Int>& Walks::reached_from(Int start) {
    const Int number = find(start) == kNone ? kNone : found_by_[find(start)];
    if (number == kNone) return search(start);
    const std::vector<Int>& found = searches_[number];
    return !is_directed_ || (!found.empty() && found[0] == start) ? found : search(start);
}

bool Walks::leads(Int start, Int end) {
    if (start == end || find(start) == kNone || find(end) == kNone) return start == end;
    reached_from(start);
    return found_by_[find(start)] == found_by_[find(end)];
}

}  // namespace judge::spec
