#include "engine/judging/slowdown.h"

#include <algorithm>
#include <cmath>

#include "model/decide.h"

namespace judge {
namespace {

// Work that waits for memory gains less from a quick processor than a yardstick does.
constexpr double kMostSlowdown = 3;

double measured_slowdown(Session& session, Worker& worker, const Language& language) {
    const Yardstick& yardstick = language.yardstick;
    const Submission built =
        submit(session, {},
               BuildRequest{{language.source_name, &language}, std::string(yardstick.source)});
    if (!built.program) return 1;
    const RunResult run = worker.executor().run(
        built.program->run_spec(kilobytes(1)),
        StandardInput::of_text(std::to_string(yardstick.rounds) + "\n"), [](std::string_view) {});
    if (!run.succeeded()) return 1;
    const double ratio = in_seconds(Yardstick::kTimeOnBoj) / in_seconds(run.cpu_time);
    return std::clamp(std::round(ratio * 10) / 10, 1.0, kMostSlowdown);
}

}  // namespace

double slowdown_of(Session& session, Worker& worker, const Program& program, const RunResult& run) {
    const Language& language = program.language();
    if (!program.is_as_on_boj) return 1;
    if (language.slowdown) return *language.slowdown;
    const auto worst = estimate_on_boj(run, program.write_cost(), kMostSlowdown);
    if (language.yardstick.source.empty() || worst.value().time <= program.limits.time) return 1;
    return measured_slowdown(session, worker, language);
}

}  // namespace judge
