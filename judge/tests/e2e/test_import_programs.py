"""Programs that need more than their own text: constants, included files, libraries, a protocol."""

import shutil

import pytest

from harness import SUM
from outside import (
    PYTHON_SUM, bring_files, case_files, collected, companion, config, ids, make_folder, run_import,
    solutions,
)

DATA = {"data/secret/1.in": "1\n", "data/secret/1.ans": "8\n"}
CONSTANTS = "constants:\n  step: 7\n  eps: {value: 1e-4, tex: small}\n"


def bring_package(repo, files):
    files = {"problem.yaml": "problem_format_version: 2025-09\n" + CONSTANTS, **DATA, **files}
    return bring_files(repo, {f"p/{name}": text for name, text in files.items()})


def test_constants_reach_programs_and_settings_but_no_case(repo):
    text = "{{step}} {{step.value}} {{eps}} {{eps.tex}} {{other}}\n"
    bring_package(repo, {
        "submissions/accepted/a.py": text, "submissions/wrong_answer/b.py": text,
        "input_validators/v/v.cpp": text, "input_validators/v/v.h": text, "data/secret/1.in": text,
        "data/secret/test_group.yaml": "output_validator_args: [float_tolerance, {{eps}}]\n",
    })
    files = {**solutions(repo, "p"), **case_files(repo, "p")}
    assert {files[name] for name in ("main.py", "wrong/wa-b.py", "validator.cpp", "v.h")} == {
        "7 7 1e-4 small {{other}}\n"}
    assert files["secret-1.in"] == text and config(repo, "p")["checker"]["tolerance"] == 1e-4


@pytest.mark.parametrize("name, submission, included", [
    ("a.py", "from __future__ import annotations\nimport lib\nprint(int(input()) + lib.STEP)\n",
     {"python3/lib.py": "STEP = {{step}}\n", "default/lib.py": "STEP = 0\n"}),
    ("a.py", "def f(n): return n + 7\n",
     {"python3/__main__.py": "from a import f\nprint(f(int(input())))\n"}),
    ("a.c", '#include "lib.h"\nint f(int n) { return n + STEP; }\n',
     {"default/lib.h": "#pragma once\nenum { STEP = {{step}} };\nint f(int);\n",
      "default/driver.c": '#include <stdio.h>\n#include "lib.h"\n'
                          'int main() { printf("%d", f(1)); }\n'}),
    ("Sol.java", "public class Sol { static int f(int n) { return n + 7; } }\n",
     {"java/Main.java": "import java.util.*;\npublic class Main { public static void main("
                        "String[] a) { System.out.println(Sol.f(1)); } }\n"}),
], ids=["module", "driver", "c", "java"])
def test_included_files_become_a_part_of_each_submission(repo, name, submission, included):
    if name.endswith(".java") and not shutil.which("javac"):
        pytest.skip("no javac")
    bring_package(repo, {
        f"submissions/accepted/{name}": submission, f"submissions/wrong_answer/{name}": submission,
        **{f"include/{path}": text for path, text in included.items()},
    })
    assert repo.result()["verdict"] == "AC" and f"wrong/wa-{name}" in case_files(repo, "p")


def test_an_included_data_file_is_named_once(repo):
    said = bring_package(repo, {"include/default/table.txt": "7\n",
                                "submissions/accepted/a.py": "a\n",
                                "submissions/accepted/b.py": "b\n"})
    assert said.count("table.txt: cannot be made a part") == 1


def test_secret_cases_are_not_called_samples(repo):
    assert "sample" not in bring_package(repo, {}).lower()
    assert sorted(case_files(repo, "p")) == ["secret-1.in", "secret-1.out"]


def with_codes(codes, **files):
    files = collected(**files)
    files["testcase/boj/1000/metadata.yaml"] += f"codes: {codes}\n"
    return files


def test_stated_languages_are_written_down(repo):
    said = bring_files(repo, with_codes(
        "{correct_a.cpp: cpp98, correct_b.py: pypy3, generator_1.c: cpp20, validator.cpp: cpp98}",
        correct_a__cpp=SUM, correct_b__py=PYTHON_SUM, generator_1__c="g\n", validator__cpp="v\n"))
    assert case_files(repo) == {
        "reference.py": "# judge-language: pypy3\n" + PYTHON_SUM,
        "gen-1.cpp": "// judge-language: c++20\ng\n", "validator.cpp": "v\n",
    }
    assert "validator.cpp is written for cpp98" in said and "language" not in config(repo)


def test_programs_are_built_in_their_stated_languages(repo):
    reference = SUM.replace("a + b", "a + b + (__cplusplus != 201402)")
    generator = '#include <stdio.h>\nint main() { puts("4 5"); return __STDC_VERSION__ > 199901; }'
    bring_files(repo, {"1000.py": PYTHON_SUM, **with_codes(
        "{correct_a.cpp: cpp14, singlegen_a.c: c99}", correct_a__cpp=reference,
        singlegen_a__c=generator)})
    assert repo.result()["verdict"] == "AC"


BOOST = "#include <boost/absent.hpp>\n"


@pytest.mark.parametrize("files, words", [
    ({"correct_a__cpp": BOOST}, "libboost-dev"),
    ({"correct_a__cpp": '#include "absent/tree.h"\n'}, "needs absent/tree.h"),
    ({"correct_a__py": "import sys, absent_package as p\n"}, "Python package absent_package"),
])
def test_a_reference_that_lacks_a_library_gives_way(repo, files, words):
    assert words in bring_files(repo, collected(correct_b__py=PYTHON_SUM, **files))
    assert case_files(repo) == {"reference.py": PYTHON_SUM}


def test_a_program_comes_once_its_library_has(repo):
    optional = "#include <sys/stat.h>\n#ifdef MINE\n#include <absent.h>\n#endif\n"
    files = collected(special=True, checker__cpp=BOOST, validator__cpp=optional)
    assert "libboost-dev" in bring_files(repo, files)
    assert list(case_files(repo)) == ["validator.cpp"] and config(repo)["checker"]["type"] == "many"
    make_folder(repo.root, {".judge.json": {"include_folders": ["l"]}, "l/boost/absent.hpp": ""})
    bring_files(repo, files)
    assert config(repo)["checker"]["type"] == "program"


def test_named_files_get_a_note(repo):
    standard = companion(input={"type": "stdin"}, output={"type": "stdout"})
    assert "uses files" not in bring_files(repo, {"a.json": standard})
    named = companion(input={"type": "file", "fileName": "cow.in"},
                      output={"type": "file", "fileName": "cow.out"})
    assert "uses files (cow.in, cow.out)" in bring_files(repo, {"a.json": named})


CPH_CHECKER = """import sys
_, given, printed = sys.argv
sys.exit(sum(map(int, open(printed).read().split())) != int(open(given).read()))
"""


def cph_problem(checker):
    tests = [{"input": "5\n", "output": "1 4\n"}, {"input": "05\n", "output": ""}]
    return companion(srcPath="c:\\ps\\a\\sum.py", customCheckerPath=checker, tests=tests)


@pytest.mark.parametrize("place", ["a/check.py", "tools/check.py"])
def test_cphs_checker_judges(repo, place):
    bring_files(repo, {"a/sum.py": "print(2, 3)\n", place: CPH_CHECKER,
                       "a/.cph/.sum.py_0.prob": cph_problem("C:\\ps\\" + place.replace("/", "\\"))})
    assert list(solutions(repo)) == ["main.py"]
    assert [case["verdict"] for case in repo.result()["cases"]] == ["AC", "AC"]
    for wrong in "print(2, 2)\n", "print('five')\n":
        assert repo.result("--source", repo.write("wrong.py", wrong))["verdict"] == "WA"


def test_cphs_checker_outside_the_folder_is_named_and_not_read(repo, tmp_path):
    problem = cph_problem(str(tmp_path / "check.py")) | {"srcPath": str(tmp_path / "a/sum.py")}
    make_folder(tmp_path, {"check.py": CPH_CHECKER, "a/.cph/.sum.py_0.prob": problem})
    assert "check.py is not a Python file within" in run_import(repo, tmp_path / "a")
    assert ids(repo) == ["1000"] and config(repo)["checker"] == {"type": "many"}
