"""Runs a Python solution on input after input, each in a fork (see protocol.h).

Usage: fork_server.py plain|traced SOURCE
"""

import atexit
import ctypes
import gc
import os
import struct
import sys
from types import CodeType, ModuleType

CONTROL_SOCKET, TRACE_FILE = 2, 3
PR_SET_PDEATHSIG, SIGKILL = 1, 9
# Importing these prints nothing and reads nothing, so it can be done once.
QUIET_MODULES = frozenset("""
    array bisect calendar cmath collections copy dataclasses datetime decimal enum fractions
    functools heapq itertools json math operator pprint queue random re statistics string
    threading time typing""".split())


def import_ahead(code: CodeType) -> None:
    for name in sorted(QUIET_MODULES.intersection(code.co_names)):
        __import__(name)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            import_ahead(constant)


def serve() -> None:
    """Returns only in a child."""
    prctl = ctypes.CDLL(None).prctl
    prctl(PR_SET_PDEATHSIG, SIGKILL)  # the first call is the slow one
    os.close(TRACE_FILE)
    control = os.dup(CONTROL_SOCKET)
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), CONTROL_SOCKET)
    gc.collect()
    if sys.implementation.name == "cpython":
        gc.freeze()  # or each child's collector would copy every page
    os.write(control, b"!")
    while os.read(control, 1):
        child = os.fork()
        if child == 0:
            prctl(PR_SET_PDEATHSIG, SIGKILL)
            os.close(control)
            return
        _, status, usage = os.wait4(child, 0)
        cpu_us = int((usage.ru_utime + usage.ru_stime) * 1e6)
        os.write(control, struct.pack("4q", status, cpu_us, usage.ru_maxrss * 1024, 0))
    os._exit(1)


def end_quickly() -> None:
    """All of CPython's ending that a solution can notice; the rest takes longer than a trial."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    flush(sys.stdout)
    sys.stdout = sys.__stdout__
    # This closes the files that the solution left open.
    del sys.modules["__main__"]
    gc.collect()
    flush(sys.stdout)
    os._exit(0)


def flush(stream: object) -> None:
    if stream is not None and not getattr(stream, "closed", False):
        getattr(stream, "flush")()


def compiled(mode: str, path: str) -> CodeType:
    with open(path, "rb") as file:
        source = file.read()
    if mode == "plain":
        return compile(source, path, "exec")
    import tracer
    return tracer.compile_traced(source, path, TRACE_FILE)


def become_main(path: str) -> None:
    sys.argv[:] = [path]
    sys.path[0] = os.path.dirname(path)
    sys.modules["fork_server"] = sys.modules["__main__"]
    sys.modules["__main__"] = ModuleType("__main__")
    vars(sys.modules["__main__"]).update(
        __file__=path, __builtins__=sys.modules["builtins"], __annotations__={})


if __name__ == "__main__":
    solution = compiled(*sys.argv[1:])
    become_main(sys.argv[2])
    import_ahead(solution)
    serve()
    try:
        exec(solution, vars(sys.modules["__main__"]))
    except SystemExit as leaving:
        if leaving.code is not None and not (isinstance(leaving.code, int) and leaving.code == 0):
            raise
    if sys.implementation.name == "cpython":
        end_quickly()
