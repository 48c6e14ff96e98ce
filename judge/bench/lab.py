"""Scratch repositories to measure in, and the measuring."""

import json
import os
import shutil
import statistics
import subprocess
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
JUDGE = Path(os.environ.get("JUDGE", HERE.parents[1] / "build/bin/judge"))
BOJ_FLAGS = ["-O2", "-Wall", "-lm", "-static", "-std=gnu++17", "-DONLINE_JUDGE", "-DBOJ"]

Command = Sequence[str | Path]


@dataclass
class Cost:
    seconds: float
    peak_mb: float


@dataclass
class Spread:
    samples: list[float]

    @property
    def median(self) -> float:
        return statistics.median(self.samples)

    def over(self, other: "Spread") -> "Spread":
        """The ratios of samples that were taken side by side."""
        return Spread([a / b for a, b in zip(self.samples, other.samples)])

    def quartiles(self) -> tuple[float, float]:
        low, _, high = statistics.quantiles(self.samples, method="inclusive")
        return low, high


def interleaved(rounds: int, *measures: Callable[[], float]) -> list[Spread]:
    """After a round to warm up, takes turns, so that a busy moment falls on all alike."""
    taken = [[measure() for measure in measures] for _ in range(rounds + 1)]
    return [Spread(list(samples)) for samples in zip(*taken[1:])]


class Lab:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.env = {name: value for name, value in os.environ.items() if "GITHUB" not in name}
        self.env["JUDGE_CACHE_DIR"] = str(folder / "cache")
        self.env["XDG_DATA_HOME"] = str(folder / "data")
        self.floor = self.tool("floor")
        self.stopwatch = self.tool("stopwatch")

    def tool(self, name: str, *libraries: str) -> Path:
        program = self.folder / name
        subprocess.run(["gcc", "-O2", HERE / f"{name}.c", "-o", program, *libraries], check=True)
        return program

    def write(self, path: str, text: str) -> Path:
        file = self.folder / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
        return file

    def problem(self, repository: str, source: str, cases: int = 1, name: str = "p") -> list[Path]:
        """Makes a problem whose cases add two numbers, and returns their stems."""
        self.write(f"{repository}/problems/{name}/main.cpp", source)
        stems = []
        for case in range(cases):
            self.write(f"{repository}/testcases/{name}/{case}.in", f"{case} 1\n")
            answer = self.write(f"{repository}/testcases/{name}/{case}.out", f"{case + 1}\n")
            stems.append(answer.with_suffix(""))
        return stems

    def compile_command(self, repository: str) -> Command:
        root = self.folder / repository
        return ["g++", root / "problems/p/main.cpp", "-o", root / "program", *BOJ_FLAGS]

    def compiled(self, repository: str) -> Path:
        subprocess.run(self.compile_command(repository), check=True)
        # Written in one piece, as the judge's builds are, so that it starts as quickly.
        folder = self.folder / repository
        return Path(shutil.copy(folder / "program", folder / "copy"))

    def output(self, repository: str, command: Command) -> str:
        """Raises unless the command succeeds, so that no failure is ever timed."""
        return subprocess.run(command, cwd=self.folder / repository, env=self.env, check=True,
                              stdout=subprocess.PIPE, text=True).stdout

    def cost(self, repository: str, command: Command) -> Cost:
        seconds, peak_kb = self.output(repository, [self.stopwatch, *command]).split()
        return Cost(float(seconds), int(peak_kb) / 1024)

    def timer(self, repository: str, *command: str | Path) -> Callable[[], float]:
        return lambda: self.cost(repository, command).seconds

    def stress_rate(self, repository: str, seconds: float, *more: str | Path) -> float:
        command: Command = [JUDGE, "stress", "p", "--seconds", str(seconds), *more,
                            "--json", "report.json"]
        elapsed = self.cost(repository, command).seconds
        report = json.loads((self.folder / repository / "report.json").read_text())
        return float(report["trials"] / elapsed)
