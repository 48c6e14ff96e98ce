#include <ctime>

#include "base/text.h"
#include "cli/arguments.h"
#include "engine/flows/run.h"
#include "platform/background_job.h"
#include "platform/interrupt.h"
#include "report/terminal.h"
#include "workspace/last_green.h"
#include "workspace/watcher.h"

namespace judge {
namespace {

// Reports on the fixed cases only if they fail, since a pass is followed by the whole run.
class FixedCasesReporter : public TerminalReporter {
  public:
    using TerminalReporter::TerminalReporter;

    void on_verdict(const ProblemResult& result) override {
        passed = result.verdict == Verdict::kAC;
        if (!passed) TerminalReporter::on_verdict(result);
    }
    void on_result(const ProblemResult& result) override {
        if (!passed) TerminalReporter::on_result(result);
    }
    void on_finish() override {}

    bool passed = false;
};

std::string time_of_day() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    char text[16];
    return {text, std::strftime(text, sizeof text, "%T", ::localtime_r(&now, &local))};
}

class WatchCommand : public Subcommand {
  public:
    void declare(Synopsis& synopsis) override {
        synopsis.operand("[ID]", id_);
        synopsis.option("--source FILE", source_, "option.source");
        synopsis.option("--language ID", options_.language, "option.language");
        synopsis.flag("--samples", options_.grading.fixed_only, "option.samples");
        synopsis.flag("--stderr", options_.grading.judging.keeps_errors, "option.stderr");
        declare_jobs(synopsis, jobs_);
    }

    int execute(Consoles& consoles) override {
        Console& console = consoles.out;
        const Repository repository = current_repository();
        const bool watches_all =
            id_.empty() && source_.empty() && !problem_holding(repository, current_folder());
        std::string id = watches_all ? "" : chosen_id(repository, id_);
        options_.source = absolute_path(source_);
        Watcher watcher(repository, id, options_.source);
        if (watches_all) {
            console.say(Message("watch.all"));
            id = watcher.next_change();
        }
        for (;;) {
            console.print(console.painted(Tone::kFaint, "── " + time_of_day() + " ──") + "\n");
            std::optional<BackgroundJob> job;
            job.emplace([&](const std::function<void()>& mark_done) {
                judge_once(repository.root, id, console, mark_done);
            });
            id = watcher.next_change();
            const bool was_done = job->is_done();
            job.reset();
            if (!was_done) console.say(Message("watch.dropped"));
            console.print("\n");
        }
    }

  private:
    void judge_once(const fs::path& root, const std::string& id, Console& console,
                    const std::function<void()>& mark_done) const {
        // It outlives the report, because it may still be preparing a header for the next save.
        std::optional<Session> session;
        try {
            judge_samples_first(session.emplace(find_repository(root), jobs_), id, console);
        } catch (const std::exception& error) {
            wait_here_if_interrupted();
            console.complain(message_of(error));
        }
        mark_done();
        console.print(console.painted(Tone::kFaint, console.words(Message("watch.waiting"))) +
                      "\n");
    }

    void judge_samples_first(Session& session, const std::string& id, Console& console) const {
        const TerminalOptions shown{1, false, rerun_arguments(source_, options_.language)};
        LastGreen green(session.repository, session.toolchain.cache().folder(), id, options_.source,
                        options_.language);
        const Problem problem = load_problem(session.repository, id);
        const bool judges_all = !options_.grading.fixed_only;
        if (judges_all && problem.can_generate() && !problem.cases.empty()) {
            RunOptions first = options_;
            first.grading.fixed_only = true;
            FixedCasesReporter fixed(console, shown);
            judge_problems(session, {id}, first, {&fixed});
            if (!fixed.passed) return;
            console.say(Message("watch.fixed_passed", problem.cases.size()));
        }
        TerminalReporter terminal(console, shown);
        std::vector<Reporter*> reporters = {&terminal};
        if (judges_all) reporters.push_back(&green);
        judge_problems(session, {id}, options_, reporters);
    }

    std::string id_;
    std::string source_;
    RunOptions options_;
    unsigned jobs_ = 1;
};

}  // namespace

SubcommandEntry watch_command() {
    return {"watch", "about.watch", "help.watch", make_command<WatchCommand>};
}

}  // namespace judge
