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
    void declare(CLI::App& app) override {
        app.add_option("ID", id_);
        app.add_option("--source", source_);
        app.add_option("--language", options_.language);
        app.add_option("--against", against_);
        options_.search.seed = std::random_device()() % 1'000'000;
        require_range(app.add_option("--seed", options_.search.seed), 0, 0x1p64);
        require_range(app.add_option("--seconds", seconds_), 0.001, 1e6);
        app.add_flag("--exhaustive", options_.search.exhaustive);
        app.add_flag("--save", options_.saves);
        app.add_option("--json", json_file_);
        declare_jobs(app, jobs_);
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

std::unique_ptr<Subcommand> make_stress() {
    return std::make_unique<StressCommand>();
}

}  // namespace judge
