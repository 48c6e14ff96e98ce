"""The Makefile and its tools, in a copy of the checkout, with stand-ins for apt and the judge."""

import os
import shutil
import subprocess

import pytest

from harness import PATIENCE_S, ROOT

RECORD = '#!/bin/sh\nprintf "[%s]" "${0##*/}" "$@" >> "$LOG"; echo >> "$LOG"\n'


class Checkout:
    def __init__(self, root):
        self.root = root
        self.path = root / "path"
        self.path.mkdir(parents=True)
        shutil.copy(ROOT / "Makefile", root)
        shutil.copytree(ROOT / "judge/tools", root / "judge/tools")
        # All that the tools need, but for cmake.
        for name in "bash cut dirname env find g++ make sh touch".split():
            (self.path / name).symlink_to(shutil.which(name))

    def script(self, name, text):
        file = self.root / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
        file.chmod(0o755)

    def with_apt(self, user_id):
        self.script("path/id", f"#!/bin/sh\necho {user_id}\n")
        self.script("path/sudo", RECORD + 'exec "$@"\n')
        self.script("path/apt-get",
                    RECORD + f'[ "$1" = update ] || /bin/cp /bin/true "{self.path}/cmake"\n')

    def run(self, *command, **env):
        log = self.root / "log"
        log.write_text("")
        done = subprocess.run(
            command, cwd=self.root, capture_output=True, text=True, timeout=PATIENCE_S,
            env={"PATH": str(self.path), "LOG": str(log), **env})
        return done, log.read_text()


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path / "내 저장소")


@pytest.mark.parametrize("user_id", [0, 1000])
def test_what_is_missing_is_announced_and_installed(checkout, user_id):
    checkout.with_apt(user_id)
    done, log = checkout.run("judge/tools/packages", "judge")
    assert done.returncode == 0 and "Installing" in done.stderr and "cmake" in done.stderr
    assert log.endswith("[--no-install-recommends][cmake]\n")
    assert ("[sudo]" in log) == (user_id != 0)
    assert checkout.run("judge/tools/packages", "judge")[1] == ""


def test_installing_can_be_turned_off(checkout):
    checkout.with_apt(1000)
    done, log = checkout.run("judge/tools/packages", "judge", AUTO_INSTALL="no")
    assert (done.returncode, log) == (2, "") and "apt-get install cmake" in done.stderr


def test_without_apt_the_packages_are_listed(checkout):
    done, _ = checkout.run("judge/tools/packages", "judge")
    assert done.returncode == 2 and "missing (by their Debian names): cmake" in done.stderr


@pytest.fixture
def built(checkout):
    for source in ["CMakeLists.txt", "judge/cmake/a.cmake", "judge/src/a.cpp"]:
        checkout.script(source, "")
    checkout.script("judge/tools/build", RECORD + "touch build/judge.stamp\n")
    checkout.script("build/bin/judge", RECORD)
    (checkout.root / "problems/두 수").mkdir(parents=True)
    assert checkout.run("make", "judge")[1] == "[build][judge]\n[judge][run]\n"
    return checkout


@pytest.mark.parametrize("variables, arguments", [
    (["P=1592 2164", "ARGS=-j 1"], "[1592][2164][-j][1]"),
    (["P=두 수"], "[두 수]"),
    (["P=$(id);`id`*'"], "[$(id);`id`*']"),
])
def test_ids_reach_the_judge_as_text_and_nothing_is_rebuilt(built, variables, arguments):
    assert built.run("make", "judge", *variables)[1] == f"[judge][run]{arguments}\n"


def test_a_changed_source_is_rebuilt(built):
    later = (built.root / "build/judge.stamp").stat().st_mtime + 0.001
    os.utime(built.root / "judge/src/a.cpp", (later, later))
    assert built.run("make", "judge")[1].startswith("[build]")


@pytest.mark.parametrize("manager, advice", [
    ("dnf", "sudo dnf install cmake json-devel"),
    ("pacman", "sudo pacman -S --needed cmake nlohmann-json"),
    ("brew", "brew install cmake nlohmann-json"),
])
def test_other_systems_are_told_their_own_package_names(checkout, manager, advice):
    checkout.script(f"path/{manager}", RECORD)
    (checkout.path / "g++").unlink()
    checkout.script("path/g++", '#!/bin/sh\necho 14\n[ "$1" = -dumpversion ] && exit\n'
                                'read -r line\ncase $line in *nlohmann*) exit 1; esac\n')
    done, log = checkout.run("judge/tools/packages", "judge")
    assert (done.returncode, log) == (2, "") and done.stderr.endswith(advice + "\n")


def test_a_package_can_be_asked_for_by_name(checkout):
    checkout.with_apt(0)
    checkout.script("path/dpkg", '#!/bin/sh\ncommand -v cmake\n')
    done, log = checkout.run("judge/tools/packages", "+pypy3")
    assert done.returncode == 0 and log.endswith("[--no-install-recommends][pypy3]\n")


def test_a_clone_by_git_for_windows_has_no_crlf(tmp_path):
    git = ["git", "-c", "core.autocrlf=true", "-C", tmp_path]
    for name in ".gitattributes", "Makefile", "judge/tools/build":
        shutil.copy(ROOT / name, tmp_path)
    for arguments in ["init"], ["add", "."], ["checkout-index", "--all", "--prefix=clone/"]:
        subprocess.run([*git, *arguments], check=True, capture_output=True)
    assert [b"\r" in file.read_bytes() for file in (tmp_path / "clone").iterdir()] == [False] * 3
