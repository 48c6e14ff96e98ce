#include "engine/probe/probe.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "base/files.h"
#include "process/server.h"

namespace judge {
namespace {

using namespace std::chrono_literals;

// Builds and runs real programs.
class Probing : public testing::Test {
  protected:
    using Lines = std::vector<std::size_t>;

    Probing() {
        static const TemporaryFolder cache;
        ::setenv("JUDGE_CACHE_DIR", cache.path().c_str(), 1);
        problem_.config.limits = {1s, megabytes(128)};
        session_.emplace(Repository{folder_.path()}, 2);
    }

    const Language& language(const char* id) const {
        return *language_with_id(session_->repository.settings.languages, id);
    }

    bool is_installed(const char* id) try {
        return !session_->toolchain.version_of(language(id)).empty();
    } catch (const Error&) {
        return false;
    }

    void build(const char* id, const std::string& text, Probe::Kind kind = Probe::Kind::kTraced,
               std::optional<std::vector<std::string>> flags = std::nullopt) {
        const Submission built = submit(
            *session_, problem_, {{folder_.path() / "a", &language(id)}, text, std::move(flags)});
        if (!built.program) throw std::logic_error(built.compiler_output);
        program_ = *built.program;
        probe_ = Probe::build(*session_, built.request, program_, kind);
        reached_.clear();
    }

    std::optional<Observation> try_to_observe(const std::string& input, Duration cpu_time = 20s) {
        if (!probe_) throw std::logic_error("there is no probe");
        return probe_->observe(CaseText::of_text(input), cpu_time);
    }

    Observation observe(const std::string& input, Duration cpu_time = 20s) {
        Observation seen = try_to_observe(input, cpu_time).value();
        for (const Observation::Count& count : seen.counts) reached_.insert(count.place);
        return seen;
    }

    std::string answer(const std::string& input) {
        const Observation seen = observe(input);
        return seen.has_ended_well ? seen.output : "failed";
    }

    Lines lines_missed() {
        Lines lines;
        session_->run([&](Worker& worker) { lines = probe_->lines_missed(worker, reached_); });
        return lines;
    }

    static std::map<std::uint32_t, std::uint64_t> counts_of(const Observation& seen) {
        std::map<std::uint32_t, std::uint64_t> counts;
        for (const auto [place, times] : seen.counts) counts[place] = times;
        return counts;
    }

    static bool has_count(const Observation& seen, std::uint64_t times) {
        return std::ranges::count(seen.counts, times, &Observation::Count::times) > 0;
    }

    static bool has_compared(const Observation& seen, std::int64_t one, std::int64_t other) {
        return std::ranges::any_of(seen.comparisons, [&](const auto& pair) {
            return std::minmax(pair.left, pair.right) == std::minmax(one, other);
        });
    }

    TemporaryFolder folder_;
    Problem problem_;
    std::optional<Session> session_;
    Program program_;
    std::unique_ptr<Probe> probe_;
    std::set<std::uint32_t> reached_;
};

constexpr const char* kCountingInC = R"(#include <stdio.h>
#include <stdlib.h>
int deep(int n) { volatile char room[100]; room[0] = 1; return n ? deep(n - 1) + room[0] : 0; }
int main(void) {
    int n, sum = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; ++i) sum += i;
    if (n * 3 == -3702) {
        puts("rare");
        puts("indeed");
    }
    if (n == 7)
        sum = deep(10000);
    if (n == 8)
        *(volatile char*)malloc(5000000) = 1;
    while (n == 9) sum += rand();
    printf("%d", sum);
}
)";

TEST_F(Probing, CountsBlocksExactlyAndNotesComparisons) {
    build("c11", kCountingInC);
    const Observation first = observe("1000");
    EXPECT_EQ(first.output, "499500");
    EXPECT_TRUE(has_count(first, 1000));
    EXPECT_TRUE(has_compared(first, -1234, 1000) || has_compared(first, -3702, 3000));
    EXPECT_LT(first.comparisons.size(), 20);
    EXPECT_GT(observe("7").allocated, first.allocated + Bytes{1'000'000});
    EXPECT_GT(observe("8").allocated, first.allocated + Bytes{4'900'000});
    const Observation again = observe("1000");
    EXPECT_EQ(counts_of(again), counts_of(first));
    EXPECT_EQ(again.allocated, first.allocated);
}

TEST_F(Probing, AStoppedRunKeepsItsCounts) {
    build("c11", kCountingInC);
    const Observation stopped = observe("9", 100ms);
    EXPECT_FALSE(stopped.has_ended_well);
    EXPECT_TRUE(has_count(stopped, 9));
    EXPECT_EQ(answer("3"), "3");
}

#ifdef __x86_64__
TEST_F(Probing, NamesOnlyLinesThatDidNotRun) {
    build("c11", std::string(kCountingInC) + "#pragma GCC optimize(\"O3\")\n");
    observe("8");
    EXPECT_EQ(lines_missed(), (Lines{3, 9, 10, 13}));
    observe("7");
    observe("-1234");
    EXPECT_EQ(lines_missed(), Lines{});
}
#endif

TEST_F(Probing, NothingOfOneInputReachesTheNext) {
    build("c++17", R"(#include <iostream>
#include <cstdio>
#include <cstdlib>
int first = [] { int n; std::ios::sync_with_stdio(false); std::cin >> n; return n; }();
int runs, start = 5, wide[1 << 22];
thread_local int own;
int main() {
    int* small = static_cast<int*>(std::malloc(4000));
    int* large = static_cast<int*>(std::malloc(4000000));
    volatile int* local = static_cast<int*>(alloca(400000));
    std::cout << first << runs++ << start++ << wide[3000000 + first % 2]++ << own++
              << (small[900] == 77) << (large[9000] == 77) << (local[first % 2] == 77)
              << (std::rand() == 1804289383);
    *(volatile int*)&small[900] = *(volatile int*)&large[9000] = local[first % 2] = 77;
    if (first == 3) {
        std::cout << (std::fopen("left", "r") != nullptr) << std::flush;
        std::fopen("left", "w");
        std::fclose(stdin);
    }
})");
    for (const std::string first : {"1", "1", "1", "3", "3", "1", "1"}) {
        EXPECT_EQ(answer(first + " and more"), first + "05000001" + (first == "3" ? "0" : ""));
    }
}

TEST_F(Probing, InputIsAFileThatCanBeMapped) {
    build("c11", R"(#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
int main(void) {
    struct stat file;
    fstat(0, &file);
    write(2, "noise", 5);
    write(1, mmap(0, file.st_size, PROT_READ, MAP_SHARED, 0, 0), file.st_size);
    _exit(0);
})");
    for (const std::string& input :
         {std::string(3'000'000, 'x'), std::string("ab"), std::string("c")}) {
        EXPECT_TRUE(answer(input) == input);
    }
}

TEST_F(Probing, EachLimitAndCrashCostsOnlyItsOwnInput) {
    build("c11", R"(#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
char* volatile block;
int deep(int n) { volatile char room[1000]; room[0] = n; return deep(n + 1) + room[0]; }
int main(void) {
    switch (getchar()) {
        case 'a': abort();
        case 'e': return 3;
        case 'i': pause();
        case 'm': memset(block = malloc(150 << 20), 1, 150 << 20); break;
        case 'o': for (;;) printf("%100000d", 1);
        case 's': return deep(0);
    }
    printf("fine");
})",
          Probe::Kind::kPlain);
    for (const char* input : {"a", "e", "i", "m", "o", "s"}) {
        for (int i = 0; i < 2; ++i) EXPECT_EQ(answer("-"), "fine") << input;
        EXPECT_EQ(answer(input), "failed") << input;
    }
    EXPECT_EQ(answer("-"), "fine");
}

TEST_F(Probing, AProgramGainsNothingFromItsServer) {
    replace_file(folder_.path() / "answer", "42");
    build("c11", R"(#include <stdio.h>
#include <unistd.h>
int main(void) {
    char path[999];
    scanf("%s", path);
    int child = fork();
    if (child == 0) _exit(0);
    printf("%d %d %d", child, fopen(path, "r") != 0, (int)(write(3, "", 1) + write(4, "", 1)));
})");
    for (int i = 0; i < 3; ++i) EXPECT_EQ(answer(folder_.path() / "answer"), "-1 0 -2");
}

TEST_F(Probing, AServerMayForkOnlyOnceForEachInput) {
    build("c11", R"(#include <unistd.h>
int main(void) {
    char byte = '!';
    long outcome[4] = {0};
    for (write(2, &byte, 1); read(2, &byte, 1) == 1; write(2, outcome, sizeof outcome)) {
        for (int i = 0; i < 5; ++i) {
            int child = fork();
            if (child == 0) _exit(0);
            write(1, child > 0 ? "y" : "n", 1);
        }
    }
})",
          Probe::Kind::kPlain);
    Server server(program_.run_spec(megabytes(1)), Runner::Kind::kForkServers);
    for (int i = 0; i < 3; ++i) {
        ASSERT_TRUE(server.run("", 20s));
        char printed[9];
        EXPECT_EQ(read_at(server.output(), {}, printed), "ynnnn");
    }
}

#ifdef __x86_64__
TEST_F(Probing, TheRoundingModeAndADeepStackAreRewound) {
    build("c11", R"(#include <fenv.h>
#include <stdio.h>
#include <stdlib.h>
int main(void) {
    volatile char* far = alloca(3000000);
    printf("%d %d %c", fegetround() == FE_TONEAREST, far[0], getchar());
    far[0] = 1;
    fesetround(FE_UPWARD);
})");
    for (int i = 0; i < 30; ++i) EXPECT_EQ(answer("x"), "1 0 x");
}
#endif

TEST_F(Probing, AProgramThatKillsItsServerBreaksOnlyItsProbe) {
    build("c11",
          "#include <signal.h>\n#include <unistd.h>\n"
          "int main(void) { char c; if (read(0, &c, 1)) kill(getppid(), SIGKILL); }");
    EXPECT_FALSE(try_to_observe("kill"));
    EXPECT_TRUE(try_to_observe(""));
    for (int i = 0; i < 5; ++i) try_to_observe("kill");
    EXPECT_FALSE(try_to_observe(""));
}

TEST_F(Probing, AProgramMayTakeTheNamesOfTheCLibrary) {
    build("c++17", R"(extern "C" int printf(const char*, ...);
int fork, wait4, dup, prctl, syscall;
int main() { printf("%d", fork + wait4 + dup + prctl + syscall); })");
    EXPECT_EQ(answer(""), "0");
}

TEST_F(Probing, AProgramWithItsOwnAllocatorIsProbedPlainly) {
    build("c11", R"(#include <stdio.h>
static char pool[1 << 20];
static size_t used;
void* malloc(size_t size) { return pool + (used += size + 15 & ~15) - (size + 15 & ~15); }
void* calloc(size_t count, size_t size) { return malloc(count * size); }
void* realloc(void* block, size_t size) { return 0; }
void free(void* block) {}
int main(void) { putchar(getchar()); })");
    for (const char* input : {"a", "b", "c"}) EXPECT_EQ(answer(input), input);
    EXPECT_FALSE(probe_->is_traced());
}

TEST_F(Probing, AProgramThatStartsItselfHasNoProbe) {
    build("c11", "#include <unistd.h>\nint __libc_start_main(void) { _exit(0); }\nint main;");
    EXPECT_FALSE(probe_);
}

TEST_F(Probing, ARequestKeepsItsFlags) {
    build("c11",
          "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", n * n); }",
          Probe::Kind::kTraced,
          {{"-O2", "-static", "-fsanitize=signed-integer-overflow",
            "-fsanitize-undefined-trap-on-error"}});
    EXPECT_EQ(answer("3"), "9");
    EXPECT_EQ(answer("100000"), "failed");
}

TEST_F(Probing, AServerThatWasStoppedForWaitingStartsAgain) {
    problem_.config.limits.time = 1ms;  // so it may idle for a second
    build("c11", kCountingInC);
    EXPECT_EQ(answer("3"), "3");
    std::this_thread::sleep_for(1500ms);
    EXPECT_EQ(answer("4"), "6");
}

TEST_F(Probing, WorkersObserveAtOnce) {
    build("c11", kCountingInC);
    session_->run([&](Worker& first) {
        first.for_each(200, [&](Worker&, std::size_t index) {
            const std::size_t n = index + 10;
            const auto seen = probe_->observe(CaseText::of_text(std::to_string(n)), 20s);
            EXPECT_EQ(seen.value().output, std::to_string(n * (n - 1) / 2));
            return true;
        });
    });
}

class ProbingPython : public Probing, public testing::WithParamInterface<const char*> {
  protected:
    void SetUp() override {
        if (!is_installed(GetParam())) GTEST_SKIP();
    }
};

TEST_P(ProbingPython, BehavesAsInAnOrdinaryRun) {
    for (const Probe::Kind kind : {Probe::Kind::kPlain, Probe::Kind::kTraced}) {
        build(GetParam(), R"("""A docstring."""
from __future__ import annotations
import atexit, io, math, os, sys, threading
math.runs = getattr(math, "runs", 0) + 1
def deep(n): return n and deep(n - 1) + 1
way = os.read(0, 1)
if way == b"a": print(open(0).read(), math.runs, __name__, __doc__, sys.argv == [__file__])
if way == b"b": sys.stdout.buffer.write(sys.stdin.buffer.read())
if way == b"c": print(input()); exit(); print("late")
if way == b"d":
    sys.setrecursionlimit(10**6)
    threading.stack_size(1 << 26)
    threading.Thread(target=lambda: print(deep(20000))).start()
if way == b"e": out = open(1, "w"); out.write("unflushed")
if way == b"f": sys.stdout = io.StringIO(); print(7); atexit.register(lambda: os.write(1, sys.stdout.getvalue().encode()))
if way == b"g": print(open("/dev/stdin").read(), file=sys.stderr); print([p for p in sys.path if "-packages" in p])
if way == b"h": sys.exit(2)
if way == b"i": 1 / 0
if way == b"j": os.fork()
)",
              kind);
        const std::pair<const char*, const char*> expected[] = {
            {"a1", "1 1 __main__ A docstring. True\n"},
            {"bxyz", "xyz"},
            {"cline\nmore", "line\n"},
            {"d", "20000\n"},
            {"e", "unflushed"},
            {"f", "7\n"},
            {"g", "[]\n"},
            {"h", "failed"},
            {"i", "failed"},
            {"j", "failed"},
            {"a2", "2 1 __main__ A docstring. True\n"}};
        for (const auto& [input, output] : expected) EXPECT_EQ(answer(input), output) << input;
        EXPECT_EQ(probe_->is_traced(), kind == Probe::Kind::kTraced);
    }
}

TEST_P(ProbingPython, NothingOfOneInputReachesTheNext) {
    build(GetParam(), R"(import math, sys
from sys import stdin
way = stdin.readline().strip()
print(way, "seen" in globals(), hasattr(math, "seen"), sys.getrecursionlimit(), end="")
seen = True
if way == "limit": sys.setrecursionlimit(5000)
if way == "module": math.seen = True
if way == "close": sys.stdout.close(); stdin.close()
if way == "replace": sys.stdin = sys.stderr = None
if way == "exit": exit()
)");
    for (const std::string way : {"a", "limit", "module", "close", "replace", "exit", "b"}) {
        EXPECT_EQ(answer(way + "\nunread\n"), way + " False False 1000");
    }
}

TEST_P(ProbingPython, AFileOnStandardInputMayBeClosed) {
    build(GetParam(), "def f(): pass\nout = open(1, 'w')\nout.write(open(0).read())");
    for (const char* input : {"a", "bb", "c"}) EXPECT_EQ(answer(input), input);
}

TEST_P(ProbingPython, CountsLinesAndNotesComparisons) {
    build(GetParam(), R"(n = int(input())
squares = [i * i for i in range(n + 1)]
for i in range(n):
    pass
if n * 3 == 3702:
    print("rare")
elif n == 0:
    print(0)
while n == 9: n = 9
)");
    const Observation first = observe("1000");
    EXPECT_TRUE(has_count(first, 1000) && has_count(first, 1001));
    EXPECT_TRUE(has_compared(first, 3000, 3702));
    EXPECT_EQ(lines_missed(), (Lines{6, 8}));
    const Observation stopped = observe("9", 300ms);
    EXPECT_TRUE(!stopped.has_ended_well && has_count(stopped, 9));
    EXPECT_EQ(counts_of(observe("1000")), counts_of(first));
    EXPECT_EQ(answer("1234"), "rare\n");
    EXPECT_EQ(lines_missed(), Lines{8});
}

INSTANTIATE_TEST_SUITE_P(Each, ProbingPython, testing::Values("python3", "pypy3"));

TEST_F(Probing, JavaBehavesAsInAnOrdinaryRun) {
    if (!is_installed("java")) GTEST_SKIP();
    build("java", R"(import java.io.*;
public class Main {
    static class Inner { static long runs = 5000000000L; }
    public static void main(String[] none) throws Exception {
        switch (System.in.read()) {
            case 'a': System.out.print(++Inner.runs); System.in.close(); System.out.close(); break;
            case 'b':
                try { System.out.print("left"); System.exit(0); } finally { System.out.print("late"); }
                break;
            case 'c':
                new Thread(null, () -> {
                    try { Thread.sleep(20); } catch (Exception e) {}
                    System.out.print("thread");
                }, "", 1 << 26).start();
                break;
            case 'd':
                try (Writer out = new FileWriter(FileDescriptor.out)) { out.write("direct"); }
                break;
            case 'e': System.exit(3);
            case 'f': throw new IOException();
            case 'g': for (;;) {}
            case 'h': new Thread(() -> { for (;;) System.err.print(1); }).start(); System.exit(0);
        }
    }
})");
    const std::pair<const char*, const char*> expected[] = {
        {"a", "5000000001"}, {"b", "left"},       {"c", "thread"}, {"d", "direct"}, {"e", "failed"},
        {"f", "failed"},     {"a", "5000000001"}, {"h", ""},       {"d", "direct"}};
    for (const auto& [input, output] : expected) EXPECT_EQ(answer(input), output) << input;
    EXPECT_FALSE(observe("g", 10ms).has_ended_well);
    EXPECT_EQ(answer("b"), "left");
    EXPECT_FALSE(probe_->is_traced());
}

TEST_F(Probing, JavaThatWouldChangeTheJvmHasNoProbe) {
    if (!is_installed("java")) GTEST_SKIP();
    build("java",
          "class Main { public static void main(String[] none) {"
          " Runtime.getRuntime().addShutdownHook(new Thread()); } }");
    EXPECT_FALSE(probe_);
}

TEST_F(Probing, KotlinStartsAfreshForEachInput) {
    if (!is_installed("java") || !is_installed("kotlin")) GTEST_SKIP();
    build("kotlin",
          "var runs = 0\n"
          "fun main() { print(readLine() + ++runs); kotlin.system.exitProcess(0) }");
    EXPECT_EQ(answer("a\nunread\n"), "a1");
    EXPECT_EQ(answer("b"), "b1");
}

}  // namespace
}  // namespace judge
