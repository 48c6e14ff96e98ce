#include "model/decide.h"

#include <csignal>

#include "base/text.h"

namespace judge {

bool overflowed_stack(const RunResult& run, const Limits& limits) {
    // A full stack ends in SIGSEGV, and the kernel's count of pages can lag a little behind.
    const bool died_when_full = run.signal == SIGSEGV && run.memory * 10 >= limits.memory * 9;
    return died_when_full || run.stack * 2 > limits.memory;
}

std::optional<Verdict> verdict_of_run(const RunResult& run, const Limits& limits,
                                      const Language& language) {
    if (run.stop == Stop::kMemory || run.memory > limits.memory) return Verdict::kMLE;
    if (run.stop == Stop::kOutput || run.stop == Stop::kFiles || run.signal == SIGXFSZ) {
        return Verdict::kOLE;
    }
    if (run.stop == Stop::kCpuTime || run.stop == Stop::kIdle || run.signal == SIGXCPU ||
        run.cpu_time > limits.time) {
        return Verdict::kTLE;
    }
    if (run.succeeded()) return std::nullopt;
    const std::string& out_of_memory = language.out_of_memory_text;
    const bool was_refused_memory = !out_of_memory.empty() && contains(run.errors, out_of_memory);
    return was_refused_memory || overflowed_stack(run, limits) ? Verdict::kMLE : Verdict::kRE;
}

Verdict verdict_of_dialogue(std::optional<Verdict> of_run, Verdict dialogue,
                            bool interactor_ended_first) {
    if (dialogue == Verdict::kError) return dialogue;
    if (is_rejection(dialogue) && interactor_ended_first) return dialogue;
    return of_run.value_or(dialogue);
}

std::optional<Estimate> estimate_on_boj(const RunResult& run, Duration write_cost,
                                        double slowdown) {
    constexpr std::uint64_t kFewCalls = 1000;
    const bool is_charged = run.write_calls >= kFewCalls && write_cost > Duration::zero();
    if (!is_charged && slowdown <= 1) return std::nullopt;
    const std::uint64_t calls = is_charged ? run.write_calls : 0;
    // The charge takes the place of what the calls cost here.
    const Duration by_writes =
        std::max<Duration>(write_cost * calls, run.system_time) - run.system_time;
    const Duration by_speed =
        std::chrono::round<Duration>((run.cpu_time - run.system_time) * (slowdown - 1));
    return Estimate{calls, slowdown, run.cpu_time + by_writes + by_speed, by_writes >= by_speed};
}

bool is_late_on_boj(RunResult run, Duration write_cost, double slowdown, const Limits& limits) {
    // What stderr costs on BOJ is unknown, so every call that may have gone there is free.
    run.write_calls -= std::min(run.write_calls, run.errors_size.count);
    const auto estimate = estimate_on_boj(run, write_cost, slowdown);
    return estimate && estimate->time > limits.time * 5 / 4;
}

bool is_narrow_overrun(const CaseResult& result, const Limits& limits) {
    return result.verdict == Verdict::kTLE && result.stop == Stop::kNone && !result.is_estimated &&
           result.time_on_boj() < limits.time * 3 / 2;
}

}  // namespace judge
