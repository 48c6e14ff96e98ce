#include "engine/suite/reference.h"

#include <csignal>

#include "base/hash.h"
#include "model/decide.h"
#include "platform/file_system.h"
#include "platform/this_process.h"
#include "problem/config_file.h"
#include "problem/drafted_spec.h"

namespace judge {
namespace {

bool is_brute_force(const Problem& problem, const fs::path& source) {
    const Loan* const loan = problem.loan_of(source);
    return loan == nullptr ? source != problem.reference : loan->is_brute;
}

// A search cannot wait ten seconds for each answer of a stranger's program.
template <Traps kTraps>
Program build_lent_reference(Session& session, const Problem& problem, const fs::path& source) {
    Program program = build_test_program(session, problem, source, kTraps);
    program.limits.time =
        limits_for(problem.config, program.language()).time + std::chrono::seconds(1);
    return program;
}

Program build_bounded_reference(Session& session, const Problem& problem, const fs::path& source) {
    return build_test_program(session, problem, source, Traps::kOverflow);
}

LazyProgram::Builder builder_for(const Problem& problem, const fs::path& source,
                                 bool is_answer_bounded) {
    if (is_brute_force(problem, source)) return build_brute;
    if (problem.loan_of(source) != nullptr) return build_lent_reference<Traps::kOverflow>;
    return is_answer_bounded ? build_bounded_reference : nullptr;
}

}  // namespace

Reference::Reference(Session& session, const Problem& problem, const CaseJudge& judge,
                     const fs::path& source, bool is_answer_bounded)
    : session_(session),
      problem_(problem),
      judge_(judge),
      is_brute_(is_brute_force(problem, source)),
      is_answer_bounded_(is_answer_bounded),
      program_(session, problem, judge.remarks(), source,
               builder_for(problem, source, is_answer_bounded)) {
    if (is_brute_ || (!is_lent() && !is_answer_bounded_)) return;
    wrapping_.emplace(session, problem, judge.remarks(), source,
                      is_lent() ? build_lent_reference<Traps::kNothing> : nullptr,
                      LazyProgram::Role::kSpare);
}

const Program* Reference::built() const {
    return may_overflow_ && wrapping_ ? wrapping_->get() : program_.get();
}

bool Reference::may_wrap_unseen() const {
    if (built() == nullptr) return true;
    const Language& language = built()->language();
    return language.is_c_or_cpp() ? may_overflow_ || !wrapping_
                                  : language.family != Family::kPython;
}

bool Reference::allow_overflow_after(const CaseResult& result) const {
    if (result.verdict != Verdict::kRE || !wrapping_ || wrapping_->get() == nullptr) return false;
    may_overflow_ = true;
    return true;
}

const Program* Reference::trusted(Worker& worker) const {
    if ((!is_lent() && !wrapping_) || built() == nullptr) return built();
    // Judging may wait for the other workers to pause, so none may be waiting here meanwhile.
    std::unique_lock lock(vetting_);
    if (!is_vetted_) {
        lock.unlock();
        if (problem_.cases.empty() && !problem_.stored_inputs.empty()) {
            const FixedCase stored{.input = problem_.stored_inputs.front()};
            allow_overflow_after(judge_.judge(worker, *built(), test_case_of(stored)));
        }
        const Message failure = failure_among(worker, problem_.cases);
        // The user's own is only asked whether it overflows; its other faults are told elsewhere.
        const bool is_wrong = is_lent() && !failure.empty();
        if (is_wrong) program_.complain(failure);
        lock.lock();
        is_vetted_ = true;
        is_wrong_ |= is_wrong;
    }
    return is_wrong_ ? nullptr : built();
}

Message Reference::failure_among(Worker& worker, const std::vector<FixedCase>& cases) const {
    const Program& program = *built();
    Hasher hasher;
    hasher.add("passes").add(own_program_stamp()).add(program.executable.key);
    hasher.add(config_text(problem_.config)).add(file_stamp(problem_.checker));
    for (const FixedCase& fixed : cases) {
        hasher.add(fixed.input.native()).add(file_stamp(fixed.input)).add(file_stamp(fixed.answer));
    }
    Cache& cache = session_.toolchain.cache();
    const std::string key = hasher.digest();
    if (cases.empty() || cache.find(key)) return {};
    for (const FixedCase& fixed : cases) {
        if (fixed.answer.empty() && judge_.needs_answers()) continue;
        const CaseResult result = judge_.judge(worker, program, test_case_of(fixed));
        const bool is_excused = is_brute_ && result.verdict != Verdict::kWA;
        if (!is_rejection(result.verdict) || is_excused) continue;
        if (allow_overflow_after(result) && built() != &program)
            return failure_among(worker, cases);
        return Message("library.fails_case", fixed.name, result.message);
    }
    cache.find_or_make(key, [](const fs::path&) { return true; });
    return {};
}

bool Reference::has_overflowed(const RunResult& run) const {
    return wrapping_ && !may_overflow_ && (run.signal == SIGILL || run.signal == SIGTRAP);
}

void Reference::record_failure(const Program& program, const RunResult& run,
                               const TestCase& test) const {
    const Verdict verdict =
        verdict_of_run(run, program.limits, program.language()).value_or(Verdict::kRE);
    if (!is_brute_) {
        if (has_overflowed(run) && is_answer_bounded_) return;
        const Message fault =
            has_overflowed(run) ? Message("library.overflows") : fault_of(program, run);
        Message complaint =
            is_lent() ? Message("library.on_some_inputs", fault)
                      : Message("oracle.failed", fault, test.name, test.input.excerpt(200).text);
        if (verdict == Verdict::kRE && test.generated && is_drafted_spec(problem_.spec)) {
            complaint = Message("statement.suspect_draft", complaint, spec_listing(problem_.spec));
        }
        program_.complain(complaint);
    }
    const Bytes size = test.input.size();
    if (verdict != Verdict::kRE) return patience_.note_time_out(size);
    const std::lock_guard lock(mutex_);
    if (!is_lent() && (crash_.empty() || size < crashed_on_)) {
        crash_ = fault_of(program, run);
        crashed_on_ = size;
    }
}

Message Reference::crash() const {
    const std::lock_guard lock(mutex_);
    return crash_;
}

Reference::Ending Reference::run(Worker& worker, const Program& program, const TestCase& test,
                                 const Sink& sink) const {
    if (patience_.is_too_long(test.input.size())) return Ending::kFailed;
    Executor& executor = worker.executor();
    const auto start = Clock::now();
    const RunResult result = executor.run(program.run_spec(megabytes(1024)),
                                          test.input.as_standard_input(executor), sink);
    session_.timesheet.charge(program.source, start);
    if (has_done_its_job(program, result)) return Ending::kAnswered;
    record_failure(program, result, test);
    return has_overflowed(result) ? Ending::kOverflowed : Ending::kFailed;
}

Reply Reference::answer(Worker& worker, const TestCase& test) const {
    const Program* const program = trusted(worker);
    if (program == nullptr) return {};
    GrowingText text;
    const Ending ending = run(worker, *program, test, text.sink());
    if (ending == Ending::kAnswered) return {std::move(text).finish()};
    return {.has_overflowed = ending == Ending::kOverflowed};
}

Reply Reference::cached_answer(Worker& worker, const TestCase& test) const {
    const Program* const program = trusted(worker);
    if (program == nullptr) return {};
    const std::string key =
        Hasher().add("whole answer").add(program->executable.key).add(test.input.key()).digest();
    Ending ending = Ending::kAnswered;
    const auto entry = session_.toolchain.cache().find_or_make(key, [&](const fs::path& folder) {
        const fs::path path = folder / "answer";
        const Fd file = open_afresh(path);
        ending = run(worker, *program, test,
                     [&](std::string_view chunk) { write_all(file.get(), chunk, path); });
        return ending == Ending::kAnswered;
    });
    if (entry) return {CaseText::of_clean_file(*entry / "answer")};
    return {.has_overflowed = ending == Ending::kOverflowed};
}

std::optional<CaseResult> Reference::opinion(Worker& worker, const TestCase& test) const {
    // On a fixed case, one that fails it is the very one to hear.
    const Program* const program = test.generated ? trusted(worker) : built();
    if (program == nullptr || patience_.is_too_long(test.input.size())) return std::nullopt;
    CaseResult result = judge_.judge(worker, *program, test, {.excerpt_length = 200});
    if (result.verdict == Verdict::kTLE) patience_.note_time_out(test.input.size());
    return result;
}

}  // namespace judge
