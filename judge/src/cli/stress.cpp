#include "engine/flows/stress.h"

#include <random>

#include "base/unicode.h"
#include "cli/arguments.h"
#include "report/evidence.h"
#include "report/json.h"
#include "report/stress_report.h"

namespace judge {
namespace {

class StressCommand : public Subcommand {
  public:
    void declare(Synopsis& synopsis) override {
        synopsis.operand("[ID]", id_);
        synopsis.option("--source FILE", source_, "option.source");
        synopsis.option("--language ID", options_.language, "option.language");
        synopsis.option("--against FILE", against_, "option.stress_against");
        options_.search.seed = std::random_device()() % 1'000'000;
        require_range(synopsis.option("--seed N", options_.search.seed, "option.stress_seed"), 0,
                      0x1p64);
        require_range(synopsis.option("--seconds S", seconds_, "option.stress_seconds"), 0.001,
                      1e6);
        synopsis.flag("--exhaustive", options_.search.exhaustive, "option.stress_exhaustive");
        synopsis.flag("--save", options_.saves, "option.stress_save");
        synopsis.option("--json FILE", json_file_, "option.json");
        declare_jobs(synopsis, jobs_);
    }

    int execute(Consoles& consoles) override {
        Session session(current_repository(), jobs_);
        id_ = chosen_id(session.repository, id_);
        options_.source = absolute_path(source_);
        options_.against = absolute_path(against_);
        if (seconds_ == 0 && !options_.search.exhaustive) seconds_ = 10;
        if (seconds_ > 0) options_.search.time = from_seconds(seconds_);
        const Sink json = json_file_.empty() ? Sink() : report_file(json_file_);

        Console& console = consoles.beside(json_file_);
        const StressResult result = stress(session, id_, options_, [&](const Message& activity) {
            console.show_status(escaped(id_) + ": " + console.words(activity));
        });
        console.print(stress_text(console, result, rerun_words(result)));
        if (json) json(stress_json(result));
        if (result.verdict == Verdict::kError) return kExitBroken;
        return is_rejection(result.verdict) || result.undecided ? kExitFailed : kExitPassed;
    }

  private:
    std::vector<std::string> rerun_words(const StressResult& result) const {
        std::vector<std::string> words = rerun_arguments(source_, options_.language);
        words.insert(words.begin(), {"stress", id_argument(id_)});
        const auto add = [&](const char* option, const std::string& value) {
            words.insert(words.end(), {option, value});
        };
        if (!against_.empty()) add("--against", path_argument(against_));
        if (options_.search.exhaustive) {
            words.emplace_back("--exhaustive");
            return words;
        }
        add("--seed", std::to_string(result.seed));
        const auto needed = static_cast<int>(2 * in_seconds(result.elapsed));
        if (needed > 10) add("--seconds", std::to_string(needed));
        return words;
    }

    std::string id_;
    std::string source_;
    std::string against_;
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
