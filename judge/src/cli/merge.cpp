#include "cli/reports.h"
#include "problem/shard_reports.h"
#include "report/json.h"
#include "report/verdict_list.h"

namespace judge {
namespace {

class MergeCommand : public Subcommand {
  public:
    void declare(Synopsis& synopsis) override {
        synopsis.operand("REPORT...", files_);
        reports_.declare(synopsis);
    }

    int execute(Consoles& consoles) override {
        Console& console = reports_.console(consoles);
        const MergedReport merged = merge_reports({files_.begin(), files_.end()});
        const Sink json = reports_.open_json();
        const auto others = reports_.open_others(console.locale());
        const auto replay = [&](Reporter& reporter) {
            for (const Message& notice : merged.notices) reporter.on_notice(notice);
            for (const ProblemResult& problem : merged.problems) reporter.on_result(problem);
            reporter.on_finish();
        };
        VerdictList list(console);
        replay(list);
        if (json) json(run_json(merged.notices, merged.problem_texts));
        for (const auto& reporter : others) replay(*reporter);
        return list.tally().exit_status();
    }

  private:
    std::vector<std::string> files_;
    Reports reports_;
};

}  // namespace

SubcommandEntry merge_command() {
    return {"merge", "about.merge", "help.merge", make_command<MergeCommand>};
}

}  // namespace judge
