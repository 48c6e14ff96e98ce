#include "engine/judging/trial_run.h"

#include "diagnose/sanitizer.h"
#include "model/decide.h"

namespace judge {

TrialRun run_on_trial(Worker& worker, const Program& program, const CaseText& input,
                      Bytes output_limit) {
    TrialRun trial;
    Executor& executor = worker.executor();
    trial.run = executor.run(program.run_spec(output_limit), input.as_standard_input(executor),
                             [&](std::string_view chunk) { trial.output += chunk; });
    trial.failure = verdict_of_run(trial.run, program.limits, program.language());
    if (const auto finding =
            read_sanitizer_report(trial.run.errors, program.language(), program.shown_name())) {
        trial.failure = Verdict::kRE;
        trial.cause = finding->message;
        trial.run.errors.resize(before_sanitizer_report(trial.run.errors).size());
    } else if (trial.failure) {
        trial.cause = cause_of(*trial.failure, trial.run, program);
    }
    return trial;
}

}  // namespace judge
