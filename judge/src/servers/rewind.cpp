// The kernel turns each system call of the solution into SIGSYS (Syscall User Dispatch, from Linux
// 5.11). The handler makes those that leave no trace, and at `exit` goes back to the start. At any
// other it steps aside for good, and the process ends as an ordinary fork would.

#include "servers/rewind.h"

#ifdef __x86_64__

#include <sys/ioctl.h>
#include <ucontext.h>

#include <csignal>
#include <ctime>

#include "servers/protocol.h"
#include "servers/snapshot.h"

// The one system call that is never caught.
asm(R"(.pushsection .text
judge_leave_handler: mov $15, %eax; syscall; ud2
.popsection)");
extern "C" [[gnu::visibility("hidden")]] void judge_leave_handler();

namespace judge::servers {
namespace {

constexpr long kSetDispatch = 59, kDispatchOff = 0, kDispatchOn = 1, kHasRestorer = 0x04000000;
constexpr long kWakePrivately = 129;
constexpr long kLeaveHandlerSize = 9, kSystemCallSize = 2;
constexpr long kMarkStart = 0x3FFF;  // no system call
// Beyond these, a fork is not what takes the time.
constexpr int kMostCalls = 200, kMostMappings = 32;
constexpr long kMostResidentKb = 8 << 10;

struct Mapping {
    long start, size;
};

// In shared memory, which is not rewound.
struct Rewinder {
    int credit;  // a child costs one, and an input that it answers for earns one
    std::int64_t reported_cpu_us;
    long control_socket;
    volatile char catches_calls;
    int calls, mapping_count;
    Mapping mappings[kMostMappings];
    gregset_t start_registers;
    std::uint16_t start_x87_control;
    std::uint32_t start_sse_control;
    alignas(64) char handler_stack[1 << 16];
    Snapshot snapshot;
};

Rewinder* rewinder;

void step_aside() {
    system_call(SYS_prctl, kSetDispatch, kDispatchOff);
    system_call(SYS_close, rewinder->control_socket);
}

bool leaves_no_trace(const greg_t* registers) {
    const greg_t first = registers[REG_RDI];
    switch (registers[REG_RAX]) {
        case SYS_read:
        case SYS_write:
        case SYS_writev:
        case SYS_lseek:
        case SYS_fstat:
        case SYS_newfstatat: return static_cast<unsigned>(first) <= 2;
        case SYS_ioctl: return static_cast<unsigned>(first) <= 2 && registers[REG_RSI] == TCGETS;
        case SYS_futex: return registers[REG_RSI] == kWakePrivately;
        case SYS_brk:
        case SYS_getrandom: return true;
        case SYS_mmap:
            return first == 0 && rewinder->mapping_count < kMostMappings &&
                   (registers[REG_R10] & MAP_ANONYMOUS) != 0;
        case SYS_munmap:
            for (int i = 0; i < rewinder->mapping_count; ++i) {
                const Mapping& made = rewinder->mappings[i];
                if (made.start == first && made.size == registers[REG_RSI]) return true;
            }
            return false;
        default: return false;
    }
}

void make_call(greg_t* registers) {
    const long result = system_call(registers[REG_RAX], registers[REG_RDI], registers[REG_RSI],
                                    registers[REG_RDX], registers[REG_R10], registers[REG_R8]);
    if (registers[REG_RAX] == SYS_mmap && result > 0) {
        rewinder->mappings[rewinder->mapping_count++] = {result, registers[REG_RSI]};
    }
    registers[REG_RAX] = result;
}

bool mark_start(const mcontext_t& context) {
    copy_bytes(rewinder->start_registers, context.gregs, sizeof(gregset_t));
    rewinder->start_x87_control = context.fpregs->cwd;
    rewinder->start_sse_control = context.fpregs->mxcsr;
    rewinder->calls = rewinder->mapping_count = 0;
    return rewinder->snapshot.take();
}

void rewind(mcontext_t& context) {
    while (rewinder->mapping_count > 0) {
        const Mapping& made = rewinder->mappings[--rewinder->mapping_count];
        system_call(SYS_munmap, made.start, made.size);
    }
    rewinder->snapshot.restore();
    rewinder->calls = 0;
    copy_bytes(context.gregs, rewinder->start_registers, sizeof(gregset_t));
    context.fpregs->cwd = rewinder->start_x87_control;
    context.fpregs->mxcsr = rewinder->start_sse_control;
    context.fpregs->swd = context.fpregs->ftw = 0;
}

// False if the process had better end.
bool answer_and_await_next(mcontext_t& context) {
    rusage usage;
    timespec used;
    if (system_call(SYS_getrusage, RUSAGE_SELF, &usage) != 0 || usage.ru_maxrss > kMostResidentKb ||
        system_call(SYS_clock_gettime, CLOCK_PROCESS_CPUTIME_ID, &used) != 0) {
        return false;
    }
    const std::int64_t cpu_us = used.tv_sec * 1'000'000 + used.tv_nsec / 1000;
    const Outcome outcome{.wait_status = (context.gregs[REG_RDI] & 0xFF) << 8,
                          .cpu_us = cpu_us - rewinder->reported_cpu_us};
    rewinder->reported_cpu_us = cpu_us;
    ++rewinder->credit;
    rewind(context);
    system_call(SYS_write, rewinder->control_socket, &outcome, sizeof outcome);
    char request = 0;
    if (system_call(SYS_read, rewinder->control_socket, &request, 1) != 1)
        system_call(SYS_exit_group, 1);
    return true;
}

void on_system_call(int /*signal*/, siginfo_t* /*details*/, void* interrupted) {
    mcontext_t& context = static_cast<ucontext_t*>(interrupted)->uc_mcontext;
    const greg_t number = context.gregs[REG_RAX];
    rewinder->catches_calls = 0;
    if (number == kMarkStart) {
        if (!mark_start(context)) step_aside();
    } else if (++rewinder->calls <= kMostCalls && leaves_no_trace(context.gregs)) {
        make_call(context.gregs);
    } else if (number != SYS_exit_group || !answer_and_await_next(context)) {
        step_aside();
        context.gregs[REG_RIP] -= kSystemCallSize;
    }
    rewinder->catches_calls = 1;
}

bool catch_system_calls() {
    const stack_t stack{.ss_sp = rewinder->handler_stack,
                        .ss_size = sizeof rewinder->handler_stack};
    const struct {
        decltype(&on_system_call) handler = on_system_call;
        long flags = SA_SIGINFO | SA_ONSTACK | kHasRestorer;
        decltype(&judge_leave_handler) restorer = judge_leave_handler;
        long mask = 0;
    } action;
    rewinder->catches_calls = 0;
    return system_call(SYS_sigaltstack, &stack) == 0 &&
           system_call(SYS_rt_sigaction, SIGSYS, &action, 0, sizeof action.mask) == 0 &&
           system_call(SYS_prctl, kSetDispatch, kDispatchOn, judge_leave_handler, kLeaveHandlerSize,
                       reinterpret_cast<long>(&rewinder->catches_calls)) == 0;
}

}  // namespace

void prepare_rewinding() {
    rewinder = map_memory<Rewinder>(sizeof(Rewinder), MAP_SHARED | MAP_ANONYMOUS);
    if (rewinder != nullptr) rewinder->credit = 8;
}

void offer_rewinding(long control_socket) {
    if (rewinder == nullptr || rewinder->credit == 0 || !catch_system_calls()) {
        system_call(SYS_close, control_socket);
        return;
    }
    --rewinder->credit;
    rewinder->control_socket = control_socket;
    rewinder->catches_calls = 1;
    system_call(kMarkStart);
}

std::int64_t take_reported_cpu_us() {
    if (rewinder == nullptr) return 0;
    const std::int64_t reported = rewinder->reported_cpu_us;
    rewinder->reported_cpu_us = 0;
    return reported;
}

}  // namespace judge::servers

#else

#include "servers/system_call.h"

namespace judge::servers {

void prepare_rewinding() {}

void offer_rewinding(long control_socket) {
    system_call(SYS_close, control_socket);
}

std::int64_t take_reported_cpu_us() {
    return 0;
}

}  // namespace judge::servers

#endif
