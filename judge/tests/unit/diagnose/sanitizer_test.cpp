#include "diagnose/sanitizer.h"

#include <fcntl.h>
#include <gtest/gtest.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/files.h"
#include "worded.h"

namespace judge {
namespace {

std::vector<char*> pointers_to(std::vector<std::string>& words) {
    std::vector<char*> pointers(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) pointers[i] = words[i].data();
    return pointers;
}

std::string errors_of(std::vector<std::string> command, const fs::path& folder) {
    std::vector<std::string> environment = sanitizer_settings(Family::kCpp).environment;
    environment.push_back("PATH=" + environment_variable("PATH"));
    const fs::path errors = folder / "errors";
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, errors.c_str(),
                                     O_WRONLY | O_CREAT | O_TRUNC, 0600);
    pid_t child = 0;
    const int failure = posix_spawnp(&child, command[0].c_str(), &actions, nullptr,
                                     pointers_to(command).data(), pointers_to(environment).data());
    posix_spawn_file_actions_destroy(&actions);
    if (failure != 0) return "cannot start " + command[0];
    waitpid(child, nullptr, 0);
    return read_file(errors, megabytes(1));
}

struct Fault {
    std::string code;    // one line, in which z is 0
    std::string reason;  // empty if nothing is to be reported
    std::string cause;   // its start
};

// Builds one program of all the faults, each on its own line, and runs it once for each.
void expect_reasons(const Language& language, const std::string& includes,
                    const std::vector<Fault>& faults) {
    std::string source = includes + "int g[100000], z; volatile int r;\n";
    const std::size_t first_line = std::count(source.begin(), source.end(), '\n') + 1;
    std::string calls;
    for (std::size_t i = 0; i < faults.size(); ++i) {
        const std::string name = "f" + std::to_string(i);
        source += "int " + name + "() { " + faults[i].code + "; if (z == 0) return 0; }\n";
        calls += "if (atoi(v[1]) == " + std::to_string(i) + ") " + name + "();";
    }
    const TemporaryFolder folder;
    const std::string program = folder.path() / "Main";
    const std::string file = folder.path() / language.source_name;
    replace_file(file, source + "int main(int c, char** v) {" + calls + "}\n");
    std::vector<std::string> command = sanitizer_settings(language.family).flags;
    command.insert(command.begin(), {language.compiler, "-w", file, "-o", program});
    ASSERT_EQ(errors_of(command, folder.path()), "");

    for (std::size_t i = 0; i < faults.size(); ++i) {
        const Fault& fault = faults[i];
        const std::string errors = errors_of({program, std::to_string(i)}, folder.path());
        const auto note = read_sanitizer_report(errors, language, "a");
        const std::string expected =
            fault.reason + " at a:" + std::to_string(first_line + i) + ": " + fault.cause;
        EXPECT_EQ(note ? worded(*note).substr(0, expected.size()) : "",
                  fault.reason.empty() ? "" : expected)
            << fault.code << '\n'
            << errors;
    }
}

TEST(Sanitizer, FindsTheReasonAndLineInRealReports) {
    expect_reasons(
        language_named("c++17"),
        "#include <cassert>\n#include <climits>\n#include <cstdlib>\n#include <cstring>\n"
        "#include <numeric>\n#include <queue>\n#include <string>\nusing namespace std;\n",
        {{"f0()", "Segfault", "stack overflow"},
         {"r = g[100000 + z]", "OutOfBounds", "index 100000 of int[100000]"},
         {"vector<int> a(3); r = a[5]", "OutOfBounds", "index out of range in vector::operator[]"},
         {"string s; r = s[5]", "OutOfBounds", "index out of range in string::operator[]"},
         {"queue<int> q; q.pop()", "OutOfBounds", "queue::pop on an empty container"},
         {"int* p = new int[3]; r = p[3]", "OutOfBounds", "a read outside an array"},
         {"memset(g, 0, 400004 + z)", "OutOfBounds", "a write outside an array, next to "},
         {"r = 5 / z", "DivisionByZero", ""},
         {"vector<int> a{INT_MAX, 1}; r = accumulate(a.begin(), a.end(), 0)", "IntegerOverflow",
          "2147483647 + 1 does not fit in int"},
         {"r = 1 << (40 + z)", "ShiftExponent", "a shift by 40 bits"},
         {"z = 1", "WithoutReturning", ""},
         {"int* p = nullptr; r = *p", "AccessNullPointer", ""},
         {"int* p = (int*)malloc(2 + z); *p = 1", "InsufficientSpace", ""},
         {"int* p = new int; delete p; delete p", "DoubleFree", ""},
         {"free((char*)malloc(20) + 8 + z)", "InvalidPointer", ""},
         {"vector<int> a(1); int& x = a[0]; a.resize(99); r = x", "UseAfterFree", ""},
         {"r = *(int*)(0x1234567000L + z)", "Segfault", "invalid memory access"},
         {"assert(z == 1)", "AssertionFailed", "z == 1"},
         {"vector<int> a; r = a.at(2)", "out_of_range", "vector::_M_range_check"},
         {"char* p = new char[1L << (42 + z)]; r = *p", "", ""},
         {"throw bad_alloc()", "", ""},
         {"int a[z]; r = -1 << (z + 1); delete new int[3]; new int", "", ""}});
}

TEST(Sanitizer, WorksForC) {
    expect_reasons(language_named("c11"), "#include <stdlib.h>\ninline int one() { return 1; }\n",
                   {{"r = g[z - one()]", "OutOfBounds", "index -1 of int[100000]"}});
}

TEST(Sanitizer, ItsOwnFailureIsNoFault) {
    for (const char* errors :
         {"", "==7==ERROR: AddressSanitizer failed to allocate 0xdfff0001000 bytes\n",
          "==7==Shadow memory range interleaves with an existing memory mapping.\n",
          "==7==ERROR: AddressSanitizer: allocator is out of memory trying to allocate 0x10\n"}) {
        EXPECT_FALSE(read_sanitizer_report(errors, language_named("c++17"), "a")) << errors;
    }
}

}  // namespace
}  // namespace judge
