#include "engine/flows/stress.h"

#include "base/text.h"
#include "engine/flows/explain.h"
#include "engine/flows/verdict_notes.h"
#include "engine/flows/weigh.h"
#include "engine/search/shrink.h"
#include "engine/suite/gathering.h"
#include "problem/new_case.h"

namespace judge {
namespace {

constexpr Duration kStressShrinkBudget = std::chrono::seconds(8);

// Neighbouring lines are named together: "12, 30-33".
Message note_on_lines(const Program& program, const std::vector<std::size_t>& lines) {
    constexpr std::size_t kMostStretches = 12;
    std::vector<std::string> stretches;
    for (std::size_t first = 0, last = 0; first < lines.size(); first = ++last) {
        while (last + 1 < lines.size() && lines[last + 1] == lines[last] + 1) ++last;
        stretches.push_back(std::to_string(lines[first]) +
                            (last == first ? "" : "-" + std::to_string(lines[last])));
    }
    if (stretches.size() > kMostStretches) {
        stretches.resize(kMostStretches);
        stretches.emplace_back("…");
    }
    return Message("stress.never_reached", program.shown_name(), join(stretches, ", "));
}

// One at a time, so that no more than one is held twice.
void move_texts(TestCase test, Evidence& evidence) {
    evidence.input = std::exchange(test.input, {}).excerpt(kWholeText);
    if (evidence.expected) evidence.expected = test.answer.value().excerpt(kWholeText);
}

class StressRun {
  public:
    StressRun(Session& session, const Request& request, const StressOptions& options,
              StressResult& result)
        : session_(session), request_(request), options_(options), result_(result) {}

    void go(Worker& worker) {
        const Problem problem = gather_problem(session_, worker, request_);
        result_.subject = request_.subject(problem.is_lone());
        result_.origins = problem.origins;
        result_.notes.insert(result_.notes.end(), problem.notes.begin(), problem.notes.end());
        if (options_.saves && problem.is_lone()) throw Error("lone.cannot_save", problem.id);
        result_.title = problem.config.title;
        if (!problem.can_generate() && problem.config.unsupported.empty() &&
            !problem.awaits_interactor()) {
            throw Error(ways_to_tests(session_, problem, request_));
        }
        if (const Message why = why_untested(problem); !why.empty()) throw Error(why);
        TestSuite suite(session_, problem);
        if (!build(worker, suite)) return;
        const Solution solution{session_, suite, submission_, result_.subject};
        const Trial trial = choose_trial(worker, solution);
        stage_ = Stage::kSearching;
        session_.timesheet.take();
        const auto start = Clock::now();
        Guide guide(session_, suite, solution.program(), options_.shows_slowest);
        Evaluation found = search(worker, suite, trial, options_.search, progress_, &guide);
        result_.elapsed = std::chrono::duration_cast<Duration>(Clock::now() - start);
        if (found.failure) {
            found.facts.generated = std::max<std::size_t>(found.facts.generated, 1);
            result_.facts = found.facts;
            // The rest of it would keep a large input alive.
            Failure failure = std::exchange(found, {}).failure.value();
            explain(worker, solution, trial, std::move(failure));
        } else {
            stage_ = Stage::kReviewing;
            look_for_undefined_behaviour(worker, solution, found, guide);
            conclude(worker, solution, found);
            review(worker, solution, found, guide);
            result_.facts = found.facts;
        }
        for (Message& remark : suite.remarks().all()) result_.notes.push_back(std::move(remark));
    }

    // For the thread that prints.
    Message progress() const {
        const Stage stage = stage_;
        if (stage == Stage::kBuilding) return Message("progress.compiling");
        if (stage == Stage::kReviewing) return Message("progress.reviewing");
        if (stage == Stage::kShrinking) return Message("progress.shrinking");
        if (stage == Stage::kExplaining) return Message("progress.explaining");
        const std::string trials = with_commas(progress_.trials);
        if (progress_.total == 0) return Message("progress.trials", trials);
        return Message("progress.trials_of", trials, with_commas(progress_.total));
    }

    // For the same thread. Null until the counterexample is known.
    const StressResult* found() const {
        return stage_ == Stage::kExplaining ? &as_found_ : nullptr;
    }

  private:
    enum class Stage { kBuilding, kSearching, kReviewing, kShrinking, kExplaining };

    void add_notes(const std::vector<Note>& notes) {
        for (const Note& note : notes) result_.notes.push_back(note.message);
    }

    // False if the solution does not compile.
    bool build(Worker& worker, TestSuite& suite) {
        const Problem& problem = suite.problem();
        const SourceFile source = choose_source(problem, session_.repository.settings,
                                                request_.source, request_.language);
        worker.for_each(3, [&](Worker& helper, std::size_t part) {
            if (part == 0) submission_ = submit(session_, problem, source);
            if (part == 1) suite.oracle().first(helper);
            if (part == 2) suite.inputs();
            return true;
        });
        add_notes(source_notes(submission_));
        if (!submission_.program) {
            result_.verdict = Verdict::kCE;
            result_.message = submission_.refusal;
            result_.compiler_output = submission_.compiler_output;
            return false;
        }
        if (!suite.oracle().is_brute()) suite.require_oracle_passes_fixed_cases(worker);
        return true;
    }

    Trial choose_trial(Worker& worker, const Solution& solution) {
        Trial ordinary = trial_for_search(solution.suite, solution.program());
        const Reference* const first = solution.suite.oracle().first(worker);
        if (solution.problem().config.interactor || first != nullptr) {
            result_.basis = first != nullptr
                                ? Message("stress.against",
                                          name_with_library(solution.problem(), first->source()))
                                : Message("stress.by_interactor");
            return ordinary;
        }
        result_.basis = Message("stress.alone");
        sanitized_.emplace(solution, sanitizer_settings(solution.language().family));
        if (!sanitized_->why_missing().empty()) result_.notes.push_back(sanitized_->why_missing());
        std::vector<CaseText> answered;
        for (const FixedCase& fixed : solution.problem().cases) {
            if (!fixed.answer.empty()) answered.push_back(CaseText::of_saved_file(fixed.input));
        }
        survived_ = undefined_behaviour_among(worker, solution, answered, {});
        return sanitized_->beside(std::move(ordinary), survived_);
    }

    // The test program that took most of the time, or else the solution.
    Message what_took_the_time(Clock::duration busy) {
        std::pair<fs::path, Clock::duration> most{submission_.request.source.path, busy};
        const auto spent = session_.timesheet.take();
        for (const auto& [file, time] : spent) most.second -= std::min(most.second, time);
        for (const auto& [file, time] : spent) {
            if (time > most.second) most = {file, time};
        }
        return Message("stress.time_went", most.first.filename().string(),
                       most.second * 100 / std::max({busy, most.second, Clock::duration(1)}));
    }

    void conclude(Worker& worker, const Solution& solution, Evaluation& passed) {
        const TestFacts& facts = passed.facts;
        if (facts.generated == 0) {
            const InputMaker& inputs = solution.suite.inputs();
            if (inputs.has_no_source() && !inputs.shortfall().empty())
                throw Error(inputs.shortfall()[0]);
            throw Error("stress.nothing_tried", with_commas(facts.dropped),
                        solution.problem().tests_folder);
        }
        solution.suite.oracle().require_some_answer(facts);
        if (facts.is_thin() && !passed.undecided)
            result_.notes.push_back(what_took_the_time(passed.busy));
        std::vector<Note> notes;
        result_.worth = weigh_pass(worker, solution, passed, notes);
        add_notes(notes);
        result_.verdict = result_.worth.verdict;
        result_.undecided = passed.undecided;
        if (result_.undecided) result_.message = result_.worth.why_not_green;
    }

    void look_for_undefined_behaviour(Worker& worker, const Solution& solution, Evaluation& passed,
                                      const Guide& guide) {
        const std::vector<CaseText> kept = guide.kept_inputs();
        if (!sanitized_ && !kept.empty())
            survived_ = undefined_behaviour_among(worker, solution, kept, passed.largest);
        if (survived_) result_.diagnoses.push_back(survived_->message);
        passed.facts.has_undefined_behaviour = survived_.has_value();
    }

    // What a search that found nothing can still tell.
    void review(Worker& worker, const Solution& solution, const Evaluation& passed, Guide& guide) {
        result_.unreached_lines = guide.lines_never_reached(worker, passed.largest);
        if (!result_.unreached_lines.empty())
            result_.notes.push_back(note_on_lines(solution.program(), result_.unreached_lines));
        if (!options_.shows_slowest || !passed.slowest) return;
        CaseResult slowest = passed.cases.front();
        const CaseText& input = passed.slowest->input;
        describe_input(solution.suite, input,
                       slowest.evidence.emplace(Evidence{input.excerpt(kWholeText)}));
        result_.slowest = {std::move(slowest), passed.cases.back().memory,
                           solution.program().limits};
    }

    void explain(Worker& worker, const Solution& solution, const Trial& trial, Failure found) {
        TestSuite& suite = solution.suite;
        stage_ = Stage::kShrinking;
        if (suite.oracle().is_brute()) suite.require_oracle_passes_fixed_cases(worker);
        result_.size_as_found = found.test.input.size();
        found = shrink(worker, suite, trial, std::move(found), kStressShrinkBudget);
        describe_input(suite, found.test.input, found.result.evidence.value());
        result_.verdict = found.result.verdict;
        const Intent intent = found.test.intent;
        if (intent == Intent::kHashTable || intent == Intent::kOwnHash) {
            found.result.notes.push_back(either(intent == Intent::kHashTable,
                                                "stress.aimed_at_table", "stress.aimed_at_hash"));
        } else if (found.test.generated && !found.result.is_by_sanitizer) {
            suite.inputs().remember(found.test.input);
        }
        CaseResult& failure = result_.counterexample.emplace(std::move(found.result));
        // A long one is not worth a copy.
        if (found.test.input.size() <= kSmallText) {
            as_found_ = result_;
            stage_ = Stage::kExplaining;
        }
        for (const Note& note : diagnose(worker, solution, found.test, failure))
            result_.diagnoses.push_back(note.message);
        add_notes(doubts_about_failure(solution, failure));
        // Saving may fail, and the report is then all that is left of it.
        const TestCase to_save = options_.saves ? found.test : TestCase();
        move_texts(std::move(found.test), failure.evidence.value());
        if (options_.saves) return save(suite, to_save);
        if (failure.evidence->input.full_size > kilobytes(1))
            result_.notes.push_back(either(suite.problem().is_lone(), "lone.long", "stress.long"));
    }

    void save(TestSuite& suite, const TestCase& test) {
        const fs::path input =
            keep_as_fixed_case(suite.problem(), "stress", test.input.text(), test.answer_text());
        result_.notes.push_back(either(!test.answer && suite.needs_answers(), "stress.saved_alone",
                                       "stress.saved", input));
    }

    Session& session_;
    const Request& request_;
    const StressOptions& options_;
    StressResult& result_;
    StressResult as_found_;
    Submission submission_;
    std::optional<DebugBuild> sanitized_;
    std::optional<Note> survived_;  // undefined behaviour behind a right answer
    SearchProgress progress_;
    std::atomic<Stage> stage_ = Stage::kBuilding;
};

}  // namespace

StressResult stress(Session& session, const Request& request, const StressOptions& options,
                    const std::function<void(const Message&)>& on_progress,
                    const std::function<void(const StressResult&)>& on_found) {
    StressResult result{
        .id = request.id, .subject = request.subject(), .seed = options.search.seed};
    StressRun run(session, request, options, result);
    const auto work = [&](Worker& worker) {
        try {
            result.notes = machine_notes(session, worker.executor().protection());
            run.go(worker);
        } catch (const std::exception& error) {
            result.verdict = Verdict::kError;
            result.message = message_of(error);
        }
    };
    bool has_told = !on_found;
    session.run(work, [&] {
        if (run.found() != nullptr && !std::exchange(has_told, true)) on_found(*run.found());
        on_progress(run.progress());
    });
    return result;
}

}  // namespace judge
