"""Runs a Python solution on input after input, in forks of this process (see protocol.h).

Usage: fork_server.py plain|traced SOURCE
"""

from __future__ import annotations

import atexit
import ctypes
import gc
import io
import mmap
import os
import resource
import struct
import sys
import time
from types import CodeType, ModuleType

import rewind

CONTROL_SOCKET, TRACE_FILE = 2, 3
PR_SET_PDEATHSIG, SIGKILL = 1, 9
IS_CPYTHON = sys.implementation.name == "cpython"
MOST_GROWTH_KB = (16 if IS_CPYTHON else 64) << 10  # of a fork that goes on to another input
# Importing these prints nothing and reads nothing, so it can be done once.
QUIET_MODULES = rewind.STATELESS_MODULES | frozenset("""
    calendar dataclasses datetime decimal enum json pprint queue random statistics
    threading""".split())


def names_in(code: CodeType) -> set[str]:
    inner = (names_in(constant) for constant in code.co_consts if isinstance(constant, CodeType))
    return set(code.co_names).union(*inner)


def flush(stream: object) -> None:
    if stream is not None and not getattr(stream, "closed", False):
        getattr(stream, "flush")()


def peak_kb() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


class Server:
    def __init__(self, mode: str, path: str) -> None:
        with open(path, "rb") as file:
            source = file.read()
        self.path = path
        self.code = compile(source, path, "exec", dont_inherit=True)
        self.names = names_in(self.code)
        self.start_counting = None
        if mode == "traced":
            import tracer
            self.code, self.start_counting = tracer.compile_traced(source, path, TRACE_FILE)
        for name in sorted(QUIET_MODULES & self.names):
            __import__(name)
        sys.argv[:] = [path]
        sys.path[0] = os.path.dirname(path)
        sys.modules["fork_server"] = sys.modules["__main__"]
        os.close(TRACE_FILE)
        self.control = os.dup(CONTROL_SOCKET)
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), CONTROL_SOCKET)
        # The part of a child's time that it has answered for.
        self.reported_cpu_us = memoryview(mmap.mmap(-1, 8)).cast("q")

    def answer(self, wait_status: int, cpu_seconds: float, memory_kb: int) -> None:
        cpu_us = int(cpu_seconds * 1e6)
        spent_us = cpu_us - self.reported_cpu_us[0]
        self.reported_cpu_us[0] = cpu_us
        os.write(self.control, struct.pack("4q", wait_status, spent_us, memory_kb << 10, 0))

    def fork_for_each_request(self) -> None:
        """Returns only in a child."""
        prctl = ctypes.CDLL(None).prctl
        prctl(PR_SET_PDEATHSIG, SIGKILL)  # the first call is the slow one
        gc.collect()
        if IS_CPYTHON:
            gc.freeze()  # or each child's collector would copy every page
        os.write(self.control, b"!")
        while os.read(self.control, 1):
            self.reported_cpu_us[0] = 0
            child = os.fork()
            if child == 0:
                prctl(PR_SET_PDEATHSIG, SIGKILL)
                return
            _, status, usage = os.wait4(child, 0)
            self.answer(status, usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
        os._exit(1)

    def run_solution(self) -> None:
        if self.start_counting:
            self.start_counting()
        main = sys.modules["__main__"] = ModuleType("__main__")
        vars(main).update(__file__=self.path, __builtins__=sys.modules["builtins"])
        try:
            exec(self.code, vars(main))
        except SystemExit as leaving:
            if not (leaving.code is None or isinstance(leaving.code, int) and leaving.code == 0):
                raise

    def run_as_child(self) -> None:
        """Answers for each input but its last."""
        rewinder = rewind.Rewinder(self.names) if rewind.may_be_rewound(self.names) else None
        if not rewinder:
            os.close(self.control)
        most_kb = peak_kb() + MOST_GROWTH_KB
        while True:
            if rewinder:
                rewinder.open_streams()
            self.run_solution()
            if not IS_CPYTHON and (not rewinder or rewinder.is_spoilt):
                return  # only PyPy's own ending flushes the files that were left open
            wind_up(not self.names.isdisjoint(("open", "fdopen", "io")))
            if not rewinder or peak_kb() > most_kb or not rewinder.rewind():
                os._exit(0)
            self.answer(0, time.process_time(), 0)
            if not os.read(self.control, 1):
                os._exit(1)


def wind_up(may_hold_files: bool) -> None:
    """All of the interpreter's ending that a solution can notice."""
    threading = sys.modules.get("threading")
    if threading and threading.active_count() > 1:
        threading._shutdown()
    atexit._run_exitfuncs()
    flush(sys.stdout)
    sys.stdout = sys.__stdout__
    del sys.modules["__main__"]
    if IS_CPYTHON:
        # The collector might close a file before the buffer that is in front of it.
        for held in gc.get_objects() if may_hold_files else ():
            if isinstance(held, (io.TextIOWrapper, io.BufferedWriter)):
                flush(held)
        held = None
        gc.collect()
    flush(sys.stdout)
    flush(sys.stderr)


if __name__ == "__main__":
    server = Server(*sys.argv[1:])
    server.fork_for_each_request()
    server.run_as_child()
