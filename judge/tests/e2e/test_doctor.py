"""judge doctor. Kotlin is hidden from it, because its compiler is slow even to start."""

import re
import shutil

from toolchains import need, script


def path_with(folder, *programs):
    folder.mkdir()
    for program in programs:
        (folder / program).symlink_to(shutil.which(program))
    return {"PATH": str(folder)}


def test_doctor_lists_what_works_and_how_to_get_the_rest(repo, tmp_path):
    need("java")
    env = path_with(tmp_path / "path", "g++", "javac", "java")
    done = repo.judge("doctor", env=env, cwd="..")
    assert done.returncode == 0
    for line in [
        r"✓ c\+\+17 c\+\+20 c\+\+23 +g\+\+ .*\d+\.\d+",
        r"✓ java +javac \d+",
        r"✗ kotlin .*sudo apt install kotlin",
        r"✗ node .*sudo apt install nodejs",
        r"✓ sanitizers",
        r"[✓✗] Landlock +.*your files",
        r"[✓✗] seccomp +.*connections",
        r"✓ cache +" + re.escape(repo.env["JUDGE_CACHE_DIR"]),
    ]:
        assert re.search(line, done.stdout), done.stdout


def test_doctor_fails_without_a_cpp_compiler(repo, tmp_path):
    done = repo.judge("doctor", "--lang", "ko", env=path_with(tmp_path / "path"))
    assert done.returncode == 2
    assert "설치하거나(Debian: sudo apt install g++)" in done.stdout


def test_doctor_reads_the_settings_and_names_a_broken_tool(repo, tmp_path):
    script(repo.root / "tools/cc", "echo half installed; exit 1")
    repo.write(".judge.json", {"languages": {"c99": {"compiler": "tools/cc"}}})
    done = repo.judge("doctor", env=path_with(tmp_path / "path"))
    assert re.search(r"✗ c99 .*tools/cc does not work here: half installed", done.stdout)
