#include "process/capture.h"

#include <algorithm>

#include "platform/polling.h"

namespace judge {
namespace {

constexpr std::size_t kPipeCapacity = 1 << 16;
// At each end: room for a sanitizer's whole report.
constexpr std::size_t kErrorsKept = 1 << 15;

}  // namespace

Capture::Capture() : pipe_(make_pipe()) {
    never_block(pipe_.read_end);
}

std::string_view Capture::read() {
    thread_local const auto buffer = std::make_unique_for_overwrite<char[]>(kPipeCapacity);
    return read_waiting(read_end(), {buffer.get(), kPipeCapacity});
}

bool ErrorCapture::read_some() {
    const std::string_view chunk = read();
    const std::size_t for_head = std::min(chunk.size(), kErrorsKept - head_.size());
    size_.count += chunk.size();
    head_ += chunk.substr(0, for_head);
    tail_ += chunk.substr(for_head);
    if (tail_.size() > 2 * kErrorsKept) {
        tail_.erase(0, tail_.size() - kErrorsKept);
        dropped_middle_ = true;
    }
    return !chunk.empty();
}

void ErrorCapture::finish_into(RunResult& result) {
    while (read_some()) continue;
    result.errors = head_ + (dropped_middle_ ? "\n…\n" : "") + tail_;
    result.errors_size = size_;
}

}  // namespace judge
