#include "engine/search/screen.h"

namespace judge {

std::uint64_t work_of(const Observation& observation) {
    std::uint64_t work = 0;
    for (const Observation::Count& count : observation.counts) work += count.times;
    return work;
}

Screen::Screen(Session& session, TestSuite& suite, const Program& solution)
    : session_(session), suite_(suite) {
    solution_.program = &solution;
}

void Screen::build(Worker& worker, bool compiles) {
    if (const Reference* const first = suite_.oracle().first(worker))
        reference_.program = first->built();
    worker.for_each(2, [&](Worker&, std::size_t part) {
        Side& side = part == 0 ? solution_ : reference_;
        if (side.program == nullptr || (!compiles && side.program->language().is_c_or_cpp()) ||
            std::exchange(side.is_tried, true))
            return true;
        side.probe =
            Probe::build(session_, side.program->request, *side.program, Probe::Kind::kTraced);
        return true;
    });
}

void Screen::drop_slow_probes() {
    for (Side* side : {&solution_, &reference_}) {
        if (side->costly_less_cheap.exchange(0) <= 0 || !side->probe->is_traced()) continue;
        const Program& program = *side->program;
        // Starting a native program costs little beside such work.
        side->probe = program.language().is_c_or_cpp()
                          ? nullptr
                          : Probe::build(session_, program.request, program, Probe::Kind::kPlain);
    }
}

const Probe* Screen::tracer() const {
    return solution_.probe && solution_.probe->is_traced() ? solution_.probe.get() : nullptr;
}

std::optional<Observation> Screen::observe(const Side& side, const CaseText& input) {
    if (!side.probe || input.size() > kLargestInput) return std::nullopt;
    const bool is_native = side.program->language().is_c_or_cpp();
    const Duration patience = std::chrono::milliseconds(is_native ? 60 : 250);
    auto seen = side.probe->observe(input, std::min(patience, side.program->limits.time / 2));
    if (!seen) return std::nullopt;
    // One that is costly takes as long as several cheap ones save.
    const bool is_costly =
        !seen->has_ended_well || work_of(*seen) > (is_native ? 1'000'000 : 50'000);
    side.costly_less_cheap += is_costly ? 3 : -1;
    return seen;
}

Sighting Screen::look(Worker& worker, std::string name, CaseText input) const {
    Sighting sighting{.solution = observe(solution_, input),
                      .reference = observe(reference_, input)};
    std::optional<TestCase>& test = sighting.draw.test;
    test = {std::move(name), true, std::move(input)};
    const auto passes = [&] {
        return test && test->answer && sighting.solution && sighting.solution->has_ended_well &&
               suite_.matches(sighting.solution->output, *test->answer) &&
               suite_.oracle().bounds().hold_for(*test->answer);
    };
    if (sighting.reference && sighting.reference->has_ended_well)
        test->answer = CaseText::of_text(sighting.reference->output);
    sighting.draw.has_passed = passes();
    if (!sighting.draw.has_passed) {
        test = suite_.oracle().answered(worker, std::move(*test));
        sighting.draw.has_passed = passes();
    }
    return sighting;
}

}  // namespace judge
