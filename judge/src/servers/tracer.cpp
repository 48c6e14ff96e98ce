// Linked into a C or C++ program that is built with -fsanitize-coverage=trace-pc,trace-cmp, and
// with the allocator wrapped. A place is where a call of a hook returns to, from the program's
// start.

#include <malloc.h>
#include <sys/resource.h>

#include "servers/protocol.h"
#include "servers/system_call.h"

extern "C" const char __executable_start[], __etext[];

namespace judge::servers {
namespace {

constexpr std::uintptr_t kShortestCall = 4;
constexpr unsigned kComparisonsForEachPlace = 4;
constexpr std::uint64_t kCasesForEachSwitch = 32;

// Hooks take no context. Each child starts from the server's copy of this.
struct {
    Trace* trace;
    std::uintptr_t code_size;  // 0 until tracing starts
    // By place: for a block, its number among the counts, from 1; else the comparisons noted.
    std::uint16_t* marks;
    std::uintptr_t stack_top;
    std::uintptr_t stack_floor;
    std::uintptr_t stack_lowest;
    std::int64_t heap_bytes;
} state;

std::uintptr_t place_of(const void* address) {
    return reinterpret_cast<std::uintptr_t>(address) -
           reinterpret_cast<std::uintptr_t>(__executable_start);
}

void count_block(const void* caller, const void* frame) {
    const std::uintptr_t place = place_of(caller);
    if (place >= state.code_size) return;
    Trace& trace = *state.trace;
    const auto stack = reinterpret_cast<std::uintptr_t>(frame);
    if (stack < state.stack_lowest && stack > state.stack_floor) {
        state.stack_lowest = stack;
        trace.head.stack_bytes = state.stack_top - stack;
    }
    std::uint16_t& number = state.marks[place / kShortestCall];
    if (number != 0) {
        ++trace.counts[number - 1].times;
    } else if (const std::uint64_t index = trace.head.counts; index < Trace::kMostCounts) {
        trace.counts[index] = {place, 1};
        trace.head.counts = number = index + 1;
    }
}

bool wants_comparison(const void* caller) {
    const std::uintptr_t place = place_of(caller);
    if (place >= state.code_size) return false;
    std::uint16_t& noted = state.marks[place / kShortestCall];
    if (noted >= kComparisonsForEachPlace) return false;
    ++noted;
    return true;
}

void note_comparison(std::int64_t left, std::int64_t right) {
    const std::uint64_t index = state.trace->head.comparisons;
    if (index >= Trace::kMostComparisons) return;
    state.trace->comparisons[index] = {left, right};
    state.trace->head.comparisons = index + 1;
}

void* counted(void* block) {
    state.heap_bytes += static_cast<std::int64_t>(::malloc_usable_size(block));
    if (state.trace != nullptr &&
        state.heap_bytes > static_cast<std::int64_t>(state.trace->head.heap_bytes)) {
        state.trace->head.heap_bytes = state.heap_bytes;
    }
    return block;
}

void* uncounted(void* block) {
    state.heap_bytes -= static_cast<std::int64_t>(::malloc_usable_size(block));
    return block;
}

}  // namespace

bool start_tracing() {
    const std::uintptr_t code_size = place_of(__etext);
    state.trace = map_memory<Trace>(sizeof(Trace), MAP_SHARED, kTraceFile);
    state.marks = map_memory<std::uint16_t>(code_size, MAP_PRIVATE | MAP_ANONYMOUS);
    rlimit stack{};
    system_call(SYS_prlimit64, 0, RLIMIT_STACK, 0, &stack);
    state.stack_top = state.stack_lowest = reinterpret_cast<std::uintptr_t>(&stack);
    state.stack_floor = state.stack_top - stack.rlim_cur;
    state.heap_bytes = 0;
    state.code_size = code_size;
    return state.trace != nullptr && state.marks != nullptr;
}

// NOLINTBEGIN(readability-identifier-naming): the compiler and the linker choose these names
extern "C" {

void __sanitizer_cov_trace_pc() {
    count_block(__builtin_return_address(0), __builtin_frame_address(0));
}

#define JUDGE_COMPARISON_HOOK(name, Operand)                                \
    void __sanitizer_cov_trace_##name(Operand left, Operand right) {        \
        if (left != right && wants_comparison(__builtin_return_address(0))) \
            note_comparison(left, right);                                   \
    }
JUDGE_COMPARISON_HOOK(cmp1, std::uint8_t)
JUDGE_COMPARISON_HOOK(cmp2, std::int16_t)
JUDGE_COMPARISON_HOOK(cmp4, std::int32_t)
JUDGE_COMPARISON_HOOK(cmp8, std::int64_t)
JUDGE_COMPARISON_HOOK(const_cmp1, std::uint8_t)
JUDGE_COMPARISON_HOOK(const_cmp2, std::int16_t)
JUDGE_COMPARISON_HOOK(const_cmp4, std::int32_t)
JUDGE_COMPARISON_HOOK(const_cmp8, std::int64_t)

void __sanitizer_cov_trace_cmpf(float /*left*/, float /*right*/) {}
void __sanitizer_cov_trace_cmpd(double /*left*/, double /*right*/) {}

// `cases` holds their number, their width, and then their values.
void __sanitizer_cov_trace_switch(std::int64_t value, const std::int64_t* cases) {
    if (!wants_comparison(__builtin_return_address(0))) return;
    for (std::uint64_t i = 0; i < static_cast<std::uint64_t>(cases[0]) && i < kCasesForEachSwitch;
         ++i) {
        if (cases[2 + i] != value) note_comparison(cases[2 + i], value);
    }
}

void* __real_malloc(std::size_t size);
void* __real_calloc(std::size_t count, std::size_t size);
void* __real_realloc(void* block, std::size_t size);
void __real_free(void* block);

void* __wrap_malloc(std::size_t size) {
    return counted(__real_malloc(size));
}

void* __wrap_calloc(std::size_t count, std::size_t size) {
    return counted(__real_calloc(count, size));
}

void* __wrap_realloc(void* block, std::size_t size) {
    return counted(__real_realloc(uncounted(block), size));
}

void __wrap_free(void* block) {
    __real_free(uncounted(block));
}
}
// NOLINTEND(readability-identifier-naming)

}  // namespace judge::servers
