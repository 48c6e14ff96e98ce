#pragma once

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>

#include <cstdint>

#include "servers/system_call.h"

namespace judge::servers {

// The solution may have a memcpy of its own.
inline void copy_bytes(void* to, const void* from, std::size_t size) {
    asm volatile("rep movsb" : "+D"(to), "+S"(from), "+c"(size) : : "memory");
}

// The private, writable memory of this process. It must itself lie in shared memory, as must the
// stack of its caller.
class Snapshot {
  public:
    // False if there is too much of it.
    bool take() {
        span_count_ = saved_size_ = 0;
        heap_end_ = system_call(SYS_brk);
        const long maps = system_call(SYS_openat, AT_FDCWD, "/proc/self/maps", O_RDONLY);
        long size = 0, more = 0;
        while ((more = system_call(SYS_read, maps, text_ + size, sizeof text_ - size)) > 0)
            size += more;
        system_call(SYS_close, maps);
        if (size == 0 || size == sizeof text_) return false;
        for (const char* line = text_; line < text_ + size; ++line) {
            const std::uintptr_t start = read_address(line), end = read_address(line);
            const bool is_wanted = line[1] == 'w' && line[3] == 'p';
            bool has_file = false;
            for (; *line != '\n'; ++line) has_file |= *line == '/';
            const bool is_stack = line[-1] == ']' && line[-2] == 'k';
            if (is_wanted && !add_mapping(start, end, has_file, is_stack)) return false;
        }
        return true;
    }

    void restore() const {
        system_call(SYS_brk, heap_end_);
        const char* saved = saved_;
        for (const Span* span = spans_; span != spans_ + span_count_; ++span) {
            const std::size_t size = span->end - span->start;
            if (span->is_saved) {
                copy_bytes(pointer_to(span->start), saved, size);
                saved += size;
            } else {
                system_call(SYS_madvise, span->start, size, MADV_DONTNEED);
            }
        }
    }

  private:
    static constexpr std::size_t kPage = 4096, kMostSpans = 128;

    struct Span {
        std::uintptr_t start, end;
        bool is_saved;  // else it was untouched, and is given back to the kernel
    };

    static void* pointer_to(std::uintptr_t address) {
        return reinterpret_cast<void*>(address);  // NOLINT(performance-no-int-to-ptr)
    }

    // Also passes the character after it.
    static std::uintptr_t read_address(const char*& text) {
        std::uintptr_t address = 0;
        for (char digit = 0; (digit = *text++) >= '0';) {
            address = 16 * address + (digit <= '9' ? digit - '0' : digit - 'a' + 10);
        }
        return address;
    }

    bool add_mapping(std::uintptr_t start, std::uintptr_t end, bool has_file, bool is_stack) {
        if (has_file) return add({start, end, true});
        rlimit stack{};
        if (is_stack && (system_call(SYS_prlimit64, 0, RLIMIT_STACK, 0, &stack) != 0 ||
                         !add({end - stack.rlim_cur / kPage * kPage, start, false}))) {
            return false;
        }
        const std::size_t pages = (end - start) / kPage;
        if (pages > sizeof is_resident_ ||
            system_call(SYS_mincore, start, end - start, is_resident_) != 0) {
            return false;
        }
        for (std::size_t i = 0; i < pages; ++i, start += kPage) {
            if (!add({start, start + kPage, (is_resident_[i] & 1) != 0})) return false;
        }
        return true;
    }

    bool add(Span span) {
        if (span.is_saved) {
            const std::size_t size = span.end - span.start;
            if (saved_size_ + size > sizeof saved_) return false;
            copy_bytes(saved_ + saved_size_, pointer_to(span.start), size);
            saved_size_ += size;
        }
        Span* last = span_count_ > 0 ? &spans_[span_count_ - 1] : nullptr;
        if (last != nullptr && last->end == span.start && last->is_saved == span.is_saved) {
            last->end = span.end;
            return true;
        }
        if (span_count_ == kMostSpans) return false;
        spans_[span_count_++] = span;
        return true;
    }

    long heap_end_;
    std::size_t span_count_, saved_size_;
    Span spans_[kMostSpans];
    char text_[1 << 14];
    unsigned char is_resident_[1 << 19];
    char saved_[1 << 20];
};

}  // namespace judge::servers
