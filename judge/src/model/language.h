#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/message.h"
#include "base/units.h"

namespace judge {

// Languages that share their diagnoses, in diagnose/by_language.cpp. kOther has none.
enum class Family { kC, kCpp, kJava, kKotlin, kPython, kNode, kRust, kOther };

// Hides the packages that are installed here from a solution, since BOJ has none.
struct PackageGuard {
    std::string file_name;  // empty if there is no guard; it is written beside the source
    std::string text;
    // What makes the runtime load it. {dir} is its folder.
    std::vector<std::string> environment;
    std::vector<std::string> arguments;
};

// A small program that shows how quick this machine is beside BOJ's.
struct Yardstick {
    static constexpr Duration kTimeOnBoj = std::chrono::milliseconds(200);

    std::string_view source;  // empty if BOJ's speed is unknown
    unsigned rounds = 0;      // its input: so many take BOJ that long, by docs/verdicts.md
};

struct Language {
    std::string id;
    std::string name;  // as BOJ's submit page lists it
    Family family = Family::kOther;
    std::vector<std::string> extensions;
    std::string source_name;  // what BOJ calls the file

    // Built with `compiler flags... arguments...` in a folder that holds only the source.
    // With no arguments there is nothing to build.
    std::string compiler;
    std::vector<std::string> flags;
    std::vector<std::string> arguments;
    // {dir} is that folder, {compiler} the compiler, and {class} Java's main class.
    std::vector<std::string> run;

    // A limit of t becomes t × factor + bonus.
    double time_factor = 1;
    Duration time_bonus{};
    double memory_factor = 1;
    Bytes memory_bonus;

    Duration write_cost{};  // of one write call on BOJ; docs/verdicts.md says how sure it is
    Yardstick yardstick;
    std::optional<double> slowdown;  // the user's own figure, in place of the yardstick's
    PackageGuard package_guard;
    bool needs_output_file = false;  // as on BOJ; it would lose what it has queued for a pipe

    std::string out_of_memory_text;               // on stderr, it makes a crash MLE
    std::string package;                          // Debian's, for the advice on what to install
    std::string_view version_flag = "--version";  // empty if the compiler cannot be asked
    std::string_view line_comment = "//";
    std::string_view icpc_code;  // its name in a problem package
    std::string_view starter;    // the source of a new solution

    bool is_c_or_cpp() const { return family == Family::kC || family == Family::kCpp; }
    // An interpreter does much the same work for any program. Compiled ones differ too widely.
    bool slows_down_evenly() const { return family == Family::kPython; }
    bool is_on_jvm() const { return family == Family::kJava || family == Family::kKotlin; }
};

std::vector<Language> built_in_languages();
// Only for a library's programs: these are not the toolchains that BOJ judges with.
const std::vector<Language>& languages_of_libraries();

// Null if there is none.
const Language* language_with_id(const std::vector<Language>& languages, std::string_view id);
const Language* language_of_file(const std::vector<Language>& languages, const fs::path& file);

std::vector<std::string> ids_of(const std::vector<Language>& languages);

}  // namespace judge
