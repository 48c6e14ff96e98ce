#pragma once

#include <optional>

#include "model/problem.h"
#include "model/settings.h"
#include "toolchain/precompiled.h"
#include "toolchain/tools.h"

namespace judge {

struct Executable {
    Command command;
    const Language* language = nullptr;
    std::string key;       // changes whenever what it does might
    fs::path source_copy;  // the one that a traceback names

    // Of a C or C++ program, whether they are touched or not; else zero.
    Bytes globals() const;
};

struct BuildRequest {
    SourceFile source;
    std::string text;  // as it would be pasted
    // If set, instead of the language's own.
    std::optional<std::vector<std::string>> flags;
    // A checker or a generator may use headers and installed packages. A solution stands alone.
    bool sees_libraries = false;
    // If set, instead of the settings' own.
    std::optional<std::vector<fs::path>> include_folders;
    // For C and C++: archives that are linked in whole, ahead of the source, and the linker's
    // flags.
    std::vector<fs::path> archives;
    std::vector<std::string> linker_flags;
    // Fewer headers let more names pass, so this is not for a build that decides CE.
    bool may_trim_headers = false;
};

struct Build {
    std::optional<Executable> executable;
    std::string output;  // errors or warnings
    Message limit_reached;
    std::string file_name;        // what the compiler called the source
    std::vector<Message> doubts;  // where BOJ's compiler may do otherwise
};

// Turns sources into programs, through the cache. Thread-safe.
class Toolchain {
  public:
    Toolchain(const Settings& settings, const fs::path& repository_root);

    // Throws if a tool is missing or broken.
    Build build(const BuildRequest& request);

    // The compiler and the runtime, as far as the language has them. Throws if one is missing.
    std::vector<const Tool*> tools_of(const Language& language);

    // What the compiler, run confined, says of itself. Throws if it does not run.
    std::string version_of(const Language& language);

    Cache& cache() { return cache_; }
    PrecompiledHeaders& precompiled_headers() { return precompiled_; }

  private:
    struct Plan;

    Plan plan_for(const BuildRequest& request);
    Command confined_command(const std::vector<const Tool*>& tools) const;
    bool compile_into(const fs::path& folder, const BuildRequest& request, const Plan& plan,
                      Build& build);

    const Settings& settings_;
    fs::path root_;
    Cache cache_;
    Tools tools_;
    PrecompiledHeaders precompiled_;
};

// The text that pasting the file would give.
std::string read_source(const fs::path& path);

}  // namespace judge
