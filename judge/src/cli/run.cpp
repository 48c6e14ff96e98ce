#include "engine/flows/run.h"

#include "base/files.h"
#include "cli/arguments.h"
#include "cli/reports.h"
#include "cli/target.h"
#include "engine/flows/checkup.h"
#include "report/annotations.h"
#include "report/json.h"
#include "report/markup.h"
#include "report/terminal.h"
#include "workspace/changed.h"

namespace judge {
namespace {

class RunCommand : public Subcommand {
  public:
    void declare(Synopsis& synopsis) override {
        synopsis.operand("[ID|FILE...]", ids_);
        target_.declare(synopsis);
        synopsis.option("--case NAME", options_.grading.only_cases, "option.run_case")
            ->allow_extra_args(false);
        synopsis.flag("--samples", options_.grading.fixed_only, "option.samples");
        synopsis.flag("--all", judges_all_, "option.run_all");
        synopsis.flag("--sanitize", options_.sanitizes, "option.run_sanitize");
        synopsis.flag("!--no-explain", options_.explains, "option.run_no_explain");
        synopsis.flag("--stderr", options_.grading.judging.keeps_errors, "option.stderr");
        synopsis.flag("-v,--verbose", verbose_, "option.run_verbose");
        changed_option_ =
            synopsis.option("--changed REF", base_, "option.run_changed")->excludes("--source");
        synopsis.option("--shard K/N", shard_name_, "option.run_shard")
            ->each([this](const std::string& typed) { shard_ = Shard::parse(typed); });
        synopsis.flag("--missing-packages", lists_packages_, "option.run_missing_packages");
        reports_.declare(synopsis);
        declare_jobs(synopsis, jobs_);
    }

    int execute(Consoles& consoles) override {
        Session session(target_.repository_for(ids_), jobs_);
        std::vector<Request> requests;
        for (const std::string& typed : select_problems(session.repository)) {
            requests.push_back(target_.request(session, typed));
        }
        if (lists_packages_) {
            for (const std::string& package : missing_packages(session, requests))
                consoles.out.print(package + "\n");
            return kExitPassed;
        }
        options_.skips_templates =
            ids_.empty() && !problem_holding(session.repository, current_folder());
        if (judges_all_ || verbose_ || reports_.is_any_asked_for() ||
            !options_.grading.only_cases.empty()) {
            options_.grading.stopping = Stopping::kNever;
        }

        Console& console = reports_.console(consoles);
        TerminalReporter terminal(console, {requests.size(), verbose_});
        const Sink json_file = reports_.open_json(requests);
        auto others = reports_.open_others(console.locale(), requests);
        if (is_in_github_actions()) others.emplace_back(new AnnotationReporter(console));
        std::vector<Reporter*> reporters = {&terminal};
        for (const auto& other : others) reporters.push_back(other.get());
        const auto tell = [&](const Message& notice) {
            for (Reporter* reporter : reporters) reporter->on_notice(notice);
        };
        // JSON has a key for the shard, which merging drops; a note would stay.
        if (shard_)
            tell(Message("shard.part", shard_->name(), requests.size(), shard_->problem_count));
        JsonReporter json(json_file, shard_);
        if (json_file) reporters.push_back(&json);
        if (!why_selected_.empty()) tell(why_selected_);
        std::optional<LastGreen> green;
        if (requests.size() == 1 && !options_.grading.fixed_only &&
            options_.grading.only_cases.empty()) {
            reporters.push_back(&green.emplace(last_green_of(session, requests.front())));
        }
        judge_problems(session, requests, options_, reporters);
        session.toolchain.precompiled_headers().finish(
            [&] { console.show_status(console.words(Message("progress.precompiling"))); });
        console.print("");  // takes that line down
        return terminal.tally().exit_status();
    }

  private:
    std::vector<std::string> select_problems(const Repository& repository) {
        std::vector<std::string> ids =
            *changed_option_ ? changed_ids(repository) : chosen_ids(repository, ids_);
        const std::string for_one = target_.option_for_one();
        if (!for_one.empty() && ids.size() != 1) throw Error("usage.one_problem", for_one);
        return shard_ ? shard_->deal(ids) : ids;
    }

    std::vector<std::string> changed_ids(const Repository& repository) {
        // The first push of a new repository has nothing to fail.
        if (ids_.empty() && problem_ids(repository).empty()) {
            why_selected_ = Message("usage.no_problems", repository.root / "problems");
            return {};
        }
        for (std::string& typed : ids_) typed = resolve_id(repository, typed);
        ChangedProblems changed = changed_problems(repository, chosen_ids(repository, ids_), base_);
        why_selected_ = changed.why;
        return std::move(changed.ids);
    }

    std::vector<std::string> ids_;
    TargetOptions target_;
    std::string base_;
    const CLI::Option* changed_option_ = nullptr;
    Message why_selected_;
    std::string shard_name_;
    std::optional<Shard> shard_;
    Reports reports_;
    RunOptions options_;
    bool judges_all_ = false;
    bool lists_packages_ = false;
    bool verbose_ = false;
    unsigned jobs_ = 1;
};

}  // namespace

SubcommandEntry run_command() {
    return {"run", "about.run", "help.run", make_command<RunCommand>};
}

}  // namespace judge
