#pragma once

#include <CLI/CLI.hpp>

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

// One word after `judge`. Its line in `judge --help` is the message about.NAME, and its own help
// is help.NAME.
class Subcommand {
  public:
    virtual ~Subcommand() = default;

    virtual void declare(CLI::App& app) = 0;
    // Returns the exit status.
    virtual int execute(Consoles& consoles) = 0;
};

struct SubcommandEntry {
    const char* name;
    MessageId<0> about;
    MessageId<0> help;
    std::unique_ptr<Subcommand> (*make)();  // null if judge-import does the work
};

// In the order of `judge --help`.
std::span<const SubcommandEntry> subcommands();

std::unique_ptr<Subcommand> make_init();
std::unique_ptr<Subcommand> make_new();
std::unique_ptr<Subcommand> make_add();
std::unique_ptr<Subcommand> make_set();
std::unique_ptr<Subcommand> make_doctor();
std::unique_ptr<Subcommand> make_run();
std::unique_ptr<Subcommand> make_try();
std::unique_ptr<Subcommand> make_watch();
std::unique_ptr<Subcommand> make_copy();
std::unique_ptr<Subcommand> make_list();
std::unique_ptr<Subcommand> make_index();
std::unique_ptr<Subcommand> make_completion();
std::unique_ptr<Subcommand> make_stress();
std::unique_ptr<Subcommand> make_audit();
std::unique_ptr<Subcommand> make_gen();
std::unique_ptr<Subcommand> make_spec();
std::unique_ptr<Subcommand> make_merge();
std::unique_ptr<Subcommand> make_clean();

}  // namespace judge
