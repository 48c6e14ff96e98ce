"""A judge in a terminal of its own, and stand-ins for the desktop's clipboard tools."""

import contextlib
import os
import pty
import select
import subprocess
import time

from harness import JUDGE, PATIENCE_S

CTRL_D = "\x04"
# With any of these set, `judge copy` would reach the clipboard of whoever runs the tests.
DESKTOP = ["DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME", "TMUX"]

# Python needs no compiler's time.
RIGHT = "print(sum(map(int, input().split())))\n"
WRONG = "print(4)\n"


class Terminal:
    def __init__(self, process, master):
        self.process, self.master = process, master
        self.unread = b""

    def type(self, text):
        rest = text.encode()
        while rest:
            readable, writable, _ = select.select([self.master], [self.master], [], PATIENCE_S)
            if readable:
                self.unread += os.read(self.master, 1 << 16)
            if writable:
                rest = rest[os.write(self.master, rest[:512]):]

    def until(self, text):
        """What is shown up to the next `text`."""
        deadline = time.monotonic() + PATIENCE_S / 5
        while text.encode() not in self.unread:
            has_ended = self.process.poll() is not None
            if select.select([self.master], [], [], 0.05)[0]:
                self.unread += os.read(self.master, 1 << 16)
            else:
                assert not has_ended and time.monotonic() < deadline, self.unread.decode()
        shown, found, self.unread = self.unread.partition(text.encode())
        return (shown + found).decode().replace("\r\n", "\n")

    def status(self):
        return self.process.wait(PATIENCE_S)


@contextlib.contextmanager
def in_terminal(repo, *arguments, cwd=".", program=JUDGE, live=False):
    master, slave = pty.openpty()
    env = {**repo.env, "TERM": "xterm", "NO_COLOR": "" if live else "1"}
    streams = {"stdin": slave, "stdout": slave, "stderr": slave}
    with subprocess.Popen([program, *arguments], cwd=repo.root / cwd, env=env, **streams) as judge:
        try:
            yield Terminal(judge, master)
        finally:
            judge.kill()
            os.close(master)
            os.close(slave)


def leave_desktop(repo):
    repo.env = {name: value for name, value in repo.env.items() if name not in DESKTOP}


def fake_clipboard(repo, tool="xclip", sign="DISPLAY", status=0):
    """Returns the file that the tool writes what it is given to."""
    program = repo.root.parent / "tools" / tool
    program.parent.mkdir(exist_ok=True)
    program.write_text(f'#!/bin/sh\necho "$@" > "$0.arguments"\ncat > "$0.held"\nexit {status}\n')
    program.chmod(0o755)
    repo.env.update({sign: "fake", "PATH": f"{program.parent}:{repo.env['PATH']}"})
    return program.with_name(tool + ".held")


def save_by_rename(file, text):
    draft = file.with_name(f".{file.name}.swp")
    draft.write_text(text)
    draft.rename(file)
