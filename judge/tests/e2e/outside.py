"""Things to import, written as their tools write them, and ways to look at the result."""

import json
import subprocess
import tempfile
import zipfile
from pathlib import Path

from harness import JUDGE, PATIENCE_S, SUM

PYTHON_SUM = "print(sum(map(int, input().split())))\n"
SPACE = "\u2005"


def run_import(repo, *arguments, status=0, env=None):
    """All that the command printed."""
    done = subprocess.run(
        [JUDGE, "import", *map(str, arguments)],
        cwd=repo.root,
        env={**repo.env, **(env or {})},
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE_S,
    )
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout + done.stderr


def as_bytes(content):
    if isinstance(content, dict):
        content = json.dumps(content, ensure_ascii=False)
    return content if isinstance(content, bytes) else content.encode()


def make_folder(path, files):
    for name, content in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(as_bytes(content))
    return path


def bring_files(repo, files, *options, **checks):
    """Imports them from a fresh folder beside the repository."""
    folder = Path(tempfile.mkdtemp(dir=repo.root.parent)) / "from"
    return run_import(repo, make_folder(folder, files), *options, **checks)


def make_zip(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, as_bytes(content))
    return path


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file())
    return {str(file.relative_to(folder)): file.read_bytes().decode() for file in files}


def ids(repo):
    return sorted(folder.name for folder in (repo.root / "problems").iterdir())


def config(repo, id="1000"):
    return json.loads((repo.root / "problems" / id / "problem.json").read_text())


def solutions(repo, id="1000"):
    files = contents(repo.root / "problems" / id)
    return {name: text for name, text in files.items() if name != "problem.json"}


def case_files(repo, id="1000"):
    return contents(repo.root / "testcases" / id)


def url(number=1000):
    return f"https://www.acmicpc.net/problem/{number}"


def companion(**changes):
    return {
        "name": "두 수",
        "group": "Baekjoon Online Judge",
        "url": url(),
        "interactive": False,
        "memoryLimit": 128,
        "timeLimit": 500,
        "tests": [{"input": "1 2\n", "output": "3\n"}],
        "batch": {"id": "b", "size": 1},
        **changes,
    }


def page(time="1 초 ", memory="64 MB", label="none", samples=(("1 2\n", "3\n"),), more=""):
    boxes = "".join(
        f'<pre class="sampledata" id="sample-{side}-{n}">{text}</pre>'
        for n, sample in enumerate(samples, 1)
        for side, text in zip(("input", "output"), sample)
        if text is not None
    )
    return f"""<!DOCTYPE html><html><head><meta name="problem-id" content="1000">
<style>.problem-label-func {{ color: red }}</style></head><body>
<h1><span id="problem_title">합 &amp; 차</span>
<span class="problem-label problem-label-{label}"></span></h1>
<table id="problem-info"><thead><tr><th>시간 제한<th>메모리 제한</thead>
<tbody><tr><td>{time}</td><td>{memory}</td><td>77</td></tr></tbody></table>{boxes}{more}"""


def hub(number=1000, tier="Bronze V", sources=None, top="백준"):
    folder = f"{top}/{tier.split()[0]}/{number}.{SPACE}합＋차"
    readme = (
        f"# [{tier}] 합 - 차 - {number} \n\n[문제 링크]({url(number)}) \n\n"
        "### 분류\n\n구현, 수학\n\n### 문제 설명\n\n<p>A statement.</p>\n"
    )
    files = {"README.md": readme, **(sources or {"합＋차.cc": SUM})}
    return {f"{folder}/{name}": content for name, content in files.items()}


def collected(number=1000, special=False, **files):
    """One problem of a testcase.ac collection. In a keyword, "__" stands for a dot."""
    metadata = (
        f'title: "Sum"\nexternalLink: "{url(number)}"\ntimeLimitMs: 1500\nmemoryLimitMb: 32\n'
        f"isSpecialJudge: {str(special).lower()}\n"
    )
    files = {"metadata__yaml": metadata, **files}
    return {f"testcase/boj/{number}/{n.replace('__', '.')}": text for n, text in files.items()}
