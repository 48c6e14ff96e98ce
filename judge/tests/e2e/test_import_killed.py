"""However far an import got, the next one ends as one whole import does."""

import itertools
import shutil
import subprocess

import pytest

from harness import JUDGE, PATIENCE_S, SUM
from outside import (
    PYTHON_SUM, bring_files, collected, companion, contents, hub, make_folder, page, run_import,
)

# Every change to the repository is one of these calls.
KILLER = """
#define _GNU_SOURCE
#include <dlfcn.h>
#include <signal.h>
#include <stdlib.h>
static int changes;
#define COUNTED(name, parameters, arguments) int name parameters { \\
    if (changes++ == atoi(getenv("CHANGES_ALLOWED"))) raise(SIGKILL); \\
    return ((int (*) parameters) dlsym(RTLD_NEXT, #name)) arguments; }
COUNTED(remove, (const char* a), (a))
COUNTED(rename, (const char* a, const char* b), (a, b))
COUNTED(renameat2, (int a, const char* b, int c, const char* d, unsigned e), (a, b, c, d, e))
"""
CLICK = {"a.json": companion()}
PYPY = hub(top="PyPy3/백준", sources={"a.py": PYTHON_SUM, "a.swift": "print(3)\n"})
COLLECTION = {
    "third_party/testlib/testlib.h": "// a header\n",
    **collected(special=True, checker__cpp='#include "testlib.h"\n', correct_a__cpp=SUM,
                sample_1__in="1 2\n", sample_1__out="3\n", testcase_7__txt="7 7\n"),
}
INTERACTIVE = {
    "p/problem.yaml": "type: interactive\n", "p/output_validator/v.py": "v\n",
    "p/data/secret/1.in": "5\n", "p/submissions/accepted/a.py": PYTHON_SUM,
    "p/submissions/accepted/b.py": PYTHON_SUM + "# again\n",
}
NAMESAKES = {f"{n}.json": companion(name="A", url=f"https://{n}.example/a") for n in "xy"}


@pytest.fixture(scope="module")
def killer(tmp_path_factory):
    library = tmp_path_factory.mktemp("killer") / "killer.so"
    subprocess.run(["gcc", "-shared", "-fPIC", "-xc", "-", "-o", library, "-ldl"],
                   input=KILLER, text=True, check=True)
    return library


def lasting(repo):
    return {name: text for name, text in contents(repo.root).items() if not name.endswith(".tmp")}


@pytest.mark.parametrize("own, earlier, files", [
    ({}, {}, CLICK),
    ({}, {}, {**PYPY, "1000.cpp": SUM}),
    ({}, {}, COLLECTION),
    ({}, {}, INTERACTIVE),
    ({}, {}, NAMESAKES),
    ({}, CLICK, PYPY),
    ({}, CLICK, {"a.html": page(samples=[("1 2  \n", "3  \n")])}),
    ({}, {"a.html": page(label="spj")}, COLLECTION),
    ({"problems/1000/mine.py": "mine\n", "problems/1000/problem.json": {"title": "Mine"}}, {},
     {"1000.cpp": SUM, **CLICK}),
], ids=range(9))
def test_killed_before_each_change(repo, tmp_path, killer, own, earlier, files):
    make_folder(repo.root, own)
    if earlier:
        bring_files(repo, earlier)
    start = shutil.copytree(repo.root, tmp_path / "start")
    outside = make_folder(tmp_path / "outside", files)
    run_import(repo, outside)
    whole = lasting(repo)
    for allowed in itertools.count():
        shutil.rmtree(repo.root)
        shutil.copytree(start, repo.root)
        env = {**repo.env, "LD_PRELOAD": str(killer), "CHANGES_ALLOWED": str(allowed)}
        done = subprocess.run([JUDGE, "import", outside], cwd=repo.root, env=env,
                              capture_output=True, timeout=PATIENCE_S)
        if done.returncode == 0:
            break
        run_import(repo, outside)
        assert lasting(repo) == whole, allowed
    assert allowed >= 3


@pytest.mark.parametrize("files", [CLICK, {**PYPY, **CLICK}, COLLECTION, INTERACTIVE], ids=range(4))
def test_any_one_file_is_missing_and_the_record_too(repo, files):
    bring_files(repo, files)
    whole = contents(repo.root)
    for name in whole:
        for lost in name, ".judge/imported":
            (repo.root / lost).unlink(missing_ok=True)
        bring_files(repo, files, "--dry-run")
        bring_files(repo, files)
        assert contents(repo.root) == whole, name


def test_a_checker_that_came_before_its_setting_replaces_many(repo):
    bring_files(repo, {"a.html": page(label="spj")})
    repo.write("testcases/1000/checker.cpp", '#include "testlib.h"\n')
    bring_files(repo, COLLECTION)
    assert '"program"' in contents(repo.root)["problems/1000/problem.json"]


def test_a_write_that_fails_records_nothing(repo):
    obstacle = repo.write("testcases", "in the way\n")
    bring_files(repo, {**CLICK, "1000.cpp": SUM}, status=2)
    assert ".judge/imported" not in contents(repo.root)
    obstacle.unlink()
    bring_files(repo, {**CLICK, "1000.cpp": SUM})
    assert contents(repo.root)["testcases/1000/sample-1.out"] == "3\n"
