"""Which problem a file or a click belongs to."""

import pytest

from harness import SUM
from outside import bring_files, case_files, companion, ids, make_folder, run_import


def test_the_number_may_be_in_an_outer_folder(repo):
    known = ["n1197/kruskal/Main.java", "1198/v2/prim.cpp", "BOJ_1199/src/main/java/Main.java",
             "2024/1200/2024-01-05/main.py", "p2020/dfs/main.cpp", "1991/loop/Main.java"]
    unknown = ["2024/dfs/Main.java", "icpc2019/a/main.cpp", "2005_spring/a/main.cpp",
               "3000-3999/dfs/main.cpp", "4000번대/dfs.cpp", "1198/build/deep/probe.cpp",
               "1198/tools/gen.py", "swea/1300/a/main.cpp", "5000/misc/main.cpp"]
    files = {name: f"// {name}\n" for name in [*known, *unknown, "5000/5001.cpp"]}
    said = bring_files(repo, files, "--verbose")
    assert ids(repo) == ["1197", "1198", "1199", "1200", "1991", "2020", "5001"]
    assert all(f"{name}: " in said for name in unknown)


@pytest.mark.parametrize("named, found", [
    ("n1197", ["1197"]), ("n1197/kruskal/Main.java", ["1197"]), ("n1197/kruskal", []),
    ("1234/old", []), ("1234/old/dfs/Main.java", []),
])
def test_folders_above_the_named_one_say_nothing(repo, tmp_path, named, found):
    make_folder(tmp_path, {"n1197/kruskal/Main.java": "a\n", "1234/old/dfs/Main.java": "b\n"})
    run_import(repo, tmp_path / named, status=0 if found else 2)
    assert ids(repo) == found


def test_other_tools_folders_take_an_outer_number_too(repo):
    bring_files(repo, {
        "n1197/oj/main.cpp": SUM, "n1197/oj/test/1.in": "1 2\n", "n1197/oj/test/1.out": "3\n",
        "n1198/cph/main.cpp": SUM,
        "n1198/cph/.cph/.main.cpp_0.prob": companion(url="", srcPath="/a/main.cpp", local=True),
    })
    assert ids(repo) == ["1197", "1198"] and case_files(repo, "1197") and case_files(repo, "1198")


@pytest.mark.parametrize("name, links, id", [
    ("A번 - 합", ["https://www.acmicpc.net/contest/problem/1065/2",
                "https://acmicpc.net/contest/problem/1065/2"], "contest-1065-2"),
    ("B1. Sum", ["https://codeforces.com/contest/1500/problem/B1?locale=en",
                 "https://codeforces.com/problemset/problem/1500/B1"], "cf-1500B1"),
    ("A - Sum", ["https://atcoder.jp/contests/abc300/tasks/abc300_a"], "abc300_a"),
    ("A. Сумма", ["https://www.judge.example/task/7"], "judge-example-task-7"),
])
def test_a_contests_problem_is_named_by_its_address(repo, name, links, id):
    for link in links:
        bring_files(repo, {"a.json": companion(name=name, url=link)})
    assert ids(repo) == [id]
