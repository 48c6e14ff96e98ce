"""What a problem gets from libraries, and how far they are trusted."""

import pytest

from harness import said
from lending import (ALSO_RIGHT, GENERATOR, WRONG, add_library, baekjoonhub, collection,
                     own_format, stress, validator)
from outside import case_files, config, contents
from toolchains import need

READ = "a, b = map(int, input().split())\n"
# Like a reference that loses a digit to rounding: right on the sample, and on most inputs.
SLIPS = READ + "print(a + b - (a == 2))\n"


def judged(repo, source, *options):
    repo.write("1001.py", source)
    return repo.result("1001.py", *options)


def test_a_problem_in_a_repository_gets_them_without_a_copy(repo):
    add_library(repo, collection())
    repo.problem(WRONG, id="1001", name="main.py")
    before = contents(repo.root)
    result = repo.result()
    assert (result["verdict"], result["tests_from"]) == ("WA", ["lib"])
    assert "rests on one outside reference, correct_1.py of lib" in said(result)
    assert repo.result("--no-library")["verdict"] == "AC"
    assert contents(repo.root) == before
    assert "generated (reference) · lib" in repo.judge("list").stdout
    assert "1 problem · testcase.ac" in repo.judge("doctor").stdout


def test_tests_of_another_problem_with_that_id_are_left_out(repo):
    add_library(repo, collection())
    repo.problem(READ + "print(a * b)\n", {"1": ("3 4\n", "12\n")}, id="1001", name="main.py")
    result = repo.result()
    assert (result["verdict"], result["tests_from"], len(result["cases"])) == ("AC", [], 1)
    assert "the tests of lib were left out" in result["tests_left_out"][-1]


@pytest.mark.parametrize("case, is_used", [
    ("3 4\n", True), ("3 4 \n", True), ("3 4\n\n", True), ("3 40 \n", False)])
def test_with_no_reference_the_validator_must_accept_the_users_case(repo, case, is_used):
    reads = "inf.readInt(1, 9); inf.readSpace(); inf.readInt(1, 9); inf.readEoln();"
    add_library(repo, collection({"validator.cpp": validator(reads), "correct_1.py": None}))
    answer = f"{sum(map(int, case.split()))}\n"
    repo.problem(ALSO_RIGHT, {"1": (case, answer)}, id="1001", name="main.py")
    result = repo.result()
    assert (result["verdict"], result["tests_from"]) == ("AC", ["lib"] if is_used else [])


def test_a_repository_like_ours_lends_its_spec_and_its_solution(folder):
    add_library(folder, own_format())
    assert judged(folder, WRONG)["counterexample"]["input"] == "5 1\n"
    assert judged(folder, ALSO_RIGHT)["verdict"] == "AC"


def test_a_library_cannot_choose_the_compiler(folder):
    settings = {"languages": {"python3": {"run": ["/bin/false"]}}}
    add_library(folder, {**own_format(), ".judge.json": settings})
    assert judged(folder, WRONG)["verdict"] == "WA"


@pytest.mark.parametrize("sample, verdict", [("ab\n2\n", "AC"), ("\n2\n", "WA")])
def test_a_generator_may_start_with_a_blank_line_only_if_a_sample_does(folder, sample, verdict):
    add_library(folder, collection({
        "generator_1.py": "import sys\nprint('a' * (int(sys.argv[1]) % 3))\nprint(7)\n",
        "correct_1.py": "import sys\nprint(sys.stdin.read().split()[-1])\n",
        "sample_1.in": sample, "sample_1.out": "2\n"}))
    assert judged(folder, "word = input()\nprint(input() if word else 2)\n")["verdict"] == verdict


def test_sources_combine(folder):
    add_library(folder, collection({"correct_1.py": None}), "inputs")
    assert judged(folder, WRONG)["verdict"] == "AC"
    add_library(folder, baekjoonhub(), "hub")
    result = judged(folder, WRONG)
    assert (result["verdict"], result["tests_from"]) == ("WA", ["hub", "inputs"])


def test_the_solution_is_no_second_opinion_on_itself(folder):
    add_library(folder, baekjoonhub(WRONG), "hub")
    add_library(folder, collection())
    assert judged(folder, WRONG)["verdict"] == "WA"


def test_references_that_disagree_blame_nobody_and_the_search_goes_on(folder):
    add_library(folder, collection({"correct_0.py": SLIPS}))
    result = judged(folder, ALSO_RIGHT)
    assert (result["verdict"], result["weak"]) == ("AC", True) and result["disputed"] > 0
    assert "the references disagree" in said(result)

    folder.write("1001.py", WRONG)
    found = stress(folder, "1001.py")
    assert int(found["counterexample"]["input"].split()[0]) >= 5
    assert "2 references agree on this answer" in found["notes"]


def test_a_case_of_the_users_own_is_never_disputed(repo):
    add_library(repo, collection({"correct_0.py": SLIPS}))
    repo.problem(SLIPS + "#", {"1": ("2 2\n", "4\n")}, id="1001", name="main.py")
    assert repo.result()["verdict"] == "WA"


@pytest.mark.parametrize("name, text", [
    ("correct_0.cpp", "this does not compile"),
    ("correct_0.py", "print(0)\n"),
    ("correct_0.py", READ + "assert (a, b) == (1, 2)\nprint(3)\n"),
    ("correct_0.cpp", "int main() { for (volatile int i = 0;; i = 1) {} }"),
    ("generator_0.cpp", "this does not compile"),
    ("generator_0.py", "raise SystemExit(1)\n"),
    ("generator_0.py", "pass\n"),
    ("validator.cpp", "this does not compile"),
])
def test_a_broken_program_is_passed_over_for_the_next(folder, name, text):
    add_library(folder, collection({name: text}))
    right = judged(folder, ALSO_RIGHT)
    assert right["verdict"] == "AC" and f"{name} of lib was passed over" in said(right)
    assert judged(folder, WRONG)["verdict"] == "WA"


# Its second thread is what Mono asks the scheduler about.
IN_CSHARP = """using System.Linq;
class P { static void Main() {
    var words = System.Console.ReadLine().Split();
    System.Console.WriteLine(System.Threading.Tasks.Task.Run(() => words.Sum(int.Parse)).Result);
} }
"""
IN_GO = """package main
import "fmt"
func main() { var a, b int; fmt.Scan(&a, &b); fmt.Println(a + b) }
"""


@pytest.mark.parametrize("language, name, text", [
    ("csharp", "correct_1.cs", IN_CSHARP), ("go", "correct_1.go", IN_GO)])
def test_a_reference_may_be_in_a_language_that_a_solution_may_not(folder, language, name, text):
    need(language)
    add_library(folder, collection({"correct_1.py": None, name: text}))
    wrong = judged(folder, WRONG)
    assert wrong["verdict"] == "WA" and f"one outside reference, {name}" in said(wrong)
    assert judged(folder, ALSO_RIGHT)["verdict"] == "AC"
    folder.write(name, text)
    assert folder.judge("run", name, "--problem", 1001).returncode == 2


NARROW = """#include <cstdio>
int main() {
    int a, b;
    scanf("%d %d", &a, &b);
    printf("%d\\n", SUM);
}
"""


@pytest.mark.parametrize("total", ["a + b", "1LL * a + b + zeros[a / 2147483647 * 4]"])
def test_a_reference_that_overflows_gives_no_answer(folder, total):
    source = "int zeros[4];\n" + NARROW.replace("SUM", f"int({total})")
    add_library(folder, collection({"correct_1.py": None, "additional_1.in": "2147483647 1\n",
                                    "correct_1.cpp": source}))
    result = judged(folder, ALSO_RIGHT)
    assert (result["verdict"], result["weak"]) == ("AC", True) and "overflows" in said(result)


def test_one_that_overflows_on_the_samples_means_to(folder):
    hashing = NARROW.replace("SUM", "(volatile int&)(a += 2147483647) - 2147483647 + b")
    add_library(folder, collection({"correct_1.py": None, "correct_1.cpp": hashing}))
    assert judged(folder, WRONG)["verdict"] == "WA"


def test_an_input_that_the_references_crash_on_too_blames_nobody(folder):
    generator = GENERATOR + "if int(sys.argv[1]) % 5 == 0: print('and more')\n"
    strict = "import sys\nprint(sum(map(int, sys.stdin.read().split())))\n"
    add_library(folder, collection({"generator_1.py": generator, "correct_1.py": strict}))
    assert judged(folder, strict + "#")["verdict"] == "AC"
    assert judged(folder, READ + "assert a < 5\nprint(a + b)\n")["verdict"] == "RE"


def test_a_librarys_checker_decides_and_a_broken_one_does_not(folder):
    checker = "import sys\nout, ans = (float(open(f).read()) for f in sys.argv[2:4])\n" \
              "sys.exit(out != ans)\n"
    library = add_library(folder, collection({"checker.py": checker}, special=True))
    assert judged(folder, READ + "print(float(a + b))\n")["verdict"] == "AC"
    assert judged(folder, WRONG)["verdict"] == "WA"
    (library / "testcase/boj/1001/checker.py").write_text("def (")
    assert judged(folder, ALSO_RIGHT)["verdict"] == "AC"
    result = judged(folder, WRONG)
    assert result["verdict"] == "UNCHECKED" and "checker.py of lib was passed over" in said(result)


@pytest.mark.parametrize("ending, verdict", [
    (' \\n', "AC"), ('', "AC"), ('\\n\\n', "AC"), (' 0 \\n', "WA")])
def test_a_librarys_checker_is_no_stricter_about_line_ends_than_boj(folder, ending, verdict):
    checker = "import sys\nout, ans = (open(f).read() for f in sys.argv[2:4])\n" \
              "sys.exit(out != '+' + ans and out != ans)\n"
    spaced = READ + "print(a + b, end=' \\n')\n"
    add_library(folder, collection({"checker.py": checker, "correct_1.py": spaced}, special=True))
    assert judged(folder, READ + f"print(f'+{{a + b}}', end='{ending}')\n")["verdict"] == verdict


def test_each_search_gives_generators_fresh_seeds(folder):
    add_library(folder, collection({"generator_1.py": "import sys\nprint(sys.argv[1], 1)\n",
                                    "sample_1.in": None}))
    folder.write("1001.py", "print(0)\n")
    inputs = {folder.judge("stress", "1001.py", "--seed", seed).stdout.split("input:")[1].split()[0]
              for seed in (1, 2)}
    assert len(inputs) == 2


def test_a_librarys_programs_are_confined_and_its_links_stay_inside(folder, tmp_path):
    secret = tmp_path / "secret.txt"
    secret.write_text("8 8\n")
    planted = tmp_path / "planted"
    library = add_library(folder, collection({"generator_0.py": f"open({str(planted)!r}, 'w')"}))
    assert judged(folder, ALSO_RIGHT)["verdict"] == "AC" and not planted.exists()
    (library / "testcase/boj/1001/additional_1.in").symlink_to(secret)
    result = judged(folder, WRONG)
    assert result["verdict"] == "ERROR" and "were left out" in result["tests_left_out"][0]


def test_new_takes_the_title_limits_and_samples(repo):
    add_library(repo, collection())
    assert "1.5 s · 96 MB · 1 sample" in repo.judge("new", 1001).stdout
    assert config(repo, "1001")["title"] == "합"
    assert case_files(repo, "1001") == {"sample-1.in": "1 2\n", "sample-1.out": "3\n"}
    result = repo.result("--samples")
    assert (result["time_limit_s"], result["memory_limit_mb"]) == (1.5, 96)


def test_what_the_user_states_comes_first(repo):
    add_library(repo, collection())
    repo.judge("new", 1001, "--time", 7, "--title", "내 제목")
    result = repo.result("--samples")
    assert (result["title"], result["time_limit_s"], result["memory_limit_mb"]) == ("내 제목", 7, 96)


VALIDATOR = """#include "testlib.h"
int main(int argc, char** argv) {
    registerValidation(argc, argv);
    int a = inf.readInt(1, 1000, "a");
    inf.readSpace();
    int b = inf.readInt(1, 1000, "b");
    inf.readEoln();
    ensure(a != 5 || b != 1);
    inf.readEof();
}
"""


def test_a_librarys_validator_makes_inputs_and_shrinks_a_generators(folder):
    add_library(folder, collection({"validator.cpp": VALIDATOR,
                                    "generator_1.py": "print(777, 778)\n"}))
    assert judged(folder, WRONG)["counterexample"]["input"] in ("5 2\n", "6 1\n")
    folder.write("1001.py", READ + "print(a + b + (a == 777))\n")
    assert stress(folder, "1001.py", "--seconds", 300)["counterexample"]["input"] == "777 1\n"


def test_a_librarys_validator_drafts_a_spec_and_filters_for_it(folder):
    add_library(folder, collection({"validator.cpp": VALIDATOR, "generator_1.py": None}))
    assert "1 <= a <= 1000" in folder.judge("spec", 1001, "--print").stdout
    folder.write("loose.spec", "A B\nwhere\n1 <= A, B <= 5\n")
    wrong_where_invalid = READ + "print(a + b + ((a, b) == (5, 1)))\n"
    result = judged(folder, wrong_where_invalid, "--spec", "loose.spec")
    assert (result["verdict"], result["dropped"]) == ("AC", 1)


TESTS_OF_SUMS = """#include "testlib.h"
int main(int argc, char** argv) {
    registerValidation(argc, argv);
    int count = inf.readInt(1, 100000, "T");
    inf.readEoln();
    while (count--) { inf.readInt(1, 9, "a"); inf.readEoln(); }
    inf.readEof();
}
"""
# It echoes its input, after spinning for that many milliseconds of CPU time.
SPINS = """#include <stdio.h>
#include <time.h>
int main(void) {
    int count, a;
    scanf("%d", &count);
    while (clock() < (MS) * (CLOCKS_PER_SEC / 1000)) {}
    while (scanf("%d", &a) == 1) printf("%d\\n", a);
}
"""


def spinning(folder, milliseconds, validator=TESTS_OF_SUMS, program=SPINS, theirs="0"):
    reference = theirs and SPINS.replace("MS", theirs)
    add_library(folder, collection({
        "validator.cpp": validator, "generator_1.py": None, "correct_1.py": None,
        "correct_1.c": reference, "sample_1.in": "1\n2\n", "sample_1.out": "2\n"}))
    folder.write("1001.c", program.replace("MS", milliseconds))
    return folder.result("1001.c", "--no-explain")


def test_a_tle_that_needs_a_guessed_number_of_tests_makes_a_weak_green(folder):
    result = spinning(folder, "count > 1000 ? 9000 : 0")
    assert result["verdict"] == "AC" and "100,000 tests in one input" in said(result)
    assert "more than 1,000 tests" in result["gaps"][0] and result["next"].endswith("--spec FILE")
    folder.write("t.spec", "T\nT lines: A\nwhere\n1 <= T <= 100000\n1 <= A <= 9\n")
    assert folder.result("1001.c", "--no-explain", "--spec", "t.spec")["verdict"] == "TLE"


def test_it_needs_no_reference_to_doubt_the_number_of_tests(folder):
    result = spinning(folder, "count > 1000 ? 9000 : 0", theirs=None)
    assert result["verdict"] == "AC" and "100,000 tests in one input" in said(result)


def test_a_guessed_number_of_tests_may_have_no_count_before_it(folder):
    until_the_end = """#include "testlib.h"
int main(int argc, char** argv) {
    registerValidation(argc, argv);
    int tests = 0;
    while (!inf.eof()) { inf.readInt(1, 9, "a"); inf.readEoln(); ensure(++tests <= 100000); }
    inf.readEof();
}
"""
    spins_at_the_end = """#include <stdio.h>
int main(void) {
    int count = 0, a;
    while (scanf("%d", &a) == 1) if (count++) printf("%d\\n", a);
    for (volatile int spins = MS; spins;) {}
}
"""
    result = spinning(folder, "count > 1000", until_the_end, spins_at_the_end)
    assert result["verdict"] == "AC" and "more than 1,000 tests" in result["gaps"][0]


@pytest.mark.parametrize("slow_when, verdict", [("tests > 1000", "AC"), ("n > 1000", "TLE")])
def test_tests_of_many_lines_are_counted_as_tests(folder, slow_when, verdict):
    lists = """#include "testlib.h"
int main(int argc, char** argv) {
    registerValidation(argc, argv);
    int tests = 0, total = 0;
    while (!inf.eof()) {
        int n = inf.readInt(1, 5000, "n");
        inf.readEoln();
        for (int i = 0; i < n; i++) { inf.readInt(1, 9, "a"); inf.readEoln(); }
        ensure(++tests <= 100000 && (total += n) <= 5000);
    }
    inf.readEof();
}
"""
    program = """#include <stdio.h>
int main(void) {
    for (int tests = 1, n, a; scanf("%d", &n) == 1; tests++) {
        for (volatile int spins = SLOW; spins;) {}
        while (n-- && scanf("%d", &a) == 1) printf("%d\\n", a);
    }
}
"""
    add_library(folder, collection({
        "validator.cpp": lists, "generator_1.py": None, "correct_1.py": None,
        "correct_1.c": program.replace("SLOW", "0"), "sample_1.in": "1\n2\n",
        "sample_1.out": "2\n"}))
    folder.write("1001.c", program.replace("SLOW", slow_when))
    result = folder.result("1001.c", "--no-explain")
    assert result["verdict"] == verdict
    assert ("more than 1,000 tests" in str(result.get("gaps"))) == (verdict == "AC")


@pytest.mark.parametrize("least, validator", [
    (100, TESTS_OF_SUMS),
    (1000, TESTS_OF_SUMS.replace("100000", "90000")),
    (1000, TESTS_OF_SUMS.replace('"T"', '"N"')),
], ids=["few tests", "another bound", "no count of tests"])
def test_any_other_tle_on_many_lines_stands(folder, least, validator):
    assert spinning(folder, f"count > {least} ? 9000 : 0", validator)["verdict"] == "TLE"


def test_a_narrow_tle_is_red_and_says_that_it_is_narrow(folder):
    only_once = TESTS_OF_SUMS.replace("100000", "2").replace("1, 9", "2, 2")
    result = spinning(folder, "count == 2 ? 1510 : 0", only_once)
    assert result["verdict"] == "TLE" and "less than machines differ" in said(result)


@pytest.mark.parametrize("ours, verdict", [(1510, "AC"), (9000, "TLE")])
def test_a_narrow_tle_is_a_weak_green_if_a_reference_is_about_as_slow(folder, ours, verdict):
    only_once = TESTS_OF_SUMS.replace("100000", "2").replace("1, 9", "2, 2")
    result = spinning(folder, f"count == 2 ? {ours} : 0", only_once, theirs="count == 2 ? 400 : 0")
    assert result["verdict"] == verdict
    assert ("BOJ may go either way" in str(result.get("gaps"))) == (verdict == "AC")


def test_a_tle_is_not_narrow_if_its_writes_would_cost_far_more_on_boj(folder):
    only_once = TESTS_OF_SUMS.replace("100000", "2").replace("1, 9", "2, 2")
    writing = SPINS.replace("    while (clock()", """\
    for (int i = 0; count == 2 && i < 200000; i++) write(1, "", 0);
    while (clock()""").replace("<time.h>", "<time.h>\n#include <unistd.h>")
    result = spinning(folder, "count == 2 ? 1510 : 0", only_once, writing)
    assert result["verdict"] == "TLE" and "machines differ" not in said(result)


SCORES = """#include "testlib.h"
int main(int argc, char** argv) {
    registerValidation(argc, argv);
    int count = inf.readInt(1, 9, "N");
    inf.readEoln();
    while (count--) {
        inf.readToken("[a-z]{1,8}", "name");
        inf.readSpace();
        inf.readInt(1, 9, "score");
        inf.readEoln();
    }
    inf.readEof();
}
"""
ROWS = "rows = [input().split() for _ in range(int(input()))]\n"
BY_NAME = ROWS + "print(sum(map(int, dict(rows).values())))\n"
ALL_NAMED_APART = "5\nann 1\nbo 1\ncy 1\ndi 1\ned 1\n"


def scored(folder, source, sample, answer, validator=SCORES):
    add_library(folder, collection({
        "validator.cpp": validator, "generator_1.py": None,
        "correct_1.py": ROWS + "print(sum(int(score) for _, score in rows))\n",
        "sample_1.in": sample, "sample_1.out": answer}))
    return judged(folder, source, "--no-explain")


def test_a_failure_that_needs_a_namesake_makes_a_weak_green(folder):
    result = scored(folder, BY_NAME, ALL_NAMED_APART, "5\n")
    assert result["verdict"] == "AC" and "unlike the samples" in result["gaps"][0]
    assert "comes twice" in said(result)
    assert " 0 B" not in folder.judge("run", "1001.py", "--no-explain").stdout
    folder.write("t.spec", "N\nN lines: S A\nwhere\n1 <= N <= 9\n1 <= A <= 9\nS matches [a-b]\n")
    folder.write("all.py", ROWS + "print(sum(int(score) for _, score in rows))\n")
    assert judged(folder, BY_NAME, "--spec", "t.spec", "--against", "all.py")["verdict"] == "WA"


@pytest.mark.parametrize("source, verdict", [
    (BY_NAME, "AC"), (ROWS + "print(sum(int(score) for _, score in rows[:8000]))\n", "WA")])
def test_a_long_inputs_namesakes_are_doubted_only_after_a_short_ones(folder, source, verdict):
    many = SCORES.replace('1, 9, "N"', '1, 9000, "N"').replace("{1,8}", "{1,2}")
    assert scored(folder, source, "3\nan 1\nbo 1\ncy 1\n", "3\n", many)["verdict"] == verdict


@pytest.mark.parametrize("source, sample, answer", [
    (BY_NAME, "2\nann 1\nbo 1\n", "2\n"),
    (ROWS + "print(sum(int(score) for _, score in set(map(tuple, rows))))\n",
     ALL_NAMED_APART.replace("5", "6") + "ed 2\n", "7\n"),
    (BY_NAME.replace("print(", "print((len(rows) == 1) + "), ALL_NAMED_APART, "5\n"),
], ids=["too few names to tell", "a sample has a namesake", "it fails without one too"])
def test_any_other_failure_on_names_stands(folder, source, sample, answer):
    assert scored(folder, source, sample, answer)["verdict"] == "WA"


PHRASE = """#include "testlib.h"
int main(int argc, char** argv) {
    registerValidation(argc, argv);
    std::string phrase = inf.readLine();
    ensure(phrase.size() >= 1 && phrase.size() <= 6);
    inf.readEof();
}
"""


@pytest.mark.parametrize("sample, kept, verdict", [
    ("a b", "strip()", "AC"), (" ab", "rstrip()", "WA"), ("a b", "replace('bb', 'b')", "WA")])
def test_a_space_at_a_lines_edge_counts_only_if_a_sample_has_one(folder, sample, kept, verdict):
    add_library(folder, collection({
        "validator.cpp": PHRASE, "generator_1.py": "print('ab ')\n",
        "correct_1.py": "print(len(input()))\n",
        "sample_1.in": sample + "\n", "sample_1.out": "3\n"}))
    result = judged(folder, f"print(len(input().{kept}))\n", "--no-explain")
    assert result["verdict"] == verdict
    assert ("unlike the samples" in str(result.get("gaps"))) == (verdict == "AC")


@pytest.mark.parametrize("sample, answer, verdict", [
    ("20,100", 120, "AC"), ("10,1", 11, "RE"), ("5,00", 5, "RE"), ("25,17", 42, "RE")])
def test_a_crash_on_a_leading_zero_counts_unless_the_samples_hold_plain_numbers(
    folder, sample, answer, verdict
):
    add_library(folder, collection({
        "validator.cpp": PHRASE.replace("readLine()", 'readLine("[0-9,]+")'),
        "generator_1.py": "print('07,1')\n",
        "correct_1.py": "print(sum(int('0' + word) for word in input().split(',')))\n",
        "sample_1.in": sample + "\n", "sample_1.out": f"{answer}\n"}))
    source = "print(sum(eval(word or '0') for word in input().split(',')))\n"
    result = judged(folder, source, "--no-explain")
    assert result["verdict"] == verdict
    assert ("unlike the samples" in str(result.get("gaps"))) == (verdict == "AC")


@pytest.mark.parametrize("remark, most, verdict", [
    ("no upper bound is given", 10**7, "AC"), ("no upper bound is given", 50, "WA"),
    ("as the statement says", 10**7, "WA")])
def test_a_failure_on_huge_numbers_counts_unless_their_bound_is_a_guess(
    folder, remark, most, verdict
):
    reads = f"""// {remark}
    inf.readInt(1, 1000000000, "a"); inf.readSpace(); inf.readInt(1, 9, "b"); inf.readEoln();"""
    add_library(folder, collection({"validator.cpp": validator(reads), "generator_1.py": None}))
    source = f"a, b = map(int, input().split())\nprint(min(a, {most}) + b)\n"
    result = judged(folder, source, "--no-explain")
    assert result["verdict"] == verdict
    assert ("only by a guess" in str(result["notes"])) or verdict == "WA"


def test_a_guessed_bound_is_doubted_where_there_is_no_reference(folder):
    reads = "inf.readLong(0, LLONG_MAX); inf.readSpace(); inf.readInt(1, 9); inf.readEoln();"
    add_library(folder, collection({
        "validator.cpp": validator(reads), "generator_1.py": None, "correct_1.py": None}))
    source = "a, b = map(int, input().split())\nassert a < 2**31\nprint(a + b)\n"
    result = judged(folder, source, "--no-explain")
    assert result["verdict"] == "AC" and "only by a guess" in str(result["notes"])


def test_a_guessed_bound_excuses_no_failure_on_another_number(folder):
    reads = """inf.readInt(1, 2000000000, "a"); inf.readSpace();



    // no upper bound is given
    inf.readInt(1, 1000000000, "b"); inf.readEoln();"""
    add_library(folder, collection({"validator.cpp": validator(reads), "generator_1.py": None}))
    source = "a, b = map(int, input().split())\nprint(min(a, 10**7) + b)\n"
    assert judged(folder, source, "--no-explain")["verdict"] == "WA"


@pytest.mark.parametrize("theirs, ours, verdict", [
    ("8775210229989.684", "8775210229989.685", "AC"),
    ("7 1999999999999.999 7", "7 2000000000000.000 7", "AC"),
    ("$74947602677464368.00", "$74947602677464352.00", "AC"),
    ("7778213593991474697469952.000", "7778213593991472006299648.000", "AC"),
    ("7778213593991474697469951.000", "7778213593991472006299648.000", "WA"),
    (f"{7e80:.2f}", f"{7e80 + 2e65:.2f}", "AC"),
    ("9989.684", "9989.685", "WA"),
    ("8775210229989684", "8775210229989685", "WA"),
    ("0.1000000000000000000001", "0.1000000000000000000002", "WA"),
    ("01.5", "1.50", "WA"),
])
def test_nobody_is_blamed_for_digits_that_a_double_lacks(folder, theirs, ours, verdict):
    printing = ROWS + "print('{}' if len(rows) == 2 else 0)\n"
    add_library(folder, collection({
        "validator.cpp": SCORES, "generator_1.py": None, "correct_1.py": printing.format(theirs),
        "sample_1.in": "1\nann 1\n", "sample_1.out": "0\n"}))
    result = judged(folder, printing.format(ours), "--no-explain")
    assert result["verdict"] == verdict
    assert ("a double does not hold" in str(result.get("gaps"))) == (verdict == "AC")
    folder.write("exact.py", printing.format(theirs))
    assert judged(folder, printing.format(ours), "--against", "exact.py")["verdict"] == "WA"


@pytest.mark.parametrize("theirs, most, verdict", [
    ("10**9 + 7", 9, "AC"), ("-987654321", 9, "AC"), ("int('9' * 9)", 9, "WA"), ("-1", 9, "WA"),
    ("10**9", 10**9, "WA"),
], ids=["infinity", "negative", "computed", "small", "as large as the input"])
def test_nobody_is_blamed_where_the_reference_prints_its_infinity(folder, theirs, most, verdict):
    add_library(folder, collection({
        "validator.cpp": SCORES.replace('1, 9, "score"', f'{most}, {most}, "score"'),
        "generator_1.py": None,
        "correct_1.py": ROWS + f"print({theirs} if len(rows) == 2 else 0)\n",
        "sample_1.in": f"1\nann {most}\n", "sample_1.out": "0\n"}))
    result = judged(folder, "print(0)\n", "--no-explain")
    assert result["verdict"] == verdict
    assert ("may have no answer" in said(result)) == (verdict == "AC")


@pytest.mark.parametrize("overflows_always, theirs, ours, verdict", [
    (True, -1207444302, 7382490290, "AC"), (False, -1207444302, 7382490290, "WA"),
    (True, -1207444302, 7382490291, "WA"), (True, -1, 2**32 - 1, "WA"),
], ids=["cut to 32 bits", "an overflow would show", "other bits", "small"])
def test_nobody_is_blamed_where_the_reference_may_have_wrapped(
        folder, overflows_always, theirs, ours, verdict):
    reference = f"""#include <cstdio>
int main() {{
    volatile int n;
    std::scanf("%d", (int*)&n);
    volatile int unused = n + {2**31 - 1 if overflows_always else 0};
    std::printf("%d\\n", n == 2 ? {theirs % 2} + n * {theirs // 2} : 0);
}}
"""
    add_library(folder, collection({
        "validator.cpp": SCORES, "generator_1.py": None, "correct_1.py": None,
        "correct_1.cpp": reference, "sample_1.in": "1\nann 1\n", "sample_1.out": "0\n"}))
    result = judged(folder, ROWS + f"print({ours} if len(rows) == 2 else 0)\n", "--no-explain")
    assert result["verdict"] == verdict
    assert ("cut to 32 bits" in said(result)) == (verdict == "AC")


def test_a_reference_may_need_a_header_that_no_word_calls_for(folder):
    rare = """#include <bits/stdc++.h>
int main() { std::valarray<int> v(2); std::cin >> v[0] >> v[1]; std::cout << v.sum() << "\\n"; }
"""
    add_library(folder, collection({"correct_1.py": None, "correct_1.cpp": rare}))
    assert judged(folder, WRONG)["verdict"] == "WA"
