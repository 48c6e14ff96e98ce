"""Reds that say why, greens that warn, and what BOJ judges otherwise than a desk does."""

import json
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from harness import SUM, said
from toolchains import need

HEAD = "#include <algorithm>\n#include <cstdio>\n#include <set>\n#include <vector>\n"


def with_fifth_line(line, rest=""):
    """Its lines 5 and 6 are `line` and `rest`; a and b are 1 and 2."""
    return (HEAD + 'int main() { int a = 0, b = 0; if (scanf("%d %d", &a, &b) != 2) return 3; '
            + line + "\n" + rest + "\n}\n")


@pytest.mark.parametrize("line, note", [
    ('int sum; sum += a + b; printf("%d", 3 + (sum == 12345));', "used uninitialised"),
    ('int best; while (a--) if (b > best) best = b; printf("%d", 3 + (best == 12345));',
     "best may be used uninitialised"),
    ('printf("%d", 0LL + a + b);', "the format does not match"),
    ('int few[2] = {}; printf("%d", 3 + (few[2] == 12345));', "array subscript 2"),
])
def test_a_warning_that_predicts_a_rejection_is_shown_in_a_pass(repo, line, note):
    repo.problem(with_fifth_line(line))
    problem = repo.result()
    assert problem["verdict"] == "AC"
    assert [one for one in problem["notes"] if one.startswith("main.cpp:5: ") and note in one]


def test_harmless_warnings_stay_out(repo):
    repo.problem(with_fifth_line('int unused; std::vector<int> v(3); printf("%d", v.size());'))
    assert repo.result()["notes"] == []


@pytest.mark.parametrize("line", [
    'int count[64]; for (int i = 0; i < b; i++) count[a + i]++; printf("%d", count[a] - 99);',
    'int* count = new int[b * 8]; count[a * 5]++; printf("%d", count[a * 5] - 99);',
    'int sum; for (int i = 0; i < b; i++) sum += a; printf("%d", sum - 99);',
])
def test_output_that_changes_with_what_memory_held_is_a_diagnosis(repo, line):
    repo.problem(with_fifth_line(line))
    problem = repo.result()
    (diagnosis,) = problem["diagnoses"]
    assert problem["verdict"] == "WA" and "changes with what the stack" in diagnosis
    assert "main.cpp:5" in diagnosis


def test_sanitize_finds_it_in_a_pass(repo):
    repo.problem(with_fifth_line('int* c = new int[b * 8]; printf("%d", c[a * 5] + 3);'))
    problem = repo.result("--sanitize")
    assert problem["verdict"] == "AC" and "changes with what the stack" in said(problem)


def test_output_that_changes_by_chance_is_not_blamed_on_memory(repo):
    repo.problem("#include <random>\n" + with_fifth_line('printf("x%u", std::random_device()());'))
    assert "diagnoses" not in repo.result()


@pytest.mark.parametrize("rest, diagnosis", [
    ("std::sort(v.begin(), v.end(), [](int x, int y) { return x <= y; });",
     "not a strict ordering"),
    ("for (auto it = v.begin(); it < v.end(); ++it) v.erase(it);", "an invalid iterator"),
    ("for (int x : v) if (v.size() < 4) v.push_back(x);", "an invalid iterator"),
    ("v[0] = 9; a = std::binary_search(v.begin(), v.end(), 5);", "needs a sorted range"),
])
def test_debug_mode_names_a_misused_container(repo, rest, diagnosis):
    repo.problem(with_fifth_line("std::vector<int> v(3, a);", rest))
    (found,) = repo.result()["diagnoses"]
    assert "main.cpp:6" in found and diagnosis in found


@pytest.mark.parametrize("loop, verdict", [
    ("for (volatile int i = a; i * i <= 2147483646 + a; i = i + 1) {}", "TLE"),
    ("for (volatile int i = a; i != 7; i = i * 2) held.emplace(held.end(), 1 << 20, b);", "MLE"),
])
def test_an_overflow_is_named_beside_the_endless_loop_that_it_makes(repo, loop, verdict):
    repo.problem(with_fifth_line("std::vector<std::vector<char>> held;", loop), time_limit_s=1,
                 memory_limit_mb=64)
    problem = repo.result()
    assert problem["verdict"] == verdict and "IntegerOverflow at main.cpp:6" in said(problem)


def test_void_main_is_the_cause_of_its_nzec(repo):
    repo.problem('#include <stdio.h>\nvoid main() { printf("%d\\n", 3); }\n', name="main.c")
    problem = repo.result()
    assert problem["verdict"] == "RE" and "NZEC" in problem["cases"][0]["message"]
    assert "main.c:2: main is not declared int, so it returns no exit status" in said(problem)


@pytest.mark.parametrize("call", ["rewind(stdin);", "fflush(stdin);"])
def test_standard_input_is_not_a_keyboard(repo, call):
    source = f'#include <stdio.h>\nint main(void) {{ getchar();\n{call}\nputchar(getchar()); }}\n'
    repo.problem(source, {"1": ("a\nb\n", "b\n")}, name="main.c")
    (found,) = repo.result()["diagnoses"]
    assert found.startswith("main.c:3: ") and "not a keyboard" in found


@pytest.mark.parametrize("first, second, words", [
    ("std::cout << 1 << ' ';", 'puts("2"); fflush(stdout);', "puts here and cout on line 3"),
    ("std::cin >> a;", 'scanf("%d", &b); std::cout << a << \' \' << b;',
     "scanf here and cin on line 3"),
])
def test_mixed_streams_name_both_lines(repo, first, second, words):
    repo.problem("#include <iostream>\nint main() { std::ios::sync_with_stdio(false); int a = 0, "
                 f"b = 0;\n{first}\n{second}\n}}\n", {"1": ("1 2\n", "1 2\n")})
    problem = repo.result("--no-explain")
    assert problem["verdict"] == "WA" and f"main.cpp:4: {words}" in said(problem)


def test_a_second_reader_finds_the_input_swallowed(repo):
    need("java")
    repo.problem("""import java.io.*;
public class Main { public static void main(String[] x) throws Exception {
    String a = new BufferedReader(new InputStreamReader(System.in)).readLine();
    System.out.println(new java.util.Scanner(System.in).nextInt());
} }
""", {"1": ("1\n2\n", "2\n")}, name="Main.java")
    (found,) = repo.result()["diagnoses"]
    assert found.startswith("Main.java:4: ") and "line 3" in found and "swallowed" in found


@pytest.mark.parametrize("separator, is_blamed", [(" ", False), ("\n", True)])
def test_input_is_blamed_only_for_many_lines(repo, separator, is_blamed):
    given = "50000\n" + separator.join(["1234567"] * 50000) + "\n"
    repo.problem("n = input()\nwhile True: a = len(n)\n", {"1": (given, "1\n")}, name="main.py",
                 time_limit_s=0.1, extra_time=False)
    problem = repo.result()
    assert problem["verdict"] == "TLE" and ("input() is slow" in said(problem)) == is_blamed


def test_node_keeps_its_output_when_it_exits_at_once(repo):
    need("node")
    repo.problem("console.log('1234567\\n'.repeat(1 << 17));\nprocess.exit();\n",
                 {"1": ("\n", "1234567\n" * (1 << 17))}, name="main.js")
    assert repo.result()["verdict"] == "AC"
    repo.problem("for (;;) console.log('1234567'.repeat(99));\n", name="main.js")
    assert repo.result()["verdict"] == "OLE"


@pytest.mark.parametrize("printed, verdict", [("a\u00a0b", "AC"), ("a b", "AC"), ("a_b", "WA")])
def test_a_no_break_space_in_an_answer_may_be_meant(repo, printed, verdict):
    repo.problem(f"print('{printed}')\n", {"1": ("\n", "a\u00a0b\r\n")}, name="main.py")
    assert repo.result()["verdict"] == verdict


def test_a_no_break_space_only_in_the_output_is_wrong(repo):
    repo.problem("print('a\u00a0b')\n", {"1": ("\n", "a b\n")}, name="main.py")
    assert repo.result()["verdict"] == "WA"


@pytest.mark.parametrize("width, verdict", [(1, "PE"), (46, "PE"), (47, "AC"), (49, "AC"),
                                            (50, "PE")])
def test_line_ends_may_differ_by_one_space(repo, width, verdict):
    repo.problem(f"for _ in 1, 2: print('*'.ljust({width}))\n",
                 {"1": ("\n", ("*".ljust(48) + "\n") * 2)}, name="main.py")
    problem = repo.result()
    assert problem["verdict"] == verdict
    assert ("spaces than the answer's" in said(problem)) == (verdict == "PE")
    assert verdict == "PE" or said(problem).strip() == ""


def test_a_sample_that_may_have_been_trimmed_gives_only_a_note(repo):
    repo.problem("for _ in 1, 2: print('*   ')\n", {"1": ("\n", "*\n*\n")}, name="main.py",
                 checker_unknown=True)
    problem = repo.result()
    assert problem["verdict"] == "AC" and "unless the sample lost them" in said(problem)


def test_an_installed_python_package_is_missing_as_on_boj(repo, tmp_path):
    home = tmp_path / "venv"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", home], check=True)
    (next(home.glob("lib/*/site-packages")) / "fancy.py").write_text("three = 3\n")
    python = {"compiler": str(home / "bin/python3")}
    repo.write(".judge.json", {"languages": {"python3": python}})
    source = "import heapq, fancy\nprint(fancy.three)\nexit()\n"
    repo.problem(source, name="main.py")
    problem = repo.result()
    assert problem["verdict"] == "RE"
    assert "main.py:1: No module named 'fancy'; BOJ has only the standard library" in said(problem)
    repo.problem(SUM, id="q", files={"reference.py": source})
    assert repo.judge("audit", "q").returncode == 0
    repo.write(".judge.json", {"languages": {"python3": {**python, "installed_packages": True}}})
    assert repo.result("p")["verdict"] == "AC"


def test_a_node_package_is_missing_too(repo):
    need("node")
    repo.problem("require('lodash');\nconsole.log(3);\n", name="main.js")
    assert "'lodash'; BOJ has only the standard library" in said(repo.result())


def test_a_library_that_boj_lacks_gets_a_note(repo):
    repo.problem("#include <boost/multiprecision/cpp_int.hpp>\n" + SUM)
    assert "main.cpp:1: boost is not part of the standard library" in said(repo.result())


def test_the_verdict_comes_after_the_first_tle(repo):
    repo.problem("int main() { for (volatile int on = 1; on;) {} }\n",
                 {str(n): (f"{n}\n", "1\n") for n in range(1, 13)}, time_limit_s=0.02)
    shown = repo.judge("run", "--no-explain").stdout
    assert shown.count("Time Limit Exceeded") == 1 and "11 more fixed cases not run" in shown
    assert "and 2 more failing" in repo.judge("run", "--no-explain", "--all").stdout
    assert len(repo.result("--no-explain")["cases"]) == 12
    repo.judge("run", "--no-explain", "--junit", "r.xml")
    assert len(ElementTree.parse(repo.root / "r.xml").findall(".//failure")) == 12


def test_a_source_far_past_the_limit_is_refused_unread(repo):
    repo.problem()
    # Reading all of this sparse file would outlast the harness's patience.
    with open(repo.root / "problems/p/main.cpp", "r+b") as source:
        source.truncate(1 << 42)
    for command in "run", "copy", "stress", "try":
        done = repo.judge(command, "p")
        assert done.returncode == 2, command
    assert "main.cpp" in repo.result()["message"]


def details_in(file):
    return [(one.get("message"), one.text) for one in ElementTree.parse(file).iter("failure")]


def test_a_merged_junit_report_says_what_a_single_run_does(repo):
    overflows = SUM.replace("a + b", "0LL + (int(a) + int(b))")
    repo.problem(overflows, {"1": ("2000000000 2000000000\n", "4000000000\n")}, id="fixed")
    repo.problem(overflows, id="generated",
                 files={"input.spec": "A B\nwhere\n1 <= A, B <= 2e9\n", "reference.cpp": SUM})
    repo.problem(SUM.replace("%lld\\n", "\\033\\xff %lld"), {"1": ("1 2\n" * 999, "\x1b 3\n")})
    repo.judge("run", "--shard", "1/1", "--json", "r.json", "--junit", "single.xml")
    repo.judge("merge", "r.json", "--junit", "merged.xml")
    single = details_in(repo.root / "single.xml")
    assert details_in(repo.root / "merged.xml") == single and len(single) == 3
    assert "2000000000 2000000000" in single[0][1] and "IntegerOverflow" in single[0][1]


def test_a_shard_report_of_the_first_release_still_merges(repo):
    case = {"name": "g1", "verdict": "WA", "time_ms": 1, "memory_kb": 1, "message": "differs",
            "notes": [], "generated": True}
    repo.write("r.json", json.dumps({
        "format": 1, "notes": [], "shard": {"number": 1, "count": 1, "problems": 1, "split": "x"},
        "problems": [{"id": "p", "verdict": "WA", "notes": ["a note"], "untested": False,
                      "tested_on": "", "cases": [case],
                      "counterexample": {"verdict": "WA", "input": "41 1\n", "expected": "42\n",
                                         "actual": "0\n", "message": "differs"}}]}))
    assert repo.judge("merge", "r.json", "--junit", "merged.xml").returncode == 1
    ((_, text),) = details_in(repo.root / "merged.xml")
    assert "41 1" in text and "a note" in text
