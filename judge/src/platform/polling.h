#pragma once

#include <optional>

#include "base/fd.h"

namespace judge {

using Milliseconds = std::chrono::milliseconds;

struct Awaited {
    int descriptor = -1;  // if negative, it is never ready
    bool is_for_writing = false;
    bool is_ready = false;  // or closed at its other end
};

// Marks those that are ready, of at most eight. False if the time ran out first.
bool wait_for_any(std::span<Awaited> all, std::optional<Milliseconds> timeout = std::nullopt);

bool can_read(int descriptor, Milliseconds timeout = {});

// Waits without letting the core go idle.
void spin_until_any(std::span<Awaited> all, Duration timeout);

void never_block(const Fd& end);

// One attempt each, in which an error counts as no bytes.
std::string_view read_waiting(int descriptor, std::span<char> buffer);
std::size_t write_what_fits(int descriptor, std::string_view bytes);

}  // namespace judge
