#include "base/fd.h"
#include "base/text.h"
#include "cli/arguments.h"
#include "cli/config_options.h"
#include "library/borrow.h"
#include "problem/boj_links.h"
#include "report/catalogue.h"
#include "workspace/new_problem.h"

namespace judge {
namespace {

class NewCommand : public Subcommand {
  public:
    void declare(Synopsis& synopsis) override {
        synopsis.operand("NAME", name_);
        options_.declare(synopsis);
        synopsis.flag("!--no-library", uses_libraries_, "option.no_library");
    }

    int execute(Consoles& consoles) override {
        if (name_.empty()) throw Error("usage.error", Message("new.needs_id"), "new");
        const Repository repository = current_repository();
        const std::string id = new_problem_id(name_);
        const Fd lock = lock_folder(repository.root);
        ProblemConfig config = load_problem_config(repository, id);
        const std::vector<Message> notes = options_.apply(repository, id, config);
        Problem known{.id = id, .config = config};
        // Only BOJ's numbers are sure to mean the same problem everywhere.
        if (uses_libraries_ && boj_number(id) == id &&
            survey_problem(repository, id).cases.empty()) {
            known = with_every_offer(std::move(known), Libraries(repository));
            config = with_stated_facts(std::move(config), known.config);
        }
        const fs::path source = start_problem(repository, id, config);
        const std::size_t samples = copy_samples(repository, known);
        consoles.out.say(Message("new.made", source, id));
        if (!known.origins.used.empty()) {
            consoles.out.say(Message("new.from_library", join(known.origins.used, ", "),
                                     config.title, stated_limits_text(config.limits), samples));
        }
        if (!config.limits.time || !config.limits.memory) {
            consoles.out.say(Message("new.no_limits", id));
        }
        for (const Message& note : notes) consoles.out.say(note);
        return kExitPassed;
    }

  private:
    std::string name_;
    ConfigOptions options_;
    bool uses_libraries_ = true;
};

}  // namespace

SubcommandEntry new_command() {
    return {"new", "about.new", "help.new", make_command<NewCommand>};
}

}  // namespace judge
