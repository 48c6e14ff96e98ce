"""What is particular to the portable back end. JUDGE_PORTABLE=1 says that $JUDGE has it."""

import os

import pytest

from actor import acts
from lending import WRONG, add_library, collection
from processes import eventually, running_from

pytestmark = pytest.mark.skipif(os.environ.get("JUDGE_PORTABLE") != "1",
                                reason="`.ci/run portable` runs these")


def test_doctor_and_a_run_say_that_nothing_is_confined(repo):
    repo.problem()
    (note,) = repo.report()["notes"]
    assert "not confined" in note
    shown = repo.judge("doctor").stdout
    assert "can read and write your files" in shown and "Landlock" not in shown


def test_no_child_outlives_its_case(repo):
    acts(repo, {"1": "child 0"})
    assert repo.result()["verdict"] == "AC"
    eventually(lambda: running_from(repo.env["JUDGE_CACHE_DIR"]) == [])


def test_a_child_in_another_group_is_measured_and_ended(repo):
    source = """import os, time
if os.fork() == 0:
    os.setpgid(0, 0)
    held = b"x" * (400 << 20)
time.sleep(300)
"""
    repo.problem(source, name="main.py", memory_limit_mb=64, time_limit_s=60)
    assert repo.result("--no-explain")["verdict"] == "MLE"
    eventually(lambda: running_from(repo.env["JUDGE_CACHE_DIR"]) == [])


def test_a_librarys_programs_run_only_after_the_user_agrees(repo, tmp_path):
    trace = tmp_path / "it ran"
    reference = f"open({str(trace)!r}, 'w')\nprint(sum(map(int, input().split())))\n"
    add_library(repo, collection({"correct_1.py": reference}))
    repo.problem(WRONG, id=1001, name="main.py")
    assert "judge library allow" in repo.judge("run").stdout
    assert repo.judge("stress", 1001, "--seconds", 1).returncode == 2
    assert not trace.exists()

    assert repo.judge("library", "allow").returncode == 0
    assert repo.result("--no-explain")["verdict"] == "WA"
    assert trace.exists()


def test_the_shelf_needs_no_consent_and_stress_needs_no_servers(folder):
    folder.write("2164.py", "print(1)\n")
    done = folder.judge("stress", "2164.py", "--seed", 1)
    assert done.returncode == 1 and "input:\n2\n" in done.stdout
