#include "engine/flows/stress.h"

#include <random>

#include "base/unicode.h"
#include "cli/arguments.h"
#include "cli/target.h"
#include "report/json.h"
#include "report/stress_report.h"

namespace judge {
namespace {

class StressCommand : public Subcommand {
  public:
    void declare(Synopsis& synopsis) override {
        synopsis.operand("[ID|FILE]", id_);
        target_.declare(synopsis);
        options_.search.seed = std::random_device()() % 1'000'000;
        require_range(synopsis.option("--seed N", options_.search.seed, "option.stress_seed"), 0,
                      0x1p64);
        require_range(synopsis.option("--seconds S", seconds_, "option.stress_seconds"), 0.001,
                      1e6);
        synopsis.flag("--exhaustive", options_.search.exhaustive, "option.stress_exhaustive");
        synopsis.flag("--slowest", options_.shows_slowest, "option.stress_slowest");
        synopsis.flag("--save", options_.saves, "option.stress_save");
        synopsis.option("--json FILE", json_file_, "option.json");
        declare_jobs(synopsis, jobs_);
    }

    int execute(Consoles& consoles) override {
        Session session(target_.repository_for({id_}), jobs_);
        const Request request = target_.only_request(session, id_);
        if (seconds_ == 0 && !options_.search.exhaustive) seconds_ = 10;
        if (seconds_ > 0) options_.search.time = from_seconds(seconds_);
        const StreamedReport json =
            json_file_.empty() ? StreamedReport() : streamed_report_file(json_file_, {&request, 1});

        Console& console = consoles.beside(json_file_);
        const auto show_progress = [&](const Message& activity) {
            console.show_status(escaped(request.id) + ": " + console.words(activity));
        };
        std::optional<Verdict> shown;
        const auto show_outcome = [&](const StressResult& known) {
            // Explaining can still end in an error.
            if (std::exchange(shown, known.verdict) != known.verdict)
                console.print(stress_outcome(console, known));
        };
        const StressResult result = stress(session, request, options_, show_progress, show_outcome);
        show_outcome(result);
        console.print(stress_findings(console, result,
                                      result.subject.on_solution("stress", rerun_words(result))));
        const bool has_failed = is_rejection(result.verdict) || result.undecided;
        const int status = result.verdict == Verdict::kError ? kExitBroken
                           : has_failed                      ? kExitFailed
                                                             : kExitPassed;
        if (json) json([&](const Sink& sink) { write_stress_json(result, sink); });
        return status;
    }

  private:
    std::vector<std::string> rerun_words(const StressResult& result) const {
        if (options_.search.exhaustive) return {"--exhaustive"};
        std::vector<std::string> words = {"--seed", std::to_string(result.seed)};
        if (options_.shows_slowest) words.emplace_back("--slowest");
        const auto needed = static_cast<int>(2 * in_seconds(result.elapsed));
        if (needed > 10) words.insert(words.end(), {"--seconds", std::to_string(needed)});
        return words;
    }

    std::string id_;
    TargetOptions target_;
    std::string json_file_;
    StressOptions options_;
    double seconds_ = 0;
    unsigned jobs_ = 1;
};

}  // namespace

SubcommandEntry stress_command() {
    return {"stress", "about.stress", "help.stress", make_command<StressCommand>};
}

}  // namespace judge
