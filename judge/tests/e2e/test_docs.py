"""The manual's examples work, and what it names exists."""

import re
import shutil
import subprocess
import textwrap

import pytest

from harness import JUDGE, PATIENCE_S, ROOT

PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]
# Building and installing have tests of their own, so make only has to know the target.
PRELUDE = 'set -eo pipefail\nmake() { command make -n -C "$CHECKOUT" "$@" > /dev/null; }\n'


def blocks(page, kind):
    found = re.findall(rf"^( *)```{kind}\n(.*?)^\1```", page.read_text(), re.DOTALL | re.MULTILINE)
    return [textwrap.dedent(text) for _, text in found]


def pages_with(kind):
    pages = [page for page in PAGES if blocks(page, kind)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pages_with("sh")
def test_shell_examples_run(repo, tmp_path, page):
    for folder in "problems", "testcases":
        shutil.copytree(ROOT / folder, repo.root / folder, dirs_exist_ok=True)
    script = re.sub(r"^(.*?) +# (?:red|실패).*$", r"status=0; \1 || status=$?; test $status = 1",
                    "".join(blocks(page, "sh")), flags=re.MULTILINE)
    env = {**repo.env, "PATH": f"{JUDGE.parent}:{repo.env['PATH']}", "HOME": str(tmp_path),
           "CHECKOUT": str(ROOT)}
    done = subprocess.run(["bash", "-xc", PRELUDE + script], cwd=repo.root, env=env, input="",
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
                          timeout=PATIENCE_S)
    assert done.returncode == 0, done.stdout[-3000:]


@pages_with("spec")
def test_spec_examples_generate(repo, page):
    for number, spec in enumerate(blocks(page, "spec")):
        repo.problem(cases={}, id=number, files={"input.spec": spec})
        done = repo.judge("gen", number, "g1")
        assert done.returncode == 0, spec + done.stderr


def test_commands_and_options_exist(repo):
    commands = re.findall(r"^  ([a-z]+)  ", repo.judge("--help").stdout, re.MULTILINE)
    helps = {name: repo.judge(name, "--help").stdout + "--help --lang" for name in commands}
    assert [name for name in commands
            if f"`judge {name}`" not in (ROOT / "docs/commands.md").read_text()] == []
    for page in PAGES:
        for name, rest in re.findall(r"(?:`|^ *)judge ([a-z]+)([^`\n#|&]*)",
                                     page.read_text(), re.MULTILINE):
            options = re.findall(r"--[a-z-]+", rest)
            if options:
                assert [one for one in options if one not in helps[name]] == [], (page, name)


def test_links_lead_somewhere():
    for page in PAGES:
        for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
            linked = page.parent / target if target else page
            assert linked.exists(), (page, target)
            if anchor:
                headings = re.findall(r"^#+ (.*)", linked.read_text(), re.MULTILINE)
                slugs = [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
                assert anchor in slugs, (page, anchor)


@pytest.mark.parametrize("korean", [page for page in PAGES if page.name.endswith(".ko.md")],
                         ids=lambda page: page.name)
def test_twins_give_the_same_examples_and_link_to_each_other(korean):
    def examples(page):
        return [(kind, re.sub(r"(?m)(?:^| +)# .*", "", text))
                for kind in ("sh", "spec") for text in blocks(page, kind)]

    english = korean.with_name(korean.name.replace(".ko.md", ".md"))
    assert examples(korean) == examples(english)
    assert f"]({english.name})" in korean.read_text()
    assert f"]({korean.name})" in english.read_text()
