#include "engine/flows/debug_run.h"

#include <algorithm>

#include "diagnose/notes.h"

namespace judge {
namespace {

using namespace std::chrono_literals;

// Finds the most, but its checks can make a program quadratic, and not all code compiles with them.
DebugSettings thorough_settings(const Solution& solution) {
    return sanitizer_settings(solution.language().family) +
           container_checks(solution.language().family) + filled_memory(Filling::kZeros);
}

DebugSettings plain_settings(const Solution& solution, Filling filling) {
    return unoptimised(solution.language().family) + filled_memory(filling);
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
std::optional<Note> dependence_on_filling(Worker& worker, const Solution& solution,
                                          const DebugBuild& patterned, const TestCase& test) {
    const DebugBuild zeroed(solution, plain_settings(solution, Filling::kZeros));
    if (!zeroed.exists()) return std::nullopt;
    const CaseResult with_zeros = zeroed.run(worker, test);
    const CaseResult with_pattern = patterned.run(worker, test);
    if (behave_alike(with_zeros, with_pattern) ||
        !behave_alike(with_zeros, zeroed.run(worker, test)) ||
        !behave_alike(with_pattern, patterned.run(worker, test))) {
        return std::nullopt;
    }
    const SourceFile& source = solution.submission.request.source;
    return uninitialised_read(solution.submission.request.text, *source.language,
                              source.path.filename(), solution.submission.compiler_output);
}

Note on_case(const Note& note, const CaseResult& result) {
    return {Message("explain.on_case", note.message, result.name), note.line};
}

}  // namespace

DebugBuild::DebugBuild(const Solution& solution, const DebugSettings& settings)
    : suite_(solution.suite) {
    if (!solution.language().is_c_or_cpp()) return;
    try {
        BuildRequest request = solution.submission.request;
        request.may_trim_headers = true;
        Submission built =
            for_debugging(solution.session, solution.problem(), std::move(request), settings);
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
    return suite_.judge(worker, program_.value(), test, {.keeps_errors = true});
}

Grades DebugBuild::grade(Worker& worker, GradeOptions options) const {
    options.judging.keeps_errors = true;
    options.stopping = Stopping::kAtTimeOut;
    return judge::grade(worker, suite_, program_.value(), options);
}

std::optional<Note> DebugBuild::finding_in(const CaseResult& result) const {
    return read_sanitizer_report(result.errors, program_.value().language(),
                                 program_->shown_name());
}

Trial DebugBuild::beside(Trial ordinary, const std::optional<Note>& survived) const {
    if (!exists()) return ordinary;
    return [this, survived, ordinary = std::move(ordinary)](Worker& worker, const TestCase& test) {
        CaseResult result = ordinary(worker, test);
        if (result.verdict != Verdict::kUnchecked || result.is_undecided) return result;
        const auto finding = finding_in(run(worker, test));
        if (finding && !(survived && survived->line == finding->line)) {
            // Evidence is kept only of a failure, which a fixed case without an answer is.
            result = ordinary(worker, {test.name, false, test.input});
            result.verdict = Verdict::kRE;
            result.is_by_sanitizer = true;
            result.message = Message("stress.sanitizer_found", finding->message);
        }
        return result;
    };
}

std::optional<Note> undefined_behaviour_in(Worker& worker, const Solution& solution,
                                           const TestCase& test) {
    if (!solution.language().is_c_or_cpp()) return std::nullopt;
    std::optional<DebugBuild> thorough;
    std::optional<DebugBuild> patterned;
    worker.for_each(2, [&](Worker&, std::size_t part) {
        if (part == 0) thorough.emplace(solution, thorough_settings(solution));
        if (part == 1) patterned.emplace(solution, plain_settings(solution, Filling::kPattern));
        return true;
    });
    std::optional<CaseResult> with_zeros;
    if (thorough->exists()) {
        thorough->stop_after(3s);
        with_zeros = thorough->run(worker, test);
        if (auto finding = thorough->finding_in(*with_zeros)) return finding;
    }
    if (!with_zeros || ran_out(*with_zeros)) {
        const DebugBuild lighter(solution, sanitizer_settings(solution.language().family));
        if (!lighter.exists()) return Note{lighter.why_missing()};
        if (auto finding = lighter.finding_in(lighter.run(worker, test))) return finding;
        with_zeros.reset();
    }
    if (!patterned->exists()) return std::nullopt;
    // This spares a third build, nearly always.
    if (with_zeros && behave_alike(*with_zeros, patterned->run(worker, test))) return std::nullopt;
    return dependence_on_filling(worker, solution, *patterned, test);
}

std::optional<Note> undefined_behaviour_early_in(Worker& worker, const Solution& solution,
                                                 const TestCase& test) {
    // Optimised, since an int may take two billion steps to overflow.
    const DebugSettings quick =
        sanitizer_settings(solution.language().family) + DebugSettings{{"-O1"}};
    std::vector<DebugSettings> builds = {quick};
    if (solution.language().family == Family::kCpp)
        builds.insert(builds.begin(), thorough_settings(solution));
    std::vector<std::optional<Note>> findings(builds.size());
    worker.for_each(builds.size(), [&](Worker& helper, std::size_t i) {
        DebugBuild build(solution, builds[i]);
        const Duration limit = solution.program().limits.time;
        build.stop_after(i + 1 < builds.size() ? 300ms : std::clamp<Duration>(3 * limit, 1s, 3s));
        if (build.exists()) findings[i] = build.finding_in(build.run(helper, test));
        return !findings[i];
    });
    return findings.front() ? findings.front() : findings.back();
}

std::optional<Note> undefined_behaviour_among(Worker& worker, const Solution& solution,
                                              const std::vector<CaseText>& small,
                                              const std::vector<CaseText>& large) {
    DebugBuild build(solution, sanitizer_settings(solution.language().family));
    if (!build.exists()) return std::nullopt;
    build.stop_after(1s);
    const Trial trial = [&](Worker& helper, const TestCase& test) {
        return build.run(helper, test);
    };
    const auto has_finding = [&](const CaseResult& result) {
        return build.finding_in(result).has_value();
    };
    for (const std::vector<CaseText>* inputs : {&small, &large}) {
        const auto draw = [&](Worker&, std::size_t i) {
            return Draw{TestCase{"", true, (*inputs)[i]}};
        };
        Evaluation tried;
        if (tried.run(worker, {inputs->size(), draw}, trial, {has_finding, Clock::now() + 1s}))
            continue;
        const Note finding = build.finding_in(tried.cases.back()).value();
        return Note{Message("stress.right_by_luck", finding.message,
                            (*inputs)[tried.cases.size() - 1].start_in_a_line()),
                    finding.line};
    }
    return std::nullopt;
}

std::vector<Note> undefined_behaviour_in_passes(Worker& worker, const Solution& solution,
                                                const GradeOptions& options) {
    std::vector<Note> unfinished;
    for (const DebugSettings& settings :
         {thorough_settings(solution), sanitizer_settings(solution.language().family)}) {
        const DebugBuild build(solution, settings);
        unfinished = {{build.why_missing()}};
        if (!build.exists()) continue;
        const Grades grades = build.grade(worker, options);
        for (const CaseResult& result : grades.cases) {
            if (const auto finding = build.finding_in(result)) return {on_case(*finding, result)};
        }
        unfinished.clear();
        if (!grades.fault.empty()) return {{Message("explain.failed", grades.fault)}};
        if (!grades.failure) break;
        unfinished = {
            {Message("explain.unfinished", grades.failure->test.name, code_of(grades.verdict()))}};
    }
    const DebugBuild patterned(solution, plain_settings(solution, Filling::kPattern));
    if (!patterned.exists()) return unfinished;
    const Grades grades = patterned.grade(worker, options);
    if (!grades.failure) return unfinished;
    const auto finding = dependence_on_filling(worker, solution, patterned, grades.failure->test);
    if (!finding) return unfinished;
    return {on_case(*finding, {.name = grades.failure->test.name})};
}

}  // namespace judge
