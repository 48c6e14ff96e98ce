"""A spec's promise about the answer, which only a reference can check."""

import pytest

from lending import ALSO_RIGHT, RIGHT, SPEC as SUM_SPEC, add_library, collection, stress
from outside import page

SPEC = "A B\nwhere\n1 <= A, B <= 10^6\nanswer < 2^31\n"
PYTHON = "a, b = map(int, input().split())\nprint(a * b)\n"
CPP = """#include <iostream>
int main() { TYPE a, b; std::cin >> a >> b; std::cout << (CAST)(a * b) << "\\n"; }
"""
INT = CPP.replace("TYPE", "int").replace("CAST", "int")
LONG = CPP.replace("TYPE", "long long").replace("CAST", "long long")
# No trap sees a conversion.
NARROWED = CPP.replace("TYPE", "long long").replace("CAST", "int")


def product(repo, source, name, files):
    repo.problem(source, {"1": ("2 3\n", "6\n")}, name=name, files={"input.spec": SPEC, **files})


@pytest.mark.parametrize("source, name, reference", [
    (INT, "main.cpp", {"reference.py": PYTHON}),
    (INT, "main.cpp", {"reference.cpp": LONG}),
    (PYTHON, "main.py", {"reference.cpp": INT}),
])
def test_an_input_past_the_promise_blames_nobody(repo, source, name, reference):
    product(repo, source, name, reference)
    result = repo.result()
    assert result["verdict"] == "AC" and "past that bound, or overflows" in str(result)
    assert "fails only where" not in str(result)
    found = stress(repo, "p", "--seconds", 3)
    assert found["status"] == 0 and "fails only where" not in str(found)
    repo.write("testcases/p/input.spec", SPEC.replace("answer < 2^31\n", ""))
    assert repo.result("--no-explain")["verdict"] == "WA"


def test_a_counterexample_keeps_the_promise(repo):
    product(repo, PYTHON.replace("a * b", "a * b % 10**9"), "main.py", {"reference.cpp": LONG})
    found = stress(repo, "p")
    a, b = map(int, found["counterexample"]["input"].split())
    assert found["status"] == 1 and 10**9 <= a * b < 2**31


def test_a_number_past_the_promise_is_wrong_if_no_overflow_explains_it(repo):
    product(repo, PYTHON.replace("a * b", "a * b if a > 1 else 10**12"), "main.py",
            {"reference.cpp": NARROWED})
    assert repo.result()["verdict"] == "WA"


def test_a_reference_that_may_have_wrapped_leaves_a_weak_green(repo):
    product(repo, PYTHON, "main.py", {"reference.cpp": NARROWED})
    result = repo.result()
    assert result["verdict"] == "AC" and "the reference may have overflowed" in str(result)
    assert "fails only where the true answer may be past" in str(result)


def test_a_reference_that_overflows_on_the_samples_too_still_answers(repo):
    careless = LONG.replace("std::cout", "volatile int top = 2147483647; top = top + 1; std::cout")
    product(repo, PYTHON.replace("a * b", "a * b % 1000"), "main.py", {"reference.cpp": careless})
    assert repo.result()["verdict"] == "WA"


def test_an_exact_reference_is_believed(repo):
    product(repo, PYTHON.replace("a * b", "a * b + (2**32 if a == 1 else 0)"), "main.py",
            {"reference.py": PYTHON})
    assert repo.result()["verdict"] == "WA"


def test_with_no_reference_a_crash_is_not_known_to_be_a_fault(repo):
    product(repo, PYTHON + "assert a * b < 2**31\n", "main.py", {})
    result = repo.result()
    assert result["verdict"] == "AC" and "fails only where the true answer" in str(result)


def test_a_lent_reference_that_crashes_is_no_sign_of_a_broken_promise(folder):
    crashing = ALSO_RIGHT + "assert a < 5\n"
    add_library(folder, collection({"correct_1.py": crashing,
                                    "generator_1.py": None}))
    folder.write("1001.py", RIGHT)
    folder.write("sum.spec", SUM_SPEC + "answer < 100\n")
    done = folder.judge("run", "1001.py", "--spec", "sum.spec")
    assert done.returncode == 0 and "past that bound" not in " ".join(done.stdout.split())
    assert "no reference answered" in done.stdout


def test_gen_lists_and_writes_only_inputs_that_keep_the_promise(repo):
    product(repo, PYTHON, "main.py", {"reference.cpp": LONG})
    assert repo.judge("gen", "p", "--out", "made").returncode == 0
    products = [a * b for a, b in (map(int, path.read_text().split())
                                   for path in (repo.root / "made").glob("*.in"))]
    assert len(products) > 20 and 10**6 < max(products) < 2**31
    listed = [line.split()[0] for line in repo.judge("gen", "p").stdout.splitlines()]
    assert sorted(listed) == sorted(path.stem for path in (repo.root / "made").glob("*.in"))


def test_a_page_that_promises_a_small_answer_gives_a_whole_draft(folder):
    folder.write("a.html", page(more="""
        <div id="problem_input"><p>첫 줄에 밭의 폭 A와 깊이 B가 주어진다. (1 ≤ A, B ≤ 999,999)</p></div>
        <div id="problem_output"><p>귤의 수를 출력한다. 답은 2<sup>31</sup>보다 작다.</p></div>
        """).replace("1000", "1001"))
    done = folder.judge("spec", "1001", "--statement", "a.html", "--print")
    assert done.stdout.endswith("answer < 2^31\n") and not done.stderr
