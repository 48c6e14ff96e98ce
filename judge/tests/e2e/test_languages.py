"""Every language, against its real toolchain."""

import os
import shutil
import subprocess

import pytest

from harness import SUM, said
from kernels import needs_landlock
from toolchains import SUMS, need, script

PYTHON_SUM = SUMS["python3"][1]
GENERATORS = {
    "c11": '#include <stdio.h>\nint main(int n, char** v) { printf("%s 7\\n", v[n - 1]); }\n',
    "java": 'class gen { public static void main(String[] a) { System.out.print(a[0] + " 7"); } }',
    "rust": 'fn main() { println!("{} 7", std::env::args().nth(1).unwrap()); }',
    "python3": "import sys\nprint(sys.argv[1], 7)\n",
    "node": "console.log(process.argv[2], 7);\n",
}


def verdicts(problem):
    return {case["name"]: case["verdict"] for case in problem["cases"]}


def heading(repo, *arguments):
    done = repo.judge("run", *arguments)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.splitlines()[0]


@pytest.mark.parametrize(
    "language, limits",
    [
        ("c++17", "C++17 · 1 s · 128 MB"),
        ("c11", "C11 · 1 s · 128 MB"),
        ("java", "Java 11 · 3 s · 272 MB"),
        ("python3", "Python 3 · 5 s · 288 MB"),
        ("pypy3", "PyPy3 · 5 s · 384 MB"),
        ("node", "node.js · 5 s · 256 MB"),
        ("rust", "Rust 2021 · 1 s · 144 MB"),
    ],
)
def test_a_language_as_the_source_through_source_and_as_the_reference(repo, language, limits):
    need(language)
    name, source = SUMS[language]
    repo.problem(source, name=name, language=language, time_limit_s=1, memory_limit_mb=128)
    assert heading(repo, "p").endswith(limits)

    repo.problem(id="other", cases={"1": ("1 2\n", "3\n"), "2": ("1 2\n", "4\n")})
    arguments = ["--source", f"problems/p/{name}", "--language", language, "--no-explain"]
    assert verdicts(repo.result("other", *arguments)) == {"1": "AC", "2": "WA"}

    files = {"reference" + os.path.splitext(name)[1]: source, "gen-input-1.txt": "20 22\n"}
    repo.problem(source, id="r", name=name, cases={}, files=files, language=language)
    assert list(verdicts(repo.result("r")).values()) == ["AC"]


@pytest.mark.parametrize("language", ["python3", "pypy3"])
def test_python_takes_integers_of_any_length(repo, language):
    need(language)
    cases = {"1": ("9" * 5000 + " 1\n", "1" + "0" * 5000 + "\n")}
    repo.problem(PYTHON_SUM, name="main.py", language=language, cases=cases)
    assert verdicts(repo.result("p")) == {"1": "AC"}


@pytest.mark.parametrize("language", GENERATORS)
def test_a_generator_in_another_language_gets_its_seed(repo, language):
    need(language)
    extension = os.path.splitext(SUMS[language][0])[1]
    files = {"gen" + extension: GENERATORS[language], "reference.cpp": SUM}
    repo.problem(SUM.replace("a + b", "b == 7 ? 0 : a + b"), files=files)
    problem = repo.result("--no-explain")
    assert problem["verdict"] == "WA"
    assert problem["cases"][-1]["generated"]


def test_kotlin_passes_crashes_and_runs_out_of_memory(repo):
    need("kotlin")
    source = """fun main() {
    val (a, b) = readLine()!!.split(" ").map { it.toInt() }
    if (a < 0) println(LongArray(2000000000).size)
    println(a + b + 0 * (a / b))
}
"""
    cases = {"1": ("1 2\n", "3\n"), "2": ("1 0\n", "1\n"), "3": ("-1 1\n", "0\n")}
    repo.problem(source, cases, name="풀이.kt", time_limit_s=1, memory_limit_mb=128)
    problem = repo.result()
    assert verdicts(problem) == {"1": "AC", "2": "RE", "3": "MLE"}
    assert "ArithmeticException at 풀이.kt:4: / by zero" in said(problem)
    assert heading(repo, "--case", "1").endswith("Kotlin (JVM) · 3 s · 272 MB")

    # The same text, so that it is compiled only once.
    repo.problem(id="r", files={"reference.kt": source, "gen-input-1.txt": "20 22\n"})
    assert list(verdicts(repo.result("r")).values()) == ["AC", "AC"]
    assert repo.result("r", "--source", "problems/p/풀이.kt")["verdict"] == "AC"


def test_java_in_a_package_and_a_hangul_class_is_judged_with_notes(repo):
    need("java")
    name = "BOJ_1592_영식이와_친구들"
    source = "package training;\n" + SUMS["java"][1].replace("Main", name)
    repo.problem(source.encode("cp949"), name=name + ".java")
    problem = repo.result()
    assert problem["verdict"] == "AC"
    assert problem["notes"] == [
        f"{name}.java:1: remove the package line before pasting; BOJ allows none",
        f"{name}.java:2: rename class {name} to Main before pasting",
    ]


@pytest.mark.parametrize("is_opened, verdict", [("true", "RE"), ("a.length > 0", "AC")])
def test_java_may_not_open_its_input_as_a_file(repo, is_opened, verdict):
    need("java")
    repo.problem(f"""public class Main {{ public static void main(String[] a) throws Exception {{
        if ({is_opened}) new java.io.FileReader("/dev/stdin");
        System.out.println(3); }} }}""", name="Main.java")
    problem = repo.result()
    assert problem["verdict"] == verdict
    assert ("BOJ does not let Java open" in problem["cases"][0].get("message", "")) == (
        verdict == "RE")


JAVA_FAULTS = """public class Main {
    static Object kept;
    static int depth(int n) { return n == 0 ? 0 : depth(n - 1) + 1; }
    public static void main(String[] args) throws Exception {
        int kind = System.in.read();
        if (kind == 'h') kept = new long[2000000000];
        if (kind == 'i') kept = args[3];
        if (kind == 'g') for (int i = 0; i < 100000; ++i) kept = new int[1000];
        if (kind == 't') new Thread(() -> kept = Integer.parseInt("x")).start();
        if (kind == 'l') kept = new int[100000][1000];
        if (kind == 'd' || kind == 'g') System.out.println(depth(300000));
    }
}
"""


@pytest.mark.parametrize(
    "kind, verdict, words",
    [
        ("huge array", "MLE", "java.lang.OutOfMemoryError"),
        ("index", "RE", "ArrayIndexOutOfBoundsException at a.java:7: Index 3 out of bounds"),
        ("garbage", "AC", "garbage is collected early"),
        ("live data", "MLE", "memory limit"),
        ("thread", "WA", "a thread died of NumberFormatException at a.java:9"),
        ("deep", "AC", ""),
    ],
)
def test_java_says_why(repo, kind, verdict, words):
    need("java")
    repo.problem(JAVA_FAULTS, {"1": (kind, "300000")}, name="a.java", memory_limit_mb=64)
    problem = repo.result()
    assert problem["verdict"] == verdict
    assert words in said(problem)


THREAD = "import threading\nthreading.Thread(target=lambda: 1 // 0).start()"
PANIC = "fn main() {\nlet v = vec![1];\nprint!(\"{}\", v[std::env::args().count()]);\n}"


@pytest.mark.parametrize(
    "language, source, verdict, words",
    [
        ("python3", "a = 1\nprint('error:' a", "CE", "SyntaxError"),
        ("python3", "a = []\nprint(a[1])", "RE", "IndexError at main.py:2: list index out of"),
        ("python3", "def f(): f()\nf()", "RE", "RecursionError at main.py:1"),
        ("python3", "a = [0] * 10**14", "MLE", "MemoryError"),
        ("python3", "exit(4)", "RE", "NZEC: exit status 4"),
        ("python3", THREAD, "WA", "a thread died of ZeroDivisionError at main.py:2"),
        ("pypy3", "a = (", "CE", "SyntaxError"),
        ("pypy3", "\nint('x')", "RE", "ValueError at main.py:2"),
        ("pypy3", "a = [0] * 10**14", "MLE", "MemoryError"),
        ("node", "\nnull.x", "RE", "TypeError at main.js:2"),
        ("node", "const f = n => n && f(n - 1) + 1;\nconsole.log(f(3e5) / 1e5)", "AC", ""),
        ("node", SUMS["node"][1].replace("/dev", "./dev"), "AC", ""),
        ("rust", "fn main() { print!(\"{:p}\", vec![1u8; 1 << 46].as_ptr()); }", "MLE", "asked"),
        ("rust", PANIC, "RE", "panic at main.rs:3: index out of bounds"),
        ("rust", 'fn main() { let x: i32 = ""; }', "CE", "mismatched types"),
        ("java", "public class Sum {\nint x = ; }", "CE", "Main.java:2: error"),
        ("c11", "int main(void) { return new int; }", "CE", "main.c:1:25: error"),
    ],
)
def test_a_failure_is_told_in_the_users_terms(repo, shared_cache, language, source, verdict, words):
    need(language)
    repo.problem(source, name=SUMS[language][0], language=language)
    problem = repo.result()
    assert problem["verdict"] == verdict
    assert words in said(problem)
    assert verdict != "AC" or not problem["notes"]
    assert str(shared_cache) not in str(problem["cases"])


@pytest.mark.parametrize(
    "config, limits",
    [
        ({"extra_time": False}, "1 s · 288 MB"),
        ({"extra_memory": False}, "5 s · 128 MB"),
        ({"language_limits": {"python3": {"time_limit_s": 1.5}}}, "1.5 s · 288 MB"),
        ({"language_limits": {"python3": {"memory_limit_mb": 64}}}, "5 s · 64 MB"),
        ({"language_limits": {"java": {"time_limit_s": 9}}}, "5 s · 288 MB"),
    ],
)
def test_a_problem_can_withhold_a_bonus_or_set_one_languages_limits(repo, config, limits):
    need("python3")
    repo.problem(PYTHON_SUM, name="a.py", time_limit_s=1, memory_limit_mb=128, **config)
    assert heading(repo).endswith(limits)


def test_the_memory_bonus_decides_a_verdict(repo):
    need("python3")
    source = "held = b'x' * (40 << 20)\nprint(3)\n"
    repo.problem(source, name="a.py", memory_limit_mb=32)
    assert repo.result()["verdict"] == "AC"
    repo.problem(source, name="a.py", memory_limit_mb=32, extra_memory=False)
    assert repo.result()["verdict"] == "MLE"


@pytest.mark.parametrize(
    "language, name, year",
    [
        (None, "a.cc", 2017),
        ("c++20", "a.cpp", 2020),
        ("c++23", "a.cpp", 2021),
        (None, "a.c", 2011),
        ("c99", "a.c", 1999),
        ("c++17", "a.c", 2017),
    ],
)
def test_a_problem_chooses_its_standard(repo, language, name, year):
    # g++ 12 and 13 date C++23 as 2021, and later ones as 2023.
    source = """#include <stdio.h>
#ifndef __cplusplus
#define __cplusplus __STDC_VERSION__
#endif
int main(void) { printf("%ld", __cplusplus > 202100 ? 2021 : __cplusplus / 100 * ONLINE_JUDGE); }
"""
    config = {"language": language} if language else {}
    repo.problem(source, {"1": ("", str(year))}, name=name, **config)
    assert repo.result()["verdict"] == "AC"


def test_a_problems_language_says_nothing_of_a_file_in_another(repo):
    need("python3")
    repo.problem(language="c++20")
    assert repo.result("--source", repo.write("mine.py", PYTHON_SUM))["verdict"] == "AC"
    repo.problem(language="pypy3")
    assert '"language" is pypy3, but main.cpp is in another' in said(repo.result())


PRINTS_ANSWER = '#include <cstdio>\nint main() { printf("%d", ANSWER); }\n'


def test_settings_add_flags_or_replace_them_and_an_edit_rebuilds(repo):
    repo.problem(PRINTS_ANSWER)
    assert repo.result()["verdict"] == "CE"
    for settings, verdict in [
        ({"extra_flags": ["-DANSWER=3*BOJ"]}, "AC"),
        ({"extra_flags": ["-DANSWER=4*BOJ"]}, "WA"),
        ({"flags": ["-DANSWER=3*BOJ"]}, "CE"),
    ]:
        repo.write(".judge.json", {"languages": {"c++17": settings}})
        assert repo.result("--no-explain")["verdict"] == verdict


def rewrite_in_disguise(file, old, new):
    """Keeps the size and the time of modification."""
    before = file.stat()
    file.write_text(file.read_text().replace(old, new))
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert file.stat().st_size == before.st_size


@pytest.mark.parametrize("edited", ["problems/p/main.cpp", "library/one.h", "tools/c++"])
def test_an_edit_that_keeps_size_and_time_is_rebuilt(repo, edited):
    repo.problem('#include <cstdio>\n#include <one.h>\nint main() { printf("%d", A + B + (1)); }\n')
    repo.write("library/one.h", "#define A (1)\n")
    script(repo.root / "tools/c++", 'exec g++ "-DB=(1)" "$@"')
    settings = {"compiler": "tools/c++", "extra_flags": ["-Ilibrary"]}
    repo.write(".judge.json", {"languages": {"c++17": settings}})
    assert repo.result(cwd="problems/p")["verdict"] == "AC"
    rewrite_in_disguise(repo.root / edited, "(1)", "(2)")
    assert repo.result("--no-explain")["verdict"] == "WA"


def test_settings_add_a_language(repo):
    shell = {"extensions": ["SH"], "source_name": "Main.sh", "run": ["sh", "{dir}/Main.sh"]}
    other = {**shell, "extensions": [".never"], "run": ["false"]}
    shell.update(name="Shell", time_factor=2, time_bonus_s=0.5, memory_bonus_mb=8)
    repo.write(".judge.json", {"languages": {"sh": shell, "other": other}})
    source = "read a b; echo $((a + b))\n"
    repo.problem(source, name="a.sh", time_limit_s=1, memory_limit_mb=8)
    assert heading(repo).endswith("Shell · 2.5 s · 16 MB")
    repo.problem(source, name="a.sh", language="other")
    assert repo.result("--source", "problems/p/a.sh")["verdict"] == "AC"


def test_settings_derive_a_language_and_make_it_the_default(repo):
    derived = {"like": "c++17", "extensions": [".cpp"], "extra_flags": ["-DANSWER=3"]}
    repo.write(".judge.json", {"languages": {"mine": derived}})
    repo.problem(PRINTS_ANSWER)
    assert " mine · " in heading(repo)


@pytest.mark.parametrize(
    "language, settings",
    [
        ("c++17", {"compiler": "no-such-compiler"}),
        ("c++17", {"extra_flags": ["-no-such-flag"]}),
        ("c11", {"extra_flags": ["-include", "no-such-header.h"]}),
        ("java", {"extra_flags": ["--no-such-flag"]}),
        ("rust", {"extra_flags": ["--no-such-flag"]}),
    ],
)
def test_a_setting_that_breaks_the_compiler_is_not_a_compile_error(repo, language, settings):
    need(language)
    name, source = SUMS[language]
    repo.problem(source, name=name)
    repo.write(".judge.json", {"languages": {language: settings}})
    problem = repo.result()
    assert problem["verdict"] == "ERROR"
    assert "no-such-" in said(problem)


@needs_landlock
def test_a_toolchain_under_the_home_folder_works_through_its_shim(repo, tmp_path):
    need("python3")
    home = tmp_path / "home"
    system_python = shutil.which("python3", path=os.defpath) or "python3"
    environment = home / ".pyenv/versions/3"
    subprocess.run([system_python, "-m", "venv", "--without-pip", environment], check=True)
    (home / "version").write_text("3")
    shim = 'exec "$HOME/.pyenv/versions/$(cat "$HOME/version")/bin/python3" "$@"'
    shims = script(home / ".pyenv/shims/python3", shim).parent
    source = f"""import sys
try:
    open({str(home / "version")!r})
except PermissionError:
    print(3 if sys.prefix.endswith("versions/3") else sys.prefix)
"""
    repo.problem(source, name="a.py")
    env = {"HOME": str(home), "PATH": f"{shims}:{os.environ['PATH']}"}
    assert repo.result(env=env)["verdict"] == "AC"


def test_a_launcher_from_conda_finds_its_program(repo, tmp_path):
    prefix = tmp_path / "conda"
    (prefix / "conda-meta").mkdir(parents=True)
    script(prefix / "libexec/three", "echo 3")
    launcher = script(prefix / "bin/three", 'exec "$CONDA_PREFIX/libexec/three"')
    three = {"extensions": [".3"], "source_name": "Main.3", "run": [str(launcher)]}
    repo.write(".judge.json", {"languages": {"three": three}})
    repo.problem("", name="a.3")
    assert repo.result()["verdict"] == "AC"


@needs_landlock
def test_an_interpreter_that_comes_with_the_repository_runs_only_confined(repo, tmp_path):
    mark = tmp_path / "mark"
    script(repo.root / "tools/python3", f"echo > '{mark}'; echo 3")
    repo.write(".judge.json", {"languages": {"python3": {"compiler": "tools/python3"}}})
    repo.problem("", name="a.py")
    assert repo.result()["verdict"] == "AC"
    assert not mark.exists()
