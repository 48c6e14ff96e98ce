#include "report/figures.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"

namespace judge {

Message verdict_words(Verdict verdict) {
    constexpr MessageId<0> kIds[] = {
        "verdict.ac",  "verdict.pe", "verdict.wa", "verdict.tle",       "verdict.mle",
        "verdict.ole", "verdict.re", "verdict.ce", "verdict.unchecked", "verdict.error"};
    return Message(kIds[static_cast<int>(verdict)]);
}

std::string time_text(Duration time) {
    return std::to_string(time.count() / 1000) + " ms";
}

std::string size_text(Bytes size) {
    if (size < kilobytes(1)) return std::to_string(size.count) + " B";
    if (size < kilobytes(100)) return std::to_string(size.count / 1024) + " KB";
    return fmt::format("{:.{}f} MB", size.in_megabytes(), size < megabytes(100) ? 1 : 0);
}

std::string limits_text(const Limits& limits) {
    return real_text(in_seconds(limits.time)) + " s · " + real_text(limits.memory.in_megabytes()) +
           " MB";
}

void Usage::add(const CaseResult& result) {
    time = std::max(time, result.time);
    memory = std::max(memory, result.memory);
}

Usage usage_of(const std::vector<CaseResult>& cases) {
    Usage usage;
    for (const CaseResult& result : cases) usage.add(result);
    return usage;
}

void Tally::add(const ProblemResult& result) {
    if (result.untested) {
        ++untested;
    } else if (result.is_broken()) {
        ++broken;
    } else {
        ++(result.fails() ? failed : passed);
    }
}

Message Tally::words() const {
    Message text("tally.passed", passed);
    if (failed > 0) text = Message("tally.failed", text, failed);
    if (broken > 0) text = Message("tally.broken", text, broken);
    if (untested > 0) text = Message("tally.untested", text, untested);
    return text;
}

int Tally::exit_status() const {
    if (broken > 0) return 2;
    return failed > 0 ? 1 : 0;
}

}  // namespace judge
