"""judge library, against local git repositories."""

import json
import os
import shutil
import signal

import pytest

from actions import commit
from desk import in_terminal
from lending import WRONG, add_library, collection
from outside import contents, make_folder
from processes import background_judge, eventually

DEFAULT = "https://github.com/testcase-ac/testcase-ac.git"


@pytest.fixture
def origin(repo):
    """A git repository, which the default address leads to as well."""
    origin = make_folder(repo.root.parent / "far away" / "tests",
                         {**collection(), "LICENSE": "\nSome Licence 2.0\n\nIts terms.\n"})
    commit(origin)
    repo.env.update(GIT_CONFIG_COUNT="1", GIT_CONFIG_KEY_0=f"url.file://{origin}.insteadOf",
                    GIT_CONFIG_VALUE_0=DEFAULT, GIT_ALLOW_PROTOCOL="file")
    repo.problem(WRONG, id="1001", name="main.py")
    return origin


def library(repo, *arguments, status=0):
    done = repo.judge("library", *arguments)
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout + done.stderr


def downloads(repo):
    return list((repo.root.parent / "data/boj-judge/downloads").iterdir())


def take_out_the_generator(origin):
    (origin / "testcase/boj/1001/generator_1.py").unlink()
    return commit(origin)


def test_add_says_what_it_downloads_and_under_which_licence(repo, origin):
    told = library(repo, "add")
    assert told.index(DEFAULT) < told.index("MIT licence") < told.index("Added testcase-ac")
    assert "licence: Some Licence 2.0" in told
    assert repo.result()["tests_from"] == ["testcase-ac"]
    assert "added already" in library(repo, "add")


def test_update_and_remove_leave_no_old_download(repo, origin):
    library(repo, "add", f"file://{origin}")
    assert "tests is up to date" in library(repo, "update")
    newer = take_out_the_generator(origin)
    assert repo.result()["verdict"] == "WA"
    assert newer in library(repo, "update") and newer in library(repo, "list")
    assert (repo.result()["verdict"], len(downloads(repo))) == ("AC", 1)
    library(repo, "remove", "tests")
    assert downloads(repo) == [] and "tests  " not in library(repo, "list")


def test_a_failed_update_keeps_the_library(repo, origin):
    library(repo, "add", f"file://{origin}")
    shutil.rmtree(origin)
    assert "could not download" in library(repo, "update", status=2)
    assert repo.result()["verdict"] == "WA"


def test_a_folder_is_used_in_place_and_never_deleted(repo):
    folder = add_library(repo, collection(), "내 라이브러리")
    before = contents(folder)
    library(repo, "update")
    library(repo, "remove", "내 라이브러리")
    assert contents(folder) == before and downloads(repo) == []


def test_a_folder_that_has_gone_is_named(repo):
    repo.problem(id="1001")
    shutil.rmtree(add_library(repo, collection()))
    assert "has gone" in repo.judge("run").stdout and "has gone" in library(repo, "list")


def test_bad_input_is_refused_and_leaves_nothing(repo, origin):
    other = make_folder(repo.root.parent / "other", {"README.md": "no tests"})
    commit(other)
    for place, cause in [(other, "is no library"), (f"file://{other}", "is no library"),
                         ("missing", "neither a folder nor a git URL"),
                         (f"file://{other}/missing", "could not download")]:
        assert cause in library(repo, "add", place, status=2)
    for name in "shelf", "../up", ".hidden":
        assert "--name" in library(repo, "add", origin, "--name", name, status=2)
    assert "no library is called" in library(repo, "remove", "../downloads", status=2)
    assert downloads(repo) == []
    library(repo, "add", origin)
    assert "--name" in library(repo, "add", f"file://{origin}", status=2)


@pytest.fixture
def stalled_git(repo, tmp_path):
    """It reports progress, and checks out only when the returned file has gone."""
    hold = tmp_path / "hold"
    hold.touch()
    git = make_folder(tmp_path / "bin", {"git": f"""#!/bin/sh
case " $* " in *" checkout "*)
    printf 'Updating files: 40%%\\r' >&2
    touch '{hold}-reached'
    while [ -e '{hold}' ]; do sleep 0.05; done
esac
exec '{shutil.which("git")}' "$@"
"""}) / "git"
    git.chmod(0o755)
    repo.env["PATH"] = f"{git.parent}:{repo.env['PATH']}"
    yield hold
    hold.unlink(missing_ok=True)


def test_a_terminal_sees_progress(repo, origin, stalled_git):
    with in_terminal(repo, "library", "add", live=True) as terminal:
        terminal.until("Updating files: 40%")
        stalled_git.unlink()
        terminal.until("Added testcase-ac")


def test_a_killed_add_leaves_no_half_library(repo, origin, stalled_git):
    with background_judge(repo, "library", "add", start_new_session=True) as judge:
        eventually(stalled_git.with_name("hold-reached").exists)
        os.killpg(judge.pid, signal.SIGKILL)
        judge.wait()
    stalled_git.unlink()
    assert "testcase-ac  " not in library(repo, "list") and repo.result()["verdict"] == "AC"
    library(repo, "add")
    assert (repo.result()["verdict"], len(downloads(repo))) == ("WA", 1)


def test_a_pin_gives_another_machine_the_same_commit(repo, origin):
    repo.write(".judge.json", '{\n  // mine\n  "cache_limit_mb": 900\n}\n')
    library(repo, "add", "--pin")
    assert "// mine" in (repo.root / ".judge.json").read_text()
    take_out_the_generator(origin)
    library(repo, "update")
    assert repo.result()["verdict"] == "WA"

    repo.env["XDG_DATA_HOME"] += "-elsewhere"
    done = repo.judge("run")
    assert done.returncode == 2 and "judge library update" in done.stderr
    assert repo.result("--no-library")["verdict"] == "AC"
    library(repo, "update")
    assert repo.result()["verdict"] == "WA"


def test_a_pin_must_be_a_whole_commit(repo):
    repo.problem()
    repo.write(".judge.json", json.dumps({"libraries": {"a": {"url": "x", "commit": "main"}}}))
    done = repo.judge("run")
    assert done.returncode == 2 and "libraries.a.commit" in done.stderr
