#include "engine/search/grading.h"

#include <algorithm>

#include "base/text.h"

namespace judge {
namespace {

bool is_wanted(const std::string& name, bool generated, const GradeOptions& options) {
    const auto names_it = [&](const std::string& typed) {
        return is_called(name, generated, typed);
    };
    return options.only_cases.empty() || std::ranges::any_of(options.only_cases, names_it);
}

void grade_fixed(Worker& worker, const Problem& problem, const Trial& trial,
                 const GradeOptions& options, Grades& grades) {
    std::vector<FixedCase> wanted = problem.cases;
    std::erase_if(wanted,
                  [&](const FixedCase& fixed) { return !is_wanted(fixed.name, false, options); });
    const InputSource source = fixed_cases(std::move(wanted));
    const auto ends = [&](const CaseResult& result) {
        if (options.stopping == Stopping::kAtTimeOut) return result.verdict == Verdict::kTLE;
        return options.stopping == Stopping::kAtFailure && result.fails();
    };
    grades.run(worker, source, trial, {.ends = ends, .progress = options.cases_judged});
    grades.skipped = source.count - grades.cases.size();
}

void grade_generated(Worker& worker, TestSuite& suite, const Trial& trial,
                     const GradeOptions& options, Grades& grades) {
    const auto of_size = [&](bool is_large) {
        return planned_cases(suite, [&](const PlannedInput& planned) {
            return planned.is_large == is_large && is_wanted(planned.name, true, options);
        });
    };
    const auto passes = [&](const InputSource& source) {
        return !grades.failure &&
               grades.run(worker, source, trial, {.progress = options.cases_judged});
    };
    // No large input is made while a small one may yet fail quickly.
    const InputSource small = of_size(false);
    const TestFacts before = grades.facts;
    grades.run(worker, small, trial, {.ends = fails_or_is_slow, .progress = options.cases_judged});
    const TestFacts early = grades.facts;
    const InputSource large = of_size(true);
    const bool passes_large = passes(large);
    const std::size_t large_count = grades.facts.generated - early.generated;
    const InputSource late =
        small.part(early.generated - before.generated + early.dropped - before.dropped);
    const InputSource remembered = remembered_cases(suite, [&](const std::string& name) {
        return options.replays_counterexamples && is_wanted(name, false, options);
    });
    if (!passes_large || !passes(late) || !passes(remembered)) {
        const Verdict verdict = grades.verdict();
        if (verdict == Verdict::kWA || verdict == Verdict::kPE)
            suite.require_oracle_passes_fixed_cases(worker);
        return;
    }
    if (!options.only_cases.empty()) return;
    const Problem& problem = suite.problem();
    grades.notes = suite.inputs().shortfall();
    if (grades.facts.generated == 0 && suite.inputs().has_no_source()) return;
    if (grades.facts.generated == 0) throw Error("suite.nothing_generated", problem.tests_folder);
    suite.oracle().require_some_answer(grades.facts);
    grades.facts.is_exhaustive = suite.plan().is_exhaustive;
    if (!problem.spec.empty() && !problem.validator.empty() && problem.generators.empty() &&
        large_count * 3 < large.count) {
        grades.notes.push_back(
            Message("suite.few_large", problem.validator, large_count, large.count));
    }
}

}  // namespace

Grades grade(Worker& worker, TestSuite& suite, const Program& program,
             const GradeOptions& options) {
    const Problem& problem = suite.problem();
    const Trial trial = [&](Worker& helper, const TestCase& test) {
        return suite.judge_fairly(helper, program, test, options.judging);
    };
    Grades grades;
    if (options.fixed_only) grades.facts.scope = Scope::kFixedCases;
    if (!options.only_cases.empty()) grades.facts.scope = Scope::kChosenCases;
    grade_fixed(worker, problem, trial, options, grades);
    const bool found_all_named =
        grades.facts.fixed > 0 && grades.facts.fixed == options.only_cases.size();
    try {
        if (problem.can_generate() && !options.fixed_only && !found_all_named && !grades.failure) {
            grade_generated(worker, suite, trial, options, grades);
        }
    } catch (const Error& error) {
        grades.fault = error.message();
        // It failed by an answer that turned out not to be trustworthy.
        if (std::exchange(grades.failure, std::nullopt)) grades.cases.pop_back();
        return grades;
    }
    for (const std::string& typed : options.only_cases) {
        const auto is_it = [&](const CaseResult& result) {
            return is_called(result.name, result.generated, typed);
        };
        if (!grades.failure && std::ranges::none_of(grades.cases, is_it)) {
            throw Error("suite.no_such_case", typed, problem.id);
        }
    }
    return grades;
}

Grades grade_or_throw(Worker& worker, TestSuite& suite, const Program& program) {
    Grades grades = grade(worker, suite, program, {.stopping = Stopping::kAtFailure});
    if (!grades.fault.empty()) throw Error(grades.fault);
    if (grades.verdict() == Verdict::kError) throw Error(grades.failure->result.message);
    return grades;
}

}  // namespace judge
