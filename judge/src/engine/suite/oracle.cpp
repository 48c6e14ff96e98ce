#include "engine/suite/oracle.h"

#include "base/hash.h"
#include "model/decide.h"

namespace judge {

Oracle::Oracle(Session& session, const Problem& problem, const fs::path& reference)
    : session_(session) {
    // An interactive reference cannot run by itself.
    if (problem.config.interactor) return;
    is_brute_ = reference.empty() && !problem.brute.empty();
    if (is_brute_) program_ = build_brute(session, problem);
    if (!reference.empty()) program_ = build_test_program(session, problem, reference);
}

void Oracle::record_failure(const RunResult& run, Bytes input) const {
    const Verdict verdict =
        verdict_of_run(run, program_->limits, program_->language()).value_or(Verdict::kRE);
    if (verdict != Verdict::kRE) return patience_.note_time_out(input);
    const std::lock_guard lock(mutex_);
    if (crash_.empty() || input < crashed_on_) {
        crash_ = fault_of(*program_, run);
        crashed_on_ = input;
    }
}

Message Oracle::crash() const {
    const std::lock_guard lock(mutex_);
    return crash_;
}

void Oracle::require_some_answer(const TestFacts& facts) const {
    if (!is_brute_ || facts.unanswered < facts.generated) return;
    const Message useless("suite.brute_finishes_nothing", program_->source);
    throw Error(crash().empty() ? useless : Message("crash.because", useless, crash()));
}

bool Oracle::run(Worker& worker, const TestCase& test, const Sink& sink) const {
    if (patience_.is_too_long(test.input.size())) return false;
    Executor& executor = worker.executor();
    const auto start = Clock::now();
    const RunResult result = executor.run(program_->run_spec(megabytes(1024)),
                                          test.input.as_standard_input(executor), sink);
    session_.timesheet.charge(program_->source, start);
    if (has_done_its_job(*program_, result)) return true;
    if (!is_brute_) {
        throw Error("oracle.failed", fault_of(*program_, result), test.name,
                    test.input.excerpt(200).text);
    }
    record_failure(result, test.input.size());
    return false;
}

std::optional<CaseText> Oracle::answer(Worker& worker, const TestCase& test) const {
    std::string text;
    if (!program_ || !run(worker, test, [&](std::string_view chunk) { text += chunk; })) {
        return std::nullopt;
    }
    return CaseText::of_text(std::move(text));
}

std::optional<CaseText> Oracle::cached_answer(Worker& worker, const TestCase& test) const {
    if (!program_) return std::nullopt;
    const std::string key =
        Hasher().add("whole answer").add(program_->executable.key).add(test.input.key()).digest();
    const auto entry = session_.toolchain.cache().find_or_make(key, [&](const fs::path& folder) {
        const fs::path path = folder / "answer";
        const Fd file = open_afresh(path);
        return run(worker, test,
                   [&](std::string_view chunk) { write_all(file.get(), chunk, path); });
    });
    return entry ? std::optional(CaseText::of_clean_file(*entry / "answer")) : std::nullopt;
}

}  // namespace judge
