"""Red says why: the rerun under the sanitizers, and the notes on a source."""

import pytest

from harness import SUM, said
from toolchains import need

FAULTS = """#include <cassert>
#include <cstdio>
#include <cstdlib>
#include <vector>
int table[100000];

int main() {
    int kind = 0, one = 0;
    if (scanf("%d %d", &kind, &one) != 2) return 1;
    std::vector<int> few(1);
    int* volatile block = one ? nullptr : table;
    if (kind == 1) printf("%d", table[100000 * one]);
    if (kind == 2) printf("%d", few[one]);
    if (kind == 3) printf("%d", kind / (one - 1));
    if (kind == 4) printf("%d", 2147483647 + one);
    if (kind == 5) printf("%d", one << (39 + one));
    if (kind == 6) printf("%d", *block);
    if (kind == 7) printf("%d", few.at(one));
    if (kind == 8) { block = (int*)malloc(4); free(block); free(block); }
    if (kind == 9) assert(one == 2);
    if (kind == 10) return 7;
    if (kind == 11) printf("%d", few.data()[one]);
}
"""


@pytest.mark.parametrize(
    "kind, verdict, diagnosis",
    [
        (1, "WA", "OutOfBounds at 풀이.cpp:12: index 100000 of int[100000]"),
        (2, "WA", "OutOfBounds at 풀이.cpp:13: index out of range in vector::operator[]"),
        (3, "RE", "DivisionByZero at 풀이.cpp:14"),
        (4, "WA", "IntegerOverflow at 풀이.cpp:15"),
        (5, "WA", "ShiftExponent at 풀이.cpp:16"),
        (6, "RE", "AccessNullPointer at 풀이.cpp:17"),
        (7, "RE", "out_of_range at 풀이.cpp:18"),
        (8, "RE", "DoubleFree at 풀이.cpp:19"),
        (11, "WA", "OutOfBounds at 풀이.cpp:22: a read outside an array"),
    ],
)
def test_a_failure_gets_bojs_reason_and_its_line(repo, kind, verdict, diagnosis):
    repo.problem(FAULTS, {"1": (f"{kind} 1\n", "never\n")}, name="풀이.cpp")
    problem = repo.result()
    assert problem["verdict"] == verdict
    (note,) = problem["notes"]
    assert note.startswith(diagnosis)


@pytest.mark.parametrize(
    "kind, message",
    [(9, "AssertionFailed at main.cpp:20: one == 2"), (10, "NZEC: exit status 7"), (0, "never")],
)
def test_a_rerun_that_finds_nothing_new_adds_nothing(repo, kind, message):
    repo.problem(FAULTS, {"1": (f"{kind} 1\n", "never\n")})
    problem = repo.result()
    assert message in problem["cases"][0]["message"]
    assert problem["notes"] == []


def test_the_verdict_comes_first_and_no_explain_stops_there(repo):
    repo.problem(FAULTS, {"1": ("3 1\n", "1\n")})
    shown = repo.judge("run").stdout
    assert shown.index("Runtime Error") < shown.index("DivisionByZero at main.cpp:14")
    assert repo.result("--no-explain")["notes"] == []


def test_sanitize_finds_undefined_behaviour_in_a_pass_which_stays_a_pass(repo):
    repo.problem(FAULTS, {"clean": ("0 1\n", ""), "lucky": ("5 1\n", "256\n")})
    assert repo.result()["notes"] == []
    problem = repo.result("--sanitize")
    assert problem["verdict"] == "AC"
    (note,) = problem["notes"]
    assert note.startswith("ShiftExponent at main.cpp:16") and note.endswith("(on lucky)")


def test_sanitize_says_so_when_it_does_not_apply(repo):
    need("python3")
    repo.problem("print(3)", name="a.py")
    assert "it is for C and C++" in said(repo.result("--sanitize"))


def test_c_is_diagnosed_too(repo):
    source = "#include <stdio.h>\nint main(void) {\nint a[2] = {0};\nreturn a[getchar()] | 1;\n}\n"
    repo.problem(source, name="a.c")
    assert repo.result()["notes"] == ["OutOfBounds at a.c:4: index 49 of int[2]"]


def test_a_missing_return_is_named(repo):
    source = "int f(int n) {\nif (n > 1) return n;\n}\nint main(int n, char**) { return f(n); }\n"
    repo.problem(source)
    assert "WithoutReturning at main.cpp:1" in said(repo.result())


def with_line(line):
    """A+B, with `line` as its third."""
    return SUM.replace("int main() {\n", "int main() {\n" + line + "\n")


FREOPEN = 'freopen("input.txt", "r", stdin);'


@pytest.mark.parametrize(
    "source, verdict, note",
    [
        (with_line(FREOPEN), "RE", "main.cpp:3: freopen also runs on BOJ"),
        (SUM.replace("scanf", "scanf_s"), "CE", "main.cpp:4: scanf_s is Visual Studio's"),
        ("#include <cstdlib>\n" + with_line('system("pause");'), "AC", "main.cpp:4: system("),
        ('#include "x.h"\n' + SUM, "CE", 'main.cpp:1: BOJ gets this one file, without "x.h"'),
        ("#include <windows.h>\n" + SUM, "CE", "main.cpp:1: windows.h exists only on Windows"),
        (SUM + "int f(int n) {\nif (n) return 1;\n}\n", "AC", "main.cpp:9: this function can end"),
        (with_line("int\u00a0c;"), "CE", "main.cpp:3: a special space (U+00A0)"),
        (with_line("\u200bint c;"), "CE", "main.cpp:3: a special space (U+200B)"),
        (SUM + "//" + "x" * 512 * 1024, "CE", "main.cpp is 513 KB, and BOJ takes"),
    ],
    ids=lambda value: value[:24],
)
def test_a_habit_of_the_desk_gets_bojs_verdict_and_one_note(repo, source, verdict, note):
    repo.problem(source)
    repo.write("problems/p/input.txt", "1 2\n")
    repo.write("problems/p/x.h", "\n")
    problem = repo.result("--no-explain", cwd="problems/p")
    assert problem["verdict"] == verdict
    (found,) = problem["notes"]
    assert found.startswith(note)


def test_guarded_habits_get_no_note(repo):
    guarded = f'#ifndef ONLINE_JUDGE\n#include "x.h"\n{FREOPEN}\n#endif\n// scanf_s'
    repo.problem(with_line(guarded))
    problem = repo.result()
    assert (problem["verdict"], problem["notes"]) == ("AC", [])


def test_a_pass_near_the_memory_limit_gets_a_note(repo):
    source = "#include <cstring>\nchar held[56 << 20];\n" + with_line(
        'memset(held, 1, sizeof held); asm("" : : "r"(held) : "memory");'
    )
    repo.problem(source, memory_limit_mb=64)
    assert "% of the memory limit" in said(repo.result())
    repo.problem(source, memory_limit_mb=128)
    assert repo.result()["notes"] == []


def test_a_pass_near_the_time_limit_gets_a_note(repo):
    source = "#include <ctime>\n" + with_line("while (clock() < CLOCKS_PER_SEC * 0.82) {}")
    repo.problem(source, time_limit_s=1)
    assert "% of the time limit" in said(repo.result())


def test_slow_streams_are_blamed_for_a_tle_only_on_large_data(repo):
    source = """#include <iostream>
int main() {
    volatile bool stuck = true;
    for (int n; std::cin >> n;)
        std::cout << n << std::endl;
    while (stuck) {}
}
"""
    many = "1234567\n" * 100000
    repo.problem(source, {"large": (many, many), "small": ("1\n", "1\n")}, time_limit_s=0.05)
    first, second = repo.result("--case", "large")["notes"]
    assert first.startswith("main.cpp:4: cin is slow")
    assert second.startswith("main.cpp:5: endl flushes")
    small = repo.result("--case", "small")
    assert (small["verdict"], small["notes"]) == ("TLE", [])


def test_one_endl_is_not_blamed_for_a_pass_that_takes_much_of_the_limit(repo):
    source = """#include <ctime>
#include <iostream>
int main() {
    std::cout << std::string(200000, 'x') << std::endl;
    if (std::cin.get() == 's') while (std::clock() < CLOCKS_PER_SEC / 2) {}
}
"""
    repo.problem(source, {"slow": ("slow", "x" * 200000)}, time_limit_s=1)
    slow = repo.result()
    assert slow["verdict"] == "AC" and "endl" not in said(slow)


def test_a_precompiled_header_changes_no_verdict(repo, tmp_path):
    env = {"JUDGE_CACHE_DIR": str(tmp_path / "own cache")}
    uses_limits = SUM.replace("a + b", "a + b + 0 * CHAR_BIT")
    for edit in range(12):
        repo.problem(f"#include <climits>\n{uses_limits}// {edit}\n")
        assert repo.result(env=env)["verdict"] == "AC"
        if list(tmp_path.rglob("*.gch")):
            break
    else:
        pytest.fail("no header was precompiled")
    for source, verdict, words in [
        ("#include <climits>\n" + uses_limits, "AC", ""),
        (uses_limits, "CE", "main.cpp:5:"),
        ("#include <climits>\n" + with_line("abs(INT_MIN);"), "CE", "main.cpp:4:"),
        ("#include <climits>\n" + SUM.replace("a + b", "a + b + __LINE__ - 6"), "AC", ""),
        ("#define printf(...) 0\n#include <climits>\n" + SUM, "CE", ""),
    ]:
        repo.problem(source)
        problem = repo.result(env=env)
        assert problem["verdict"] == verdict, source
        assert words in said(problem)
