#include "compare/window.h"

#include <cstring>
#include <utility>

#include "compare/scan.h"

namespace judge {

void Window::push(std::string_view chunk) {
    const std::size_t kept = end_ - begin_;
    const std::size_t copied = chunk.copy(seam_ + kept, 2 * kReach);
    if (copied < chunk.size()) waiting_ = chunk;
    view({seam_, kept + copied}, at_ - begin_);
}

void Window::close() {
    closed_ = true;
    limit_ = end_;
}

TextPlace Window::place() {
    std::string_view passed(std::exchange(counted_, at_), at_);
    if (const auto lines = count_newlines(passed); lines > 0) {
        place_ = {.line = place_.line + lines};
        passed.remove_prefix(passed.rfind('\n') + 1);
    }
    place_.column += count_characters(passed);
    return place_;
}

bool Window::move_on() {
    if (counts_lines_) place();
    const std::size_t ahead = end_ - at_;
    if (!waiting_.empty()) {
        view(std::exchange(waiting_, {}), 2 * kReach - ahead);
        if (at_ < limit_) return true;
    }
    const std::string_view behind = before();
    const std::size_t kept = end_ - behind.data();
    std::memmove(seam_, behind.data(), kept);
    view({seam_, kept}, behind.size());
    return false;
}

void Window::view(std::string_view bytes, std::size_t position) {
    begin_ = bytes.data();
    counted_ = at_ = begin_ + position;
    end_ = begin_ + bytes.size();
    limit_ = end_ - std::min(kReach, bytes.size());
}

}  // namespace judge
