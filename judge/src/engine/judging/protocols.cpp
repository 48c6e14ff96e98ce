#include "engine/judging/protocols.h"

#include <csignal>

#include "base/files.h"
#include "base/text.h"
#include "base/unicode.h"

namespace judge {
namespace {

Verdict testlib_verdict(const RunResult& run) {
    // It exits with the score here, which may be 0.
    if (run.errors.starts_with("partially correct") ||
        contains(run.errors, "\npartially correct")) {
        return Verdict::kWA;
    }
    switch (run.exit_code) {
        case 0: return Verdict::kAC;
        case 1:
        case 7: return Verdict::kWA;
        case 2:
        case 4:
        case 8: return Verdict::kPE;
        default: return Verdict::kError;
    }
}

// What its way of ending means by itself; none if its exit status is to decide.
std::optional<Verdict> verdict_by_ending(const Program& program, Protocol protocol,
                                         const RunResult& run) {
    // BOJ's checkers reject with assert, and there any abort is WA.
    if (protocol == Protocol::kBoj && run.stop == Stop::kNone && run.signal == SIGABRT) {
        return Verdict::kWA;
    }
    const Ending ending = ending_of(program, run);
    if (ending == Ending::kExited) return std::nullopt;
    // Outside C and C++ a failed assertion exits with 1, which is testlib's WA too.
    const bool rejects =
        ending == Ending::kAsserted && protocol != Protocol::kKattis && run.signal == 0;
    return rejects ? Verdict::kWA : Verdict::kError;
}

std::string words_of(const Program& program, Protocol protocol, const JudgeFiles& files,
                     const RunResult& run) {
    constexpr Bytes kLongest = kilobytes(4);
    constexpr std::size_t kColumns = 400;
    const fs::path file = files.feedback / "judgemessage.txt";
    const bool wrote_file = protocol == Protocol::kKattis && is_file(file) && !fs::is_symlink(file);
    const std::string said =
        wrote_file ? read_head(file, kLongest) : run.errors.substr(0, kLongest.count);
    const std::string line = replace_all(replace_all(trim(said), "\n", " / "),
                                         program.language().source_name, program.shown_name());
    return std::string(fitted(line, kColumns));
}

Verdict verdict_by(Protocol protocol, const RunResult& run) {
    switch (protocol) {
        case Protocol::kTestlib: return testlib_verdict(run);
        case Protocol::kBoj: return run.succeeded() ? Verdict::kAC : Verdict::kWA;
        case Protocol::kKattis:
            if (run.exit_code == 42) return Verdict::kAC;
            return run.exit_code == 43 ? Verdict::kWA : Verdict::kError;
    }
    return Verdict::kError;
}

}  // namespace

RunSpec call_of(const Program& program, Protocol protocol, const JudgeFiles& files,
                const std::vector<std::string>& flags) {
    RunSpec spec = program.run_spec(megabytes(256));
    spec.limits.cpu_time = program.limits.time;
    spec.folder = files.folder;
    auto& words = spec.command.arguments;
    switch (protocol) {
        case Protocol::kTestlib:
            words.insert(words.end(), {files.input, files.output, files.answer});
            break;
        case Protocol::kBoj:
            words.insert(words.end(), {files.input, files.answer, files.output});
            break;
        case Protocol::kKattis:
            fs::remove_all(files.feedback);
            fs::create_directory(files.feedback);
            words.insert(words.end(), {files.input, files.answer, files.feedback / ""});
            words.insert(words.end(), flags.begin(), flags.end());
            break;
    }
    return spec;
}

Check check_of(const Program& program, Protocol protocol, const JudgeFiles& files,
               const RunResult& run) {
    const std::optional<Verdict> by_ending = verdict_by_ending(program, protocol, run);
    if (by_ending == Verdict::kError) return {Verdict::kError, fault_of(program, run)};
    const std::string said = words_of(program, protocol, files, run);
    const Verdict verdict = by_ending.value_or(verdict_by(protocol, run));
    if (verdict == Verdict::kError) {
        return {verdict,
                Message("checker.bad_status", program.source, run.exit_code,
                        said.empty() ? Message("checker.no_message") : Message::verbatim(said))};
    }
    if (said.empty() && verdict == Verdict::kAC) return {};
    if (said.empty()) return {verdict, Message("checker.rejected", program.shown_name())};
    return {verdict, Message("checker.said", program.shown_name(), said)};
}

}  // namespace judge
