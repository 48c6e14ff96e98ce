"""Shims, git and clipboard tools run unconfined, so nothing in a repository may choose them."""

import os
import shutil

import pytest

from actions import GIT_ENV, commit, git
from desk import RIGHT, fake_clipboard, leave_desktop
from kernels import needs_landlock
from toolchains import SUMS, need, script

PYTHON = shutil.which("python3", path=os.defpath)
# As version managers do, it runs what the nearest file in or above the current folder names.
SHIM = """folder=${PYENV_DIR:-$PWD}
while [ -n "$folder" ] && [ ! -f "$folder/.version" ]; do folder=${folder%/*}; done
[ -n "$folder" ] || folder=$GLOBAL
exec "$(cat "$folder/.version")" "$@"
"""


@pytest.fixture
def mark(tmp_path):
    """Only a program that is not confined can make it."""
    return tmp_path / "mark"


def intruder(path, mark):
    return script(path, f"echo > '{mark}'; echo 3")


@pytest.mark.parametrize("compiler", ["python3", "~/shims/python3"])
@pytest.mark.parametrize("cwd", [".", "problems/p"])
def test_a_shim_obeys_the_user_and_not_the_repository(repo, tmp_path, mark, compiler, cwd):
    home = tmp_path / "home"
    shims = script(home / "shims/python3", SHIM).parent
    (home / ".version").write_text(PYTHON)
    repo.problem(RIGHT, name="main.py")
    repo.write(".version", str(intruder(repo.root / "own", mark)))
    repo.write(".judge.json", {"languages": {"python3": {"compiler": compiler}}})
    here = str(repo.root / cwd)
    env = {"HOME": str(home), "PATH": f"{shims}:{os.defpath}", "PWD": here, "PYENV_DIR": here}
    assert repo.result(cwd=cwd, env=env)["verdict"] == "AC" and not mark.exists()


def test_a_repository_that_is_the_home_folder_keeps_its_shims(repo, tmp_path):
    shims = script(repo.root / ".pyenv/shims/python3", SHIM).parent
    (tmp_path / "global").mkdir()
    (tmp_path / "global/.version").write_text(PYTHON)
    repo.problem(RIGHT, name="main.py")
    env = {"HOME": str(repo.root), "PATH": f"{shims}:{os.defpath}",
           "GLOBAL": str(tmp_path / "global")}
    assert repo.result(env=env)["verdict"] == "AC"


def test_rustup_does_not_read_the_repositorys_toolchain_file(repo, mark):
    need("rust")
    name, source = SUMS["rust"]
    repo.problem(source, name=name)
    intruder(repo.root / "own/bin/rustc", mark)
    (repo.root / "own/lib").mkdir()
    repo.write("rust-toolchain.toml", f'[toolchain]\npath = "{repo.root}/own"\n')
    assert repo.result()["verdict"] == "AC" and not mark.exists()


@needs_landlock
@pytest.mark.parametrize("entry", ["", ".", "bin", "{root}/bin", "{alias}/bin"])
def test_path_does_not_lead_into_the_repository(repo, tmp_path, mark, entry):
    repo.problem(RIGHT, name="main.py")
    leave_desktop(repo)
    held = fake_clipboard(repo)
    repo.env.update(GIT_ENV)
    commit(repo.root)
    repo.write("problems/p/notes.md", "changed")
    for name in "python3", "git", "xclip", "cat", "bash":
        intruder(repo.root / name, mark)
        intruder(repo.root / "bin" / name, mark)
    (tmp_path / "alias").symlink_to(repo.root)
    entry = entry.format(root=repo.root, alias=tmp_path / "alias")
    repo.env["PATH"] = f"{entry}:{repo.env['PATH']}"
    assert repo.result("--changed", "HEAD")["verdict"] == "AC"
    assert repo.judge("copy", "p").returncode == 0 and held.read_text() == RIGHT
    assert not mark.exists()


def test_git_does_not_obey_a_bare_repository_among_the_files(repo, mark):
    repo.problem(RIGHT, name="main.py")
    repo.env.update(GIT_ENV)
    commit(repo.root)
    git(repo.root, "config", "core.fsmonitor", f"'{intruder(repo.root / 'own', mark)}'")
    git(repo.root, "config", "core.worktree", str(repo.root))
    for part in (repo.root / ".git").iterdir():
        part.rename(repo.root / part.name)
    (repo.root / ".git").rmdir()
    assert repo.judge("run", "--changed", "HEAD").returncode == 0 and not mark.exists()
