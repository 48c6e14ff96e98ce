#include "cli/command.h"

namespace judge {

std::vector<SubcommandEntry> subcommands() {
    return {
#define JUDGE_COMMAND(name) name##_command(),
#include "cli/commands.inc"
#undef JUDGE_COMMAND
    };
}

}  // namespace judge
