"""Draws docs/failure.svg from a real run. It needs a built judge, and python3-rich."""

import contextlib
import io
import os
import pty
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from rich.console import Console
from rich.text import Text

ROOT = Path(__file__).resolve().parents[2]
PROBLEM, MISTAKE = "17087", "wa-nearest-distance.cpp"
# Without the web fonts of the usual template, which GitHub would not load.
TEMPLATE = """<svg viewBox="0 0 {width} {height}" xmlns="http://www.w3.org/2000/svg"
 xml:space="preserve">
<style>
.{unique_id}-matrix {{ font: {char_height}px "DejaVu Sans Mono", Menlo, Consolas, monospace;
 white-space: pre; }}
{styles}
</style>
<defs>{lines}</defs>
{chrome}
<g transform="translate({terminal_x}, {terminal_y})" class="{unique_id}-matrix">
{backgrounds}{matrix}</g>
</svg>
"""


def printed_on_a_terminal(arguments: list[str], folder: Path) -> str:
    screen, device = pty.openpty()
    env = {"PATH": os.environ["PATH"], "HOME": str(folder), "TERM": "xterm", "LANG": "C.UTF-8"}
    printed = b""
    with subprocess.Popen([ROOT / "build/bin/judge", *arguments], cwd=folder, env=env,
                          stdout=device):
        os.close(device)
        with contextlib.suppress(OSError):  # how a terminal ends
            while chunk := os.read(screen, 4096):
                printed += chunk
    # Of each line, only what was written after its progress had been erased.
    return "\n".join(line.split("\r")[-1] for line in printed.decode().split("\r\n"))


def main() -> None:
    arguments = ["stress", f"{PROBLEM}.cpp", "--seed", "1"]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copy(ROOT / "testcases" / PROBLEM / "wrong" / MISTAKE, folder / f"{PROBLEM}.cpp")
        printed = printed_on_a_terminal(arguments, folder)
    console = Console(record=True, width=96, file=io.StringIO())
    console.print(Text.from_ansi(f"$ judge {' '.join(arguments)}\n{printed}"))
    picture = console.export_svg(title="", code_format=TEMPLATE, unique_id="t")
    # It counts a Hangul syllable as one column, and would squeeze it into that.
    (ROOT / "docs/failure.svg").write_text(re.sub(r' textLength="[\d.]+"', "", picture))


if __name__ == "__main__":
    main()
