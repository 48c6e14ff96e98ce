"""Faults that random and extreme inputs miss, and that a guided search finds."""

import json
import shutil

import pytest

from lending import validator

UNTIL_FOUND = ("--seconds", 300, "--seed", 1)
TRIPLE_SPEC = "A B C\nwhere\n0 <= A, B, C <= 1e9\n"
TRIPLE_VALIDATOR = validator("inf.readInts(3, 0, 1000000000); inf.readEoln();")
LIST_SPEC = "N\nA[N]\nwhere\n1 <= N <= 200000\n1 <= A <= 1e9\n"


def of_triple(body):
    return f"""#include <stdio.h>
int main() {{
    long long a, b, c;
    if (scanf("%lld %lld %lld", &a, &b, &c) != 3) return 1;
    {body}
    printf("%lld\\n", a + b + c);
}}
"""


def of_list(body):
    return f"""#include <algorithm>
#include <cstdio>
#include <unordered_set>
#include <vector>
int main() {{
    int n = 0;
    if (scanf("%d", &n) != 1) return 1;
    std::vector<int> a(n);
    for (int& value : a) n = scanf("%d", &value);
    {body}
}}
"""


COUNTS_DIFFERENT = """std::sort(a.begin(), a.end());
    printf("%d\\n", int(std::unique(a.begin(), a.end()) - a.begin()));"""
# No constant of the source is the value that fails.
NEEDS_THREE_COINCIDENCES = of_triple("""if (a + 5 == 48151623) {
        if (b - a == 271828) {
            if (c + b == 99999989) c = 0;
        }
    }""")


def stress(repo, *arguments):
    done = repo.judge("stress", "p", *arguments, "--json", "-")
    assert done.stdout, done.stderr
    return done.returncode, json.loads(done.stdout)


def triples(repo, source, name="main.c", rules=None):
    repo.problem(source, {}, name=name,
                 files={"reference.c": of_triple(""), **(rules or {"input.spec": TRIPLE_SPEC})})


def lists(repo, source, spec=LIST_SPEC):
    repo.problem(source, {}, time_limit_s=1,
                 files={"reference.cpp": of_list(COUNTS_DIFFERENT), "input.spec": spec})


def test_all_numbers_take_a_value_that_only_the_validator_names(repo):
    rules = validator("""auto a = inf.readInts(3, 0, 1000000000); inf.readEoln();
        ensure(std::gcd(a[0], a[1]) <= 7654321);""")
    rules = "#include <numeric>\n" + rules
    # It compares nothing that the input holds.
    triples(repo, of_triple("c += !((a ^ b) | (b ^ c) | ((a * a % 1000003) ^ SQUARE));"
                            .replace("SQUARE", str(7654321 ** 2 % 1000003))),
            rules={"validator.cpp": rules})
    status, found = stress(repo, *UNTIL_FOUND)
    assert (status, len(set(found["counterexample"]["input"].split()))) == (1, 1)


@pytest.mark.parametrize("rules",
                         [{"input.spec": TRIPLE_SPEC}, {"validator.cpp": TRIPLE_VALIDATOR}],
                         ids=["spec", "validator"])
def test_comparisons_lead_to_the_one_input_that_fails(repo, rules):
    triples(repo, NEEDS_THREE_COINCIDENCES, rules=rules)
    found = stress(repo, *UNTIL_FOUND)[1]["counterexample"]
    assert found["input"] == "48151618 48423446 51576543\n"


def test_python_is_guided_too(repo):
    triples(repo, "a, b, c = map(int, input().split())\nif a + 5 == 48151623:\n"
            "    if b - a == 271828:\n        c += 1\nprint(a + b + c)\n", "main.py")
    found = stress(repo, *UNTIL_FOUND)[1]["counterexample"]
    assert found["input"] == "48151618 48423446 0\n"


def test_a_guided_search_repeats_at_any_job_count(repo):
    triples(repo, NEEDS_THREE_COINCIDENCES)
    one, other = (stress(repo, *UNTIL_FOUND, "-j", jobs)[1] for jobs in (1, 3))
    assert (one["trials"], one["counterexample"]) == (other["trials"], other["counterexample"])


def test_a_word_of_the_source_is_tried(repo):
    echo = ('#include <stdio.h>\n#include <string.h>\nint main() { char w[32];\n'
            'if (scanf("%%31s", w) == 1) puts(%s); }')
    repo.problem(echo % 'strstr(w, "quixotic") ? "?" : w', {}, name="main.c", files={
        "reference.c": echo % "w", "input.spec": "S\nwhere\nS matches [a-z]{1,20}\n"})
    assert stress(repo, *UNTIL_FOUND)[1]["counterexample"]["input"] == "quixotic\n"


def test_one_kept_text_is_put_inside_another(repo):
    # Only a checksum tells the samples' words, so nothing in the source leads to them.
    right = """from zlib import crc32
def kind(text): return {2012895696: -1, 3290696445: 0}.get(crc32(text.encode()), 5)
w = input()
print(kind(w))
"""
    wrong = right + ("if any(kind(w[i:i + 12]) + kind(w[:i] + w[i + 12:]) == -1\n"
                     "       for i in range(1, 12)): print(0)\n")
    repo.problem(wrong, {"1": ("marmaladejar\n", "-1\n"), "2": ("quincepastry\n", "0\n")},
                 name="main.py",
                 files={"reference.py": right, "input.spec": "S\nwhere\nS matches [a-z]{1,30}\n"})
    found = stress(repo, *UNTIL_FOUND)[1]["counterexample"]["input"]
    assert sorted(found) == sorted("marmaladejarquincepastry\n")


def test_run_replays_what_stress_found_until_the_spec_changes(repo):
    triples(repo, NEEDS_THREE_COINCIDENCES)
    assert repo.result()["verdict"] == "AC"
    stress(repo, *UNTIL_FOUND)
    result = repo.result()
    assert (result["verdict"], result["cases"][-1]["name"]) == ("WA", "found-1")
    assert [case["name"] for case in repo.result("--case", "found-1")["cases"]] == ["found-1"]
    repo.write("testcases/p/input.spec", "A B C\nwhere\n0 <= A, B, C <= 1000\n")
    assert repo.result()["verdict"] == "AC"


def test_an_input_against_the_hash_table_is_labelled_and_not_replayed(repo):
    lists(repo, of_list("""std::unordered_set<int> seen;
    for (int value : a) seen.insert(value);
    printf("%zu\\n", seen.size());"""))
    status, report = stress(repo, *UNTIL_FOUND)
    assert (status, report["verdict"], report["counterexample"]["name"]) == (1, "TLE", "one-bucket")
    assert any("BOJ's tests may have none like it" in note for note in report["notes"])
    assert repo.result()["verdict"] == "AC"


def test_a_costly_pattern_is_found_when_small_and_scaled(repo):
    # It is quadratic only where a rising half is followed by the least value.
    lists(repo, of_list("""size_t half = (a.size() + 1) / 2;
    volatile int work = 0;
    for (size_t i = half; i < a.size() && a[i] == 1; i++)
        for (size_t j = 1; j < half && a[j - 1] < a[j]; j++) work = 1;
    """ + COUNTS_DIFFERENT))
    found = stress(repo, *UNTIL_FOUND, "--slowest")[1]["counterexample"]
    assert (found["verdict"], found["name"]) == ("TLE", "costly-pattern")


def test_a_pass_names_unreached_lines_the_slowest_input_and_undefined_behaviour(repo):
    source = of_triple("""if (a < 0) {
        puts("negative");
        return 0;
    }
    volatile int product = (int)a * 4;
    (void)product;""")
    triples(repo, source)
    for seconds in 2, 10, 60:  # it takes a few hundred trials to be guided at all
        status, report = stress(repo, "--seconds", seconds, "--slowest")
        if report["trials"] > 600:
            break
    assert (status, report["verdict"], report["weak"]) == (0, "AC", True)
    assert any("only by luck" in gap for gap in report["gaps"])
    if shutil.which("objdump"):
        assert 6 in report["unreached_lines"] and set(report["unreached_lines"]) <= {6, 7}
    assert any("may not be on BOJ" in note and "main.c:9" in note for note in report["notes"])
    slowest = report["slowest"]
    assert len(slowest["input"].split()) == 3 and 0 < slowest["memory_share"] < 1
    assert slowest["time_share"] == pytest.approx(slowest["time_ms"] / 2000)


def test_audit_searches_for_a_wrong_solution_that_says_so(repo):
    triples(repo, of_triple("// right"))
    repo.write("testcases/p/wrong/wa-rare.c", NEEDS_THREE_COINCIDENCES)
    assert "rejected by no case" in repo.judge("audit", "p").stdout
    wrong = repo.root / "testcases/p/wrong"
    (wrong / "wa-rare.c").rename(wrong / "wa-rare.stress.c")
    assert repo.judge("audit", "p").returncode == 0
