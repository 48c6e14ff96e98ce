"""A judge that is interrupted or killed leaves nothing running, and nothing broken."""

import json
import os
import shutil
import signal

import pytest

from actor import ACTOR, acts
from harness import JUDGE, PATIENCE_S
from processes import background_judge, eventually, family_once_it_has, is_alive, state_of


@pytest.fixture
def temporary(repo, tmp_path):
    folder = tmp_path / "temporary"
    folder.mkdir()
    repo.env["TMPDIR"] = str(folder)
    return folder


def leaves_nothing(family, temporary):
    return not any(map(is_alive, family)) and not any(temporary.iterdir())


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_an_interrupted_judge_has_cleaned_up_when_it_exits_with_130(repo, temporary, name):
    acts(repo, {"1": "wait 0", "2": "spin 0"}, time_limit_s=300)
    with background_judge(repo, "run", "-j", "2", "--json", "report.json") as judge:
        family = family_once_it_has(judge, "waiting")
        judge.send_signal(signal.Signals[name])
        assert judge.communicate(timeout=PATIENCE_S) == (b"", b"")
        assert judge.returncode == 130
    solutions = [pid for pid in family if family[pid] != "judge-runner"]
    assert not any(map(is_alive, solutions))
    eventually(lambda: leaves_nothing(family, temporary))
    assert sorted(path.name for path in repo.root.iterdir()) == ["problems", "testcases"]


@pytest.mark.parametrize("name", ["SIGKILL", "SIGHUP"])
def test_nothing_survives_a_killed_judge(repo, temporary, name):
    acts(repo, {"1": "wait 0", "2": "spin 0"}, time_limit_s=300)
    with background_judge(repo, "run", "-j", "2", start_new_session=True) as judge:
        family = family_once_it_has(judge, "waiting")
        os.killpg(judge.pid, signal.Signals[name])
    eventually(lambda: leaves_nothing(family, temporary))


def waiting_solution_and_runner(judge):
    family = family_once_it_has(judge, "waiting")
    (runner,) = (pid for pid in family if family[pid] == "judge-runner")
    return family, runner


def test_ctrl_c_does_not_wait_for_a_stopped_runner(repo, temporary):
    acts(repo, {"1": "wait 0"}, time_limit_s=300)
    with background_judge(repo, "run") as judge:
        family, runner = waiting_solution_and_runner(judge)
        os.kill(runner, signal.SIGSTOP)
        eventually(lambda: state_of(runner) == "T")
        judge.send_signal(signal.SIGINT)
        assert judge.wait(PATIENCE_S) == 130
    eventually(lambda: leaves_nothing(family, temporary))


def test_ctrl_c_kills_a_runner_that_never_answers(repo, tmp_path):
    repo.problem()
    program = tmp_path / "install/bin/judge"
    runner = tmp_path / "install/libexec/judge/judge-runner"
    program.parent.mkdir(parents=True)
    runner.parent.mkdir(parents=True)
    shutil.copy(JUDGE, program)
    runner.write_text("#!/bin/sh\nexec /bin/sleep 300\n")
    runner.chmod(0o755)
    with background_judge(repo, "run", executable=program) as judge:
        family = family_once_it_has(judge, "sleep")
        judge.send_signal(signal.SIGINT)
        assert judge.wait(PATIENCE_S) == 130
    eventually(lambda: not any(map(is_alive, family)))


@pytest.mark.needs_confinement
def test_a_killed_runner_is_an_error_and_takes_the_solution_with_it(repo, temporary):
    acts(repo, {"1": "wait 0"}, time_limit_s=300)
    repo.problem(id="q")
    with background_judge(repo, "run", "-j", "1", "--json", "-") as judge:
        family, runner = waiting_solution_and_runner(judge)
        os.kill(runner, signal.SIGKILL)
        problems = json.load(judge.stdout)["problems"]
        assert judge.wait(PATIENCE_S) == 2
    assert [problem["verdict"] for problem in problems] == ["ERROR", "AC"]
    eventually(lambda: leaves_nothing(family, temporary))


@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_a_judge_ended_while_compiling_leaves_the_cache_sound(repo, temporary, tmp_path, name):
    cache = tmp_path / "cache"
    repo.env["JUDGE_CACHE_DIR"] = str(cache)
    repo.problem(ACTOR, {"1": ("pass 0", "ok")})
    with background_judge(repo, "run") as judge:
        family = family_once_it_has(judge, "cc1plus")
        judge.send_signal(signal.Signals[name])
        judge.wait(PATIENCE_S)
    eventually(lambda: leaves_nothing(family, temporary))
    assert repo.result()["verdict"] == "AC"
    assert list(cache.glob("unfinished-*/*")) == []
