"""Puts the interpreter back as it was, so that one fork can serve input after input.

That is many times quicker than forking again, and is done only while a solution keeps to parts of
the library that hold no state.
"""

from __future__ import annotations

import builtins
import io
import os
import sys
from types import ModuleType
from typing import Any

STATELESS_MODULES = frozenset("""
    __future__ array bisect cmath collections copy fractions functools heapq itertools math operator
    re string sys time typing""".split())
LASTING_NAMES = frozenset("""
    __del__ __dict__ addaudithook modules process_time set_int_max_str_digits setattr setprofile
    setswitchinterval settrace""".split())
STREAMS = ("stdin", "__stdin__", "stdout", "__stdout__", "stderr", "__stderr__")


def may_be_rewound(names: set[str]) -> bool:
    # PyPy would close the solution's file in the middle of some later input.
    closes_late = "open" in names and sys.implementation.name != "cpython"
    return not closes_late and names.isdisjoint(LASTING_NAMES)


class Rewinder:
    def __init__(self, names: set[str]) -> None:
        self.is_spoilt = False
        self.real_import = builtins.__import__
        setattr(builtins, "__import__", self.watch_import)
        self.descriptors = [os.dup(number) for number in range(3)]
        self.recursion_limit = sys.getrecursionlimit()
        self.encoding, self.errors = sys.stdin.encoding, sys.stdin.errors
        watched = {"builtins", "sys"} | (STATELESS_MODULES & names)
        self.modules = [(vars(sys.modules[name]), dict(vars(sys.modules[name])))
                        for name in watched if name in sys.modules]
        self.streams = {name: getattr(sys, name) for name in STREAMS}

    def watch_import(self, name: str, *details: Any, **named: Any) -> ModuleType:
        importer = details[0] if details else None
        is_library = isinstance(importer, dict) and importer.get("__name__") != "__main__"
        self.is_spoilt |= not is_library and name not in STATELESS_MODULES
        return self.real_import(name, *details, **named)

    def rewind(self) -> bool:
        """False if it cannot be done."""
        vars(sys).update(self.streams)
        if self.is_spoilt or any(now != before for now, before in self.modules):
            return False
        sys.setrecursionlimit(self.recursion_limit)
        for number, copy in enumerate(self.descriptors):
            os.dup2(copy, number)
        return True

    def open_streams(self) -> None:
        for number, name in enumerate(("stdin", "stdout", "stderr")):
            stream = io.open(number, "w" if number else "r", encoding=self.encoding,
                             errors=self.errors, newline="\n", closefd=False)
            vars(sys)[name] = vars(sys)[f"__{name}__"] = stream
