#include "model/language.h"

#include <algorithm>

#include "base/text.h"

namespace judge {
namespace {

using namespace std::chrono_literals;

// Less the margin that a TLE needs, each is below the least that an accepted submission shows
// (docs/verdicts.md).
constexpr Duration kWriteCost = 26us;
constexpr Duration kCPythonWriteCost = 30us;
constexpr Duration kJvmWriteCost = 5us;

// Not `python3 -S`, which would also take away exit() and quit(). CPython's input() makes a system
// call that Linux does not count, after asking for fileno(): an empty write, which gives 0 too, is
// counted in its place.
constexpr const char* kPythonGuard = R"(import site, sys
added = [site.getusersitepackages(), *site.getsitepackages()]
del sys.path[min([i for i, path in enumerate(sys.path) if path in added] + [len(sys.path)]):]
sys.meta_path[:] = [one for one in sys.meta_path if one.__module__.startswith("_frozen_")]
if sys.implementation.name == "cpython":
    import _functools, posix
    sys.stdin.fileno = _functools.partial(posix.write, 1, b"")
)";

// Built-in modules are never looked for on disk.
constexpr const char* kNodeGuard = R"(const Module = require('module');
const find = Module._findPath;
Module._findPath = (name, ...rest) => name.startsWith('/') && find(name, ...rest);
)";

// A change to one of these calls for new figures in its languages.
constexpr const char* kCYardstick = R"(#include <stdio.h>
static int table[4096];
int main(void) {
    unsigned rounds = 0, value = 1;
    if (scanf("%u", &rounds) != 1) return 1;
    for (int i = 0; i < 4096; ++i) table[i] = i * 16;
    for (unsigned i = 0; i < rounds; ++i) {
        value = value * 1664525 + 1013904223;
        int key = value >> 16, at = 2048;
        while (at > 0 && table[at] > key) at -= at / 8 + 1;
        table[at] ^= i % 3;
    }
    printf("%d\n", table[2048]);
}
)";

constexpr const char* kPythonYardstick = R"(def step(table, i):
    return table[i * 7 % 1009] + i
def main(rounds):
    table = list(range(1009))
    seen = {}
    for i in range(rounds):
        value = step(table, i) % 1009
        table[i % 1009] = value
        if value & 1:
            seen[value] = seen.get(value, 0) + 1
    print(len(seen))
main(int(input()))
)";

constexpr const char* kCppStarter = R"(#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
}
)";

constexpr const char* kCStarter = R"(#include <stdio.h>

int main(void) {
    return 0;
}
)";

constexpr const char* kJavaStarter = R"(import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    }
}
)";

Language gnu(Family family, const std::string& version) {
    const bool is_cpp = family == Family::kCpp;
    const std::string source = is_cpp ? "Main.cc" : "Main.c";
    const std::string compiler = is_cpp ? "g++" : "gcc";
    return {.id = "c" + version,
            .name = "C" + version,
            .family = family,
            .extensions = is_cpp ? std::vector<std::string>{".cpp", ".cc", ".cxx", ".c++"}
                                 : std::vector<std::string>{".c"},
            .source_name = source,
            .compiler = compiler,
            .flags = {"-O2", "-Wall", "-static", "-std=gnu" + version, "-DONLINE_JUDGE", "-DBOJ"},
            .arguments = {source, "-o", "Main", "-lm"},
            .run = {"{dir}/Main"},
            .write_cost = kWriteCost,
            .yardstick = {kCYardstick, 7'300'000},
            .out_of_memory_text = is_cpp ? "std::bad_alloc" : "",
            .package = compiler,
            .icpc_code = is_cpp ? "cpp" : "c",
            .starter = is_cpp ? kCppStarter : kCStarter};
}

Language on_the_jvm(Language language) {
    // The last flag is ours: it stops the JVM from writing its statistics to /tmp.
    language.run.insert(language.run.begin(),
                        {"java", "-Xms1024m", "-Xmx1920m", "-Xss512m", "-Dfile.encoding=UTF-8",
                         "-XX:+UseSerialGC", "-DONLINE_JUDGE=1", "-DBOJ=1", "-XX:-UsePerfData"});
    language.time_factor = 2;
    language.time_bonus = 1s;
    language.memory_factor = 2;
    language.memory_bonus = megabytes(16);
    language.write_cost = kJvmWriteCost;
    language.out_of_memory_text = "java.lang.OutOfMemoryError";
    language.version_flag = "-version";
    return language;
}

Language python(const std::string& command, const std::string& name, Bytes memory_bonus,
                Duration write_cost, unsigned rounds) {
    return {.id = command,
            .name = name,
            .family = Family::kPython,
            .extensions = {".py"},
            .source_name = "Main.py",
            .compiler = command,
            .flags = {"-W", "ignore"},
            .arguments = {"-m", "py_compile", "Main.py"},
            .run = {"{compiler}", "-W", "ignore", "{dir}/Main.py"},
            .time_factor = 3,
            .time_bonus = 2s,
            .memory_factor = 2,
            .memory_bonus = memory_bonus,
            .write_cost = write_cost,
            .yardstick = {kPythonYardstick, rounds},
            .package_guard = {"sitecustomize.py", kPythonGuard, {"PYTHONPATH={dir}"}},
            .out_of_memory_text = "\nMemoryError",
            .package = command,
            .line_comment = "#",
            .icpc_code = "python3",
            .starter = "import sys\n\ninput = sys.stdin.readline\n"};
}

}  // namespace

// The first language with a file's extension is the default for it.
std::vector<Language> built_in_languages() {
    return {
        gnu(Family::kCpp, "++17"),
        gnu(Family::kCpp, "++20"),
        gnu(Family::kCpp, "++23"),
        gnu(Family::kCpp, "++14"),
        gnu(Family::kC, "11"),
        gnu(Family::kC, "99"),
        on_the_jvm({.id = "java",
                    .name = "Java 11",
                    .family = Family::kJava,
                    .extensions = {".java"},
                    .source_name = "Main.java",
                    .compiler = "javac",
                    .flags = {"--release", "11", "-encoding", "UTF-8"},
                    .arguments = {"-d", ".", "Main.java"},
                    .run = {"-cp", "{dir}", "{class}"},
                    .package = "default-jdk-headless",
                    .icpc_code = "java",
                    .starter = kJavaStarter}),
        on_the_jvm({.id = "kotlin",
                    .name = "Kotlin (JVM)",
                    .family = Family::kKotlin,
                    .extensions = {".kt"},
                    .source_name = "Main.kt",
                    .compiler = "kotlinc-jvm",
                    .flags = {"-include-runtime"},
                    .arguments = {"-d", "Main.jar", "Main.kt"},
                    .run = {"-jar", "{dir}/Main.jar"},
                    .package = "kotlin",
                    .icpc_code = "kotlin",
                    .starter = "fun main() {\n}\n"}),
        python("python3", "Python 3", megabytes(32), kCPythonWriteCost, 540'000),
        python("pypy3", "PyPy3", megabytes(128), kWriteCost, 5'700'000),
        {.id = "node",
         .name = "node.js",
         .family = Family::kNode,
         .extensions = {".js"},
         .source_name = "Main.js",
         .compiler = "node",
         .run = {"{compiler}", "--stack-size=65536", "{dir}/Main.js"},
         .time_factor = 3,
         .time_bonus = 2s,
         .memory_factor = 2,
         .write_cost = kWriteCost,
         .package_guard = {"guard.js", kNodeGuard, {}, {"--require", "{dir}/guard.js"}},
         .needs_output_file = true,
         .out_of_memory_text = "JavaScript heap out of memory",
         .package = "nodejs",
         .icpc_code = "javascript",
         .starter = "const lines = require('fs').readFileSync(0, 'utf8').split('\\n');\n"},
        {.id = "rust",
         .name = "Rust 2021",
         .family = Family::kRust,
         .extensions = {".rs"},
         .source_name = "Main.rs",
         .compiler = "rustc",
         .flags = {"-O", "--edition=2021"},
         .arguments = {"-o", "Main", "Main.rs"},
         .run = {"{dir}/Main"},
         .memory_bonus = megabytes(16),
         .write_cost = kWriteCost,
         .out_of_memory_text = "memory allocation of ",
         .package = "rustc",
         .icpc_code = "rust",
         .starter = "fn main() {\n}\n"},
    };
}

const std::vector<Language>& languages_of_libraries() {
    static const std::vector<Language> kLanguages = {
        {.id = "csharp",
         .name = "C#",
         .extensions = {".cs"},
         .source_name = "Main.cs",
         .compiler = "mcs",
         .flags = {"-optimize", "-r:System.Numerics"},
         .arguments = {"-out:Main.exe", "Main.cs"},
         .run = {"mono", "{dir}/Main.exe"},
         .time_factor = 2,
         .time_bonus = 1s,
         .package = "mono-mcs"},
        {.id = "go",
         .name = "Go",
         .extensions = {".go"},
         .source_name = "Main.go",
         .compiler = "go",
         .arguments = {"build", "-o", "Main", "Main.go"},
         .run = {"{dir}/Main"},
         .time_bonus = 2s,
         .package = "golang-go"},
    };
    return kLanguages;
}

const Language* language_with_id(const std::vector<Language>& languages, std::string_view id) {
    const auto found = std::find_if(languages.begin(), languages.end(),
                                    [&](const Language& language) { return language.id == id; });
    return found == languages.end() ? nullptr : &*found;
}

const Language* language_of_file(const std::vector<Language>& languages, const fs::path& file) {
    const std::string extension = to_lower(file.extension().native());
    for (const Language& language : languages) {
        const auto& known = language.extensions;
        if (std::find(known.begin(), known.end(), extension) != known.end()) return &language;
    }
    return nullptr;
}

std::vector<std::string> ids_of(const std::vector<Language>& languages) {
    std::vector<std::string> ids;
    ids.reserve(languages.size());
    for (const Language& language : languages) ids.push_back(language.id);
    return ids;
}

}  // namespace judge
