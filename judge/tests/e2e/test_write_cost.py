"""Write calls are charged at BOJ's cost."""

import json

import pytest

from harness import said
from toolchains import need

LINES = """#include <iostream>
int main() {
    int n = 0;
    std::cin >> n;
    std::cout << n << std::endl;
    for (int i = 0; i < n; i++)
        std::cout << 1 << std::endl;
}
"""
# A limit that no busy machine reaches, and a cost to match: 20,000 calls make 100 s.
LIMIT_S = 60
COSTLY = {"write_cost_us": 5000}


def printing(repo, count, source=LINES, name="main.cpp", **config):
    repo.problem(source, {"1": (f"{count}\n", f"{count}\n" + "1\n" * count)}, name=name,
                 **{"time_limit_s": LIMIT_S, "extra_time": False, **config})


def test_endl_100000_times_is_tle_under_two_seconds(repo):
    printing(repo, 100_000, time_limit_s=2)
    problem = repo.result()
    assert problem["verdict"] == "TLE" and "main.cpp:7: endl flushes" in said(problem)
    printing(repo, 200_000, LINES.replace("1 << std::endl", r"1 << '\n'"), time_limit_s=2)
    problem = repo.result()
    assert (problem["verdict"], problem["notes"]) == ("AC", [])


def test_the_measured_time_and_the_estimate_stand_apart(repo):
    repo.write(".judge.json", COSTLY)
    printing(repo, 20_000)
    problem = repo.result()
    (case,) = problem["cases"]
    assert (case["verdict"], case["write_calls"]) == ("TLE", 20_001)
    assert case["time_ms"] < LIMIT_S * 1000 and case["estimated_time_ms"] >= 100_005
    assert f"measured {int(case['time_ms'])} ms" in case["message"]
    assert f"estimated {int(case['estimated_time_ms'])} ms" in case["message"]
    (note,) = problem["notes"]
    assert note.startswith("main.cpp:7: endl") and r"use '\n'" in note


def test_near_the_limit_it_is_a_note_and_far_below_nothing(repo):
    repo.write(".judge.json", COSTLY)
    printing(repo, 12_000)
    near = repo.result()
    assert near["verdict"] == "AC" and "12,001 calls" in said(near) and "main.cpp:7" in said(near)
    printing(repo, 1500)
    assert repo.result()["notes"] == []


@pytest.mark.parametrize("count, is_weak", [(4000, False), (7000, True), (13_000, True)])
def test_a_run_that_is_late_if_calls_cost_twice_as_much_is_a_weak_green(repo, count, is_weak):
    repo.write(".judge.json", COSTLY)
    printing(repo, count)
    problem = repo.result()
    assert problem["verdict"] == "AC"
    assert any("may well be past the time limit" in gap for gap in problem["gaps"]) == is_weak


def test_the_cost_is_a_setting_of_each_language(repo):
    repo.write(".judge.json", {**COSTLY, "languages": {"c++17": {"write_cost_us": 0}}})
    printing(repo, 20_000)
    assert repo.result()["verdict"] == "AC"
    assert repo.result("--language", "c++20")["verdict"] == "TLE"


@pytest.mark.parametrize("language, name, source, fix", [
    ("c11", "main.c", '#include <stdio.h>\nint main(void) { int n; scanf("%d", &n); '
     'printf("%d\\n", n);\nwhile (n--) { puts("1"); fflush(stdout); } }', "flush once"),
    ("c++17", "main.cpp", "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << n "
     "<< '\\n';\nfor (int x; n--; std::cin.clear()) { std::cin >> x; std::cout << \"1\\n\"; } }",
     "cin.tie(nullptr)"),
    ("java", "Main.java", "public class Main { public static void main(String[] a) {\nint n = new "
     "java.util.Scanner(System.in).nextInt(); System.out.println(n);\n"
     "while (n-- > 0) System.out.println(1); } }", "StringBuilder"),
    ("python3", "main.py", "n = int(open(0).read())\nprint(n)\n"
     "for _ in range(n): print(1, flush=True)\n", "flush once"),
    ("node", "main.js", "let n = +require('fs').readFileSync(0);\nconsole.log(n);\n"
     "while (n--) console.log(1);\n", "join"),
    ("rust", "main.rs", "fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s)"
     '.ok();\nprint!("{}", s);\nfor _ in 0..s.trim().parse().unwrap() { println!("1"); } }',
     "BufWriter"),
], ids=lambda value: value[:8])
def test_each_language_gets_its_line_and_its_fix(repo, language, name, source, fix):
    need(language)
    repo.write(".judge.json", COSTLY)
    printing(repo, 20_000, source, name)
    problem = repo.result()
    (note,) = problem["notes"]
    assert problem["verdict"] == "TLE" and note.startswith(f"{name}:3: ") and fix in note


@pytest.mark.parametrize("language, start, verdict", [
    ("python3", "", "TLE"),
    ("python3", "import sys; input = sys.stdin.readline", "AC"),
    ("python3", "import sys; input = open(sys.stdin.fileno()).readline", "AC"),
    ("pypy3", "", "AC"),
])
def test_each_input_of_cpython_is_a_system_call(repo, language, start, verdict):
    need(language)
    repo.write(".judge.json", COSTLY)
    source = f"{start}\nprint(sum(int(input()) for _ in range(20_000)))\n"
    repo.problem(source, {"1": ("1\n" * 20_000, "20000\n")}, name="main.py",
                 time_limit_s=LIMIT_S, extra_time=False)
    problem = repo.result("--language", language)
    assert problem["verdict"] == verdict
    assert ("main.py:2: input() " in said(problem)) == (verdict == "TLE")


def test_what_may_have_gone_to_stderr_is_only_a_note(repo):
    repo.write(".judge.json", COSTLY)
    printing(repo, 20_000, LINES.replace("std::cout << 1 << std::endl;",
                                         'std::cerr << "x", std::cout << "1\\n";')
             .replace("int n = 0;", "int n = 0; std::cerr.tie(nullptr);"))
    problem = repo.result()
    assert problem["verdict"] == "AC" and "main.cpp:7: each piece of debugging" in said(problem)


def test_an_interactive_solution_must_flush_and_is_not_charged(repo):
    repo.write(".judge.json", COSTLY)
    interactor = ('#include <stdio.h>\nint main(void) { puts("20000"); fflush(stdout); int x; '
                  'for (int i = 0; i <= 20000; i++) if (scanf("%d", &x) != 1) return 1; }')
    printing(repo, 1, files={"interactor.c": interactor}, interactor={"protocol": "testlib"})
    problem = repo.result()
    assert (problem["verdict"], problem["notes"]) == ("AC", [])


def test_a_search_finds_it_and_a_reference_is_not_charged(repo):
    repo.write(".judge.json", COSTLY)
    files = {"input.spec": "N\nwhere\n1 <= N <= 20000\n", "reference.cpp": LINES}
    printing(repo, 1, files=files)
    assert repo.judge("audit").returncode == 0
    done = repo.judge("stress", "p", "--seconds", 300, "--json", "-")
    found = json.loads(done.stdout)["counterexample"]
    assert found["verdict"] == "TLE" and "main.cpp:7: endl" in done.stderr
