"""A scratch repository, and the real judge run inside it."""

import json
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
JUDGE = Path(os.environ.get("JUDGE", ROOT / "build/bin/judge"))
# Only a guard against a hang: tests must pass on a busy machine.
PATIENCE_S = 600

SUM = """#include <cstdio>
int main() {
    long long a, b;
    if (scanf("%lld %lld", &a, &b) != 2) return 3;
    printf("%lld\\n", a + b);
}
"""
SUM_CASES = {"1": ("1 2\n", "3\n")}


class Repo:
    def __init__(self, root, cache):
        self.root = root
        self.env = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("GITHUB_", "JUDGE_", "LC_", "LANGUAGE", "NO_COLOR"))
        }
        self.env.update(JUDGE_CACHE_DIR=str(cache), LANG="C.UTF-8")
        self.env["XDG_DATA_HOME"] = str(root.parent / "data")
        (root / "problems").mkdir(parents=True)

    def write(self, path, content):
        """Writes text, bytes, or a dict as JSON."""
        file = self.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, dict):
            content = json.dumps(content, ensure_ascii=False)
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return file

    def problem(self, source=SUM, cases=SUM_CASES, id="p", name="main.cpp", files=None, **config):
        """`cases` maps a name to (input, answer or None); `files` go into testcases/<id>/."""
        self.write(f"problems/{id}/{name}", source)
        if config:
            self.write(f"problems/{id}/problem.json", config)
        for case, (given, answer) in cases.items():
            self.write(f"testcases/{id}/{case}.in", given)
            if answer is not None:
                self.write(f"testcases/{id}/{case}.out", answer)
        for file, content in (files or {}).items():
            self.write(f"testcases/{id}/{file}", content)

    def judge(self, *arguments, cwd=".", env=None, input=""):
        return subprocess.run(
            [JUDGE, *map(str, arguments)],
            cwd=self.root / cwd,
            env={**self.env, **(env or {})},
            input=input,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE_S,
        )

    def report(self, *arguments, **options):
        """The JSON of `judge run`."""
        done = self.judge("run", *arguments, "--json", "-", **options)
        assert done.stdout, done.stderr
        return json.loads(done.stdout)

    def result(self, *arguments, **options):
        """The JSON of the only problem."""
        (problem,) = self.report(*arguments, **options)["problems"]
        return problem


def said(problem):
    """Every message and note in a problem's JSON."""
    parts = [problem, *problem["cases"]]
    return "\n".join(text for part in parts for text in [part.get("message", ""), *part["notes"]])
