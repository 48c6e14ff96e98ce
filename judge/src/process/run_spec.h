#pragma once

#include <string>
#include <vector>

#include "base/fd.h"

namespace judge {

// A program, and all that it may see.
struct Command {
    std::vector<std::string> arguments;  // the first is an absolute path
    std::vector<std::string> environment;
    std::vector<std::string> readable;
};

// Where a program is stopped. Whether it overran its problem's limits is decided afterwards.
struct RunLimits {
    Duration cpu_time{};
    Duration idle_time{};
    Bytes memory;
    Bytes stack;
    Bytes output;
    Bytes file_size = megabytes(64);
};

struct RunSpec {
    Command command;
    RunLimits limits;
    fs::path folder;  // where it starts and may write; if empty, a scratch folder that is wiped
    bool errors_are_output = false;
    bool output_is_file = false;  // not a pipe; it is then passed on once the program has ended
};

// A program's standard input: a real file, as on BOJ, so that it can seek in it or map it.
struct StandardInput {
    Fd file;
    bool is_on_disk = false;

    static StandardInput of_text(std::string_view text) { return {make_memory_file(text), false}; }
    static StandardInput of_file(const fs::path& path) { return {open_for_reading(path), true}; }
};

}  // namespace judge
