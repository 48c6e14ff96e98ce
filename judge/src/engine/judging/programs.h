#pragma once

#include "diagnose/sanitizer.h"
#include "engine/session.h"
#include "model/results.h"
#include "model/run_result.h"
#include "source/constants.h"

namespace judge {

// A program that is ready to run, with the limits that it answers to.
struct Program {
    Executable executable;
    Limits limits;
    fs::path source;
    BuildRequest request;
    bool is_as_on_boj = false;  // a solution with BOJ's flags, so its time there is estimated
    bool is_interactive = false;

    const Language& language() const { return *executable.language; }
    // A dialogue cannot do without its flushes.
    Duration write_cost() const {
        return is_as_on_boj && !is_interactive ? language().write_cost : Duration();
    }
    std::string shown_name() const { return source.filename().string(); }
    // Its stderr, with the user's file named in place of the copy in the cache.
    std::string with_shown_name(std::string_view errors) const;
    RunSpec run_spec(Bytes output_limit) const;
    // False if it is not run by `java`.
    bool add_jvm_option(const char* option);
};

// A solution, built or not.
struct Submission {
    BuildRequest request;
    std::optional<Program> program;
    std::string compiler_output;  // with the user's file name in place of BOJ's
    Message refusal;              // why there is no program
    std::vector<Message> doubts;  // where BOJ's compiler may do otherwise
};

Submission submit(Session& session, const Problem& problem, const SourceFile& source);
Submission submit(Session& session, const Problem& problem, BuildRequest request);

// Leaves it in the cache, if it builds. Whatever is wrong is left for `submit` to say.
void build_ahead(Session& session, const BuildRequest& request);

// The same C or C++ source for a diagnosis: with these flags in place of -O2 and -static, and with
// limits to suit. Throws if the compiler lacks what they need.
Submission for_debugging(Session& session, const Problem& problem, BuildRequest request,
                         const DebugSettings& settings);

// Under AddressSanitizer and UBSan. `local` builds it as at a desk: with -DLOCAL, and without
// BOJ's macros.
Submission with_sanitizers(Session& session, const Problem& problem, BuildRequest request,
                           bool local = false);

void add_constants_of(const Program& program, Constants& constants);

// Why a run earned `verdict`, which is TLE, MLE, OLE or RE.
Message cause_of(Verdict verdict, const RunResult& run, const Program& program);

}  // namespace judge
