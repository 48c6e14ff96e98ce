#include "cli/arguments.h"
#include "workspace/new_repository.h"
#include "workspace/workflow.h"

namespace judge {
namespace {

class InitCommand : public Subcommand {
  public:
    void declare(Synopsis& synopsis) override { synopsis.operand("[FOLDER]", folder_); }

    int execute(Consoles& consoles) override {
        const fs::path root = folder_.empty() ? fs::current_path() : absolute_path(folder_);
        const std::vector<StarterFile> files = start_repository(root);
        for (const StarterFile& file : files) {
            consoles.out.say(either(file.is_new, "init.made", "init.kept", file.path));
        }
        consoles.out.say(Message("init.next"));
        if (files.back().is_new && workflow_needs_address()) {
            consoles.out.say(Message("init.needs_address"));
        }
        return kExitPassed;
    }

  private:
    std::string folder_;
};

}  // namespace

SubcommandEntry init_command() {
    return {"init", "about.init", "help.init", make_command<InitCommand>};
}

}  // namespace judge
