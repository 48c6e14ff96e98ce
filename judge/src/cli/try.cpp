#include "base/text.h"
#include "base/unicode.h"
#include "cli/arguments.h"
#include "cli/target.h"
#include "engine/judging/trial_run.h"
#include "engine/suite/gathering.h"
#include "library/borrow.h"
#include "platform/terminal.h"
#include "report/figures.h"

namespace judge {
namespace {

std::string as_lines(std::string_view text) {
    return escaped(text, true) + (text.empty() || text.ends_with('\n') ? "" : "\n");
}

std::string section_heading(const Console& console, MessageId<0> label) {
    return console.painted(Tone::kFaint, "── " + console.words(Message(label)) + " ──") + "\n";
}

class TryCommand : public Subcommand {
  public:
    void declare(Synopsis& synopsis) override {
        synopsis.operand("[ID|FILE]", id_);
        synopsis.option("--input FILE", input_file_, "option.try_input");
        synopsis.option("--case NAME", case_name_, "option.try_case");
        target_.declare(synopsis);
    }

    // Standard output gets the solution's own, and nothing else.
    int execute(Consoles& consoles) override {
        Console& console = consoles.errors;
        Session session(target_.repository_for({id_}), 1);
        const Repository& repository = session.repository;
        const Request request = target_.only_request(session, id_);
        Problem problem = own_problem(session, request);
        if (request.uses_libraries)
            problem = with_every_offer(std::move(problem), session.libraries);
        const SourceFile source =
            choose_source(problem, repository.settings, request.source, request.language);
        std::optional<CaseText> input = named_case(problem);
        console.show_status(console.words(Message("progress.compiling")));
        const Submission built =
            with_sanitizers(session, problem, {source, read_source(source.path)}, true);
        console.print(as_lines(built.compiler_output));
        if (!built.program) return report_failure(console, Verdict::kCE, built.refusal);
        if (!input) input = CaseText::of_text(given_text(input_file_, console, "paste.input"));

        const bool is_watched = is_terminal(kStandardOutput);
        TrialRun trial;
        session.run([&](Worker& worker) {
            trial = run_on_trial(worker, *built.program, *input, megabytes(is_watched ? 1 : 256));
        });
        if (is_watched) console.print(section_heading(console, "label.output"));
        consoles.out.print(is_watched ? as_lines(trial.output) : trial.output);
        if (!trial.run.errors.empty()) {
            console.print(section_heading(console, "label.stderr") + as_lines(trial.run.errors));
        }
        if (trial.failure) return report_failure(console, *trial.failure, trial.cause);
        const Message ended = either(source.language->is_c_or_cpp(), "try.ended_debug", "try.ended",
                                     time_text(trial.run.cpu_time), size_text(trial.run.memory));
        console.print(console.painted(Tone::kFaint, console.words(ended)) + "\n");
        return kExitPassed;
    }

  private:
    std::optional<CaseText> named_case(const Problem& problem) const {
        if (case_name_.empty()) return std::nullopt;
        if (!input_file_.empty()) throw Error("set.one_of", "--input, --case");
        for (const FixedCase& fixed : problem.cases) {
            if (fixed.name == composed(case_name_)) return CaseText::of_saved_file(fixed.input);
        }
        throw Error("try.no_such_case", case_name_, problem.id);
    }

    static int report_failure(Console& console, Verdict verdict, const Message& cause) {
        console.print(console.painted(Tone::kBad, "✗ " + console.words(verdict_words(verdict))) +
                      ": " + console.words(cause) + "\n");
        return kExitFailed;
    }

    std::string id_;
    std::string input_file_;
    std::string case_name_;
    TargetOptions target_;
};

}  // namespace

SubcommandEntry try_command() {
    return {"try", "about.try", "help.try", make_command<TryCommand>};
}

}  // namespace judge
