#include <ctime>

#include "base/text.h"
#include "cli/arguments.h"
#include "cli/target.h"
#include "engine/flows/run.h"
#include "engine/suite/gathering.h"
#include "platform/background_job.h"
#include "platform/interrupt.h"
#include "report/terminal.h"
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
        synopsis.operand("[ID|FILE]", id_);
        target_.declare(synopsis);
        synopsis.flag("--samples", options_.grading.fixed_only, "option.samples");
        synopsis.flag("--stderr", options_.grading.judging.keeps_errors, "option.stderr");
        declare_jobs(synopsis, jobs_);
    }

    int execute(Consoles& consoles) override {
        Console& console = consoles.out;
        const Repository repository = target_.repository_for({id_});
        const bool watches_all = id_.empty() && target_.option_for_one().empty() &&
                                 !problem_holding(repository, current_folder());
        Request request = first_request(repository, watches_all);
        Watcher watcher(repository, request);
        if (watches_all) {
            console.say(Message("watch.all"));
            request.id = watcher.next_change();
        }
        for (;;) {
            console.print(console.painted(Tone::kFaint, "── " + time_of_day() + " ──") + "\n");
            std::optional<BackgroundJob> job;
            job.emplace([&](const std::function<void()>& mark_done) {
                judge_once(request, console, mark_done);
            });
            request.id = watcher.next_change();
            const bool was_done = job->is_done();
            job.reset();
            if (!was_done) console.say(Message("watch.dropped"));
            console.print("\n");
        }
    }

  private:
    Request first_request(const Repository& repository, bool watches_all) const {
        Session session(repository, 1);
        return watches_all ? target_.request(session, "") : target_.only_request(session, id_);
    }

    void judge_once(const Request& request, Console& console,
                    const std::function<void()>& mark_done) const {
        // It outlives the report, because it may still be preparing a header for the next save.
        std::optional<Session> session;
        try {
            judge_samples_first(session.emplace(target_.repository_for({id_}), jobs_), request,
                                console);
        } catch (const std::exception& error) {
            wait_here_if_interrupted();
            console.complain(message_of(error));
        }
        mark_done();
        console.print(console.painted(Tone::kFaint, console.words(Message("watch.waiting"))) +
                      "\n");
    }

    void judge_samples_first(Session& session, const Request& request, Console& console) const {
        const TerminalOptions shown;
        LastGreen green = last_green_of(session, request);
        Problem problem;
        session.run([&](Worker& worker) { problem = gather_problem(session, worker, request); });
        const bool judges_all = !options_.grading.fixed_only;
        if (judges_all && problem.can_generate() && !problem.cases.empty()) {
            RunOptions first = options_;
            first.grading.fixed_only = true;
            FixedCasesReporter fixed(console, shown);
            judge_problems(session, {request}, first, {&fixed});
            if (!fixed.passed) return;
            console.say(Message("watch.fixed_passed", problem.cases.size()));
        }
        TerminalReporter terminal(console, shown);
        std::vector<Reporter*> reporters = {&terminal};
        if (judges_all) reporters.push_back(&green);
        judge_problems(session, {request}, options_, reporters);
    }

    std::string id_;
    TargetOptions target_;
    RunOptions options_;
    unsigned jobs_ = 1;
};

}  // namespace

SubcommandEntry watch_command() {
    return {"watch", "about.watch", "help.watch", make_command<WatchCommand>};
}

}  // namespace judge
