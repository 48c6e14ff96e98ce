import json
import shlex

import pytest

from arrays import (CRASHES_AT_FULL_SIZE, RIGHT, STARTS_AT_ZERO, array_problem, maximum,
                    over_array)

# A search that should succeed ends when it does; this only keeps a busy machine from failing it.
UNTIL_FOUND = ("--seconds", 300, "--seed", 1)
TINY_SPEC = "N\nA[N]\nwhere\n1 <= N <= 3\n1 <= A <= 7\n"


def stress(repo, *arguments):
    done = repo.judge("stress", "p", *arguments, "--json", "-")
    assert done.stdout, done.stderr
    return done.returncode, json.loads(done.stdout)


def test_all_negative_values_are_found_and_shrunk(repo):
    array_problem(repo, STARTS_AT_ZERO)
    status, report = stress(repo, *UNTIL_FOUND)
    assert (status, report["format"], report["id"]) == (1, 1, "p")
    found = report["counterexample"]
    assert [found[key] for key in ("verdict", "input", "expected", "actual")] == [
        "WA", "1\n-1\n", "-1\n", "0\n"]


def test_an_overflow_shrinks_to_a_few_numbers(repo):
    total = "%s sum = 0; for (int i = 0; i < n; i++) sum += a[i]; return sum;"
    array_problem(repo, over_array(total % "int"), cases={},
                  files={"reference.c": over_array(total % "long long")})
    count, *values = map(int, stress(repo, *UNTIL_FOUND)[1]["counterexample"]["input"].split())
    assert count == 3 and not -2**31 <= sum(values) < 2**31


def test_a_least_input_is_not_given_up_for_larger_values(repo):
    array_problem(repo, over_array("return 0;"), cases={},
                  files={"input.spec": "N\nA[N]\nwhere\nN = 2\n1 <= A <= 7\n"})
    assert stress(repo, "--exhaustive")[1]["counterexample"]["input"] == "2\n1 1\n"


def test_a_fault_at_full_size_is_reached_and_given_whole(repo):
    array_problem(repo, CRASHES_AT_FULL_SIZE)
    found = stress(repo, *UNTIL_FOUND)[1]["counterexample"]
    assert found["verdict"] == "RE" and not found["truncated"]
    assert len(found["input"].split()) == 1001 and set(found["input"].split()[1:]) == {"0"}


def test_an_input_of_millions_of_values_is_given_as_it_was_found(repo):
    repo.problem("#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); return n > 1; }\n",
                 {}, name="main.c", files={
                     "input.spec": "N\nA[N]\nwhere\nN = 2200000\n1 <= A <= 9\n"})
    found = stress(repo, *UNTIL_FOUND)[1]["counterexample"]
    assert (found["verdict"], found["description"], found["truncated"]) == ("RE", "", False)
    assert len(found["input"].split()) == 2_200_001


def test_a_long_output_comes_whole_in_json_whatever_it_holds(repo):
    line = '가"\\ 나\t##[x]\n'
    repo.problem(f"import sys\nsys.stdout.buffer.write({line!r}.encode() * 20000)\n", {},
                 name="main.py", files={"input.spec": "N\nwhere\n1 <= N <= 9\n",
                                        "reference.py": "print('1 ' * 200000)\n"})
    found = stress(repo, *UNTIL_FOUND)[1]["counterexample"]
    assert found["actual"] == line * 20000
    assert found["expected"] == "1 " * 200000 + "\n"


def test_a_right_solution_passes_when_the_time_is_up(repo):
    array_problem(repo)
    status, report = stress(repo, "--seconds", 0.2)
    assert (status, report["counterexample"], report["exhaustive"]) == (0, None, False)
    assert report["trials"] == report["compared"] > 0


def test_a_seed_finds_the_same_input_at_any_job_count(repo):
    generator = ('#include <stdio.h>\n#include <stdlib.h>\nint main(int c, char** v) '
                 '{ printf("1\\n%d\\n", atoi(v[1]) > 40 ? -atoi(v[1]) : 1); }')
    array_problem(repo, STARTS_AT_ZERO, files={"input.spec": None, "gen.c": generator})
    found = [stress(repo, "--seed", seed, "--seconds", 300, "-j", jobs)[1]["counterexample"]
             for seed, jobs in [(5, 1), (5, 4), (6, 1)]]
    assert found[0] == found[1] != found[2]


def test_exhaustive_tries_each_input_once(repo):
    array_problem(repo, files={"input.spec": TINY_SPEC})
    status, report = stress(repo, "--exhaustive")
    assert (status, report["trials"], report["exhaustive"]) == (0, 7 + 7**2 + 7**3, True)


def test_exhaustive_finds_the_one_input_that_fails(repo):
    source = maximum(first="if (n == 3 && a[0] == 5 && a[1] == 2 && a[2] == 6) return 0;")
    array_problem(repo, source, files={"input.spec": TINY_SPEC})
    assert stress(repo, "--exhaustive")[1]["counterexample"]["input"] == "3\n5 2 6\n"


def test_exhaustive_refuses_what_cannot_be_counted(repo):
    array_problem(repo)
    status, report = stress(repo, "--exhaustive")
    assert (status, report["trials"]) == (2, 0) and "input.spec allows more" in report["message"]


def test_save_keeps_one_fixed_case_and_overwrites_none(repo):
    array_problem(repo, STARTS_AT_ZERO, cases={"stress-1": ("1\n4\n", "4\n")})
    for _ in range(2):
        stress(repo, *UNTIL_FOUND, "--save")
    saved = {file.name: file.read_text() for file in repo.root.glob("testcases/p/stress-*")}
    assert saved == {"stress-1.in": "1\n4\n", "stress-1.out": "4\n",
                     "stress-2.in": "1\n-1\n", "stress-2.out": "-1\n"}


def test_the_rerun_command_repeats_the_search(repo):
    array_problem(repo, files={"reference.c": None})
    repo.write("내 답.c", STARTS_AT_ZERO)
    repo.write("blog.c", RIGHT)
    shown = repo.judge("stress", "p", "--source", "내 답.c", "--against", "blog.c", *UNTIL_FOUND)
    assert "input:\n1\n-1\n\nexpected:\n-1\n\nactual:\n0\n" in shown.stdout
    rerun = shlex.split(shown.stdout.split("rerun")[-1])
    assert "input:\n1\n-1\n" in repo.judge(*rerun[1:]).stdout


def test_with_no_reference_it_finds_what_only_a_sanitizer_sees(repo):
    source = maximum(first="volatile int twice = (int)a[0] * 4; (void)twice;")
    array_problem(repo, source, files={"reference.c": None})
    status, report = stress(repo, *UNTIL_FOUND)
    found = report["counterexample"]
    assert (status, found["verdict"], found["expected"]) == (1, "RE", None)
    assert "main.c:6" in found["message"] and found["input"] == "1\n" + found["actual"]


@pytest.mark.parametrize("is_alone", [True, False])
def test_with_no_reference_what_a_sample_survives_is_no_failure(repo, is_alone):
    always = "volatile int most = 2147483647; most += 1;"
    seldom = "" if is_alone else "volatile int twice = (int)a[0] * 4; (void)twice;"
    array_problem(repo, maximum(first=seldom + "\n" + always), files={"reference.c": None})
    status, report = stress(repo, *(("--seconds", 0.2) if is_alone else UNTIL_FOUND))
    if is_alone:
        assert (status, report["verdict"]) == (0, "UNCHECKED")
        assert "main.c:7" in json.dumps(report)
    else:
        assert status == 1 and "main.c:6" in report["counterexample"]["message"]


def test_with_no_reference_a_clean_search_says_that_nothing_was_compared(repo):
    array_problem(repo, files={"reference.c": None})
    done = repo.judge("stress", "p", "--seconds", 0.1)
    assert done.returncode == 0 and "no answer was compared" in done.stdout


def test_a_brute_force_serves_where_it_finishes(repo):
    brute = maximum(first="if (n > 5) abort();")
    array_problem(repo, STARTS_AT_ZERO, files={"reference.c": None, "brute.c": brute})
    assert stress(repo, *UNTIL_FOUND)[1]["counterexample"]["input"] == "1\n-1\n"


def test_a_slow_solution_is_a_counterexample(repo):
    source = maximum(first="for (volatile int spin = a[0] == 7; spin;) {}")
    array_problem(repo, source, files={"input.spec": TINY_SPEC}, time_limit_s=0.1)
    found = stress(repo, *UNTIL_FOUND)[1]["counterexample"]
    assert (found["verdict"], found["input"]) == ("TLE", "1\n7\n")


def test_a_checker_decides(repo):
    checker = ('#include <stdio.h>\nint main(int c, char** v) { long long got = 0; '
               'return fscanf(fopen(v[2], "r"), "%lld", &got) != 1 || got == 5; }')
    array_problem(repo, over_array("return n;"), cases={},
                  files={"checker.c": checker, "reference.c": over_array("return 0;")},
                  checker={"type": "program", "protocol": "testlib"})
    assert stress(repo, *UNTIL_FOUND)[1]["counterexample"]["input"] == "5\n0 0 0 0 0\n"


def test_an_interactor_decides(repo):
    interactor = ('#include <stdio.h>\nint main(int c, char** v) { int n = 0, got = 0; '
                  'fscanf(fopen(v[1], "r"), "%d", &n); printf("%d\\n", n); fflush(stdout); '
                  'return scanf("%d", &got) != 1 || got != n; }')
    echo = ('#include <stdio.h>\nint main(void) { int n = 0; scanf("%d", &n); '
            'printf("%d\\n", n % 1000); }')
    repo.problem(echo, {}, name="main.c", interactor={"protocol": "testlib"},
                 files={"input.spec": "N\nwhere\n1 <= N <= 1e6\n", "interactor.c": interactor})
    assert stress(repo, *UNTIL_FOUND)[1]["counterexample"]["input"] == "1000\n"


@pytest.mark.parametrize("files, cause", [
    ({"reference.c": CRASHES_AT_FULL_SIZE}, "reference.c failed"),
    ({"reference.c": over_array("return n;").replace("return n;", "return -n;")}, "be trusted"),
    ({"gen.c": "int main(void) { return 3; }"}, "gen.c failed"),
    ({"input.spec": "N\nA[N]\nwhere\n1 <= N <= 2\n1 <= A <= 9\n"}, "rejects the fixed case"),
    ({"input.spec": None}, "judge spec p"),
])
def test_a_broken_problem_is_an_error_and_no_counterexample(repo, files, cause):
    array_problem(repo, files=files)
    status, report = stress(repo, *UNTIL_FOUND)
    assert (status, report["verdict"], report["counterexample"]) == (2, "ERROR", None)
    assert cause in report["message"]


def test_a_solution_that_does_not_compile_is_ce(repo):
    array_problem(repo, "int main(void) { oops }")
    status, report = stress(repo)
    assert (status, report["verdict"]) == (1, "CE")


@pytest.mark.parametrize("option", [("--seconds", "0"), ("--seconds", "nan"), ("--seed=-1",)])
def test_a_bad_number_is_refused(repo, option):
    array_problem(repo)
    done = repo.judge("stress", "p", *option)
    assert done.returncode == 2 and "takes a number" in done.stderr


def test_an_overflow_that_needs_a_large_input_is_described_in_a_line(repo):
    pairs = """#include <stdio.h>
int main(void) {
    int n;
    if (scanf("%%d", &n) != 1) return 1;
    printf("%%lld\\n", (long long)%s / 2);
}
"""
    repo.problem(pairs % "(int)((unsigned)n * (n - 1))", {}, name="main.c", files={
        "input.spec": "N\nA[N]\nwhere\n1 <= N <= 1e5\n1000 <= A <= 9999\n",
        "reference.c": pairs % "n * (n - 1)"})
    line = "N = 46,342, every A is 1,000"
    assert stress(repo, *UNTIL_FOUND)[1]["counterexample"]["description"] == line
    assert "N = 46,342, A 값은 모두 1,000" in repo.judge("run", "p", "--lang", "ko").stdout
    report = repo.root / "shard.json"
    repo.judge("run", "--shard", "1/1", "--json", report)
    assert line in repo.judge("merge", report, "--json", "-").stdout
