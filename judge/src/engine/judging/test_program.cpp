#include "engine/judging/test_program.h"

#include "base/files.h"
#include "base/text.h"
#include "base/unicode.h"
#include "model/decide.h"

namespace judge {
namespace {

Limits generous_limits(const Limits& of_problem) {
    return {.time = std::max<Duration>(std::chrono::seconds(10), 5 * of_problem.time),
            .memory = std::max(megabytes(1024), of_problem.memory * 2)};
}

std::vector<std::string> test_flags(const Language& language, Traps traps) {
    std::vector<std::string> flags = language.flags;
    std::erase(flags, "-DNDEBUG");
    if (traps == Traps::kNothing || !language.is_c_or_cpp()) return flags;
    flags.emplace_back("-fsanitize-undefined-trap-on-error");
    if (traps == Traps::kOverflow) flags.emplace_back("-fsanitize=signed-integer-overflow,bounds");
    if (traps == Traps::kUndefined)
        flags.insert(flags.end(), {"-fsanitize=undefined", "-D_GLIBCXX_ASSERTIONS"});
    return flags;
}

SourceFile lent_source(const Settings& settings, const fs::path& source, const std::string& id) {
    if ((id.empty() ? language_of_file(settings.languages, source)
                    : language_with_id(settings.languages, id)) != nullptr)
        return choose_source({}, settings, source, id);
    const Language* const language = language_of_file(languages_of_libraries(), source);
    if (language == nullptr) throw Error("library.no_language");
    return {source, language};
}

}  // namespace

Program build_test_program(Session& session, const Problem& problem, const fs::path& source,
                           Traps traps) {
    const Settings& settings = session.repository.settings;
    const Loan* const loan = problem.loan_of(source);
    BuildRequest request{loan == nullptr ? choose_source(problem, settings, source)
                                         : lent_source(settings, source, loan->language),
                         read_source(source), std::nullopt, true};
    request.may_trim_headers = true;
    if (loan != nullptr) request.include_folders = loan->include_folders;
    const auto attempt = [&] {
        request.flags = test_flags(*request.source.language, traps);
        // Users wait for it, and this takes a third of the time that testlib's header does at -O2.
        if (loan != nullptr && request.source.language->is_c_or_cpp() &&
            contains(request.text, "testlib.h")) {
            request.flags->insert(request.flags->end(), {"-O1", "-fwhole-program"});
        }
        return submit(session, problem, request);
    };
    Submission submission = attempt();
    if (contains(submission.compiler_output, "testlib.h: No such file")) {
        throw Error("build.no_testlib", source, source.parent_path());
    }
    // It is never pasted, so it may as well use a newer standard than the solution does.
    if (!submission.program && request.source.language->id == "c++17") {
        request.source.language = language_with_id(settings.languages, "c++20");
        if (Submission newer = attempt(); newer.program) submission = std::move(newer);
    }
    if (!submission.program) throw Error("build.test_program", source, submission.refusal);
    Program& program = *submission.program;
    program.limits = generous_limits(program.limits);
    program.is_as_on_boj = false;
    program.add_jvm_option("-ea");
    return std::move(program);
}

Ending ending_of(const Program& program, const RunResult& run) {
    return read_ending(run, program.language(),
                       [&] { return read_file(program.executable.source_copy, megabytes(64)); });
}

bool has_done_its_job(const Program& program, const RunResult& run) {
    return run.succeeded() && ending_of(program, run) == Ending::kExited;
}

Message fault_of(const Program& program, const RunResult& run) {
    const Verdict verdict =
        verdict_of_run(run, program.limits, program.language()).value_or(Verdict::kRE);
    const Message cause = cause_of(verdict, run, program);
    const std::string_view errors = trim(run.errors);
    if (errors.empty()) return Message("fault.silent", program.source, cause);
    return Message("fault.spoken", program.source, cause, fitted(split_lines(errors).back(), 200));
}

}  // namespace judge
