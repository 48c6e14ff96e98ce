#include "engine/debug_run.h"

#include <algorithm>

#include "diagnose/notes.h"

namespace judge {
namespace {

using namespace std::chrono_literals;

Family family_of(const Submission& submission) {
    return submission.request.source.language->family;
}

// Finds the most, but its checks can make a program quadratic, and not all code compiles with them.
DebugSettings thorough_settings(const Submission& submission) {
    return sanitizer_settings(family_of(submission)) + container_checks(family_of(submission)) +
           filled_memory(Filling::kZeros);
}

DebugSettings plain_settings(const Submission& submission, Filling filling) {
    return unoptimised(family_of(submission)) + filled_memory(filling);
}

bool ran_out(const CaseResult& result) {
    return result.verdict == Verdict::kTLE || result.verdict == Verdict::kMLE;
}

bool behave_alike(const CaseResult& a, const CaseResult& b) {
    if (a.verdict != b.verdict) return false;
    if (!a.evidence || !b.evidence || ran_out(a)) return true;
    return a.message == b.message && a.evidence->output.text == b.evidence->output.text;
}

// The two builds differ in nothing else, and each runs twice, so that chance cannot be the cause.
std::optional<Note> dependence_on_filling(Worker& worker, Exam& exam, const Submission& submission,
                                          const DebugBuild& patterned, const TestCase& test) {
    const DebugBuild zeroed(exam, submission, plain_settings(submission, Filling::kZeros));
    if (!zeroed.exists()) return std::nullopt;
    const CaseResult with_zeros = zeroed.run(worker, test);
    const CaseResult with_pattern = patterned.run(worker, test);
    if (behave_alike(with_zeros, with_pattern) ||
        !behave_alike(with_zeros, zeroed.run(worker, test)) ||
        !behave_alike(with_pattern, patterned.run(worker, test))) {
        return std::nullopt;
    }
    const SourceFile& source = submission.request.source;
    return uninitialised_read(submission.request.text, *source.language, source.path.filename(),
                              submission.compiler_output);
}

Note on_case(const Note& note, const CaseResult& result) {
    return {Message("explain.on_case", note.message, result.name), note.line};
}

}  // namespace

DebugBuild::DebugBuild(Exam& exam, const Submission& submission, const DebugSettings& settings)
    : exam_(exam) {
    if (!submission.request.source.language->is_c_or_cpp()) return;
    try {
        Submission built =
            for_debugging(exam.session(), exam.problem(), submission.request, settings);
        program_ = std::move(built.program);
        if (!program_) why_missing_ = Message("explain.no_sanitizers", built.refusal);
    } catch (const Error& error) {
        why_missing_ = Message("explain.no_sanitizers", error.message());
    }
}

void DebugBuild::stop_after(Duration time) {
    // A program runs for half as long again as its limit.
    if (program_) program_->limits.time = time * 2 / 3;
}

CaseResult DebugBuild::run(Worker& worker, const TestCase& test) const {
    return exam_.referee().judge(worker, program_.value(), test, {.keeps_errors = true});
}

Grades DebugBuild::grade(Worker& worker, GradeOptions options) const {
    options.judging.keeps_errors = true;
    options.stopping = Stopping::kAtTimeOut;
    return exam_.grade(worker, program_.value(), options);
}

std::optional<Note> DebugBuild::finding_in(const CaseResult& result) const {
    return read_sanitizer_report(result.errors, program_.value().language(),
                                 program_->shown_name());
}

std::optional<Note> undefined_behaviour_in(Worker& worker, Exam& exam, const Submission& submission,
                                           const TestCase& test) {
    if (!submission.request.source.language->is_c_or_cpp()) return std::nullopt;
    std::optional<DebugBuild> thorough;
    std::optional<DebugBuild> patterned;
    worker.for_each(2, [&](Worker&, std::size_t part) {
        if (part == 0) thorough.emplace(exam, submission, thorough_settings(submission));
        if (part == 1)
            patterned.emplace(exam, submission, plain_settings(submission, Filling::kPattern));
        return true;
    });
    std::optional<CaseResult> with_zeros;
    if (thorough->exists()) {
        thorough->stop_after(3s);
        with_zeros = thorough->run(worker, test);
        if (auto finding = thorough->finding_in(*with_zeros)) return finding;
    }
    if (!with_zeros || ran_out(*with_zeros)) {
        const DebugBuild lighter(exam, submission, sanitizer_settings(family_of(submission)));
        if (!lighter.exists()) return Note{lighter.why_missing()};
        if (auto finding = lighter.finding_in(lighter.run(worker, test))) return finding;
        with_zeros.reset();
    }
    if (!patterned->exists()) return std::nullopt;
    // This spares a third build, nearly always.
    if (with_zeros && behave_alike(*with_zeros, patterned->run(worker, test))) return std::nullopt;
    return dependence_on_filling(worker, exam, submission, *patterned, test);
}

std::optional<Note> undefined_behaviour_early_in(Worker& worker, Exam& exam,
                                                 const Submission& submission,
                                                 const TestCase& test) {
    // Optimised, since an int may take two billion steps to overflow.
    const DebugSettings quick = sanitizer_settings(family_of(submission)) + DebugSettings{{"-O1"}};
    std::vector<DebugSettings> builds = {quick};
    if (family_of(submission) == Family::kCpp)
        builds.insert(builds.begin(), thorough_settings(submission));
    std::vector<std::optional<Note>> findings(builds.size());
    worker.for_each(builds.size(), [&](Worker& helper, std::size_t i) {
        DebugBuild build(exam, submission, builds[i]);
        const Duration limit = submission.program.value().limits.time;
        build.stop_after(i + 1 < builds.size() ? 300ms : std::clamp<Duration>(3 * limit, 1s, 3s));
        if (build.exists()) findings[i] = build.finding_in(build.run(helper, test));
        return !findings[i];
    });
    return findings.front() ? findings.front() : findings.back();
}

std::vector<Note> undefined_behaviour_in_passes(Worker& worker, Exam& exam,
                                                const Submission& submission,
                                                const GradeOptions& options) {
    std::vector<Note> unfinished;
    for (const DebugSettings& settings :
         {thorough_settings(submission), sanitizer_settings(family_of(submission))}) {
        const DebugBuild build(exam, submission, settings);
        unfinished = {{build.why_missing()}};
        if (!build.exists()) continue;
        const Grades grades = build.grade(worker, options);
        for (const CaseResult& result : grades.cases) {
            if (const auto finding = build.finding_in(result)) return {on_case(*finding, result)};
        }
        unfinished.clear();
        if (!grades.fault.empty()) return {{Message("explain.failed", grades.fault)}};
        if (!grades.failed_case) break;
        unfinished = {
            {Message("explain.unfinished", grades.failed_case->name, code_of(grades.verdict()))}};
    }
    const DebugBuild patterned(exam, submission, plain_settings(submission, Filling::kPattern));
    if (!patterned.exists()) return unfinished;
    const Grades grades = patterned.grade(worker, options);
    if (!grades.failed_case) return unfinished;
    const auto finding =
        dependence_on_filling(worker, exam, submission, patterned, *grades.failed_case);
    if (!finding) return unfinished;
    return {on_case(*finding, {.name = grades.failed_case->name})};
}

}  // namespace judge
