"""judge init, new, set and add."""

import re
import shlex
import signal
import termios

import pytest

from desk import CTRL_D, RIGHT, WRONG, in_terminal
from harness import said
from outside import case_files, companion, config, contents, ids, run_import, solutions, url


def refused(done, why):
    return done.returncode == 2 and why in done.stderr


def test_init_makes_a_repository_and_overwrites_nothing(repo):
    assert repo.judge("init", "../새 폴더").returncode == 0
    root = repo.root.parent / "새 폴더"
    workflow = ".github/workflows/judge.yml"
    assert set(contents(root)) == {"problems/.gitkeep", "testcases/.gitkeep", workflow,
                                   ".vscode/tasks.json"}
    (root / workflow).write_text("mine\n")
    assert "made" not in repo.judge("init", cwd=root).stdout
    assert (root / workflow).read_text() == "mine\n"
    assert repo.judge("new", "1000", cwd=root).returncode == 0
    assert refused(repo.judge("init", cwd=root / "problems/1000"), "inside the solutions")


@pytest.mark.parametrize("typed", ["1000", url(), "boj.kr/1000"])
def test_new_takes_a_number_or_a_link(repo, typed):
    done = repo.judge("new", typed, "--no-library", "--time", "0.5", "--title", '합 "A"')
    assert "problems/1000/main.cpp" in done.stdout
    assert config(repo) == {
        "title": '합 "A"', "url": url(), "time_limit_s": 0.5, "checker_unknown": True}
    assert "int main()" in solutions(repo)["main.cpp"]


def test_new_uses_the_users_template_in_its_language(repo):
    repo.write(".judge/template.py", "# 내 것\r\n".encode("cp949"))
    repo.judge("new", "1000")
    repo.judge("new", "1001", "--language", "pypy3")
    repo.judge("new", "1002", "--language", "java")
    assert solutions(repo) == solutions(repo, "1001") == {"main.py": "# 내 것\n"}
    assert config(repo, "1001")["language"] == "pypy3"
    assert "class Main" in solutions(repo, "1002")["Main.java"]
    run_import(repo, repo.write("click.json", companion(url=url(1003))))
    assert solutions(repo, "1003") == {"main.py": "# 내 것\n"}
    run_import(repo, repo.write("1003.cpp", "// solved\n"))
    assert solutions(repo, "1003") == {"main.cpp": "// solved\n"}


def test_new_never_replaces_a_solution(repo):
    repo.problem(RIGHT, id="1000", name="mine.py")
    assert refused(repo.judge("new", "1000"), "exists already")
    assert contents(repo.root / "problems") == {"1000/mine.py": RIGHT}


@pytest.mark.parametrize("words", [
    [], ["../x"], [".x"], ["a\nb"], ["https://other.example/1"], ["1000", "--time", "1000"],
    ["1000", "--language", "cobol"], ["1000", "--many", "--tolerance", "0.1"],
])
def test_a_refused_new_leaves_nothing(repo, words):
    assert repo.judge("new", *words).returncode == 2
    assert ids(repo) == []


def test_set_keeps_other_keys_and_comments(repo):
    repo.problem(id="1000")
    file = repo.write("problems/1000/problem.json", """{
  // "time_limit_s": 9,
  "tags": ["a", "}"],
  "time_limit_s": 2, /* stated */
  "extra_time": true,
  "checker_unknown": true
}
""")
    assert repo.judge("set", "1000", "--time", "0.25", "--memory", "8", "--many").returncode == 0
    assert file.read_text() == """{
  // "time_limit_s": 9,
  "tags": ["a", "}"],
  "time_limit_s": 0.25, /* stated */
  "extra_time": true,
  "memory_limit_mb": 8,
  "checker": {"type": "many"}
}
"""


def test_the_commands_in_the_mismatch_hint_work(repo):
    repo.problem("print(3.0000001)\n", name="main.py", checker_unknown=True)
    hint = said(repo.result())
    for command, verdict in [("set p --tolerance 1e-6", "AC"), ("set p --many", "UNCHECKED")]:
        assert f"judge {command}" in hint and repo.judge(*command.split()).returncode == 0
        assert repo.result()["verdict"] == verdict
    repo.judge("set", "--checker", "boj", cwd="problems/p")
    result = repo.result()
    assert result["verdict"] == "WA" and "judge set" not in said(result)


def test_no_output_at_all_is_not_taken_for_another_right_answer(repo):
    repo.problem("pass\n", name="main.py", checker_unknown=True)
    result = repo.result()
    assert result["verdict"] == "WA" and "judge set" not in said(result)


def test_set_chooses_among_solutions(repo):
    repo.problem(language="c++20")
    repo.write("problems/p/other.py", WRONG)
    assert refused(repo.judge("set", "p", "--source", "absent.py"), "not a file in")
    assert refused(repo.judge("set", "p", "--language", "pypy3"), "in another language")
    repo.judge("set", "p", "--source", "problems/p/other.py")
    assert config(repo, "p") == {"source": "other.py"} and repo.result()["verdict"] == "WA"


def test_set_does_not_silence_a_checker(repo):
    checker = {"type": "program", "protocol": "boj"}
    repo.problem(files={"checker.py": ""}, checker=checker)
    assert refused(repo.judge("set", "p", "--many"), "has a checker program")
    assert config(repo, "p") == {"checker": checker}


def suggested(text, command):
    """The words after `judge` of a command that ends a line."""
    return shlex.split(re.search(rf"(?m)judge ({command} .*)$", text)[1])


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("program, settings", [
    ("checker.py", {"checker": {"type": "many"}}), ("checker.py", {}), ("interactor.py", {}),
    ("interactor.py", {"interactor": False}),
])
def test_an_undeclared_program_is_an_error_whose_command_works(repo, program, settings, language):
    id = "it's 두 수"
    repo.problem("print(4)\n", id=id, name="main.py", files={program: ""}, **settings)
    assert repo.result()["verdict"] == "ERROR"
    assert repo.judge("set", id, "--language", "python3").returncode == 0
    done = repo.judge("add", id, "--lang", language)
    assert done.returncode == 2 and repo.judge(*suggested(done.stderr, "set")).returncode == 0
    assert repo.result()["verdict"] == "AC"


def test_a_checker_beside_another_check_gets_a_note(repo):
    repo.problem(WRONG, name="main.py", files={"checker.py": ""}, checker={"type": "tokens"})
    problem = repo.result()
    assert problem["verdict"] == "WA" and "checker.py is not used" in said(problem)
    assert refused(repo.judge("set", "p", "--many"), "--checker program")
    repo.judge(*suggested(said(problem), "set"))
    assert repo.result()["verdict"] == "AC"


def test_the_protocol_is_the_one_given_or_declared_or_else_testlib(repo):
    repo.problem(files={"checker.py": ""})
    assert "boj, kattis" in repo.judge("set", "p", "--checker", "program").stdout
    assert config(repo, "p")["checker"] == {"type": "program", "protocol": "testlib"}
    kattis = {"type": "program", "protocol": "kattis", "flags": ["x"]}
    repo.problem(checker=kattis)
    assert "Nothing changed" in repo.judge("set", "p", "--checker", "program").stdout
    repo.judge("set", "p", "--checker", "program", "--protocol", "boj")
    assert config(repo, "p")["checker"] == {"type": "program", "protocol": "boj"}


@pytest.mark.parametrize("command", ["set", "new"])
@pytest.mark.parametrize("words, expected", [
    (["--extra-time", "--no-extra-memory"], {"extra_time": True, "extra_memory": False}),
    (["--no-extra-time", "--extra-memory"], {"extra_time": False, "extra_memory": True}),
    (["--no-interactive"], {"interactor": False}),
    (["--interactive"], {"interactor": {"protocol": "testlib"}, "untested": True}),
    (["--interactive", "--protocol", "kattis"], {"interactor": {"protocol": "kattis"}}),
])
def test_what_the_page_says_can_be_stated(repo, command, words, expected):
    if command == "set":
        repo.problem()
    assert repo.judge(command, "p", *words).returncode == 0
    assert config(repo, "p").items() >= expected.items() and repo.judge("list").returncode == 0


def test_no_interactive_undoes_interactive_until_there_is_an_interactor(repo):
    repo.problem()
    repo.judge("set", "p", "--interactive")
    repo.judge("set", "p", "--no-interactive")
    assert config(repo, "p") == {"interactor": False}
    repo.write("testcases/p/interactor.py", "")
    assert refused(repo.judge("set", "p", "--no-interactive"), "has an interactor")


@pytest.mark.parametrize("words, why", [
    (["--checker", "program"], "no checker.*"),
    (["--protocol", "boj"], "goes with"),
    (["--interactive", "--protocol", "boj"], "testlib, kattis"),
    (["--interactive", "--no-interactive"], "only one of"),
    (["--extra-memory", "--no-extra-memory"], "only one of"),
])
def test_set_refuses_what_could_not_be_judged(repo, words, why):
    repo.problem(title="p")
    assert refused(repo.judge("set", "p", *words), why) and config(repo, "p") == {"title": "p"}


def test_suggested_commands_quote_the_id(repo):
    repo.judge("new", "a b")
    assert "judge add 'a b'" in repo.judge("spec", "a b").stderr
    assert "judge spec 'a b'" in repo.judge("gen", "a b").stderr
    repo.write("testcases/a b/1.in", "1 2\n")
    assert "judge spec 'a b'" in repo.judge("spec", "a b").stderr


def test_add_takes_a_paste_with_a_line_longer_than_a_terminals(repo):
    repo.problem(id="1000", cases={})
    line = "12345 " * 3000
    with in_terminal(repo, "add", "1000") as terminal:
        terminal.until("Paste the input")
        terminal.type(f"\x1b[200~{line}\x1b[201~\n가나\x7f\x1b[D{CTRL_D}")
        terminal.until("Paste the answer")
        terminal.type(f"3\u00a04\n{CTRL_D}")
        assert terminal.status() == 0
    assert case_files(repo) == {"user-1.in": f"{line}\n가\n", "user-1.out": "3 4\n"}


def test_an_interrupted_paste_adds_nothing_and_restores_the_terminal(repo):
    repo.problem(id="1000", cases={})
    with in_terminal(repo, "add", "1000") as terminal:
        terminal.until("Paste the input")
        assert not termios.tcgetattr(terminal.master)[3] & termios.ECHO
        terminal.type("1 2\n")
        terminal.process.send_signal(signal.SIGINT)
        assert terminal.status() == 130
        assert termios.tcgetattr(terminal.master)[3] & termios.ECHO
    assert case_files(repo) == {}


def test_add_takes_files_as_people_save_them(repo):
    repo.problem(id="1000", cases={"user-1": ("0 0\n", "0\n")})
    given = repo.write("in.txt", "가 나\r\n".encode("utf-16"))
    assert repo.judge("add", "1000", "--input", given, "--answer", "-", input="답").returncode == 0
    assert case_files(repo).items() >= {"user-2.in": "가 나\n", "user-2.out": "답\n"}.items()


def test_add_asks_the_reference(repo):
    repo.problem(id="1000", files={"reference.py": RIGHT})
    assert "42" in repo.judge("add", "1000", "--name", "큰 수", input="40 2").stdout
    assert case_files(repo)["큰 수.out"] == "42\n"


@pytest.mark.parametrize("files, words, given, why", [
    ({}, [], "5 5", "no answer"),
    ({}, ["--reference"], "5 5", "no reference"),
    ({}, ["--answer", "-"], "5 5", "both"),
    ({}, [], "", "input is empty"),
    ({}, ["--answer", "/dev/null"], "1 2", "has this input already"),
    ({}, ["--name", "1"], "5 5", "already"),
    ({}, ["--name", "../x"], "5 5", "cannot name a case"),
    ({"reference.py": WRONG}, [], "5 5", "cannot be trusted"),
    ({"reference.py": RIGHT, "validator.py": "exit(1)"}, [], "5 5", "rejects this input"),
    ({"reference.py": RIGHT, "input.spec": "A B\nwhere\n1 <= A, B <= 9\n"}, [], "5 50",
     "rejects this input"),
])
def test_add_refuses_a_case_that_would_do_harm(repo, files, words, given, why):
    repo.problem(id="1000", files=files)
    before = case_files(repo)
    assert refused(repo.judge("add", "1000", *words, input=given), why)
    assert case_files(repo) == before


def test_a_template_fails_only_a_run_that_names_it(repo):
    repo.problem()
    assert repo.judge("new", 2164).returncode == 0
    done = repo.judge("run")
    assert done.returncode == 0 and "not started" in done.stdout
    assert repo.judge("run", 2164).returncode == 1
    assert repo.judge("run", cwd="problems/2164").returncode == 1
