#include "engine/judging/programs.h"

#include <algorithm>

#include "base/text.h"
#include "base/unicode.h"
#include "diagnose/crash.h"
#include "model/compiler_output.h"
#include "model/decide.h"

namespace judge {
namespace {

using namespace std::chrono_literals;

constexpr Bytes kLargestSource = kilobytes(512);

// Many published node.js solutions read a relative dev/stdin, as if they were started in /.
std::string with_absolute_stdin(std::string text) {
    for (const char* quote : {"'", "\"", "`"}) {
        for (const char* relative : {"./dev/stdin", "dev/stdin"}) {
            text =
                replace_all(text, std::string(quote) + relative, std::string(quote) + "/dev/stdin");
        }
    }
    return text;
}

// BOJ's JVM may open no file. Here this one cannot be forbidden, since node.js needs it.
std::string without_stdin_file(const std::string& text) {
    return replace_all(text, "\"/dev/stdin\"", "\"/dev/stdin, which BOJ does not let Java open\"");
}

Message seconds_text(Duration time) {
    return Message::verbatim(real_text(in_seconds(time)));
}

}  // namespace

RunSpec Program::run_spec(Bytes output_limit) const {
    // Running on past the limit shows how narrow a TLE is.
    return {.command = executable.command,
            .limits = {.cpu_time = limits.time * 3 / 2 + 20ms,
                       .idle_time = std::min<Duration>(limits.time, 4s) + 1s,
                       .memory = limits.memory,
                       .stack = limits.memory,
                       .output = output_limit},
            .output_is_file = language().needs_output_file};
}

bool Program::add_jvm_option(const char* option) {
    std::vector<std::string>& arguments = executable.command.arguments;
    if (fs::path(arguments.front()).filename() != "java") return false;
    arguments.insert(arguments.begin() + 1, option);
    return true;
}

std::string Program::with_shown_name(std::string_view errors) const {
    return replace_all(errors, executable.source_copy.native(), shown_name());
}

Submission submit(Session& session, const Problem& problem, const SourceFile& source) {
    return submit(session, problem, BuildRequest{source, read_source(source.path)});
}

Submission submit(Session& session, const Problem& problem, BuildRequest request) {
    Submission submission{.request = std::move(request)};
    const SourceFile& source = submission.request.source;
    const std::string shown = source.path.filename().string();
    const Bytes size{submission.request.text.size()};
    if (size > kLargestSource && !submission.request.sees_libraries) {
        submission.refusal = Message("build.source_too_large", shown, (size.count + 1023) / 1024);
        return submission;
    }
    if (source.language->family == Family::kNode) {
        submission.request.text = with_absolute_stdin(std::move(submission.request.text));
    } else if (source.language->family == Family::kJava && !submission.request.sees_libraries) {
        submission.request.text = without_stdin_file(submission.request.text);
    }
    Build build = session.toolchain.build(submission.request);
    submission.compiler_output = replace_all(build.output, build.file_name, shown);
    submission.doubts = std::move(build.doubts);
    if (build.executable) {
        submission.program = {.executable = std::move(*build.executable),
                              .limits = limits_for(problem.config, *source.language),
                              .source = source.path,
                              .request = submission.request,
                              .is_as_on_boj = true,
                              .is_interactive = problem.config.interactor.has_value()};
    } else if (!build.limit_reached.empty()) {
        submission.refusal = build.limit_reached;
    } else {
        submission.refusal = Message::verbatim(first_compiler_error(submission.compiler_output));
    }
    return submission;
}

void build_ahead(Session& session, const BuildRequest& request) try {
    submit(session, {}, request);
} catch (const Error&) {
    return;
}

Submission for_debugging(Session& session, const Problem& problem, BuildRequest request,
                         const DebugSettings& settings) {
    std::vector<std::string> flags = request.flags.value_or(request.source.language->flags);
    std::erase_if(flags,
                  [](const std::string& flag) { return flag == "-static" || flag == "-O2"; });
    flags.insert(flags.end(), settings.flags.begin(), settings.flags.end());
    request.flags = std::move(flags);
    Submission submission = submit(session, problem, std::move(request));
    if (auto& program = submission.program) {
        program->limits = {.time = 3 * program->limits.time + 2s,
                           .memory = program->limits.memory * 3 + megabytes(512)};
        program->is_as_on_boj = false;
        auto& environment = program->executable.command.environment;
        environment.insert(environment.end(), settings.environment.begin(),
                           settings.environment.end());
    }
    return submission;
}

Submission with_sanitizers(Session& session, const Problem& problem, BuildRequest request,
                           bool local) {
    const Language& language = *request.source.language;
    if (!language.is_c_or_cpp()) return submit(session, problem, std::move(request));
    if (local) {
        request.flags = language.flags;
        request.flags->insert(request.flags->end(), {"-UONLINE_JUDGE", "-UBOJ", "-DLOCAL"});
        request.sees_libraries = true;
    }
    return for_debugging(session, problem, std::move(request), sanitizer_settings(language.family));
}

void add_constants_of(const Program& program, Constants& constants) {
    const Language& language = program.language();
    constants.add_those_of(program.request.text, language.is_c_or_cpp() ? Syntax::kCpp
                                                 : language.family == Family::kPython
                                                     ? Syntax::kPython
                                                     : Syntax::kJava);
}

Message cause_of(Verdict verdict, const RunResult& run, const Program& program) {
    const Limits& limits = program.limits;
    const std::string memory = real_text(limits.memory.in_megabytes());
    switch (verdict) {
        case Verdict::kTLE:
            if (run.stop == Stop::kIdle) return Message("cause.idle");
            if (run.stop == Stop::kCpuTime) return Message("cause.busy", seconds_text(limits.time));
            return Message("cause.slow", run.cpu_time.count() / 1000, seconds_text(limits.time));
        case Verdict::kMLE:
            if (overflowed_stack(run, limits)) return Message("cause.stack", memory);
            if (run.stop == Stop::kMemory || run.memory > limits.memory) {
                return Message("cause.memory", memory);
            }
            return Message("cause.allocation", trim(program.language().out_of_memory_text));
        case Verdict::kOLE: return either(run.stop == Stop::kOutput, "cause.output", "cause.files");
        default:
            if (run.stop == Stop::kTasks) return Message("cause.tasks");
            return explain_crash(run, program.language(), program.shown_name()).message;
    }
}

}  // namespace judge
