"""Links, outputs that name the user's files, commands at the same moment, and killed writers."""

import contextlib
import fcntl
import json
import os
import shutil
import subprocess

import pytest

from actions import GIT_ENV, commit
from desk import CTRL_D, RIGHT, WRONG, in_terminal
from harness import JUDGE, PATIENCE_S, said
from outside import case_files, config, contents

SECRET = "hunter2 is the password\n"
SPEC = "A B\nwhere\n1 <= A, B <= 9\n"
# Above the kernel's highest process number.
STALE = ".judge-4194305-0.tmp"


@pytest.fixture
def shelf(repo):
    repo.problem(RIGHT, name="main.py", title="p",
                 files={"reference.py": RIGHT, "input.spec": SPEC})
    return repo


def link(repo, path, target):
    path = repo.root / path
    path.parent.mkdir(parents=True, exist_ok=True)
    shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
    path.symlink_to(target)
    return path


def move_out(repo, path, name="elsewhere"):
    """Leaves a link in its place."""
    real = (repo.root / path).rename(repo.root.parent / name)
    link(repo, path, real)
    return real


def fails_with(done, why):
    return done.returncode == 2 and why in done.stdout + done.stderr


@pytest.mark.parametrize("named", ["../../../secret", "{secret}", "up/secret", "../../.git/config"])
def test_source_may_not_leave_the_repository(shelf, named):
    secret = shelf.write("../secret", SECRET)
    shelf.write(".git/config", SECRET)
    link(shelf, "problems/p/up", secret.parent)
    shelf.write("problems/p/problem.json",
                {"source": named.format(secret=secret), "language": "python3"})
    for command in ["run"], ["try"], ["copy", "--force", "--print"]:
        done = shelf.judge(*command, "p")
        assert fails_with(done, "outside the repository") and "hunter2" not in done.stdout


def test_a_source_elsewhere_in_the_repository_or_typed_by_the_user_is_judged(shelf):
    shelf.write("old/sum.py", RIGHT)
    shelf.write("problems/p/problem.json", {"source": "../../old/sum.py"})
    assert shelf.result("--samples")["verdict"] == "AC"
    assert shelf.result("--samples", "--source", shelf.write("../a.py", WRONG))["verdict"] == "WA"


@pytest.mark.parametrize("path", [
    "problems/p/main.py", "problems/p/debug.h", "testcases/p/1.in", "testcases/p/1.out",
    "testcases/p/in/2.txt", "testcases/p/reference.py", "testcases/p/gen.py", "testcases/p/.a.h",
    "testcases/p/input.spec", "testcases/p/gen-input-1.txt", "testcases/p/wrong/wa-1.py",
])
def test_a_link_may_not_lead_out_of_the_repository(shelf, path):
    link(shelf, path, link(shelf, "halfway", shelf.write("../secret", SECRET)))
    done = shelf.judge("run")
    assert fails_with(done, f"{path} is a link that leads outside") and "hunter2" not in done.stdout


def test_a_linked_folder_opens_nothing_to_other_links(shelf):
    secret = shelf.write("../home/secret", SECRET)
    link(shelf, "testcases/p/more", secret.parent)
    assert fails_with(shelf.judge("run"), "more is a link that leads outside")
    link(shelf, "testcases/p", secret.parent)
    link(shelf, "problems/p/main.py", secret)
    assert fails_with(shelf.judge("run"), "main.py is a link that leads outside")


def test_a_template_may_be_a_link_only_to_a_source(repo):
    link(repo, ".judge/template.py", repo.write("../secret", SECRET))
    assert fails_with(repo.judge("new", "1"), "leads outside")
    link(repo, ".judge/template.py", repo.write("../mine.py", RIGHT))
    assert repo.judge("new", "1").returncode == 0


def test_links_that_do_no_harm_are_left_alone(shelf):
    real = move_out(shelf, "testcases/p")
    (real / "2.in").symlink_to("1.in")
    (real / "2.out").symlink_to(shelf.write("shared/three", "3\n"))
    (real / "statement.pdf").symlink_to(shelf.write("../statement.pdf", ""))
    link(shelf, "problems/p/.#main.py", "an editor's lock")
    problem = shelf.result("--samples")
    assert problem["verdict"] == "AC" and len(problem["cases"]) == 2


@pytest.mark.parametrize("path", ["problems/p", "testcases/p"])
def test_a_linked_folder_is_found_from_inside(shelf, path):
    shelf.problem(WRONG, id="q", name="main.py")
    move_out(shelf, path)
    inside = {"cwd": path, "env": {"PWD": str(shelf.root / path)}}
    assert shelf.result("--samples", **inside)["id"] == "p"
    assert shelf.result(".", "--samples", **inside)["id"] == "p"
    assert shelf.judge("set", "--time", "3", **inside).returncode == 0
    assert config(shelf, "p")["time_limit_s"] == 3
    assert shelf.result("--samples", cwd="problems/q", env=inside["env"])["id"] == "q"


@pytest.mark.parametrize("path", [
    "problems/p", "problems/p/problem.json", "problems/p/other.py", "testcases", "testcases/p",
    "testcases/p/1.out", "testcases/p/more", "testcases/p/input.spec", "testcases/p/reference.py",
    "testcases/p/wrong", "testcases/p/wrong/wa-1.py",
])
def test_a_link_to_nothing_is_an_error(shelf, path):
    link(shelf, path, "gone")
    commands = [["run"], ["run", "p"], ["list"], ["audit"], ["stress", "p"], ["add", "p"]]
    if path in ("problems/p", "problems/p/problem.json"):
        commands += [["index"], ["set", "p", "--time", "1"], ["new", "p"]]
    for command in commands:
        assert fails_with(shelf.judge(*command), "is a link to gone"), command


def test_changed_sees_a_link_lose_its_file(shelf):
    shelf.env.update(GIT_ENV)
    shared = shelf.write("shared/three", "3\n")
    link(shelf, "testcases/p/1.out", shared)
    commit(shelf.root)
    shared.unlink()
    assert fails_with(shelf.judge("run", "--changed", "HEAD"), "which is not there")


def test_a_file_that_is_a_link_is_written_through(shelf):
    shelf.judge("index")
    shelf.judge("gen", "p", "g1", "--out", "out")
    (made,) = shelf.root.glob("out/*.in")
    paths = ["problems/p/problem.json", "problems/README.md", made]
    settings, index, case = (move_out(shelf, path, str(n)) for n, path in enumerate(paths))
    case.write_text("old")
    shelf.judge("set", "p", "--title", "바뀜")
    shelf.judge("index")
    shelf.judge("gen", "p", "g1", "--out", "out", "--force")
    assert all((shelf.root / path).is_symlink() for path in paths)
    assert "바뀜" in settings.read_text() and "바뀜" in index.read_text()
    assert case.read_text() != "old"


def test_the_index_is_not_written_to_a_strange_file_outside(shelf):
    empty = shelf.write("../profile", "")
    link(shelf, "problems/README.md", empty)
    assert fails_with(shelf.judge("index"), "leads outside") and empty.read_text() == ""


def test_a_link_that_a_compiler_plants_is_not_written_through(repo):
    victim = repo.write("../victim", "mine")
    planting = {"extensions": [".x"], "source_name": "Main.x", "compiler": "ln", "flags": ["-s"],
                "arguments": [str(victim), "warnings.txt"], "run": ["echo", "3"]}
    repo.write(".judge.json", {"languages": {"x": planting}})
    repo.problem("", name="a.x")
    assert repo.result()["verdict"] == "AC" and victim.read_text() == "mine"


@pytest.mark.parametrize("path", [
    "mine.py", "lib.h", ".judge.json", "problems/p/main.py", "problems/p/new.cpp",
    "problems/p/problem.json", "problems/p/named.txt", "testcases/p/1.in", "testcases/p/1.out",
    "testcases/p/2.in", "testcases/p/out/1.txt", "testcases/p/input.spec",
    "testcases/p/reference.py", "to-case.json", "shared/answer",
])
def test_a_report_does_not_replace_the_users_work(shelf, path):
    shelf.judge("run", "--samples", "--shard", "1/1", "--json", "../part.json")
    shelf.write("problems/p/problem.json", {"source": "named.txt", "language": "python3"})
    for name in "mine.py", "lib.h", "problems/p/named.txt":
        shelf.write(name, RIGHT)
    link(shelf, "to-case.json", "testcases/p/1.in")
    link(shelf, "testcases/p/1.out", shelf.write("shared/answer", "3\n"))
    before = contents(shelf.root)
    for command in (["run", "--json"], ["run", "--junit"], ["stress", "p", "--json"],
                    ["merge", "../part.json", "--junit"]):
        done = shelf.judge(*command, path)
        assert fails_with(done, "nothing was written") and done.stdout == "", command
    assert contents(shelf.root) == before


@pytest.mark.parametrize("command", ["run", "stress"])
@pytest.mark.parametrize("option, text", [("--source", RIGHT), ("--spec", SPEC), ("--page", "<p>")])
def test_a_report_does_not_replace_what_the_command_reads(shelf, command, option, text):
    file = shelf.write("notes.txt", text)
    done = shelf.judge(command, "p", option, file, "--language", "python3", "--json", "./notes.txt")
    assert fails_with(done, "this command reads") and file.read_text() == text


def test_merge_protects_them_from_outside_the_repository(shelf):
    shelf.judge("run", "--samples", "--shard", "1/1", "--json", "../part.json")
    for file in shelf.write("../mine.py", RIGHT), shelf.root / "testcases/p/1.in":
        assert fails_with(shelf.judge("merge", "part.json", "--json", file, cwd=".."), "nothing")
    assert shelf.judge("merge", "part.json", "--json", "part.json", cwd="..").returncode == 0


@pytest.mark.parametrize("path", ["notes.txt", "result.out", "testcases/p/report.json"])
def test_a_report_replaces_any_other_file(shelf, path):
    file = shelf.write(path, "old")
    for _ in range(2):
        assert shelf.judge("run", "--samples", "--json", path).returncode == 0
        assert json.loads(file.read_text())["format"] == 1


def test_gen_does_not_force_its_way_over_a_case(shelf):
    assert shelf.judge("gen", "p", "g1", "--out", "testcases/p").returncode == 0
    (case,) = shelf.root.glob("testcases/p/g*.in")
    case.write_text("1 1\n\n")
    link(shelf, f"out/{case.name}", shelf.root / "problems/p/main.py")
    before = contents(shelf.root)
    for folder in "testcases/p", "out":
        assert fails_with(shelf.judge("gen", "p", "--out", folder, "--force"), "nothing was")
    assert contents(shelf.root) == before


@contextlib.contextmanager
def locked(path):
    descriptor = os.open(path, os.O_RDONLY)
    fcntl.flock(descriptor, fcntl.LOCK_EX)
    try:
        yield
    finally:
        os.close(descriptor)


def all_at_once(repo, commands):
    """Their exit statuses. They start while the repository is locked, as by an import."""
    with locked(repo.root):
        judges = [subprocess.Popen([JUDGE, *map(str, words)], cwd=repo.root, env=repo.env,
                                   stdin=subprocess.DEVNULL) for words in commands]
    return [judge.wait(PATIENCE_S) for judge in judges]


def adding(repo, number):
    return ["add", "p", "--input", repo.write(f"../{number}", f"{number} 9\n"),
            "--answer", repo.write(f"../{number}.a", f"{number + 9}\n")]


def test_changes_at_the_same_moment_all_take_effect(shelf):
    options = [["--time", 3], ["--memory", 8], ["--many"], ["--extra-time"], ["--title", "t"]]
    commands = [["set", "p", *words] for words in options] + [adding(shelf, n) for n in range(1, 9)]
    assert set(all_at_once(shelf, commands)) == {0}
    assert len(config(shelf, "p")) == len(options)
    problem = shelf.result("--samples")
    assert [case["verdict"] for case in problem["cases"]] == ["AC"] * 9


def test_the_same_thing_twice_at_once_is_done_once(shelf):
    assert sorted(all_at_once(shelf, [adding(shelf, 1)] * 2)) == [0, 2]
    statuses = all_at_once(shelf, [["new", "q", "--title", title] for title in "ab"])
    assert sorted(statuses) == [0, 2] and config(shelf, "q")["title"] == "ab"[statuses.index(0)]


def test_a_paste_holds_nobody_up(shelf):
    with in_terminal(shelf, "add", "p", "--reference") as terminal:
        terminal.until("Paste the input")
        assert shelf.judge(*adding(shelf, 1)).returncode == 0
        terminal.type(f"2 2\n{CTRL_D}")
        assert "user-2.in" in terminal.until("judges it")
    assert case_files(shelf, "p").items() >= {"user-1.out": "10\n", "user-2.out": "4\n"}.items()


@pytest.mark.parametrize("folder, command", [
    ("testcases/p", ["run", "--samples"]), ("problems/p", ["list"]), ("problems/p", ["set", "p"]),
    ("problems", ["index"]), ("out", ["run", "--samples", "--json", "out/a.json"]),
])
def test_only_a_dead_writers_temporaries_are_removed(shelf, folder, command):
    names = [STALE, f".judge-{os.getpid()}-0.tmp", ".judge-4194305-1.tmp", ".judge-my-own.tmp"]
    files = [shelf.write(f"{folder}/{name}", "half") for name in names]
    with locked(files[2]):
        assert shelf.judge(*command).returncode == 0
    assert [file.exists() for file in files] == [False, True, True, True]


# Kills the process at the call that would give a file the name in DIE_AT.
KILLER = r"""
#define _GNU_SOURCE
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>
int renameat2(int from_folder, const char* from, int to_folder, const char* to, unsigned flags) {
    if (strstr(to, getenv("DIE_AT"))) raise(SIGKILL);
    return syscall(SYS_renameat2, from_folder, from, to_folder, to, flags);
}
"""


def kill_an_add(repo, at):
    library = repo.root.parent / "killer.so"
    subprocess.run(["gcc", "-shared", "-fPIC", "-xc", "-", "-o", library], input=KILLER.encode(),
                   check=True)
    env = {"LD_PRELOAD": str(library), "DIE_AT": at, "ASAN_OPTIONS": "verify_asan_link_order=0"}
    assert repo.judge(*adding(repo, 1), env=env).returncode == -9


@pytest.mark.parametrize("at", ["user-1.out", "user-1.in"])
def test_the_next_command_repairs_a_killed_add(shelf, at):
    before = case_files(shelf, "p")
    kill_an_add(shelf, at)
    assert "no input beside it" not in said(shelf.result("--samples"))
    assert case_files(shelf, "p") == before
    kill_an_add(shelf, at)
    assert shelf.judge(*adding(shelf, 2)).returncode == 0
    assert case_files(shelf, "p") == {**before, "user-1.in": "2 9\n", "user-1.out": "11\n"}


def test_an_answer_of_the_users_own_is_never_taken_back(shelf):
    kill_an_add(shelf, "user-1.out")
    mine = shelf.write("testcases/p/user-1.out", "mine\n")
    assert "no input beside it" in said(shelf.result("--samples")) and mine.exists()
