"""The reusable action, push after push."""

import json
import shutil
import tempfile
from pathlib import Path

import pytest

from actions import GIT_ENV, annotations_in, commit, rendered, table_rows
from composite import Service, copy_judge_source
from lending import WRONG, collection
from outside import make_folder

NEW_BRANCH = {"before": "0" * 40}


@pytest.fixture
def service(repo):
    for id in ["1", "2", "3"]:
        repo.problem(id=id)
    with tempfile.TemporaryDirectory() as folder:
        yield Service(Path(folder), {**repo.env, **GIT_ENV})


@pytest.fixture
def source(tmp_path):
    return copy_judge_source(tmp_path / "the action")


def verdicts(service):
    problems = json.loads(Path(service.outputs["json"]).read_text())["problems"]
    return {problem["id"]: problem["verdict"] for problem in problems}


def test_a_push_grades_what_it_touched_with_what_the_last_one_built(repo, service, source):
    first = commit(repo.root)
    status, log = service.job(repo.root, source, NEW_BRANCH)
    assert (status, verdicts(service)) == (0, {"1": "AC", "2": "AC", "3": "AC"})
    assert "BUILDING" in log and len(service.caches) == 2

    repo.write("testcases/2/1.out", "4\n")
    second = commit(repo.root)
    status, log = service.job(repo.root, source, {"before": first}, arguments="--no-explain\n-j 1")
    assert (status, verdicts(service)) == (1, {"2": "WA"})
    assert "BUILDING" not in log and len(service.caches) == 2, "nothing new was compiled"
    assert annotations_in(log)[0][1]["file"] == "problems/2/main.cpp"
    assert "<failure" in (service.artifacts / "judge-report/junit.xml").read_text()
    assert "<failure" in Path(service.outputs["junit"]).read_text()

    repo.write("problems/3/main.cpp", "int main() {}\n")
    commit(repo.root)
    (source / "judge/src/main.cpp").write_text("// a newer judge\n")
    pull_request = {"before": second, "pull_request.base.sha": first}
    status, log = service.job(repo.root, source, pull_request, arguments="--no-explain")
    assert (status, verdicts(service)) == (1, {"2": "WA", "3": "WA"})
    assert "BUILDING" in log and len(service.caches) == 4, "a red run is kept too"


def test_the_judges_own_repository_grades_with_make_and_builds_once(repo, service):
    copy_judge_source(repo.root)
    repo.write(".gitignore", "/build/\n")
    first = commit(repo.root)
    status, log = service.job(repo.root, repo.root, command="make judge")
    assert (status, len(verdicts(service)), log.count("BUILDING")) == (0, 3, 1)
    repo.write("testcases/2/1.out", "4\n")
    commit(repo.root)
    status, log = service.job(repo.root, repo.root, {"before": first}, command="make judge",
                              arguments="--no-explain")
    assert status != 0 and verdicts(service) == {"2": "WA"} and "BUILDING" not in log


def test_shards_are_merged_and_a_lost_one_is_a_failure(repo, service, source, tmp_path):
    for shard in ["1/2", "2/2"]:
        assert service.job(tmp_path, source, directory=repo.root.name, shard=shard)[0] == 0
    empty = tmp_path / "no checkout"
    empty.mkdir()
    assert service.job(empty, source, command="judge merge")[0] == 0
    assert [row[0] for row in table_rows(rendered(service.summary))] == ["1", "2", "3"]
    assert (service.artifacts / "judge-report/junit.xml").exists()
    for lost, complaint in [("1-of-2", "missing: 1/2"), ("2-of-2", "no report to merge")]:
        shutil.rmtree(service.artifacts / f"judge-shard-{lost}")
        status, log = service.job(empty, source, command="judge merge")
        assert status == 2 and complaint in log


@pytest.mark.parametrize("name", ["command", "name", "shard"])
def test_a_wrong_input_is_named(repo, service, source, name):
    status, log = service.job(repo.root, source, **{name: "two\nlines"})
    assert status == 2 and log.startswith(f"::error::The input '{name}'")


def test_a_pinned_library_is_fetched(repo, service, source, tmp_path):
    origin = make_folder(tmp_path / "origin", collection())
    pin = {"url": f"file://{origin}", "commit": commit(origin)}
    repo.write(".judge.json", {"libraries": {"lib": pin}})
    repo.problem(WRONG, id="1001", name="main.py")
    commit(repo.root)
    status, _ = service.job(repo.root, source, NEW_BRANCH)
    assert (status, verdicts(service)["1001"]) == (1, "WA")


def test_the_languages_of_the_graded_problems_are_installed(repo, service, source, tmp_path):
    (path := tmp_path / "bin").mkdir()
    for program in Path("/usr/bin").iterdir():
        if program.name not in ("pypy3", "rustc"):
            (path / program.name).symlink_to(program)
    service.env["PATH"] = str(path)
    repo.problem(id="4", name="main.rs")
    first = commit(repo.root)
    repo.problem(id="5", name="main.py", language="pypy3")
    commit(repo.root)
    (source / "judge/tools/packages").write_text('#!/bin/sh\necho "INSTALLING $*."\n')
    assert "INSTALLING +pypy3." in service.job(repo.root, source, {"before": first})[1]
