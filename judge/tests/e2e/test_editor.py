"""What an editor runs, and reads back."""

import json
import re

from harness import SUM


def problems_panel(repo, file, **options):
    """Runs the task of `judge init` on `file`, and matches its output as VS Code does."""
    assert repo.judge("init").returncode == 0
    (task,) = json.loads((repo.root / ".vscode/tasks.json").read_text())["tasks"]
    done = repo.judge(*[word.replace("${file}", str(file)) for word in task["args"]], **options)
    pattern = task["problemMatcher"]["pattern"]
    matches = [re.search(pattern["regexp"], line)
               for line in (done.stdout + done.stderr).splitlines()]
    return [tuple(match[pattern[part]] for part in ("file", "line", "severity", "message"))
            for match in matches if match]


def test_a_crash_shows_at_its_line(repo):
    repo.problem(SUM.replace("a + b", "a / (b - 2)"), id="두 수")
    ((file, line, severity, message),) = problems_panel(repo, repo.root / "problems/두 수/main.cpp")
    assert (file, line, severity) == ("problems/두 수/main.cpp", "5", "error")
    assert message.startswith("Runtime Error") and "by zero" in message


def test_a_compile_error_shows_once_and_keeps_its_format_in_korean(repo):
    repo.problem(SUM.replace("a + b", "a + c"))
    ((_, line, severity, message),) = problems_panel(
        repo, repo.root / "problems/p/main.cpp", env={"JUDGE_LANG": "ko"})
    assert (line, severity) == ("5", "error") and "컴파일 에러" in message


def test_a_wrong_answer_has_the_first_line_and_a_pass_has_none(repo):
    repo.problem(SUM.replace("a + b", "a - b"))
    repo.problem(id="q")
    repo.judge("run", "--quickfix", "errors.err")
    (line,) = (repo.root / "errors.err").read_text().splitlines()
    assert line.startswith("problems/p/main.cpp:1: error: Wrong Answer")


def test_init_leaves_the_users_tasks_alone(repo):
    tasks = repo.write(".vscode/tasks.json", "// mine\n")
    assert repo.judge("init").returncode == 0
    assert tasks.read_text() == "// mine\n"
