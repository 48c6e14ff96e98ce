"""The built-in checks, from a real program's output to the report."""

import pytest

from actor import act, acts, printing

# The answer, the output, and the verdicts of: boj, lines, exact, tokens.
DIFFERENCES = {
    "none": ("1 2\n3\n", "1 2\n3\n", "AC AC AC AC"),
    "no-final-newline": ("1 2\n3\n", "1 2\n3", "AC AC PE AC"),
    "neither-has-a-final-newline": ("1 2\n3", "1 2\n3", "AC AC AC AC"),
    "answer-has-no-final-newline": ("1 2\n3", "1 2\n3\n", "AC AC AC AC"),
    "space-ends-a-line": ("1 2\n3\n", "1 2 \n3\n", "AC AC PE AC"),
    "space-ends-an-answer-line": ("1 2 \n3\n", "1 2\n3\n", "AC AC PE AC"),
    "two-spaces-end-a-line": ("1 2\n3\n", "1 2  \n3\n", "PE AC PE AC"),
    "whitespace-at-the-very-end": ("1 2\n3\n", "1 2\n3\n\n \t\n", "AC AC PE AC"),
    "space-for-newline": ("1 2\n3\n", "1 2 3\n", "AC PE PE AC"),
    "leading-blank-line": ("1 2\n3\n", "\n1 2\n3\n", "PE PE PE AC"),
    "doubled-newline": ("1 2\n3\n", "1 2\n\n3\n", "PE PE PE AC"),
    "leading-space": ("1 2\n3\n", "1 2\n 3\n", "PE PE PE AC"),
    "letter-case": ("YES\n", "Yes\n", "WA WA WA WA"),
    "joined-tokens": ("1 2\n", "12\n", "WA WA WA WA"),
    "followed-by-more": ("1 2\n3\n", "1 2\n3\n4\n", "WA WA WA WA"),
    "cut-short": ("1 2\n3\n", "1 2\n", "WA WA WA WA"),
    "nothing-printed": ("1\n", "", "WA WA WA WA"),
    "nothing-expected": ("", "", "AC AC AC AC"),
}

# The answer, the output, and the verdict under a tolerance of 1e-6.
NUMBERS = {
    "absolute": ("0.5", "0.500001", "AC"),
    "relative": ("1000000000", "1000000999.5", "AC"),
    "exponent": ("0.001", "1e-3", "AC"),
    "negative-zero": ("0.0", "-0.000", "AC"),
    "too-far": ("0.5", "0.500002", "WA"),
    "nan": ("0.5", "nan", "WA"),
    "inf": ("1e308", "inf", "WA"),
    "hex": ("0.5", "0x1p-1", "WA"),
    "nan-as-text": ("nan", "nan", "AC"),
    "words": ("Case 1: 0.5", "case 1: 0.5", "WA"),
    "one-more": ("0.5", "0.5 0.5", "WA"),
}


def judged(repo, table, checker):
    cases = {name: (printing(output), answer) for name, (answer, output, _) in table.items()}
    acts(repo, cases, checker=checker)
    return {case["name"]: case for case in repo.result("--no-explain")["cases"]}


@pytest.mark.parametrize("column, check", enumerate(["boj", "lines", "exact", "tokens"]))
def test_each_check_minds_its_own_differences(repo, column, check):
    cases = judged(repo, DIFFERENCES, {"type": check})
    assert {name: case["verdict"] for name, case in cases.items()} == {
        name: row[2].split()[column] for name, row in DIFFERENCES.items()
    }


def test_a_difference_that_cannot_be_seen_gets_a_note(repo):
    cases = judged(repo, DIFFERENCES, {"type": "boj"})
    noted = {name for name, case in cases.items() if case["notes"]}
    assert noted == {"space-for-newline", "two-spaces-end-a-line"}


def test_tokens_can_ignore_case(repo):
    cases = judged(repo, DIFFERENCES, {"type": "tokens", "ignore_case": True})
    assert (cases["letter-case"]["verdict"], cases["joined-tokens"]["verdict"]) == ("AC", "WA")


def test_numbers_pass_within_the_tolerance(repo):
    cases = judged(repo, NUMBERS, {"type": "float", "tolerance": 1e-6})
    assert {name: case["verdict"] for name, case in cases.items()} == {
        name: row[2] for name, row in NUMBERS.items()
    }


def test_a_tolerance_with_its_minus_sign_lost_is_refused(repo):
    repo.problem(checker={"type": "float", "tolerance": 1e6})
    done = repo.judge("run")
    assert done.returncode == 2 and "tolerance" in done.stdout


@pytest.mark.parametrize(
    "separator, place", [(" ", "line 1, column 900001"), ("\n", "line 150001, column 1")]
)
def test_one_wrong_token_among_many_is_found_and_shown(repo, separator, place):
    def text(token):
        return separator.join(["12345"] * 150_000 + [token] + ["12345"] * 1000) + "\n"

    case = act(repo, "echo 0\n" + text("wrong"), text("right"))
    assert (case["verdict"], case["message"]) == ("WA", f"{place}: expected right, got wrong")
    report = repo.judge("run", "--no-explain").stdout
    (shown,) = (line for line in report.splitlines() if " got   " in line)
    assert ("12345 wrong 12345" if separator == " " else "wrong") in shown
    assert len(report) < 2000


@pytest.mark.parametrize(
    "output, shown",
    [(b"o\xffk", r"o\xffk"), (b"o\0k", r"o\x00k"), (b"\x1b[2Jok", r"\x1b[2Jok")],
)
def test_bytes_that_are_not_text_are_shown_escaped(repo, output, shown):
    case = act(repo, printing(output))
    assert case["verdict"] == "WA" and case["message"].endswith(f"got {shown}")
    assert shown in repo.judge("run", "--no-explain").stdout


@pytest.mark.parametrize("lead", ["", "a", "ab"])
def test_hangul_is_never_cut_inside_a_character(repo, lead):
    side = lead + "가나다" * 1000
    case = act(repo, f"echo 0\n{side}각{side}", f"{side}간{side}")
    assert f"column {len(side) + 1}:" in case["message"]
    report = repo.judge("run", "--no-explain").stdout
    assert "다각" in report and "\\x" not in report + case["message"]
