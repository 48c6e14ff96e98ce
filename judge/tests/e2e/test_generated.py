"""What a spec adds to judge run, and the commands gen, spec and clean."""

import re

import pytest

from arrays import CRASHES_AT_FULL_SIZE, RIGHT, STARTS_AT_ZERO, array_problem, maximum
from harness import said


def test_run_goes_past_the_samples_and_shrinks(repo):
    array_problem(repo, STARTS_AT_ZERO)
    samples = repo.result("--samples")
    assert (samples["verdict"], samples["tested_on"]) == ("AC", "samples only")
    result = repo.result()
    assert (result["verdict"], result["cases"][0]["name"]) == ("WA", "sample")
    assert result["counterexample"]["input"] == "1\n-1\n"
    assert repo.result("--case", result["cases"][-1]["name"])["verdict"] == "WA"


SLOW_ON_ONES = r"""#include <stdio.h>
#include <time.h>
int main(void) {
    int n, a;
    scanf("%d %d", &n, &a);
    while (n == 1 && a == 1 && clock() < CLOCKS_PER_SEC * 0.7) {}
    printf("%d\n", n < WRONG_FROM ? n : 0);
}
"""


def test_large_cases_do_not_wait_for_slow_small_ones(repo):
    right = SLOW_ON_ONES.replace("WRONG_FROM", "9999")
    files = {"input.spec": "N\nA[N]\nwhere\n1 <= N <= 5000\n1 <= A <= 99\n",
             "reference.c": right.replace("0.7", "0")}

    def names(source):
        repo.problem(source, {}, name="main.c", files=files)
        return [case["name"] for case in repo.result("--no-explain")["cases"]]

    hurried = names(SLOW_ON_ONES.replace("WRONG_FROM", "5000"))
    every = re.findall(r"^g\d+-\S+", repo.judge("gen", "p").stdout, re.MULTILINE)
    assert hurried[:-1] == every[:len(hurried) - 1] and len(hurried) < 20
    assert "-max-" in hurried[-1]
    assert sorted(names(right)) == sorted(every)


def test_green_says_what_it_is_worth(repo):
    array_problem(repo)
    assert re.fullmatch(r"1 fixed \+ \d+ generated", repo.result()["tested_on"])
    repo.write("testcases/p/input.spec", "N\nA[N]\nwhere\n1 <= N <= 3\n1 <= A <= 3\n")
    assert repo.result()["tested_on"] == "all 39 inputs"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp949", "utf-16"])
def test_a_spec_saved_on_windows_makes_the_same_cases(repo, encoding):
    text = "N  # 개수\nA[N]\nwhere\n1 ≤ N ≤ 9\n-99 ≤ A ≤ 99\n"
    array_problem(repo, cases={}, files={"input.spec": text})
    clean = repo.judge("gen", "p", "g50", "g120")
    saved = text.replace("\n", "\r\n").encode(encoding)
    (repo.root / "testcases/p/input.spec").write_bytes(saved)
    assert repo.judge("gen", "p", "g50", "g120").stdout == clean.stdout != ""


def test_without_a_reference_crashes_are_still_found(repo):
    array_problem(repo, CRASHES_AT_FULL_SIZE, files={"reference.c": None})
    assert repo.result("--no-explain")["verdict"] == "RE"
    repo.write("problems/p/main.c", RIGHT)
    result = repo.result()
    assert result["verdict"] == "AC" and "not compared" in result["tested_on"]


def test_nothing_compared_is_never_green(repo):
    array_problem(repo, cases={}, files={"reference.c": None})
    assert repo.judge("run").returncode == 1
    assert repo.result()["verdict"] == "UNCHECKED"


def test_a_brute_force_answers_the_sizes_that_it_finishes(repo):
    brute = maximum(first="if (n > 5) abort();")
    array_problem(repo, files={"reference.c": None, "brute.c": brute})
    result = repo.result()
    assert result["verdict"] == "AC"
    assert {case["verdict"] for case in result["cases"] if case["generated"]} == {"AC", "UNCHECKED"}


def test_a_spec_that_rejects_a_fixed_case_generates_nothing(repo):
    array_problem(repo, files={"input.spec": "N\nA[N]\nwhere\n1 <= N <= 2\n1 <= A <= 9\n"})
    result = repo.result()
    assert result["verdict"] == "ERROR" and "sample.in" in said(result)
    assert not any(case["generated"] for case in result["cases"])


def test_an_edited_reference_is_not_answered_from_the_cache(repo):
    array_problem(repo)
    assert repo.result()["verdict"] == "AC"
    repo.write("testcases/p/reference.c", STARTS_AT_ZERO)
    assert repo.result("--no-explain")["verdict"] == "WA"


def test_gen_lists_prints_and_writes_the_cases_of_run(repo):
    array_problem(repo)
    names = [line.split()[0] for line in repo.judge("gen", "p").stdout.splitlines()]
    assert names == [case["name"] for case in repo.result()["cases"] if case["generated"]]
    printed = repo.judge("gen", "p", "g40").stdout
    answer = repo.judge("gen", "p", names[39], "--answer").stdout
    assert int(answer) == max(map(int, printed.split()[1:]))
    assert repo.judge("gen", "p", "--out", "내 케이스").returncode == 0
    assert len(list((repo.root / "내 케이스").iterdir())) == 2 * len(names)
    assert (repo.root / f"내 케이스/{names[39]}.in").read_text() == printed


def test_gen_overwrites_only_when_forced(repo):
    array_problem(repo)
    command = ("gen", "p", "g1", "--out", "out")
    assert repo.judge(*command).returncode == repo.judge(*command).returncode == 0
    (written,) = repo.root.glob("out/*.in")
    written.write_text("mine")
    assert repo.judge(*command).returncode == 2 and written.read_text() == "mine"
    assert repo.judge(*command, "--force").returncode == 0 and written.read_text() != "mine"


def test_gen_names_an_unknown_case(repo):
    array_problem(repo)
    done = repo.judge("gen", "p", "g9999")
    assert (done.returncode, done.stdout) == (2, "") and "g9999" in done.stderr


def test_a_draft_works_once_its_bounds_are_filled_in(repo):
    cases = {"1": ("3\r\n1 3 2\r\n", "3\n"), "2": ("4\n1 1 9 1\n", "9\n")}
    array_problem(repo, cases=cases, files={"input.spec": None})
    file = repo.root / "testcases/p/input.spec"
    assert "[N]" in repo.judge("spec", "p", "--print").stdout and not file.exists()
    assert repo.judge("spec", "p").returncode == 0
    unfinished = repo.judge("spec", "p")
    assert unfinished.returncode == 2 and "input.spec:" in unfinished.stderr
    filled = file.read_text().replace("? <=", "1 <=").replace("<= ?", "<= 50")
    file.write_text(filled)
    assert repo.judge("spec", "p").returncode == 0 and file.read_text() == filled
    assert repo.result()["verdict"] == "AC"


def test_clean_empties_the_cache_from_anywhere(repo, tmp_path):
    cache = tmp_path / "cache"
    repo.env["JUDGE_CACHE_DIR"] = str(cache)
    array_problem(repo)
    repo.result()

    def size():
        return sum(file.stat().st_size for file in cache.rglob("*") if file.is_file())

    assert size() > 1_000_000
    assert repo.judge("clean", cwd="..").returncode == 0 and size() < 1000
    assert repo.result()["verdict"] == "AC"


def test_a_spec_that_is_too_hard_to_fill_says_what_its_set_lacks(repo):
    long_rows = "N\nA[N]\nB[200000]\nwhere\n1 <= N <= 9\n0 <= A, B <= 9\n"
    array_problem(repo, cases={}, files={"input.spec": long_rows})
    for _ in range(2):
        assert "even the smallest input" in said(repo.result())
    assert "even the smallest input" in repo.judge("gen", "p").stderr
