"""Compilers that are not BOJ's give BOJ's verdicts."""

import os
import shutil

import pytest

from harness import SUM, said
from toolchains import script


@pytest.fixture
def arm(repo):
    for program in "aarch64-linux-gnu-g++", "qemu-aarch64":
        if not shutil.which(program):
            give_up = pytest.fail if os.environ.get("JUDGE_ALL_TOOLCHAINS") == "1" else pytest.skip
            give_up(f"Arm is not tested: {program} is not installed")
    language = {"compiler": "aarch64-linux-gnu-g++", "run": ["qemu-aarch64", "{dir}/Main"]}
    repo.write(".judge.json", {"languages": {"c++17": language}})
    return repo


def test_on_arm_char_is_signed_nothing_is_fused_and_targets_are_passed_over(arm):
    arm.problem(r"""#pragma GCC target("avx2,bmi")
#include <cstdio>
#include <immintrin.h>
__attribute__((target("avx2"), noinline)) double rest(double a, double c) { return a * a + c; }
int main() {
    int code;
    double a, c;
    if (scanf("%d %lf %lf", &code, &a, &c) != 3) return 1;
    printf("%d %g\n", char(code), rest(a, c));
}
""", {"1": (f"200 {1 + 2**-30!r} {-(1 + 2**-29)!r}\n", "-56 0\n")}, time_limit_s=10)
    assert arm.result()["verdict"] == "AC"


def test_on_arm_division_by_zero_is_a_runtime_error(arm):
    arm.problem(SUM.replace("a + b", "a / b"), {"1": ("1 0\n", "0\n")}, time_limit_s=10)
    problem = arm.result("--no-explain")
    assert problem["verdict"] == "RE" and "by zero" in said(problem)


def test_on_arm_long_double_gets_a_note(arm):
    arm.problem(SUM + "long double unused;\n", time_limit_s=10)
    problem = arm.result()
    assert problem["verdict"] == "AC" and "long double has another precision" in said(problem)


def test_on_arm_intrinsics_are_not_the_solutions_fault(arm):
    arm.problem("#include <immintrin.h>\nint main() { _mm_setzero_si128(); }\n")
    problem = arm.result()
    assert problem["verdict"] == "ERROR" and "x86 intrinsics" in problem["message"]


def test_a_compiler_without_static_libraries_links_the_shared_ones(repo, tmp_path):
    compiler = script(tmp_path / "fedora/bin/g++", f"""case " $* " in
*" -print-file-name="*) echo "${{1#*=}}" ;;
*" -static "*) echo "ld: cannot find -lstdc++"; exit 1 ;;
*) exec {os.path.realpath("/usr/bin/g++")} "$@" ;;
esac""")
    repo.write(".judge.json", {"languages": {"c++17": {"compiler": str(compiler)}}})
    repo.problem()
    assert repo.result()["verdict"] == "AC"


def test_old_habits_of_c_compile_as_on_boj(repo):
    """This can fail only from gcc 14 on; the unit tests hold the flags for every compiler."""
    repo.problem("""#include <stdio.h>
main() {
    char line[99];
    int* numbers = line;
    gets(line);
    printf("%d\\n", atoi(line) + atoi(line + 2) + !numbers);
}
""", name="main.c")
    assert repo.result()["verdict"] == "AC"
