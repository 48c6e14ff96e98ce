"""The judge as `make install` and `make deb` deliver it."""

import shutil
import stat
import subprocess

import pytest

from harness import JUDGE, PATIENCE_S, ROOT, SUM

# In a mount namespace of its own, an empty folder covers the checkout.
WITHOUT_CHECKOUT = ["unshare", "--map-root-user", "--mount", "sh", "-c",
                    'mount -t tmpfs none "$0" && exec "$@"', ROOT]

pytestmark = pytest.mark.needs_build_folder


def output_of(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=PATIENCE_S,
                          **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    if not shutil.which("dpkg-shlibdeps"):
        pytest.skip("this system cannot make a .deb")
    folder = tmp_path_factory.mktemp("package")
    output_of("cpack", "--config", ROOT / "build/CPackConfig.cmake", "-B", folder, umask=0o022)
    (file,) = folder.glob("*.deb")
    return file


@pytest.fixture(params=["install", "deb"])
def prefix(request, tmp_path):
    """Moved from where it was installed."""
    stage = tmp_path / "stage"
    if request.param == "deb":
        output_of("dpkg-deb", "-x", request.getfixturevalue("package"), stage)
        return (stage / "usr").rename(tmp_path / "설치한 곳")
    output_of("make", "-C", ROOT, "--assume-old=build/import.stamp", "install",
              "PREFIX=/opt/a judge", f"DESTDIR={stage}", umask=0o077)
    return (stage / "opt/a judge").rename(tmp_path / "설치한 곳")


def test_the_installed_judge_needs_no_checkout(prefix, repo):
    can_hide = subprocess.run([*WITHOUT_CHECKOUT, "true"], capture_output=True).returncode == 0
    link = prefix.parent / "judge"
    link.symlink_to(prefix / "bin/judge")
    judge = [*(WITHOUT_CHECKOUT if can_hide else []), link]
    (repo.root / "problems").rmdir()
    here = {"cwd": repo.root, "env": repo.env}

    shutil.copy(ROOT / "testcases/17087/wrong/wa-nearest-distance.cpp", repo.root / "17087.cpp")
    lone = subprocess.run([*judge, "stress", "17087.cpp"], capture_output=True, text=True,
                          timeout=PATIENCE_S, **here)
    assert lone.returncode == 1 and "Wrong Answer" in lone.stdout, lone.stdout + lone.stderr

    output_of(*judge, "init", **here)
    output_of(*judge, "new", "1000", **here)
    assert (repo.root / ".github/workflows/judge.yml").exists()
    assert (repo.root / "problems/1000/main.cpp").exists()
    repo.problem(id="1000")
    assert "Accepted" in output_of(*judge, "run", **here)
    output_of(*judge, "import", repo.write("../BOJ_1001.cpp", SUM), **here)
    assert (repo.root / "problems/1001").is_dir()

    repo.problem(id="drawn", cases={}, files={"validator.cpp": """#include "testlib.h"
        int main() { registerValidation(); inf.readInt(1, 9); inf.readEoln(); inf.readEof(); }"""})
    assert "g9-all" in output_of(*judge, "gen", "drawn", **here)

    # Where the checkout could not be hidden, this shows that its runner was not the one used.
    (prefix / "libexec/judge/judge-runner").unlink()
    assert subprocess.run([*judge, "run", "1000"], capture_output=True, **here).returncode == 2


def test_everyone_can_read_the_licence_and_the_completions(prefix):
    (zsh,) = prefix.glob("share/zsh/*/_judge")
    bash = prefix / "share/bash-completion/completions/judge"
    assert zsh.read_text() == output_of(JUDGE, "completion", "zsh")
    assert bash.read_text() == output_of(JUDGE, "completion", "bash")
    assert (prefix / "share/doc/boj-judge/copyright").read_text() == (ROOT / "LICENSE").read_text()
    assert {stat.S_IMODE(path.stat().st_mode) for path in [prefix, *prefix.rglob("*")]} == {
        0o644, 0o755}


def test_the_package_depends_on_a_compiler_and_on_what_it_links(package):
    depends = output_of("dpkg-deb", "--field", package, "Depends").strip().split(", ")
    for name in ["g++", "libc6", "libgumbo", "libminizip", "libyaml-cpp"]:
        assert any(dependency.startswith(name) for dependency in depends), name
