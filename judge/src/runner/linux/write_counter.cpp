#include "runner/linux/write_counter.h"

#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>
#include <cstring>
#include <utility>

namespace judge::runner {

WriteCounter::WriteCounter() : file_(::open("/proc/self/io", O_RDONLY | O_CLOEXEC)) {}

std::uint64_t WriteCounter::calls_since_last_asked() {
    constexpr const char* kLabel = "syscw:";
    char text[256] = {};
    if (::pread(file_, text, sizeof text - 1, 0) <= 0) return 0;
    const char* line = std::strstr(text, kLabel);
    if (line == nullptr) return 0;
    const std::uint64_t total = std::strtoull(line + std::strlen(kLabel), nullptr, 10);
    return total - std::exchange(total_, total);
}

}  // namespace judge::runner
