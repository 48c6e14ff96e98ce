"""Each outside format, as a folder and as a zip."""

import pytest

from harness import SUM
from outside import (
    PYTHON_SUM, case_files, collected, companion, config, contents, hub, ids, make_folder,
    make_zip, page, run_import, solutions, url,
)

SAMPLE = {"sample-1.in": "1 2\n", "sample-1.out": "3\n"}
PACKAGE = {"data/sample/1.in": "1 2\n", "data/sample/1.ans": "3\n"}


@pytest.fixture(params=["folder", "zip"])
def bring(request, repo, tmp_path):
    def bring(files, *options, status=0):
        if request.param == "zip":
            path = make_zip(tmp_path / "sum.zip", files)
        else:
            path = make_folder(tmp_path / "sum", files)
        return run_import(repo, path, *options, status=status)

    return bring


def test_companion_json(repo, bring):
    repo.write(".judge/template.cpp", "// mine\n")
    bring({"a.json": companion()})
    assert config(repo) == {
        "title": "두 수", "url": url(), "time_limit_s": 0.5, "memory_limit_mb": 128,
        "checker_unknown": True,
    }
    assert solutions(repo) == {"main.cpp": "// mine\n"}
    assert case_files(repo) == SAMPLE


def test_problems_of_other_sites_get_safe_and_distinct_names(repo, bring):
    sent = {
        "1.json": companion(name="../A. 합", url="https://one.example/a", memoryLimit=None),
        "2.json": companion(name="A. 합", url="https://two.example/a"),
        "3.json": companion(name="2048", url="https://one.example/acmicpc.net/problem/1000"),
    }
    bring(sent)
    first, second, third = ids(repo)
    assert (first, second[:4], third) == ("A-합", "A-합-", "problem-2048")
    assert "memory_limit_mb" not in config(repo, first)
    assert "3 unchanged" in bring(sent)


def test_saved_page(repo, bring):
    listed = (
        '<div id="problem-time-limit"><ul><li>Java 11: 3 초<li>Go: 1 초<li>PyPy3: 1.5 초</ul></div>'
        '<div id="problem-memory-limit"><ul><li>Java 11: 512 MB</ul></div>'
    )
    samples = [("a &lt; b \n", "  *\n"), (None, "hi\n")]
    html = page("0.25 초 (추가 시간 없음)", "8 MB (하단 참고)", samples=samples, more=listed)
    bring({"1000번.html": html, "1000번_files/2020.js": "track()\n"})
    assert ids(repo) == ["1000"]
    assert config(repo) == {
        "title": "합 & 차", "url": url(), "time_limit_s": 0.25, "memory_limit_mb": 8,
        "extra_time": False,
        "language_limits": {
            "java": {"time_limit_s": 3, "memory_limit_mb": 512}, "pypy3": {"time_limit_s": 1.5},
        },
    }
    assert case_files(repo) == {
        "sample-1.in": "a < b \n", "sample-1.out": "  *\n", "sample-2.in": "",
        "sample-2.out": "hi\n",
    }


@pytest.mark.parametrize("label, keys, note, cases", [
    ("spj", {"checker": {"type": "many"}}, "special judge", SAMPLE),
    ("subtask", {"subtasks": True}, "subtasks", SAMPLE),
    ("interactive", {"interactor": {"protocol": "testlib"}, "untested": True}, "interactive", {}),
    ("func", {"unsupported": "function", "untested": True}, "unsupported", {}),
    ("two-steps", {"unsupported": "two-steps", "untested": True}, "unsupported", {}),
])
def test_labels_of_a_page(repo, bring, label, keys, note, cases):
    assert note in bring({"a.html": page(label=label)})
    assert keys.items() <= config(repo).items()
    assert case_files(repo) == cases


def test_baekjoonhub(repo, bring):
    other_judge = "# [D2] 합 - 1859 \n\n[문제 링크](https://swea.example/1859)\n"
    said = bring({
        **hub(sources={"합＋차.cc": SUM.replace("\n", "\r\n"), "합＋차.swift": "print(3)\n"}),
        **hub(tier="Silver I"),
        **hub(top="Python/백준", sources={"합＋차.py": PYTHON_SUM}),
        **hub(2000, sources={"합＋차.py": PYTHON_SUM, "input.txt": "1 2", "output.txt": "3"}),
        **hub(3000, sources={"합＋차.go": "package main\n"}),
        "SWEA/D2/1859. 합/README.md": other_judge,
        "SWEA/D2/1859. 합/합.py": PYTHON_SUM,
    })
    assert ids(repo) == ["1000", "2000"]
    assert solutions(repo) == {"main.cpp": SUM, "main.py": PYTHON_SUM, "main.swift": "print(3)\n"}
    assert config(repo) == {
        "title": "합 - 차", "url": url(), "tier": "Bronze V", "tags": ["구현", "수학"],
        "source": "main.cpp", "untested": True, "checker_unknown": True,
    }
    assert case_files(repo, "2000") == SAMPLE
    assert "합＋차.go: the judge does not know its language" in said
    assert "합.py: its path names another judge" in said


def test_cph(repo, bring):
    unanswered = [{"input": "4 4", "output": ""}, {"input": "", "output": ""}]
    said = bring({
        "두_수.cpp": SUM,
        ".cph/.두_수.cpp_0a.prob": companion(srcPath="c:\\ps\\두_수.cpp"),
        "2000.py": PYTHON_SUM,
        ".cph/.2000.py_0b.prob": companion(
            name="Local: 2000", url="/ps/2000.py", srcPath="/ps/2000.py", local=True,
            tests=[{"input": "1 2", "output": "3"}, *unanswered]),
    })
    assert solutions(repo) == {"main.cpp": SUM}
    assert config(repo)["time_limit_s"] == 0.5
    assert config(repo, "2000") == {"url": url(2000), "checker_unknown": True}
    assert case_files(repo) == case_files(repo, "2000") == SAMPLE
    assert said.count("no answer") == 1


def test_a_cph_file_named_alone_finds_its_source(repo, tmp_path):
    make_folder(tmp_path, {"a.cpp": SUM, ".cph/.a.cpp_0.prob": companion(srcPath="/old/a.cpp")})
    run_import(repo, tmp_path / ".cph/.a.cpp_0.prob")
    assert solutions(repo) == {"main.cpp": SUM}


@pytest.mark.parametrize("number", [1000, "1000"])
def test_boj_cli(repo, bring, number):
    info = {"id": number, "title": "합", "language": "pypy3", "source_path": "main.py",
            "testcase_dir": "testcases"}
    bring({"x/.boj-info.json": info, "x/main.py": PYTHON_SUM,
           "x/testcases/1/input.txt": "1 2\n", "x/testcases/1/output.txt": "3\n"})
    assert (config(repo)["title"], config(repo)["language"]) == ("합", "pypy3")
    assert solutions(repo) == {"main.py": PYTHON_SUM}
    assert case_files(repo) == SAMPLE


def test_oj(repo, bring):
    folders = {"1000": "a.cpp", "abc/b": "a.cpp", "x": "2000.cpp", "mixed": "3000.cpp"}
    files = {f"{folder}/{name}": SUM for folder, name in folders.items()}
    files |= {f"{folder}/test/{name}": text for folder in folders for name, text in SAMPLE.items()}
    assert "several problems" in bring({**files, "mixed/4000.cpp": SUM})
    assert ids(repo) == ["1000", "2000", "3000", "4000", "abc-b"]
    assert case_files(repo) == case_files(repo, "2000") == case_files(repo, "abc-b") == SAMPLE
    assert case_files(repo, "3000") == {}


def test_loose_files(repo, bring):
    known = [
        "1001.cpp", "BOJ_1002.java", "boj1003.py", "p1004.c", "1005번 합.cpp", "01006.cc",
        "Main_1007_합.java", "1008/main.cpp", "BOJ_1009/src/Main.java", "G4_1010.cpp",
        "1011. 2048/2048.cpp", "2020/main.cpp", "swea/boj_2021.cpp", "Exercise1012.java",
        "2022. Generals/Generals.cpp",
    ]
    unknown = ["1234A.cpp", "swea_1234.java", "2024-01-05.cpp", "2024/dfs.cpp", "999.cpp",
               "programmers/12345.py", "test1234.cpp", "123456.cpp", "1008/gen.py"]
    cases = {"1008/input.txt": "1 2\n", "1008/output.txt": "3\n"}
    said = bring({**{name: f"// {name}\n" for name in known + unknown}, **cases}, "--verbose")
    assert ids(repo) == [str(n) for n in [*range(1001, 1013), 2020, 2021, 2022]]
    assert solutions(repo, "1002") == {"Main.java": "// BOJ_1002.java\n"}
    assert case_files(repo, "1008") == {"1.in": "1 2\n", "1.out": "3\n"}
    assert all(f"{name}: " in said for name in unknown)


@pytest.mark.parametrize("encoding", ["cp949", "utf-16", "utf-8-sig"])
def test_sources_become_clean_utf8(repo, bring, encoding):
    bring({"1000.cpp": "// 두 수의 합\r\nint main() {}\r\n".encode(encoding)})
    assert solutions(repo) == {"main.cpp": "// 두 수의 합\nint main() {}\n"}


def test_testcase_ac_fills_in_what_the_user_has(repo, bring):
    repo.problem(id="1000", cases={})
    repo.problem(id="3000", cases={})
    checker = '#include "testlib.h"\n'
    collection = {
        "third_party/testlib/testlib.h": "// a header\n",
        **collected(
            special=True, correct_a__py="py\n", correct_b__cpp="cpp\n", checker__cpp=checker,
            validator__cpp="v\n", generator_random__cpp="g\n", generator_once__cpp="o\n",
            singlegen_max__py="s\n", rejected_1__cpp="r\n", sample_1__in="1 2\n",
            sample_1__out="3\n", additional_1__in="1 2\n", testcase_7__txt="7 7\n"),
        **collected(2000, correct_a__cpp=SUM),
        **collected(3000, special=True, testcase_1__txt="1 1\n", generator_1__py="g\n"),
    }
    said = bring(collection)
    assert ids(repo) == ["1000", "3000"] and "1 problem of a collection" in said
    assert case_files(repo) == {
        **SAMPLE, "reference.cpp": "cpp\n", "checker.cpp": checker, "validator.cpp": "v\n",
        "gen-random.cpp": "g\n", "gen_once.cpp": "o\n", "gen-once-max.py": "s\n",
        "wrong/rejected-1.cpp": "r\n", "gen-input-testcase-7.txt": "7 7\n",
    }
    assert config(repo) == {
        "title": "Sum", "url": url(), "time_limit_s": 1.5, "memory_limit_mb": 32,
        "checker": {"type": "program", "protocol": "testlib"},
    }
    assert contents(repo.root / ".judge/include") == {"testlib.h": "// a header\n"}
    assert '".judge/include"' in (repo.root / ".judge.json").read_text()
    assert case_files(repo, "3000") == {"gen-1.py": "g\n"} and "no answer" in said
    assert config(repo, "3000")["checker"] == {"type": "many"} and config(repo, "3000")["untested"]

    assert "1 new, 0 updated, 2 unchanged" in bring(collection, "--all")
    assert solutions(repo, "2000")["main.cpp"] != SUM


def test_one_testcase_ac_problem_is_imported_and_missing_testlib_is_told(repo, bring):
    assert "need testlib.h" in bring(collected(validator__cpp='#include "testlib.h"\n'))
    assert ids(repo) == ["1000"]


def test_icpc_package(repo, bring):
    said = bring({
        **PACKAGE, ".timelimit": "3\n",
        "problem.yaml": "name: Sum\nvalidation: custom\nvalidator_flags: a b\n"
                        "limits:\n  memory: 512\n",
        "data/secret/big/01.in": "9 9\n", "data/secret/big/01.ans": "18\n",
        "output_validators/v/check.cc": "c\n", "output_validators/v/check.h": "h\n",
        "input_validators/format.ctd": "INT\n", "input_validators/v.py": "v\n",
        "submissions/accepted/a.py": PYTHON_SUM, "submissions/accepted/b.cc": SUM,
        "submissions/wrong_answer/x.cpp": "x\n", "submissions/time_limit_exceeded/y.py": "y\n",
        "submissions/run_time_error/z.c": "z\n",
    })
    assert config(repo, "sum") == {
        "title": "Sum", "time_limit_s": 3, "memory_limit_mb": 512, "source": "main.cpp",
        "checker": {"type": "program", "protocol": "kattis", "flags": ["a", "b"]},
    }
    assert case_files(repo, "sum") == {
        **SAMPLE, "secret-big-01.in": "9 9\n", "secret-big-01.out": "18\n", "checker.cc": "c\n",
        "check.h": "h\n", "validator.py": "v\n", "wrong/wa-x.cpp": "x\n", "wrong/tle-y.py": "y\n",
        "wrong/re-z.c": "z\n",
    }
    assert "format.ctd: not a single source" in said


@pytest.mark.parametrize("files, checker", [
    ({}, {"type": "tokens", "ignore_case": True}),
    ({"output_validators/unused.cc": "c\n"}, {"type": "tokens", "ignore_case": True}),
    ({"problem.yaml": "validator_flags: case_sensitive"}, {"type": "tokens"}),
    ({"problem.yaml": "validator_flags: case_sensitive space_change_sensitive"}, {"type": "exact"}),
    ({"data/secret/test_group.yaml": "output_validator_args: [float_tolerance, '1e-4']"},
     {"type": "float", "tolerance": 1e-4, "ignore_case": True}),
    ({"problem.yaml": "validation: custom", "output_validators/v.hs": "h\n"}, {"type": "many"}),
])
def test_how_a_package_checks(repo, bring, files, checker):
    bring({"problem.yaml": "", **PACKAGE, **files})
    assert config(repo, "sum")["checker"] == checker


def test_interactive_package(repo, bring):
    yaml = ("problem_format_version: 2025-09\ntype: [pass-fail, interactive]\nname: {en: Guess}\n"
            "limits: {time_limit: 1.5}\n")
    bring({"problem.yaml": yaml, "output_validator/v.py": "v\n", "data/secret/1.in": "5\n"})
    assert config(repo, "sum") == {
        "title": "Guess", "time_limit_s": 1.5, "interactor": {"protocol": "kattis"},
    }
    assert case_files(repo, "sum") == {"interactor.py": "v\n", "secret-1.in": "5\n"}


@pytest.mark.parametrize("folder, extension, language", [
    ("Python", "py", "python3"),
    ("PyPy3", "py", "pypy3"),
    ("C++20 (Clang)", "cc", "c++20"),
    ("C++11", "cc", "c++14"),
    ("C99 (Clang)", "c", "c99"),
    ("Java 8 (OpenJDK)", "java", "java"),
])
def test_baekjoonhubs_language_folders(repo, bring, folder, extension, language):
    files = hub(sources={f"합＋차.{extension}": "x\n"}, top=f"{folder}/백준")
    # As much memory as would otherwise stand for PyPy3.
    bring({name: text + "\n메모리: 200000 KB, 시간: 4 ms\n" for name, text in files.items()})
    defaults = {"py": "python3", "java": "java"}
    assert config(repo).get("language", defaults.get(extension)) == language
