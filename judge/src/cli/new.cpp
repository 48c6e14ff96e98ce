#include "base/fd.h"
#include "base/text.h"
#include "cli/arguments.h"
#include "cli/config_options.h"
#include "workspace/new_problem.h"

namespace judge {
namespace {

class NewCommand : public Subcommand {
  public:
    void declare(Synopsis& synopsis) override {
        synopsis.operand("NAME", name_);
        options_.declare(synopsis);
    }

    int execute(Consoles& consoles) override {
        if (name_.empty()) throw Error("usage.error", Message("new.needs_id"), "new");
        const Repository repository = current_repository();
        const std::string id = new_problem_id(name_);
        const Fd lock = lock_folder(repository.root);
        ProblemConfig config = load_problem_config(repository, id);
        const std::vector<Message> notes = options_.apply(repository, id, config);
        const fs::path source = start_problem(repository, id, config);
        consoles.out.say(Message("new.made", source, id));
        if (!config.limits.time || !config.limits.memory) {
            consoles.out.say(Message("new.no_limits", id));
        }
        for (const Message& note : notes) consoles.out.say(note);
        return kExitPassed;
    }

  private:
    std::string name_;
    ConfigOptions options_;
};

}  // namespace

SubcommandEntry new_command() {
    return {"new", "about.new", "help.new", make_command<NewCommand>};
}

}  // namespace judge
