#include "engine/flows/audit.h"

#include "base/unicode.h"
#include "cli/arguments.h"
#include "report/audit_report.h"

namespace judge {
namespace {

class AuditCommand : public Subcommand {
  public:
    void declare(Synopsis& synopsis) override {
        synopsis.operand("[ID...]", ids_);
        CLI::Option* const mutate = synopsis.flag("--mutate", mutates_, "option.audit_mutate");
        synopsis.flag("--save", saves_, "option.audit_save")->needs(mutate);
        require_range(
            synopsis.option("--seconds S", seconds_, "option.audit_seconds")->needs(mutate), 0.001,
            1e6);
        synopsis.flag("-v,--verbose", verbose_, "option.audit_verbose");
        declare_jobs(synopsis, jobs_);
    }

    int execute(Consoles& consoles) override {
        Session session(current_repository(), jobs_);
        const std::vector<std::string> ids = chosen_ids(session.repository, ids_);
        std::optional<MutationOptions> mutation;
        if (mutates_) mutation = {from_seconds(seconds_), saves_};
        Console& console = consoles.out;
        AuditReport report(console, verbose_ || ids.size() <= 3);
        for (std::size_t i = 0; i < ids.size(); ++i) {
            session.toolchain.precompiled_headers().expect_more_sources(3 * (ids.size() - i - 1));
            const Message activity("progress.auditing", i + 1, ids.size(), ids[i]);
            AuditResult result;
            session.run([&](Worker& worker) { result = audit(session, worker, ids[i], mutation); },
                        [&] { console.show_status(console.words(activity)); });
            report.add(result);
        }
        report.finish();
        return report.tally().exit_status();
    }

  private:
    std::vector<std::string> ids_;
    bool mutates_ = false;
    bool saves_ = false;
    bool verbose_ = false;
    double seconds_ = in_seconds(MutationOptions().search_time);
    unsigned jobs_ = 1;
};

}  // namespace

SubcommandEntry audit_command() {
    return {"audit", "about.audit", "help.audit", make_command<AuditCommand>};
}

}  // namespace judge
