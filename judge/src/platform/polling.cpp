#include "platform/polling.h"

#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>

namespace judge {

bool wait_for_any(std::span<Awaited> all, std::optional<Milliseconds> timeout) {
    std::array<pollfd, 8> events{};
    for (std::size_t i = 0; i < all.size(); ++i) {
        events.at(i) = {all[i].descriptor,
                        static_cast<short>(all[i].is_for_writing ? POLLOUT : POLLIN), 0};
    }
    int ready = 0;
    do {
        ready = ::poll(events.data(), all.size(), timeout ? timeout->count() : -1);
    } while (ready < 0 && errno == EINTR);
    for (std::size_t i = 0; i < all.size(); ++i) all[i].is_ready = events[i].revents != 0;
    return ready > 0;
}

bool can_read(int descriptor, Milliseconds timeout) {
    Awaited one[] = {{descriptor}};
    return wait_for_any(one, timeout);
}

void spin_until_any(std::span<Awaited> all, Duration timeout) {
    const auto until = Clock::now() + timeout;
    while (!wait_for_any(all, Milliseconds(0)) && Clock::now() < until) ::sched_yield();
}

void never_block(const Fd& end) {
    ::fcntl(end.get(), F_SETFL, O_NONBLOCK);
}

std::string_view read_waiting(int descriptor, std::span<char> buffer) {
    const ssize_t count = ::read(descriptor, buffer.data(), buffer.size());
    return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
}

std::size_t write_what_fits(int descriptor, std::string_view bytes) {
    return std::max<ssize_t>(::write(descriptor, bytes.data(), bytes.size()), 0);
}

}  // namespace judge
