#include "toolchain/compiler.h"

#include "base/text.h"
#include "process/runner.h"

namespace judge {
namespace {

RunLimits compiler_limits(const Language& language) {
    const Duration time = std::chrono::seconds(language.is_c_or_cpp() ? 30 : 120);
    return {.cpu_time = time,
            .idle_time = std::chrono::seconds(10),
            .memory = megabytes(2048),
            .stack = megabytes(64),
            .output = megabytes(16),
            .file_size = megabytes(1024)};
}

Message limit_reached_by(const RunResult& run, const RunLimits& limits) {
    switch (run.stop) {
        case Stop::kNone: return {};
        case Stop::kIdle: return Message("compiler.idle", real_text(in_seconds(limits.idle_time)));
        case Stop::kCpuTime:
            return Message("compiler.time", real_text(in_seconds(limits.cpu_time)));
        case Stop::kMemory:
            return Message("compiler.memory", real_text(limits.memory.in_megabytes()));
        default: return Message("compiler.output");
    }
}

std::string_view line_blaming_the_machine(std::string_view output) {
    for (const std::string_view line : split_lines(output)) {
        const bool quotes_source = line.starts_with(' ') || contains(line, "#error");
        if (quotes_source) continue;
        for (const char* sign :
             {"No space left on device", "Disk quota exceeded", "Read-only file system",
              "cannot execute '", "cannot execute ‘", "cannot find -l", "cannot find crt",
              "unrecognized command-line option", "error while loading shared libraries",
              "Killed signal terminated program", "error: release version",
              "error: linker `cc` not found", "<command-line>: fatal error",
              "error: unknown argument", ": invalid flag: ", "error: Unrecognized option"}) {
            if (contains(line, sign)) return line;
        }
    }
    return {};
}

}  // namespace

Compilation compile(Command compiler, const std::vector<std::string>& arguments,
                    const fs::path& folder, const Language& language) {
    constexpr std::size_t kOutputKept = 1 << 16;
    compiler.arguments.insert(compiler.arguments.end(), arguments.begin(), arguments.end());
    compiler.environment.insert(compiler.environment.end(),
                                {"TMPDIR=" + folder.string(), "HOME=" + folder.string(),
                                 "JAVA_OPTS=-Xmx1g -Djava.io.tmpdir=."});
    const RunSpec spec{.command = std::move(compiler),
                       .limits = compiler_limits(language),
                       .folder = folder,
                       .errors_are_output = true};
    Compilation compilation;
    std::string& output = compilation.output;
    const RunResult run = Runner(Runner::Kind::kCompilers)
                              .run(spec, StandardInput::of_text(""), [&](std::string_view chunk) {
                                  output += chunk.substr(0, kOutputKept - output.size());
                              });
    compilation.succeeded = run.succeeded();
    compilation.limit_reached = limit_reached_by(run, spec.limits);
    if (run.succeeded()) return compilation;
    const bool could_not_start = run.exit_code == 126 || run.exit_code == 127;
    const std::string_view cause =
        could_not_start ? trim(output) : line_blaming_the_machine(output);
    if (could_not_start || !cause.empty()) {
        throw Error("tool.broken", spec.command.arguments.front(), cause.substr(0, 300));
    }
    return compilation;
}

}  // namespace judge
