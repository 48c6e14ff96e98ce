"""BOJ's machine is slower than most, and a run's time there is estimated."""

import pytest

from harness import said

# Half a second, under a limit that no busy machine reaches.
LIMITS = {"time_limit_s": 60, "extra_time": False}
PYTHON = "import time\nwhile time.process_time() < 0.5: sum(range(9999))\nprint(3)\n"
CPP = """#include <cstdio>
#include <ctime>
int main() {
    while (clock() < CLOCKS_PER_SEC / 2)
        for (volatile int i = 0; i < 999999;) i = i + 1;
    puts("3");
}
"""


def is_late(problem):
    return any("may well be past the time limit" in gap for gap in problem["gaps"])


def test_python_that_is_well_past_the_limit_there_is_tle(repo):
    repo.write(".judge.json", {"slowdown": 1000})
    repo.problem(PYTHON, name="main.py", **LIMITS)
    problem = repo.result()
    case = problem["cases"][0]
    assert (case["verdict"], case["slowdown"]) == ("TLE", 1000) and "write_calls" not in case
    assert case["time_ms"] < 60_000 < 75_000 < case["estimated_time_ms"]
    assert "about 1000 times as long" in case["message"] and "PyPy3" in said(problem)


def test_a_compiled_program_only_gets_a_weak_green(repo):
    repo.write(".judge.json", {"slowdown": 1000})
    repo.problem(CPP, **LIMITS)
    problem = repo.result()
    assert problem["verdict"] == "AC" and is_late(problem)
    assert "about 1000 times as long" in said(problem)


def test_it_is_a_setting_of_each_language(repo):
    repo.write(".judge.json", {"slowdown": 1000, "languages": {"python3": {"slowdown": 1}}})
    repo.problem(PYTHON, name="main.py", **LIMITS)
    problem = repo.result()
    assert (problem["verdict"], problem["notes"], is_late(problem)) == ("AC", [], False)
    repo.write(".judge.json", {"slowdown": 0.5})
    done = repo.judge("run")
    assert done.returncode == 2 and "slowdown" in done.stderr


def test_a_wrong_answer_comes_before_the_estimate(repo):
    repo.write(".judge.json", {"slowdown": 1000})
    repo.problem(PYTHON.replace("print(3)", "print(4)"), name="main.py", **LIMITS)
    assert repo.result()["verdict"] == "WA"


@pytest.mark.parametrize("yardstick, is_quicker", [
    ("pass", True), ("spin(0.3)", False), ("sys.exit(1)", False)])
def test_without_a_setting_a_yardstick_is_timed(repo, yardstick, is_quicker):
    """An interpreter that makes light work of the yardstick, or heavy work, or fails on it."""
    interpreter = f"""import sys, time
def spin(seconds):
    while time.process_time() < seconds: sum(range(9999))
if "solution" in open(sys.argv[1]).read():
    spin(1)
    print(3)
else:
    {yardstick}
"""
    command = ["{compiler}", "-S", "-c", interpreter, "{dir}/Main.py"]
    repo.write(".judge.json", {"languages": {"python3": {"run": command}}})
    repo.problem("# solution\n", {"1": ("", "3\n")}, name="main.py", time_limit_s=2,
                 extra_time=False)
    assert ("slowdown" in repo.result()["cases"][0]) == is_quicker
