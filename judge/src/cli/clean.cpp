#include "cli/command.h"
#include "report/figures.h"
#include "toolchain/cache.h"

namespace judge {
namespace {

class CleanCommand : public Subcommand {
  public:
    void declare(Synopsis& /*synopsis*/) override {}

    int execute(Consoles& consoles) override {
        Cache cache(Settings().cache_limit);
        consoles.out.say(Message("clean.done", size_text(cache.clear()), cache.folder()));
        return kExitPassed;
    }
};

}  // namespace

SubcommandEntry clean_command() {
    return {"clean", "about.clean", "help.clean", make_command<CleanCommand>};
}

}  // namespace judge
