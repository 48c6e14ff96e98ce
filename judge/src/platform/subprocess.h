#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/message.h"

namespace judge {

// Searches the absolute folders of PATH, unless `name` holds a slash.
std::optional<fs::path> find_program(const std::string& name);

// The names to look for a tool under, the best first. On a Mac, g++ is Apple's clang.
std::vector<std::string> names_of_tool(const std::string& name);

// Whether `path`, or where it leads, is in `repository`, and so may be a stranger's work.
// A repository that holds the home folder was not cloned, and the tools in it are the user's.
bool came_with(const fs::path& repository, const fs::path& path);

inline constexpr int kNotStarted = 127;

struct Finished {
    int exit_code = 0;  // or kNotStarted; 128 + N after signal N
    std::string output;
    std::string errors;
};

// Runs one of the user's own tools, such as git: unconfined, with the user's environment.
// Never for a solution. Version managers obey files in the current folder, so it starts outside
// `repository`, and neither it nor what it starts is looked for there. `on_errors` sees all that
// it has written there so far, ten times a second.
Finished run_trusted(const fs::path& repository, std::vector<std::string> arguments,
                     std::string_view input = {},
                     const std::function<void(std::string_view)>& on_errors = {});

// Replaces this process with `arguments`, and one more variable. Returns only if it cannot.
std::error_code become_program(std::vector<std::string> arguments, const char* variable,
                               const char* value);

struct ExitStatus {
    int code = 0;
    int signal = 0;  // the one that ended it, if any did
};

ExitStatus exit_status_of(int wait_status);

}  // namespace judge
