#pragma once

#include "cli/synopsis.h"
#include "problem/repository.h"
#include "report/console.h"

namespace judge {

inline constexpr int kExitPassed = 0;
inline constexpr int kExitFailed = 1;
inline constexpr int kExitBroken = 2;

struct Consoles {
    Console out;
    Console errors;

    // Where people read, given the file that --json names: "-" takes standard output for itself.
    Console& beside(const std::string& json_file) { return json_file == "-" ? errors : out; }
};

// One word after `judge`.
class Subcommand {
  public:
    virtual ~Subcommand() = default;

    virtual void declare(Synopsis& synopsis) = 0;
    // Returns the exit status.
    virtual int execute(Consoles& consoles) = 0;
};

struct SubcommandEntry {
    const char* name;
    MessageId<0> about;  // its line in `judge --help`
    MessageId<0> help;   // what its own help says above the options
    std::unique_ptr<Subcommand> (*make)();
};

template <typename Command>
std::unique_ptr<Subcommand> make_command() {
    return std::make_unique<Command>();
}

#define JUDGE_COMMAND(name) SubcommandEntry name##_command();
#include "cli/commands.inc"
#undef JUDGE_COMMAND

std::vector<SubcommandEntry> subcommands();

}  // namespace judge
