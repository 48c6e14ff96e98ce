"""What is imported can be judged at once: no wall of red, and no false WA."""

from desk import RIGHT, WRONG
from harness import said
from outside import (case_files, collected, companion, config, hub, ids, make_folder, page,
                     run_import)

SAMPLE = {"sample_1__in": "1 2\n", "sample_1__out": "3\n"}
GENERATOR = "import sys\nprint(sys.argv[1], 2)\n"
# The shelf has a 1000 too.
OWN_TESTS = "--no-library"


def bring(repo, files):
    return run_import(repo, make_folder(repo.root.parent / "outside", files))


def verdicts(repo):
    return {problem["id"]: problem["verdict"] for problem in repo.report(OWN_TESTS)["problems"]}


def test_old_solutions_fail_no_run_until_they_have_cases(repo):
    bring(repo, {**hub(1000, sources={"a.py": RIGHT}), "1001.py": WRONG, "BOJ_1001.py": RIGHT})
    done = repo.judge("run", OWN_TESTS)
    assert done.returncode == 0 and "2 untested" in done.stdout
    bring(repo, {"click.json": companion()})
    assert verdicts(repo) == {"1000": "AC", "1001": "UNCHECKED"}


def test_a_collection_finds_the_counterexample(repo):
    files = {"correct_a__py": RIGHT, "generator_a__py": GENERATOR, **SAMPLE}
    bring(repo, {"1000.py": "print(3)\n", **collected(**files), **collected(2000, **files)})
    assert verdicts(repo) == {"1000": "WA"} and "comes from" in said(repo.result(OWN_TESTS))
    assert repo.judge("stress", "1000").returncode == 1


def test_the_reference_answers_inputs_that_came_without_answers(repo):
    files = collected(correct_a__py=RIGHT, testcase_in__txt="7 7\n", more_1__in="1 2\n", **SAMPLE)
    bring(repo, {"1000.py": RIGHT, **files})
    assert [case["verdict"] for case in repo.result(OWN_TESTS)["cases"]] == ["AC", "AC"]
    assert repo.result("--source", repo.write("three.py", "print(3)\n"))["verdict"] == "WA"
    repo.write("testcases/1000/gen-input-testcase-in.txt", "8 8\n")
    edited = case_files(repo)
    assert "1 unchanged" in bring(repo, files) and case_files(repo) == edited


def test_problems_that_cannot_be_compared_fail_no_run(repo):
    labelled = {f"{number}.html": page(label=label).replace("1000", str(number))
                for number, label in [(1001, "func"), (1002, "interactive")]}
    solved = {f"{number}.py": WRONG for number in (1000, 1001, 1002)}
    bring(repo, {**solved, **labelled, **collected(singlegen_a__py="print(1, 2)\n")})
    assert set(verdicts(repo).values()) == {"UNCHECKED"}
    assert repo.judge("run", OWN_TESTS).returncode == 0


def test_a_special_judge_without_a_checker_gives_no_wa(repo):
    bring(repo, {"1000.py": WRONG, **collected(special=True, correct_a__py=RIGHT, **SAMPLE)})
    result = repo.result()
    assert result["verdict"] == "UNCHECKED" and "many right" in said(result)


def test_an_old_solution_whose_compiler_is_missing_fails_no_run(repo):
    repo.write(".judge.json", {"languages": {"rust": {"compiler": "absent-rustc"}}})
    bring(repo, {"1000.rs": "fn main() { todo!() }\n"})
    done = repo.judge("run")
    assert done.returncode == 0 and "absent-rustc" in done.stdout
    bring(repo, {"click.json": companion()})
    assert verdicts(repo) == {"1000": "ERROR"}


def test_what_was_submitted_as_pypy_is_judged_as_pypy(repo):
    def submitted(number, memory_kb, name="a.py", **options):
        files = hub(number, sources={name: RIGHT}, **options)
        summary = f"### 성능 요약\n\n메모리: {memory_kb} KB, 시간: 9 ms\n\n### 분류"
        return {path: text.replace("### 분류", summary) for path, text in files.items()}

    bring(repo, {**submitted(1000, 31120), **submitted(1001, 108080),
                 **submitted(1002, 9, top="PyPy3/백준"), **submitted(1003, 108080, "a.cc"),
                 **submitted(1004, 2020, "a.cc", top="C++20/백준")})
    assert [config(repo, id).get("language") for id in ids(repo)] == [
        None, "pypy3", "pypy3", None, "c++20"]


def test_a_failure_that_another_language_might_mend_says_so(repo):
    repo.problem("#include <set>\nint main() { return std::set<int>().contains(1); }\n", id="a")
    repo.problem("while True: pass\n", id="b", name="main.py", time_limit_s=0.1, extra_time=False)
    assert "judge set a --language c++20" in said(repo.result("a"))
    assert "judge set b --language pypy3" in said(repo.result("b", "--no-explain"))
