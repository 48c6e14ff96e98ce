#include "engine/stress.h"

#include "base/text.h"
#include "engine/verdict_notes.h"
#include "problem/new_case.h"

namespace judge {
namespace {

constexpr Duration kStressShrinkBudget = std::chrono::seconds(8);

class StressRun {
  public:
    StressRun(Session& session, const StressOptions& options, StressResult& result)
        : session_(session), options_(options), result_(result) {}

    void go(Worker& worker) {
        problem_ = load_problem(session_.repository, result_.id);
        result_.title = problem_.config.title;
        if (!problem_.config.unsupported.empty()) {
            throw Error("run.unsupported", problem_.config.unsupported);
        }
        if (problem_.awaits_interactor()) throw Error("run.no_interactor");
        if (!problem_.can_generate())
            throw Error("stress.nothing_to_generate", shell_quoted(problem_.id));
        Exam& exam = exam_.emplace(session_, problem_, options_.against);
        if (!build(worker, exam)) return;
        Search& search = search_.emplace(exam, *submission_.program,
                                         hunter_ && hunter_->exists() ? &*hunter_ : nullptr);
        stage_ = Stage::kSearching;
        session_.timesheet.take();
        const auto start = Clock::now();
        std::optional<Catch> found = search.find(worker, options_.search);
        result_.elapsed = std::chrono::duration_cast<Duration>(Clock::now() - start);
        result_.facts = search.record().facts;
        found ? explain(worker, exam, search, std::move(*found))
              : conclude(worker, exam, search.record());
    }

    // For the thread that prints.
    Message progress() const {
        const Stage stage = stage_;
        if (stage == Stage::kBuilding) return Message("progress.compiling");
        if (stage == Stage::kShrinking) return Message("progress.shrinking");
        const std::string trials = with_commas(search_->trials());
        if (search_->input_count() == 0) return Message("progress.trials", trials);
        return Message("progress.trials_of", trials, with_commas(search_->input_count()));
    }

  private:
    enum class Stage { kBuilding, kSearching, kShrinking };

    // False if the solution does not compile.
    bool build(Worker& worker, Exam& exam) {
        const SourceFile source = choose_source(problem_, session_.repository.settings,
                                                options_.source, options_.language);
        worker.for_each(3, [&](Worker&, std::size_t part) {
            if (part == 0) submission_ = submit(session_, problem_, source);
            if (part == 1) exam.oracle();
            if (part == 2) exam.inputs();
            return true;
        });
        add_notes(problem_.notes);
        add_notes(source_notes(submission_));
        if (!submission_.program) {
            result_.verdict = Verdict::kCE;
            result_.message = submission_.refusal;
            result_.compiler_output = submission_.compiler_output;
            return false;
        }
        if (!exam.oracle().is_brute()) exam.require_oracle_passes_fixed_cases(worker);
        choose_basis(exam);
        return true;
    }

    void choose_basis(Exam& exam) {
        if (problem_.config.interactor) {
            result_.basis = Message("stress.by_interactor");
        } else if (exam.oracle().exists()) {
            result_.basis = Message("stress.against", exam.oracle().program().shown_name());
        } else {
            result_.basis = Message("stress.alone");
            const DebugSettings settings =
                sanitizer_settings(submission_.program->language().family);
            const Message& missing = hunter_.emplace(exam, submission_, settings).why_missing();
            if (!missing.empty()) result_.notes.push_back(missing);
        }
    }

    void add_notes(const std::vector<Message>& notes) {
        result_.notes.insert(result_.notes.end(), notes.begin(), notes.end());
    }

    void add_notes(const std::vector<Note>& notes) {
        for (const Note& note : notes) result_.notes.push_back(note.message);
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

    void conclude(Worker& worker, Exam& exam, const SearchRecord& record) {
        TestFacts& facts = result_.facts;
        if (facts.generated == 0) {
            throw Error("stress.nothing_tried", with_commas(facts.dropped), problem_.tests_folder);
        }
        if (facts.unanswered == facts.generated && exam.oracle().is_brute()) {
            throw exam.brute_is_useless();
        }
        if (facts.is_thin() && !record.undecided)
            result_.notes.push_back(what_took_the_time(record.busy));
        exam.complete(worker, record.largest, submission_.request.text, facts, result_.notes);
        add_assumptions(problem_, submission_, record.extremes, facts);
        result_.worth = assess(facts, subject_of(problem_, options_.source, options_.language));
        result_.verdict = result_.worth.verdict;
        result_.undecided = record.undecided;
        if (result_.undecided) result_.message = result_.worth.why_not_green;
        add_notes(result_.worth.assumptions);
        add_notes(
            near_limit_notes(submission_, record.extremes, [&] { return record.largest.back(); }));
    }

    void explain(Worker& worker, Exam& exam, Search& search, Catch found) {
        stage_ = Stage::kShrinking;
        if (exam.oracle().is_brute()) exam.require_oracle_passes_fixed_cases(worker);
        result_.size_as_found = found.test.input.size();
        found = search.shrink(worker, std::move(found), kStressShrinkBudget);
        result_.verdict = found.result.verdict;
        result_.counterexample = found.result;
        const bool is_explained = found.result.message.id() == "stress.sanitizer_found";
        if (!is_explained) {
            for (const Note& note : diagnose(worker, exam, submission_, found.test, found.result)) {
                result_.diagnoses.push_back(note.message);
            }
        }
        add_notes(doubts_about_failure(problem_, submission_, found.result));
        if (!options_.saves) {
            if (found.test.input.size() > kilobytes(1))
                result_.notes.push_back(Message("stress.long"));
            return;
        }
        const fs::path input = keep_as_fixed_case(problem_, "stress", found.test.input.text(),
                                                  found.test.answer_text());
        const bool lacks_answer = !found.test.answer && exam.referee().needs_answers();
        result_.notes.push_back(either(lacks_answer, "stress.saved_alone", "stress.saved", input));
    }

    Session& session_;
    const StressOptions& options_;
    StressResult& result_;
    Problem problem_;
    Submission submission_;
    std::optional<Exam> exam_;
    std::optional<DebugBuild> hunter_;
    std::optional<Search> search_;
    std::atomic<Stage> stage_ = Stage::kBuilding;
};

}  // namespace

StressResult stress(Session& session, const std::string& id, const StressOptions& options,
                    const std::function<void(const Message&)>& on_progress) {
    StressResult result{.id = id, .seed = options.search.seed};
    StressRun run(session, options, result);
    const auto work = [&](Worker& worker) {
        try {
            result.notes = machine_notes(session, worker.runner().protection());
            run.go(worker);
        } catch (const std::exception& error) {
            result.verdict = Verdict::kError;
            result.message = message_of(error);
        }
    };
    session.run(work, [&] { on_progress(run.progress()); });
    return result;
}

}  // namespace judge
