"""A green says what it is worth, and no test program's failure leads to a silent pass."""

import json
import shlex
from xml.etree import ElementTree

import pytest

from arrays import RIGHT, SPEC, array_problem, maximum, over_array
from harness import SUM, said
from toolchains import SUMS, need

LIMITS = {"time_limit_s": 2, "memory_limit_mb": 256}
SUM_SPEC = "A B\nwhere\n1 <= A, B <= 9\n"
TWIN = RIGHT + "// another\n"
WRONG_PAST_ONE = SUM.replace("a + b", "a + b + (a > 1)")


def sum_problem(repo, source=SUM, files=None, **config):
    files = {"input.spec": SUM_SPEC, "reference.cpp": SUM + "//", **(files or {})}
    repo.problem(source, files=files, **LIMITS, **config)


def strong_problem(repo, source=RIGHT, files=None, **config):
    array_problem(repo, source, files={"reference.c": TWIN, **(files or {})}, **LIMITS, **config)


def searched(repo, *arguments):
    done = repo.judge("stress", "p", "--seed", 1, *arguments, "--json", "-")
    return done.returncode, json.loads(done.stdout), done.stderr


def test_a_thorough_green_has_nothing_to_add(repo):
    strong_problem(repo)
    problem = repo.result()
    assert [problem[key] for key in ("verdict", "weak", "gaps", "next")] == ["AC", False, [], ""]
    assert "weak" not in repo.judge("run").stdout


def test_samples_alone_prove_little_and_the_next_command_works(repo):
    repo.problem(id="내 문제", **LIMITS)
    shown = repo.judge("run").stdout
    assert "passing 1 sample proves little" in shown
    assert "예제 1개만" in repo.judge("run", "--lang", "ko").stdout
    command = shlex.split(shown.split("next")[-1])
    assert command == ["judge", "spec", "내 문제"] and repo.judge(*command[1:]).returncode == 0


@pytest.mark.parametrize("files, arguments, gap, command", [
    ({}, ["--samples"], "generated cases were left out", "judge run p"),
    ({}, ["--case", "g3"], "other cases were left out", "judge run p"),
    ({"reference.c": None}, [], "no reference", "judge stress p --against FILE"),
    ({"reference.c": RIGHT}, [], "this very solution", "judge stress p --against FILE"),
    ({"reference.c": None, "brute.c": maximum(first="if (n > 5) abort();")}, [],
     "brute force did not finish", "judge stress p --against FILE"),
    ({"validator.c": over_array("exit(n > 100);")}, [], "came near the largest", "judge gen p"),
    ({"input.spec": None, "gen.py": "import sys; print(1); print(sys.argv[1])"}, [],
     "inputs were all small", "judge spec p"),
    ({"input.spec": None, "gen.py": "print(1); print(7)"}, [], "use its seed", "judge spec p"),
])
def test_each_gap_is_named_with_one_command(repo, files, arguments, gap, command):
    strong_problem(repo, files=files)
    problem = repo.result(*arguments)
    assert (problem["verdict"], problem["weak"], problem["next"]) == ("AC", True, command)
    assert gap in problem["gaps"][0]


def test_every_command_and_report_gives_the_same_worth(repo, tmp_path):
    repo.problem(**LIMITS)
    summary = tmp_path / "summary"
    repo.judge("run", "--junit", "r.xml", "--shard", "1/1", "--json", "r.json",
               env={"GITHUB_ACTIONS": "true", "GITHUB_STEP_SUMMARY": str(summary)})
    repo.judge("merge", "r.json", "--junit", "merged.xml")
    for report in "r.xml", "merged.xml":
        assert "judge spec p" in ElementTree.parse(repo.root / report).find(".//system-out").text
    assert "judge spec p" in summary.read_text()
    for _ in "judged", "remembered":
        copied = repo.judge("copy", "p", "--print")
        assert copied.stdout == SUM and "judge spec p" in copied.stderr


def test_a_long_run_counts_its_weak_passes(repo):
    for id in "abcd":
        repo.problem(id=id, **LIMITS)
    assert "4 of the passes proved little" in repo.judge("run").stdout


def test_a_contests_secret_cases_are_no_samples(repo):
    repo.problem(cases={"secret-1": ("1 2\n", "3\n")}, **LIMITS)
    problem = repo.result()
    assert "samples" not in problem["tested_on"] and not problem["weak"]


def test_a_differing_answer_among_many_is_never_green(repo):
    sum_problem(repo, WRONG_PAST_ONE, checker={"type": "many"})
    problem = repo.result()
    assert problem["verdict"] == "UNCHECKED" and "checker.cpp" in problem["message"]
    shown = repo.judge("run")
    assert shown.returncode == 1 and "2 1" in shown.stdout
    assert repo.judge("copy", "p", "--print").stdout == ""
    status, report, text = searched(repo)
    assert (status, report["verdict"], report["counterexample"]) == (1, "UNCHECKED", None)
    assert "checker.cpp" in report["message"] and "✓" not in text


def test_a_search_never_ticks_a_solution_that_differs_on_a_sample(repo):
    other = SUM.replace("a + b", "a + b + 1")
    sum_problem(repo, other, {"reference.cpp": other + "//"}, checker={"type": "many"})
    assert searched(repo)[0] == 1
    repo.problem(other, id="q", files={"input.spec": SUM_SPEC})
    assert repo.judge("stress", "q").returncode == 1


def test_a_remembered_green_loses_no_note(repo):
    repo.problem(SUM + "int f(int n) { if (n) return 1; }\n")
    repo.judge("run")
    assert "without returning" in repo.judge("copy", "p", "--print").stderr


def test_many_answers_hide_no_crash_and_fail_no_match(repo):
    sum_problem(repo, checker={"type": "many"})
    assert repo.result()["verdict"] == "AC"
    crashes = WRONG_PAST_ONE.replace("    printf", "    if (a == 9) return 1;\n    printf")
    sum_problem(repo, crashes, checker={"type": "many"})
    assert repo.result("--no-explain")["verdict"] == "RE"


JAVA_VALIDATOR = """public class Main { public static void main(String[] x) {
    int a = new java.util.Scanner(System.in).nextInt(); %s } }"""
NODE_VALIDATOR = "const a = parseInt(require('fs').readFileSync(0, 'utf8'));\n%s\n"
RUST_VALIDATOR = """fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).ok();
let a: usize = s[..1].parse().unwrap();\n%s\n}"""
CPP_VALIDATOR = """#include <cassert>\n#include <cstdio>\n#include <vector>
int main() { int a = 0; if (scanf("%%d", &a) != 1) return 1; %s }"""
PYTHON_VALIDATOR = "import threading\na = int(input().split()[0])\n%s\n"


def validated(repo, language, template, line):
    need(language)
    name = "validator" + SUMS[language][0][4:]
    spec = "A B\nwhere\n1 <= A <= 2\nB = 2\n"
    sum_problem(repo, WRONG_PAST_ONE, {name: template % line, "input.spec": spec})
    return repo.result()


@pytest.mark.parametrize("language, template, line, cause", [
    ("python3", PYTHON_VALIDATOR, "if a > 1: oops", "NameError"),
    ("python3", PYTHON_VALIDATOR, "threading.Thread(target=lambda: 1 / (2 - a)).start()",
     "ZeroDivisionError"),
    ("java", JAVA_VALIDATOR, "int[] few = new int[2]; a = few[a];", "ArrayIndexOutOfBounds"),
    ("node", NODE_VALIDATOR, "if (a > 1) oops();", "ReferenceError"),
    ("rust", RUST_VALIDATOR, "assert!(vec![1, 1][a] == 1);", "index out of bounds"),
    ("c++17", CPP_VALIDATOR, "std::vector<int>(2).at(a);", "out_of_range"),
], ids=lambda value: value[:12])
def test_a_validator_that_crashes_is_an_error(repo, language, template, line, cause):
    problem = validated(repo, language, template, line)
    assert problem["verdict"] == "ERROR" and cause in problem["message"]
    assert "2 2" in problem["message"]


@pytest.mark.parametrize("language, template, line", [
    ("python3", PYTHON_VALIDATOR, "assert a < 2, 'too large'"),
    ("python3", PYTHON_VALIDATOR, "if a > 1: exit('too large')"),
    ("java", JAVA_VALIDATOR, "assert a < 2;"),
    ("node", NODE_VALIDATOR, "require('assert')(a < 2);"),
    ("node", NODE_VALIDATOR, "console.assert(a < 2);"),
    ("rust", RUST_VALIDATOR, 'assert!(a < 2, "too large");'),
    ("c++17", CPP_VALIDATOR, "assert(a < 2);"),
], ids=lambda value: value[:12])
def test_a_deliberate_rejection_drops_the_input(repo, language, template, line):
    problem = validated(repo, language, template, line)
    assert (problem["verdict"], problem["dropped"]) == ("AC", 1)


@pytest.mark.parametrize("files, cause", [
    ({"reference.c": None,
      "reference.py": "import threading; threading.Thread(target=lambda: oops).start()"},
     "NameError"),
    ({"gen.py": "pass"}, "printed nothing"),
    ({"reference.c": None, "brute.py": "oops"}, "NameError"),
])
def test_a_helper_that_fails_quietly_is_an_error(repo, files, cause):
    strong_problem(repo, files=files)
    problem = repo.result()
    assert problem["verdict"] == "ERROR" and cause in problem["message"]


def test_a_brute_forces_crash_is_named(repo):
    brute = "n = int(input())\nprint(max(map(int, input().split())) if n < 2 else oops)\n"
    array_problem(repo, cases={}, files={"reference.c": None, "brute.py": brute,
                                         "input.spec": "N\nA[N]\nwhere\n1 <= N, A <= 2\n"})
    assert "NameError" in said(repo.result())


def test_a_time_out_of_the_brute_force_is_not_kept(repo, tmp_path):
    # It is slow until a file appears that the settings let it read, and that is in no cache key.
    switch = tmp_path / "runtime" / "lib" / "fast"
    switch.parent.mkdir(parents=True)
    shell = tmp_path / "runtime" / "bin" / "bash"
    shell.parent.mkdir()
    shell.write_bytes(open("/bin/bash", "rb").read())
    shell.chmod(0o755)
    repo.write(".judge.json", {"languages": {"shell": {
        "extensions": [".sh"], "source_name": "Main.sh", "run": [str(shell), "{dir}/Main.sh"]}}})
    brute = f"read a b\nwhile [ $a = 2 ] && [ ! -e '{switch}' ]; do :; done\necho $((a + b))\n"
    repo.problem(WRONG_PAST_ONE,
                 files={"input.spec": "A B\nwhere\n1 <= A <= 2\nB = 2\n", "brute.sh": brute})
    first = repo.result()
    assert (first["verdict"], first["weak"]) == ("AC", True)
    switch.write_text("")
    assert repo.result()["verdict"] == "WA"


@pytest.mark.parametrize("protocol, output", [("boj", 2), ("testlib", 1)])
def test_a_java_checker_rejects_by_assert(repo, protocol, output):
    need("java")
    checker = ("public class Main { public static void main(String[] a) throws Exception { assert "
               f"new java.util.Scanner(new java.io.File(a[{output}])).nextInt() == 3; }} }}")
    for source, verdict in (SUM, "AC"), (SUM.replace("a + b", "a * b"), "WA"):
        repo.problem(source, files={"checker.java": checker},
                     checker={"type": "program", "protocol": protocol})
        assert repo.result("--no-explain")["verdict"] == verdict


def test_a_checker_that_accepts_anything_is_named(repo):
    repo.problem(files={"checker.c": "int main(void) { return 0; }"},
                 checker={"type": "program", "protocol": "testlib"})
    assert "accepts an empty output" in repo.result()["gaps"][0]


def test_a_thin_search_says_what_took_the_time(repo):
    strong_problem(repo, files={"validator.py": "import time; time.sleep(0.5)"})
    status, report, text = searched(repo, "--seconds", 1)
    assert (status, report["weak"]) == (0, True) and "✓" not in text
    assert "too few to mean anything" in text and "validator.py took" in text


def test_building_the_generators_is_no_part_of_the_search(repo, tmp_path):
    slow = tmp_path / "tools" / "slow-cc"
    slow.parent.mkdir()
    slow.write_text('#!/bin/sh\nsleep 3\nexec gcc "$@"\n')
    slow.chmod(0o755)
    repo.write(".judge.json", {"languages": {"c11": {"compiler": str(slow)}}})
    generator = '#include <stdio.h>\nint main(int c, char** v) { printf("%s 1\\n", v[1]); }'
    repo.problem(files={"gen.c": generator, "reference.cpp": SUM})
    report = searched(repo, "--seconds", 0.2, "-j", 1)[1]
    assert report["trials"] > 0 and report["seconds"] < 3


def test_a_search_on_a_hard_spec_ends(repo):
    # Planning it in full takes minutes, so the harness's patience is the only clock needed.
    spec = SPEC.replace("1000", "100000") + "sum(A) % 99991 = 7\nmax(A) % 1009 = 5\n"
    array_problem(repo, over_array("return 0;").replace("1000", "100000"), cases={},
                  files={"input.spec": spec + "only generate\nN >= 30000\n", "reference.c": None})
    status, report, _ = searched(repo, "--seconds", 0.5)
    assert report["weak"] or (status == 2 and "no valid input" in report["message"])


SLOW_PYTHON = "import time\nwhile time.process_time() < 0.3: pass\nprint(3)\n"


def test_a_pass_by_an_assumed_bonus_says_how_to_settle_it(repo):
    repo.problem(SLOW_PYTHON, name="main.py", time_limit_s=0.2, memory_limit_mb=256)
    (note,) = repo.result()["notes"]
    assert "judge set p --no-extra-time" in note and "judge set p --extra-time" in note
    repo.judge("set", "p", "--extra-time")
    assert repo.result()["notes"] == []
    repo.judge("set", "p", "--no-extra-time")
    assert repo.result()["verdict"] == "TLE"


def test_a_bonus_that_is_not_needed_gets_no_note(repo):
    repo.problem("print(3)\n", name="main.py", time_limit_s=5, memory_limit_mb=256)
    assert repo.result()["notes"] == []
    repo.problem("held = b'x' * (40 << 20)\nprint(3)\n", name="main.py", time_limit_s=5,
                 memory_limit_mb=32)
    assert "--no-extra-memory" in said(repo.result())


@pytest.mark.parametrize("source, answer, verdict", [
    ("print('?', 1, flush=True)\nprint('!', input())\n", "? 1\n! 1 2\n", "AC"),
    ("print(3)\n", "? 5\n\n? 7\n\n! 6\n", "WA"),
])
def test_a_problem_that_may_be_interactive_says_how_to_settle_it(repo, source, answer, verdict):
    repo.problem(source, {"1": ("1 2\n", answer)}, name="main.py")
    problem = repo.result()
    assert problem["verdict"] == verdict and "may be interactive" in said(problem)
    repo.judge("set", "p", "--no-interactive")
    assert "interactive" not in said(repo.result())


@pytest.mark.parametrize("megabytes, is_weak", [(200, False), (300, True)])
def test_untouched_globals_past_the_memory_limit_make_it_weak(repo, megabytes, is_weak):
    sum_problem(repo, f"char spare[{megabytes} << 20];\n" + SUM)
    result = repo.result()
    assert (result["verdict"], result["weak"]) == ("AC", is_weak)
    assert any("global arrays" in gap for gap in result["gaps"]) == is_weak
