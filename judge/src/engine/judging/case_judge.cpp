#include "engine/judging/case_judge.h"

#include <algorithm>
#include <csignal>

#include "base/files.h"
#include "base/text.h"
#include "base/unicode.h"
#include "compare/comparer.h"
#include "engine/judging/protocols.h"
#include "engine/judging/slowdown.h"
#include "model/decide.h"

namespace judge {

struct CaseJudge::Attempt {
    std::size_t excerpt_length = 0;
    RunResult run;
    std::optional<Verdict> of_run;
    std::optional<Estimate> on_boj;
    bool is_estimated_late = false;
    Check check;
    bool is_undecided = false;
    GrowingText output;
    std::string dialogue;

    void keep(std::string_view chunk) {
        output.add(chunk.substr(0, excerpt_length - output.size()));
    }

    void record(RunResult result, const Program& program) {
        run = std::move(result);
        of_run = verdict_of_run(run, program.limits, program.language());
    }
};

namespace {

Bytes output_limit(const TestCase& test, const CheckRule& rule) {
    const Bytes by_answer = test.answer ? test.answer->size() * 2 + kilobytes(64) : Bytes{};
    const bool length_is_free = !test.answer || rule.length_is_free();
    // With no answer to go by, the output may well be as long as the input.
    const Bytes floor = megabytes(64) + (test.answer ? Bytes{} : test.input.size() * 2);
    return length_is_free ? std::max(by_answer, floor) : by_answer;
}

Check no_answer() {
    return {Verdict::kUnchecked, Message("check.no_answer")};
}

// Large frames, barely touched, fill the stack while little of it is resident. With more room,
// the stack can be seen to grow.
bool recurses_past_its_stack(Worker& worker, const Program& program, const TestCase& test,
                             RunResult& run) {
    RunSpec spec = program.run_spec(megabytes(64));
    spec.limits.stack = spec.limits.stack * 1024;
    Executor& executor = worker.executor();
    RunResult again =
        executor.run(spec, test.input.as_standard_input(executor), [](std::string_view) {});
    if (again.stop != Stop::kMemory || again.stack <= program.limits.memory) return false;
    run = std::move(again);
    return true;
}

void tidy_line_ends(const fs::path& file) {
    constexpr Bytes kLargest = megabytes(16);
    const std::string text = read_head(file, kLargest);
    if (Bytes{text.size()} == kLargest) return;
    const std::string tidy = with_tidy_line_ends(text);
    if (tidy != text) write_all(open_afresh(file).get(), tidy, file);
}

Message late_on_boj(const RunResult& run, const Estimate& estimate, const Limits& limits) {
    const auto here = run.cpu_time.count() / 1000;
    const auto there = estimate.time.count() / 1000;
    const std::string limit = real_text(in_seconds(limits.time));
    return estimate.is_mostly_writes
               ? Message("cause.writes", here, with_commas(estimate.calls), there, limit)
               : Message("cause.slower", here, real_text(estimate.slowdown), there, limit);
}

std::string ends_of(const std::string& errors) {
    constexpr std::size_t kEach = 1024;
    if (errors.size() <= 2 * kEach) return errors;
    const std::string_view all = errors;
    return std::string(whole_characters(all.substr(0, kEach))) + "\n…\n" +
           std::string(whole_characters(all.substr(all.size() - kEach)));
}

}  // namespace

CaseJudge::CaseJudge(Session& session, const Problem& problem)
    : session_(session),
      config_(problem.config.checker.value_or(CheckerConfig{})),
      // That mark says that they did not come from the page, and Competitive Companion trims.
      samples_may_be_trimmed_(problem.config.checker_unknown),
      interactor_protocol_(problem.config.interactor.value_or(Protocol::kTestlib)) {
    if (problem.config.interactor) {
        interactor_ = build_test_program(session, problem, problem.interactor);
    }
    // A Kattis interactor is its own checker.
    if (config_.rule().runs_program && interactor_protocol_ != Protocol::kKattis) {
        checker_.emplace(session, problem, remarks_, problem.checker);
    }
}

void CaseJudge::run_and_compare(Worker& worker, const Program& program, const TestCase& test,
                                Attempt& attempt) const {
    const auto answer = test.answer ? test.answer->open() : nullptr;
    std::optional<Comparer> comparer;
    if (answer)
        comparer.emplace(config_, *answer, samples_may_be_trimmed_ && test.answer->is_saved());
    bool ends_line = true;
    Executor& executor = worker.executor();
    attempt.record(executor.run(program.run_spec(output_limit(test, config_.rule())),
                                test.input.as_standard_input(executor),
                                [&](std::string_view chunk) {
                                    attempt.keep(chunk);
                                    ends_line = chunk.back() == '\n';
                                    if (comparer) comparer->feed(chunk);
                                }),
                   program);
    if (attempt.of_run) return;
    // Reading the answer gave it a final newline, which must not fail its exact copy.
    if (config_.rule().spacing == Spacing::kExact && !ends_line && comparer &&
        test.answer->was_saved_without_final_newline()) {
        comparer->feed("\n");
    }
    attempt.check = comparer ? comparer->finish() : no_answer();
    if (config_.rule().has_many_answers && is_rejection(attempt.check.verdict)) {
        attempt.check = {Verdict::kUnchecked, Message("check.many_answers"),
                         attempt.check.difference};
        attempt.is_undecided = true;
    }
}

bool CaseJudge::matches(std::string_view output, const CaseText& answer) const {
    if (checker_) return trim(output) == trim(answer.text());
    const auto reader = answer.open();
    Comparer comparer(config_, *reader);
    if (!output.empty()) comparer.feed(output);
    return comparer.finish().verdict == Verdict::kAC;
}

Check CaseJudge::run_checker(Executor& executor) const {
    const Program* const checker = checker_->get();
    if (checker == nullptr) return {Verdict::kError};
    const JudgeFiles files(executor.work_folder());
    RunSpec call = call_of(*checker, config_.protocol, files, config_.flags);
    const StandardInput input = config_.protocol == Protocol::kKattis
                                    ? StandardInput::of_file(files.output)
                                    : StandardInput::of_text("");
    std::string printed;
    const auto start = Clock::now();
    RunResult run = executor.run(call, input, [&](std::string_view chunk) {
        if (printed.size() < 4096) printed += chunk;
    });
    session_.timesheet.charge(checker->source, start);
    if (run.errors.empty()) run.errors = printed;
    return check_of(*checker, config_.protocol, files, run);
}

// Without a library's checker, the problem is one with many right answers like any other.
void CaseJudge::ask_checker(Executor& executor, Attempt& attempt) const {
    attempt.check = run_checker(executor);
    if (attempt.check.verdict != Verdict::kError || !checker_->is_lent()) return;
    checker_->complain(attempt.check.message);
    attempt.check = {Verdict::kUnchecked, Message("check.many_answers")};
    attempt.is_undecided = true;
}

bool CaseJudge::accepts_nonsense(Worker& worker, const TestCase& test) const {
    // One that was never built has decided nothing.
    if (!checker_ || !checker_->is_ready() || interactor_ || !test.answer) return false;
    const JudgeFiles files(worker.executor().work_folder());
    test.input.write_to(files.input);
    test.answer->write_to(files.answer);
    for (const char* nonsense : {"", "-987654321 nonsense\n"}) {
        CaseText::of_text(nonsense).write_to(files.output);
        if (run_checker(worker.executor()).verdict != Verdict::kAC) return false;
    }
    return true;
}

void CaseJudge::run_and_check(Worker& worker, const Program& program, const TestCase& test,
                              Attempt& attempt) const {
    Executor& executor = worker.executor();
    const JudgeFiles files(executor.work_folder());
    const Fd output = open_afresh(files.output);
    // A library's checker takes seconds to build, and the answer itself needs no checking.
    const auto answer = checker_->is_lent() ? test.answer->open() : nullptr;
    std::optional<Comparer> comparer;
    if (answer) comparer.emplace(CheckerConfig{}, *answer, false);
    attempt.record(executor.run(program.run_spec(output_limit(test, config_.rule())),
                                test.input.as_standard_input(executor),
                                [&](std::string_view chunk) {
                                    attempt.keep(chunk);
                                    write_all(output.get(), chunk, files.output);
                                    if (comparer) comparer->feed(chunk);
                                }),
                   program);
    if (attempt.of_run || (comparer && comparer->finish().verdict == Verdict::kAC)) return;
    test.input.write_to(files.input);
    test.answer->write_to(files.answer);
    // A library's may be stricter about the ends of lines than BOJ is, even with its own reference.
    if (checker_->is_lent()) {
        tidy_line_ends(files.output);
        tidy_line_ends(files.answer);
    }
    ask_checker(executor, attempt);
}

void CaseJudge::run_with_interactor(Worker& worker, const Program& program, const TestCase& test,
                                    Attempt& attempt) const {
    Executor& executor = worker.executor();
    const JudgeFiles files(executor.work_folder());
    test.input.write_to(files.input);
    test.answer.value_or(CaseText()).write_to(files.answer);
    open_afresh(files.output);
    DialogueResult dialogue =
        executor.converse(program.run_spec(megabytes(64)),
                          call_of(*interactor_, interactor_protocol_, files, config_.flags));
    attempt.record(std::move(dialogue.solution), program);
    attempt.dialogue = std::move(dialogue.last_lines);
    attempt.check = check_of(*interactor_, interactor_protocol_, files, dialogue.interactor);
    const Verdict verdict =
        verdict_of_dialogue(attempt.of_run, attempt.check.verdict, dialogue.interactor_ended_first);
    if (verdict == attempt.check.verdict) attempt.of_run.reset();
    if (verdict == Verdict::kAC && checker_) ask_checker(executor, attempt);
}

CaseJudge::Attempt CaseJudge::attempt(Worker& worker, const Program& program, const TestCase& test,
                                      const JudgeOptions& options) const {
    Attempt attempt{.excerpt_length = options.excerpt_length};
    if (interactor_) {
        run_with_interactor(worker, program, test, attempt);
    } else if (checker_ && test.answer) {
        run_and_check(worker, program, test, attempt);
    } else {
        run_and_compare(worker, program, test, attempt);
    }
    if (!interactor_ && attempt.of_run == Verdict::kRE && attempt.run.signal == SIGSEGV &&
        recurses_past_its_stack(worker, program, test, attempt.run)) {
        attempt.of_run = Verdict::kMLE;
    }
    estimate(worker, program, attempt);
    return attempt;
}

void CaseJudge::estimate(Worker& worker, const Program& program, Attempt& attempt) const {
    const RunResult& run = attempt.run;
    const Verdict verdict = attempt.of_run.value_or(attempt.check.verdict);
    const bool passes = verdict == Verdict::kAC || verdict == Verdict::kUnchecked;
    // Where it is uneven, the slowdown may weaken a green, but has no part in a red.
    const bool is_even = program.language().slows_down_evenly();
    const bool matters = passes || (is_even && verdict == Verdict::kTLE && run.stop == Stop::kNone);
    const double slowdown = matters ? slowdown_of(session_, worker, program, run) : 1;
    attempt.on_boj = estimate_on_boj(run, program.write_cost(), slowdown);
    // A fault that was seen comes before one that is estimated.
    attempt.is_estimated_late =
        passes && attempt.on_boj &&
        is_late_on_boj(run, program.write_cost(), is_even ? slowdown : 1, program.limits);
}

// Gives a second chance wherever the first failure may be this machine's, not the program's.
CaseJudge::Attempt CaseJudge::best_attempt(Worker& worker, const Program& program,
                                           const TestCase& test,
                                           const JudgeOptions& options) const {
    Attempt last = attempt(worker, program, test, options);
    // It finished, only late: other jobs may have slowed it down.
    if ((last.of_run == Verdict::kTLE && last.run.stop == Stop::kNone) ||
        (last.is_estimated_late && !last.on_boj.value().is_mostly_writes)) {
        worker.alone([&] { last = attempt(worker, program, test, options); });
    }
    // Whether BOJ counts the JVM's garbage is unknown; a small young generation cannot hold much.
    if (last.run.memory > program.limits.memory) {
        if (Program frugal = program; frugal.add_jvm_option("-Xmn16m")) {
            last = attempt(worker, frugal, test, options);
            if (!last.of_run) last.check.notes.push_back(Message("hint.jvm_garbage"));
        }
    }
    // A no-break space in an answer is usually left by pasting, but may be meant.
    if (!last.of_run && last.check.verdict != Verdict::kAC && test.answer) {
        if (auto as_saved = test.answer->with_special_spaces()) {
            const TestCase literal{test.name, test.generated, test.input, std::move(as_saved)};
            Attempt again = attempt(worker, program, literal, options);
            if (!again.of_run && again.check.verdict == Verdict::kAC) return again;
        }
    }
    return last;
}

CaseResult CaseJudge::judge(Worker& worker, const Program& program, const TestCase& test,
                            const JudgeOptions& options) const {
    worker.pause_if_asked();
    Attempt last = best_attempt(worker, program, test, options);
    const RunResult& run = last.run;
    CaseResult result{
        .name = test.name,
        .generated = test.generated,
        .verdict = last.of_run.value_or(last.check.verdict),
        .is_undecided = last.is_undecided,
        .stop = run.stop,
        .time = run.cpu_time,
        .on_boj = last.on_boj,
        .memory = run.memory,
        .message = last.of_run ? cause_of(*last.of_run, run, program) : last.check.message,
        .notes = std::move(last.check.notes)};
    if (last.is_estimated_late) {
        result.verdict = Verdict::kTLE;
        result.is_undecided = false;
        result.is_estimated = true;
        result.message = late_on_boj(run, result.on_boj.value(), program.limits);
        last.check.difference.reset();
    }
    if (result.verdict == Verdict::kMLE && overflowed_stack(run, program.limits)) {
        result.notes.push_back(Message("note.stack"));
    }
    if (interactor_ && last.of_run && run.stop == Stop::kIdle) {
        result.notes.push_back(Message("note.flush"));
    }
    if (options.keeps_errors) result.errors = program.with_shown_name(run.errors);
    if (!result.fails() && !result.is_undecided) return result;
    if (!options.keeps_errors) result.errors = ends_of(program.with_shown_name(run.errors));
    // The case still has the rest of its own texts.
    const std::size_t length = std::min<std::size_t>(options.excerpt_length, kSmallText.count);
    result.evidence = {
        .input = test.input.excerpt(length),
        .output = {std::move(last.output).finish().excerpt(options.excerpt_length).text,
                   std::min(run.output_size, output_limit(test, config_.rule()))},
        .difference = std::move(last.check.difference),
        .dialogue = std::move(last.dialogue)};
    // Whether it got as far as printing is a race with the watch on its memory.
    if (result.verdict == Verdict::kMLE) result.evidence->output = {};
    if (test.answer) result.evidence->expected = test.answer->excerpt(length);
    return result;
}

}  // namespace judge
