"""Measures the judge beside its baselines, and prints the table of docs/performance.md.

Arguments, if any, name the groups of rows to measure.
"""

import itertools
import math
import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from lab import JUDGE, Lab, Spread, interleaved

CORES = len(os.sched_getaffinity(0))
ADD = """int main() {
    long long a = 0, b = 0;
    std::cin >> a >> b;
    std::cout << a + b << '\\n';
}
"""
SUM = "#include <iostream>\n" + ADD
PYTHON_SUM = "print(sum(map(int, input().split())))\n"
JAVA_SUM = """public class Main {
    public static void main(String[] arguments) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        System.out.println(in.nextLong() + in.nextLong());
    }
}
"""
SORTING = """long long median(std::vector<long long> values) {
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}
"""
LINE = "123456789\n"
FLOOD = """#include <cstdio>
#include <cstring>
int main() {
    static char block[1000000];
    for (int at = 0; at < 1000000; at += 10) memcpy(block + at, "123456789\\n", 10);
    int megabytes = 0;
    if (scanf("%d", &megabytes) != 1) return 1;
    while (megabytes-- > 0) fwrite(block, 1, sizeof block, stdout);
}
"""
SHELL_LOOP = """for seed in $(seq 50); do
    "$0" gen.py "$seed" > in; ./program < in > got; ./program < in > wanted
    cmp -s got wanted || exit 1
done"""


@dataclass
class Row:
    work: str
    ours: str
    baseline: str
    figure: Spread
    at_most: float | None = None
    at_least: float | None = None
    unit: str = "×"

    def is_met(self) -> bool:
        return (self.at_least or -math.inf) <= self.figure.median <= (self.at_most or math.inf)

    def text(self) -> str:
        low, high = self.figure.quartiles()
        target = f"≤ {self.at_most:g}" if self.at_most else f"≥ {self.at_least or 0:g}"
        goal = f"{target}{self.unit}, {'met' if self.is_met() else 'MISSED'}"
        figure = f"{self.figure.median:.2f}{self.unit} ({low:.2f}–{high:.2f})"
        has_goal = self.at_most or self.at_least
        return table_line(self.work, self.ours, self.baseline, figure, goal if has_goal else "")


def table_line(*cells: str) -> str:
    widths = 42, 12, 22, 24, 16
    return "| " + " | ".join(cell.ljust(width) for cell, width in zip(cells, widths)) + " |"


def shown(times: Spread) -> str:
    return f"{times.median:.2f} s" if times.median >= 1 else f"{times.median * 1000:.3g} ms"


def against(work: str, ours: Spread, name: str, baseline: Spread, at_most: float | None) -> Row:
    return Row(work, shown(ours), f"{name} {shown(baseline)}", ours.over(baseline), at_most)


def tiny(lab: Lab) -> Iterator[Row]:
    stems = lab.problem("tiny", SUM, 1000)
    floor, one, two = interleaved(
        15, lab.timer("tiny", lab.floor, lab.compiled("tiny"), *stems),
        lab.timer("tiny", JUDGE, "run", "-j", "1"), lab.timer("tiny", JUDGE, "run", "-j", "2"))
    yield against("1,000 tiny cases, one job", one, "floor", floor, 1.3)
    yield Row("the same, two jobs: speed-up", shown(two), f"one job {shown(one)}", one.over(two),
              at_least=1.7)


def old_kernel(lab: Lab) -> Iterator[Row]:
    stems = lab.problem("tiny", SUM, 1000)
    as_in_wsl = lab.tool("old_landlock", "-lseccomp"), "3"
    floor, ours = interleaved(
        15, lab.timer("tiny", lab.floor, lab.compiled("tiny"), *stems),
        lab.timer("tiny", *as_in_wsl, JUDGE, "run", "-j", "1"))
    yield against("one job, with the Landlock of Linux 6.6", ours, "floor", floor, 1.2)


def single(lab: Lab) -> Iterator[Row]:
    stems = lab.problem("single", SUM)
    floor, ours = interleaved(200, lab.timer("single", lab.floor, lab.compiled("single"), *stems),
                              lab.timer("single", JUDGE, "run"))
    yield against("one case, all cached, whole command", ours, "floor", floor, 5)


def output(lab: Lab) -> Iterator[Row]:
    (stem,) = lab.problem("output", FLOOD)
    program = lab.compiled("output")
    for megabytes in 50, 500:
        stem.with_suffix(".in").write_text(f"{megabytes}\n")
        with stem.with_suffix(".out").open("w") as answer:
            answer.writelines(itertools.repeat(LINE * 100_000, megabytes))
        os.sync()
        floor, ours, peak = interleaved(
            15, lab.timer("output", lab.floor, program, stem), lab.timer("output", JUDGE, "run"),
            lambda: lab.cost("output", [JUDGE, "run"]).peak_mb)
        yield against(f"{megabytes} MB of output", ours, "floor", floor, 1.3)
        yield Row("  the judge's peak memory", "", "", peak, 16, unit=" MB")


def edit(lab: Lab) -> Iterator[Row]:
    edits = itertools.count()
    listed = "#include <algorithm>\n#include <iostream>\n#include <vector>\n"
    for name, includes, target in [("bits/stdc++.h", "#include <bits/stdc++.h>\n", 0.33),
                                   ("standard headers", listed, 0.6)]:
        def edit_and_judge(includes: str = includes) -> float:
            lab.problem("edit", f"{includes}int edit = {next(edits)};\n{SORTING}{ADD}")
            return lab.cost("edit", [JUDGE, "run"]).seconds

        def with_an_empty_cache() -> float:
            empty = f"JUDGE_CACHE_DIR={lab.folder}/cache{next(edits)}"
            return lab.cost("edit", ["env", empty, JUDGE, "run"]).seconds

        edit_and_judge()
        ours, first, plain = interleaved(9, edit_and_judge, with_an_empty_cache,
                                         lab.timer("edit", *lab.compile_command("edit")))
        yield against(f"edit to verdict, {name}", ours, "g++", plain, target)
        yield against("  a first run, with an empty cache", first, "g++", plain, None)


def stress(lab: Lab) -> Iterator[Row]:
    (stem,) = lab.problem("stress", SUM)
    lab.write("stress/testcases/p/reference.cpp", SUM + "// another program\n")
    lab.write("stress/testcases/p/input.spec", "A B\nwhere\n0 <= A, B <= 1e9\n")
    lab.write("stress/gen.py", "import random, sys\nrandom.seed(sys.argv[1])\n"
              "print(random.randint(0, 10**9), random.randint(0, 10**9))\n")
    starts = lab.timer("stress", lab.floor, lab.compiled("stress"), *[stem] * 2000)

    def floor_rate() -> float:
        start = time.perf_counter()
        with ThreadPoolExecutor(CORES) as pool:
            list(pool.map(lambda _: starts(), range(CORES)))
        return CORES * 1000 / (time.perf_counter() - start)

    loop = lab.timer("stress", "bash", "-c", SHELL_LOOP, sys.executable)
    floor, ours, shell = interleaved(5, floor_rate, lambda: lab.stress_rate("stress", 5),
                                     lambda: 50 / loop())
    rate = f"{ours.median:,.0f}/s"
    yield Row("stress, trials a second", rate, f"floor {floor.median:,.0f}/s", ours.over(floor),
              at_least=1.86)
    yield Row("  beside a shell loop with a Python gen", rate, f"loop {shell.median:,.0f}/s",
              ours.over(shell))
    yield stress_in(lab, "Python", lab.write("stress/main.py", PYTHON_SUM))
    yield stress_in(lab, "Java", lab.write("stress/Main.java", JAVA_SUM))


def stress_in(lab: Lab, language: str, source: Path) -> Row:
    def plain_rate() -> float:
        return 40 / lab.cost("forty", [JUDGE, "run", "--source", source]).seconds

    lab.problem("forty", SUM, 40)
    is_python = language == "Python"
    name = "C++" if is_python else "a start each"
    ours, other = interleaved(2, lambda: lab.stress_rate("stress", 10, "--source", source),
                              (lambda: lab.stress_rate("stress", 5)) if is_python else plain_rate)
    return Row(f"stress in {language}, trials a second", f"{ours.median:,.0f}/s",
               f"{name} {other.median:,.0f}/s", ours.over(other), at_least=0.2 if is_python else 10)


def scale(lab: Lab) -> Iterator[Row]:
    sizes = 100, 1000, 10_000
    for size in sizes:
        for number in range(size):
            lab.problem(f"scale{size}", SUM, name=f"p{number}")

    def each(size: int, field: str) -> Callable[[], float]:
        return lambda: float(getattr(lab.cost(f"scale{size}", [JUDGE, "run"]), field)) / size

    times = interleaved(3, *(each(size, "seconds") for size in sizes))
    peaks = interleaved(2, *(each(size, "peak_mb") for size in sizes))
    alone = interleaved(100, *(lab.timer(f"scale{size}", JUDGE, "run", "p7") for size in sizes))
    for at in 1, 2:
        yield against(f"{sizes[at]:,} problems: time for each", times[at], "of 100:", times[0], 1.3)
        yield Row("  memory for each", f"{peaks[at].median * 1024:.1f} KB",
                  f"of 100: {peaks[0].median * 1024:.1f} KB", peaks[at].over(peaks[0]), 1.3)
        yield against("  judging one of them", alone[at], "of 100:", alone[0], 1.3)


def library(lab: Lab) -> Iterator[Row]:
    lab.problem("library", SUM)
    lab.write("lone/17000.cpp", SUM)
    for number in range(13_000, 21_000):
        folder = f"collection/testcase/boj/{number}"
        lab.write(f"{folder}/metadata.yaml", "timeLimitMs: 1000\nmemoryLimitMb: 128\n")
        lab.write(f"{folder}/sample_1.in", "0 1\n")
        lab.write(f"{folder}/sample_1.out", "1\n")
    lab.output("lone", [JUDGE, "library", "add", lab.folder / "collection"])
    own, lent = interleaved(200, lab.timer("library", JUDGE, "run", "p", "--no-library"),
                            lab.timer("lone", JUDGE, "run", "17000.cpp"))
    more = Spread([1000 * (one - other) for one, other in zip(lent.samples, own.samples)])
    yield Row("a lone file, among 8,000 problems: more", shown(lent), f"own {shown(own)}", more,
              10, unit=" ms")


def main() -> int:
    groups = {group.__name__: group
              for group in (tiny, old_kernel, single, output, edit, stress, scale, library)}
    if unknown := set(sys.argv[1:]) - set(groups):
        sys.exit(f"no group {' '.join(unknown)}; there are: {' '.join(groups)}")
    print(table_line("Work", "Judge", "Baseline", "Median (quartiles)", "Target"))
    print(table_line(*["---"] * 5))
    all_met = True
    with tempfile.TemporaryDirectory() as folder:
        lab = Lab(Path(folder))
        for name in sys.argv[1:] or groups:
            for row in groups[name](lab):
                print(row.text(), flush=True)
                all_met &= row.is_met()
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
