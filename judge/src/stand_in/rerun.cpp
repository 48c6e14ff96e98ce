#include "stand_in/rerun.h"

#include <sys/mman.h>
#include <unistd.h>

#include <csetjmp>
#include <csignal>
#include <cstdlib>
#include <ctime>

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the toolchain's names
extern "C" {
extern char __data_start[], _end[];
int __real_main(int, char**);
}

namespace judge::stand_in {
namespace {

// What `new` gives the validator. It is a plain global, so that it goes back with the others.
class Arena {
  public:
    char* begin() const { return begin_; }
    char* top() const { return top_; }
    bool holds(const void* block) const { return block >= begin_ && block < end_; }

    void* take(std::size_t size) {
        if (begin_ == nullptr) reserve();
        if (size > kSize / 2) throw std::bad_alloc();
        const std::size_t kind =
            size <= kSmall ? (size + 15) / 16 : kSmall / 16 + 64 - __builtin_clzl(size - 1);
        if (void* block = unused_[kind]) {
            unused_[kind] = *static_cast<void**>(block);
            return block;
        }
        const std::size_t room = size <= kSmall ? kind * 16 : 1UL << (kind - kSmall / 16);
        if (room + 32 > static_cast<std::size_t>(end_ - top_)) throw std::bad_alloc();
        char* const block = top_ + 16;
        top_ = block + room;
        std::memcpy(block - sizeof kind, &kind, sizeof kind);
        return block;
    }

    void allow_only(std::size_t size) {
        if (begin_ == nullptr) reserve();
        end_ = top_ + std::min<std::size_t>(size, end_ - top_);
    }

    void give_back(void* block) {
        const std::size_t kind = static_cast<std::size_t*>(block)[-1] % kKinds;
        *static_cast<void**>(block) = unused_[kind];
        unused_[kind] = block;
    }

  private:
    static constexpr std::size_t kSize = 4UL << 30;
    static constexpr std::size_t kSmall = 512;
    static constexpr std::size_t kKinds = 128;

    void reserve() {
        void* const memory = ::mmap(nullptr, kSize, PROT_READ | PROT_WRITE,
                                    MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
        if (memory == MAP_FAILED) throw std::bad_alloc();
        begin_ = top_ = static_cast<char*>(memory);
        end_ = begin_ + kSize;
    }

    char* begin_ = nullptr;
    char* top_ = nullptr;
    char* end_ = nullptr;
    void* unused_[kKinds] = {};
};

Arena arena;

// A copy of some memory. Long stretches of zeros, such as a global array, are not kept but mapped
// afresh, which costs only for the pages that a run touched.
class Snapshot {
  public:
    void add(char* begin, char* end) {
        const auto page = static_cast<std::size_t>(::getpagesize());
        const std::string zeros(page, '\0');
        char* kept = begin;
        char* at = begin + (page - reinterpret_cast<std::uintptr_t>(begin) % page) % page;
        for (; at < end; at += page) {
            char* const first = at;
            while (at + page <= end && std::memcmp(at, zeros.data(), page) == 0) at += page;
            if (at - first < kLongStretch) continue;
            parts_.push_back(
                {kept, std::string(kept, first), static_cast<std::size_t>(at - first)});
            kept = at;
        }
        parts_.push_back({kept, std::string(kept, end), 0});
    }

    void restore() const {
        for (const Part& part : parts_) {
            if (!part.bytes.empty()) std::memcpy(part.begin, part.bytes.data(), part.bytes.size());
            if (part.zeros == 0) continue;
            if (::mmap(part.begin + part.bytes.size(), part.zeros, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0) == MAP_FAILED)
                ::_exit(1);
        }
    }

  private:
    static constexpr Int kLongStretch = 128 << 10;

    struct Part {
        char* begin;
        std::string bytes;
        std::size_t zeros;
    };

    std::vector<Part> parts_;
};

thread_local Snapshot* snapshot = nullptr;
thread_local std::jmp_buf way_out;
thread_local int exit_status = 0;
thread_local bool is_running = false;

[[gnu::noinline]] void check_limits() {
    if (watch.is_in_validator &&
        (watch.steps > watch.step_limit ||
         (watch.steps % (1 << 20) == 0 && cpu_milliseconds() > watch.deadline)))
        leave_validator(kCutShort);
}

[[gnu::always_inline]] inline void note(Int left, Int right) {
    watch.recent[++watch.steps & (Watch::kKept - 1)] = {left, right};
    if (watch.steps % 1024 == 0) check_limits();
}

void note_letters(char left, char right) {
    if (left >= ' ' && right >= ' ')
        watch.letters[++watch.letter_steps & (Watch::kKept - 1)] = {left, right};
}

[[gnu::noinline]] int call_main() {
    // A validator that goes on after a failed check may write past its arrays.
    volatile char padding[1 << 16];
    padding[0] = 0;
    char name[] = "validator";
    char* arguments[] = {name, nullptr};
    return __real_main(1, arguments) + padding[0];
}

}  // namespace

Int cpu_milliseconds() {
    return std::clock() / (CLOCKS_PER_SEC / 1000);
}

void prepare_reruns() {
    constexpr std::size_t kSignalStack = 1 << 17;
    const stack_t stack{.ss_sp = new char[kSignalStack], .ss_flags = 0, .ss_size = kSignalStack};
    ::sigaltstack(&stack, nullptr);
    struct sigaction action {};
    action.sa_handler = [](int) { leave_validator(kCutShort); };
    action.sa_flags = SA_ONSTACK | SA_NODEFER;
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP})
        ::sigaction(signal, &action, nullptr);
    // An input that makes the validator ask for gigabytes must end the run, and not the process.
    arena.allow_only(768 << 20);
    snapshot = new Snapshot;
    snapshot->add(__data_start, _end);
    snapshot->add(arena.begin(), arena.top());
}

int run_validator() {
    if (_setjmp(way_out) == 0) {
        is_running = watch.is_in_validator = true;
        if (snapshot == nullptr) leave_validator(call_main());
        try {
            exit_status = call_main();
        } catch (...) {
            exit_status = kCutShort;
        }
    }
    is_running = watch.is_in_validator = false;
    if (snapshot != nullptr) snapshot->restore();
    return exit_status;
}

void leave_validator(int status) {
    if (!is_running) ::_exit(1);
    exit_status = status;
    _longjmp(way_out, 1);
}

}  // namespace judge::stand_in

void* operator new(std::size_t size) {
    if (judge::stand_in::watch.is_in_validator)
        return judge::stand_in::arena.take(size + (size == 0 ? 1 : 0));
    if (void* block = std::malloc(size)) return block;
    throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* block) noexcept {
    if (judge::stand_in::arena.holds(block)) {
        judge::stand_in::arena.give_back(block);
    } else {
        std::free(block);
    }
}

void operator delete(void* block, std::size_t /*size*/) noexcept {
    operator delete(block);
}

extern "C" {
using judge::stand_in::note;
using judge::stand_in::note_letters;

[[noreturn]] void __wrap_exit(int status) {
    judge::stand_in::leave_validator(status);
}

void __sanitizer_cov_trace_cmp1(char left, char right) {
    note_letters(left, right);
}
void __sanitizer_cov_trace_cmp2(short left, short right) {
    note(left, right);
}
void __sanitizer_cov_trace_cmp4(int left, int right) {
    note(left, right);
}
void __sanitizer_cov_trace_cmp8(long left, long right) {
    note(left, right);
}
void __sanitizer_cov_trace_const_cmp1(char left, char right) {
    note_letters(left, right);
}
void __sanitizer_cov_trace_const_cmp2(short left, short right) {
    note(left, right);
}
void __sanitizer_cov_trace_const_cmp4(int left, int right) {
    note(left, right);
}
void __sanitizer_cov_trace_const_cmp8(long left, long right) {
    note(left, right);
}
void __sanitizer_cov_trace_cmpf(float /*left*/, float /*right*/) {}
void __sanitizer_cov_trace_cmpd(double /*left*/, double /*right*/) {}
void __sanitizer_cov_trace_switch(unsigned long /*value*/, void* /*cases*/) {}
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
