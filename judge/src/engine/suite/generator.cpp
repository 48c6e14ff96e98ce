#include "engine/suite/generator.h"

namespace judge {

bool Generator::takes_seed() const {
    const std::string name = source().filename();
    return !name.starts_with("gen-once") && !name.starts_with("singlegen");
}

bool Generator::run(Worker& worker, std::uint64_t seed, const Sink& sink) const {
    constexpr int kMostFailuresInARow = 5;
    const Program* const program = get();
    if (program == nullptr) return false;
    RunSpec call = program->run_spec(megabytes(1024));
    if (takes_seed()) call.command.arguments.push_back(std::to_string(seed));
    if (is_lent() && takes_seed()) call.limits.cpu_time = std::chrono::seconds(3);
    const auto start = Clock::now();
    const RunResult run = worker.executor().run(call, StandardInput::of_text(""), sink);
    timesheet_.charge(source(), start);
    const bool has_ended_well = has_done_its_job(*program, run);
    if (has_ended_well && run.output_size > Bytes{}) {
        failures_in_a_row_ = 0;
        return true;
    }
    const Message fault = has_ended_well
                              ? Message("inputs.generator_silent", source())
                              : Message("inputs.generator_failed", fault_of(*program, run), seed);
    complain(fault);
    if (run.stop != Stop::kNone || ++failures_in_a_row_ >= kMostFailuresInARow) give_up(fault);
    return false;
}

}  // namespace judge
