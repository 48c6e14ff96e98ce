"""A spec drafted from a statement: through --page, import and judge spec."""

import unicodedata

import pytest

from lending import add_library, stress
from outside import bring_files, contents, page

INPUT = "첫 줄에 귤의 수 A와 감의 수 B가 주어진다. (1 ≤ A, B ≤ 10<sup>3</sup>)"
PROMISE = "나눠 먹을 수 있는 경우만 입력으로 주어진다."
DRAFT = "# judge-draft: statement\nA B\nwhere\n1 <= A <= 10^3\n1 <= B <= 10^3\n"
PASTED = "입력\n" + INPUT.replace("<sup>3</sup>", "^3") + "\n예제 입력 1  복사\n1 2\n예제 출력 1\n3\n"
RIGHT = "a, b = map(int, input().split())\nprint(a + b)\n"
WRONG = RIGHT.replace("a + b", "a + b % 900")


def stated(text=INPUT, number=1000):
    return page(more=f'<div id="problem_input"><p>{text}</p></div>').replace("1000", str(number))


def stress_by_page(folder, mine, other, html):
    for name, text in ("mine.py", mine), ("other.py", other), ("a.html", html):
        folder.write(name, text)
    return stress(folder, "mine.py", "--page", "a.html", "--against", "other.py")


def test_a_page_and_another_solution_give_a_counterexample_that_shows_its_spec(folder):
    found = stress_by_page(folder, WRONG, RIGHT, stated(number=1001))
    a, b = map(int, found["counterexample"]["input"].split())
    assert found["status"] == 1 and a == 1 and 900 <= b <= 1000
    assert "drafted from the statement" in str(found) and "1 <= B <= 10^3" in str(found)
    assert set(contents(folder.root)) == {"mine.py", "other.py", "a.html"}


def test_a_draft_that_is_not_whole_is_not_used(folder):
    found = stress_by_page(folder, WRONG, RIGHT, stated(INPUT + PROMISE, 1001))
    assert found["status"] == 2 and "judge spec 1001 --statement a.html --print" in str(found)


def test_a_crash_of_the_trusted_solution_blames_the_draft(folder):
    crashing = RIGHT + "assert a != b\n"
    found = stress_by_page(folder, crashing + "\n", crashing, stated(number=1001))
    assert found["status"] == 2 and "likely allows inputs that the problem does not" in str(found)


def test_a_librarys_spec_comes_before_a_draft(folder):
    add_library(folder, {"problems/1001/main.py": RIGHT, "problems/1001/problem.json": "{}",
                         "testcases/1001/input.spec": "A B\nwhere\n1 <= A, B <= 3\n"})
    found = stress_by_page(folder, WRONG, RIGHT, stated(number=1001))
    assert found["status"] == 0 and "drafted" not in str(found)


def test_import_writes_a_whole_draft_and_no_sentence(repo):
    bring_files(repo, {"a.html": stated(), "b.html": stated(INPUT + PROMISE, 1001)})
    files = {name: text for name, text in contents(repo.root).items() if "html" not in name}
    assert [name for name in files if name.endswith(".spec")] == ["testcases/1000/input.spec"]
    assert files["testcases/1000/input.spec"] == DRAFT and "귤" not in str(files)


def test_a_spec_that_exists_is_kept(repo):
    repo.problem(id="1000", files={"input.spec": "A B\nwhere\n1 <= A, B <= 5\n"})
    bring_files(repo, {"a.html": stated()})
    done = repo.judge("spec", "1000", "--statement", "-", input=PASTED)
    assert done.stdout == DRAFT and "left as it is" in done.stderr
    assert "<= 5" in (repo.root / "testcases/1000/input.spec").read_text()


def test_a_users_case_outside_a_draft_is_only_a_note(repo):
    repo.problem(id="1000", cases={"big": ("5000 1\n", "5001\n")}, files={"input.spec": DRAFT})
    assert repo.result()["verdict"] == "AC"
    repo.write("testcases/1000/input.spec", DRAFT.split("\n", 1)[1])
    assert repo.result()["verdict"] == "ERROR"


def test_a_draft_with_an_unread_sentence_cannot_be_used_until_it_is_finished(repo):
    repo.problem(id="1000", cases={"1": ("1 2\n", "3\n")})
    text = PASTED.split("예제")[0] + PROMISE
    done = repo.judge("spec", "1000", "--statement", "-", input=text)
    spec = repo.root / "testcases/1000/input.spec"
    assert done.returncode == 0 and f"1. {PROMISE}" in done.stderr
    assert spec.read_text().startswith(DRAFT + "?  #") and "나눠" not in spec.read_text()
    assert repo.judge("spec", "1000").returncode == 2
    spec.write_text(DRAFT)
    assert repo.judge("spec", "1000").returncode == 0


@pytest.mark.parametrize("saved", [
    PASTED.encode(), PASTED.replace("\n", "\r\n").encode("utf-8-sig"), PASTED.encode("utf-16"),
    PASTED.encode("cp949"), unicodedata.normalize("NFD", PASTED).encode(),
    PASTED.replace(" ", "\u00a0").encode(), stated().encode()], ids=range(7))
def test_a_statement_is_read_however_it_was_saved_and_needs_no_repository(folder, saved):
    (folder.root / "문제 본문").write_bytes(saved)
    done = folder.judge("spec", "1000", "--statement", "문제 본문", "--print")
    assert (done.returncode, done.stdout, done.stderr) == (0, DRAFT, "")


@pytest.mark.parametrize("text, cause", [
    (stated(number=1001), "page of problem 1001, not of 1000"), (INPUT, "has no sample"),
    ("가" * 30000 + "\n예제 입력\n1\n", "longer than 64 KB")], ids=range(3))
def test_a_statement_that_cannot_be_used_is_refused_by_name(folder, text, cause):
    folder.write("a.txt", text)
    done = folder.judge("spec", "1000", "--statement", "a.txt")
    assert done.returncode == 2 and "a.txt" in done.stderr and cause in done.stderr


def test_an_unread_sentence_cannot_drive_the_terminal(folder):
    done = folder.judge("spec", "1000", "--statement", "-",
                        input=PASTED.replace("\n예제 입력", "\n\x1b[2J" + PROMISE + "\n예제 입력"))
    assert PROMISE in done.stderr and "\x1b" not in done.stderr + done.stdout
