#include "engine/exam.h"

#include <algorithm>
#include <set>

#include "base/text.h"
#include "base/unicode.h"
#include "engine/read_ahead.h"

namespace judge {
namespace {

// A generated case also goes by its number alone: g12 for g12-small.
bool is_called(const std::string& name, bool generated, const std::string& typed) {
    return name == composed(typed) ||
           (generated && name.starts_with(typed + "-") && !contains(typed, "-"));
}

bool is_wanted(const std::string& name, bool generated, const GradeOptions& options) {
    const auto& only = options.only_cases;
    return only.empty() || std::any_of(only.begin(), only.end(), [&](const std::string& typed) {
               return is_called(name, generated, typed);
           });
}

bool ends_grading(const CaseResult& result, Stopping stopping) {
    if (!result.fails()) return false;
    return result.generated || stopping == Stopping::kAtFailure ||
           (stopping == Stopping::kAtTimeOut && result.verdict == Verdict::kTLE);
}

std::size_t count_repeats(const std::vector<CaseText>& inputs) {
    std::set<std::string> seen;
    for (const CaseText& input : inputs) seen.insert(input.fingerprint());
    return inputs.size() - seen.size();
}

void add_to(TestFacts& facts, const CaseResult& result) {
    ++(result.generated ? facts.generated : facts.fixed);
    facts.has_secret_cases |= !result.generated && result.name.starts_with("secret");
    if (!result.generated || result.verdict != Verdict::kUnchecked) return;
    ++(result.is_undecided ? facts.undecided : facts.unanswered);
}

}  // namespace

Verdict Grades::verdict() const {
    if (!fault.empty()) return Verdict::kError;
    for (const CaseResult& result : cases) {
        if (result.fails()) return result.verdict;
    }
    return assess(facts, {}).verdict;
}

Exam::Exam(Session& session, const Problem& problem, fs::path against)
    : session_(session),
      problem_(problem),
      against_(std::move(against)),
      referee_(session, problem) {}

const InputMaker& Exam::inputs() {
    const std::lock_guard lock(mutex_);
    return inputs_ ? *inputs_ : inputs_.emplace(session_, problem_);
}

const InputPlan& Exam::plan(Deadline deadline) {
    const std::lock_guard lock(mutex_);
    if (plan_) return *plan_;
    require_spec_accepts_fixed_cases();
    return plan_.emplace(inputs().standard_plan(deadline));
}

const Oracle& Exam::oracle() {
    const std::lock_guard lock(oracle_mutex_);
    return oracle_ ? *oracle_ : oracle_.emplace(session_, problem_, against_);
}

void Exam::require_spec_accepts_fixed_cases() {
    if (problem_.spec.empty()) return;
    for (const FixedCase& fixed : problem_.cases) {
        const Message objection = inputs().spec_objection(CaseText::of_saved_file(fixed.input));
        if (!objection.empty())
            throw Error("exam.spec_rejects", problem_.spec, fixed.input, objection);
    }
}

void Exam::require_oracle_passes_fixed_cases(Worker& worker) {
    if (!oracle().exists()) return;
    for (const FixedCase& fixed : problem_.cases) {
        const CaseResult result = referee_.judge(worker, oracle().program(), test_case_of(fixed));
        if (result.verdict == Verdict::kWA || result.verdict == Verdict::kPE) {
            throw Error("exam.oracle_disagrees", oracle().program().source, fixed.name,
                        result.message);
        }
    }
}

std::vector<const PlannedInput*> Exam::planned_inputs(const std::vector<std::string>& names) {
    const std::vector<PlannedInput>& all = plan().inputs;
    std::vector<const PlannedInput*> chosen;
    for (std::size_t i = 0; names.empty() && i < all.size(); ++i) chosen.push_back(&all[i]);
    for (const std::string& typed : names) {
        const auto found = std::find_if(all.begin(), all.end(), [&](const PlannedInput& planned) {
            return is_called(planned.name, true, typed);
        });
        if (found == all.end()) throw Error("gen.no_such_case", typed, shell_quoted(problem_.id));
        chosen.push_back(&*found);
    }
    return chosen;
}

std::optional<TestCase> Exam::make_case(Worker& worker, const PlannedInput& planned) {
    const auto input = planned.make(worker);
    if (!input) return std::nullopt;
    TestCase test{planned.name, true, *input};
    test.answer = oracle().cached_answer(worker, test);
    return test;
}

void Exam::grade_some(Worker& worker, const Program& program, const GradeOptions& options,
                      std::size_t count, const CaseMaker& make, Grades& grades) {
    struct Judged {
        CaseResult result;
        std::optional<TestCase> test;  // kept only where it is needed again
    };
    std::vector<std::optional<Judged>> all(count);
    worker.for_each(count, [&](Worker& helper, std::size_t index) {
        auto test = make(helper, index);
        if (!test) return true;
        Judged& judged = all[index].emplace();
        judged.result = referee_.judge(helper, program, *test, options.judging);
        if (test->generated || judged.result.fails()) judged.test = std::move(test);
        if (options.cases_judged != nullptr) ++*options.cases_judged;
        return !ends_grading(judged.result, options.stopping);
    });
    for (std::optional<Judged>& judged : all) {
        if (!judged) {
            ++grades.facts.dropped;
            continue;
        }
        const CaseResult& result = grades.cases.emplace_back(std::move(judged->result));
        add_to(grades.facts, result);
        if (result.generated) grades.inputs.push_back(judged->test->input);
        if (result.fails() && !grades.failed_case) grades.failed_case = judged->test;
        if (ends_grading(result, options.stopping)) break;
    }
}

void Exam::grade_generated(Worker& worker, const Program& program, const GradeOptions& options,
                           Grades& grades) {
    std::vector<const PlannedInput*> small;
    std::vector<const PlannedInput*> large;
    for (const PlannedInput& planned : plan().inputs) {
        if (is_wanted(planned.name, true, options))
            (planned.is_large ? large : small).push_back(&planned);
    }
    const auto grade_all = [&](const std::vector<const PlannedInput*>& inputs) {
        const auto make = [&](Worker& helper, std::size_t i) {
            return make_case(helper, *inputs[i]);
        };
        if (!grades.failed_case) grade_some(worker, program, options, inputs.size(), make, grades);
    };
    TestFacts& facts = grades.facts;
    grade_all(small);
    const std::size_t small_count = facts.generated;
    grade_all(large);
    if (grades.failed_case) {
        const Verdict verdict = grades.verdict();
        if (verdict == Verdict::kWA || verdict == Verdict::kPE)
            require_oracle_passes_fixed_cases(worker);
        return;
    }
    if (!options.only_cases.empty()) return;
    if (facts.generated == 0) throw Error("exam.nothing_generated", problem_.tests_folder);
    if (oracle().is_brute() && facts.unanswered == facts.generated) throw brute_is_useless();
    facts.is_exhaustive = plan().is_exhaustive;
    const std::size_t large_count = facts.generated - small_count;
    if (!problem_.validator.empty() && problem_.generators.empty() &&
        large_count * 3 < large.size()) {
        grades.notes.push_back(
            Message("exam.few_large", problem_.validator, large_count, large.size()));
    }
}

Error Exam::brute_is_useless() {
    const Message useless("exam.brute_finishes_nothing", problem_.brute);
    const Message crash = oracle().crash();
    return Error(crash.empty() ? useless : Message("crash.because", useless, crash));
}

Basis Exam::basis_for(std::string_view source) {
    if (problem_.config.interactor) return Basis::kInteractor;
    if (!oracle().exists()) return Basis::kNothing;
    // With a checker, it is the checker that decides.
    const bool is_itself =
        !referee_.has_checker() && read_source(oracle().program().source) == source;
    if (is_itself) return Basis::kSolutionItself;
    return oracle().is_brute() ? Basis::kBrute : Basis::kReference;
}

void Exam::complete(Worker& worker, const std::vector<CaseText>& generated, std::string_view source,
                    TestFacts& facts, std::vector<Message>& notes) {
    facts.can_generate = problem_.can_generate();
    facts.has_spec = !problem_.spec.empty();
    std::optional<TestCase> answered;
    if (facts.generated > 0) {
        facts.basis = basis_for(source);
        facts.full_size = inputs().reach_of(generated);
        if (const Message crash = oracle().crash(); !crash.empty()) {
            notes.push_back(Message("exam.brute_crashed", crash));
        }
    }
    if (!referee_.has_checker()) return;
    if (!problem_.cases.empty()) {
        answered = test_case_of(problem_.cases.front());
    } else if (!generated.empty()) {
        answered = TestCase{"", true, generated.front()};
        answered->answer = oracle().cached_answer(worker, *answered);
    }
    facts.checker_accepts_nonsense = answered && referee_.accepts_nonsense(worker, *answered);
}

Grades Exam::grade(Worker& worker, const Program& program, const GradeOptions& options) {
    Grades grades;
    std::vector<FixedCase> fixed;
    for (const FixedCase& found : problem_.cases) {
        if (is_wanted(found.name, false, options)) fixed.push_back(found);
    }
    const std::size_t fixed_count = fixed.size();
    const auto reader = std::make_shared<ReadAhead>(std::move(fixed));
    grade_some(
        worker, program, options, fixed_count,
        [&](Worker& helper, std::size_t i) { return reader->take(helper.runner(), i); }, grades);
    grades.skipped = fixed_count - grades.cases.size();
    if (options.fixed_only) grades.facts.scope = Scope::kFixedCases;
    if (!options.only_cases.empty()) grades.facts.scope = Scope::kChosenCases;
    const bool found_all_named = fixed_count > 0 && fixed_count == options.only_cases.size();
    const bool generates = problem_.can_generate() && !options.fixed_only && !found_all_named;
    try {
        if (generates && !grades.failed_case) grade_generated(worker, program, options, grades);
    } catch (const Error& error) {
        grades.fault = error.message();
        return grades;
    }
    for (const std::string& typed : options.only_cases) {
        const bool was_judged =
            std::any_of(grades.cases.begin(), grades.cases.end(), [&](const CaseResult& result) {
                return is_called(result.name, result.generated, typed);
            });
        if (!was_judged && !grades.failed_case)
            throw Error("exam.no_such_case", typed, shell_quoted(problem_.id));
    }
    grades.facts.repeated = count_repeats(grades.inputs);
    return grades;
}

Grades Exam::grade_or_throw(Worker& worker, const Program& program) {
    Grades grades = grade(worker, program, {.stopping = Stopping::kAtFailure});
    if (!grades.fault.empty()) throw Error(grades.fault);
    if (grades.verdict() == Verdict::kError) throw Error(grades.cases.back().message);
    return grades;
}

}  // namespace judge
