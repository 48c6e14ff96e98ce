"""Rewrites a Python solution so that it fills in a trace (see protocol.h).

Counting in the code itself is several times quicker than sys.settrace, and keeps PyPy's compiler.
As a program, it prints the lines of SOURCE that hold a place.
"""

from __future__ import annotations

import ast
import builtins
import mmap
import operator
import sys
from types import CodeType
from typing import Callable

# The trace, as words of 64 bits.
COUNTS_WORD, COMPARISONS_WORD, FIRST_COUNT = 0, 1, 4
MOST_COUNTS, MOST_COMPARISONS = 0xFFFF, 1024
FIRST_COMPARISON = FIRST_COUNT + 2 * MOST_COUNTS

LINE_BITS = 16  # a place is its number, followed by its line
COMPARISONS_FOR_EACH_PLACE = 4
OPERATORS = {"Eq": "eq", "NotEq": "ne", "Lt": "lt", "LtE": "le", "Gt": "gt", "GtE": "ge"}


def parsed_at(text: str, node: ast.stmt | ast.expr) -> ast.stmt:
    statement = ast.parse(text).body[0]
    for part in ast.walk(statement):
        ast.copy_location(part, node)
    return statement


def expression_at(text: str, node: ast.expr) -> ast.expr:
    statement = parsed_at(text, node)
    assert isinstance(statement, ast.Expr)
    return statement.value


def does_nothing(statement: ast.stmt) -> bool:
    """Some of these must also stay first."""
    if isinstance(statement, ast.ImportFrom):
        return statement.module == "__future__"
    if isinstance(statement, ast.Expr):
        return isinstance(statement.value, ast.Constant)
    return isinstance(statement, (ast.Global, ast.Nonlocal))


class Instrumenter(ast.NodeTransformer):
    def __init__(self) -> None:
        self.places: list[int] = []
        self.comparisons = 0

    def new_counter(self, line: int) -> int:
        self.places.append(len(self.places) << LINE_BITS | line)
        return FIRST_COUNT + 2 * len(self.places) - 1

    def visit(self, node: ast.AST) -> object:
        visited = super().visit(node)
        if not isinstance(node, ast.stmt) or does_nothing(node):
            return visited
        return [parsed_at(f"__trace__[{self.new_counter(node.lineno)}] += 1", node), visited]

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        # Its own line may have run though the loop never turned, so it counts for line 0.
        node.ifs.insert(0, expression_at(f"__count__({self.new_counter(0)})", node.iter))
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        name = OPERATORS.get(type(node.ops[0]).__name__)
        nested = (ast.Compare, ast.comprehension, ast.Lambda)
        if not name or len(node.ops) > 1 or sum(isinstance(n, nested) for n in ast.walk(node)) > 1:
            return self.generic_visit(node)
        number = self.comparisons
        self.comparisons += 1
        choice = expression_at(f"__note__({number}, {name!r}) if __wanted__[{number}] else 0", node)
        assert isinstance(choice, ast.IfExp) and isinstance(choice.body, ast.Call)
        choice.body.args += [node.left, node.comparators[0]]
        choice.orelse = node
        return choice


def compile_traced(source: bytes, path: str,
                   trace_file: int) -> tuple[CodeType, Callable[[], None]]:
    """Also gives what must be called before each input."""
    instrumenter = Instrumenter()
    tree = ast.parse(source)
    instrumenter.visit(tree)
    code = compile(tree, path, "exec", dont_inherit=True)
    places = instrumenter.places
    if len(places) > MOST_COUNTS or source.count(b"\n") + 1 >> LINE_BITS:
        sys.exit(1)
    shared = mmap.mmap(trace_file, 8 * (FIRST_COMPARISON + 2 * MOST_COMPARISONS))
    trace = memoryview(shared).cast("q")
    wanted: list[int] = []

    def count(counter: int) -> bool:
        trace[counter] += 1
        return True

    def note(number: int, name: str, left: object, right: object) -> object:
        wanted[number] -= wanted[number] > 0
        index = trace[COMPARISONS_WORD]
        if (type(left) is int and type(right) is int and left != right
                and max(abs(left), abs(right)) < 1 << 63 and index < MOST_COMPARISONS):
            trace[FIRST_COMPARISON + 2 * index] = left
            trace[FIRST_COMPARISON + 2 * index + 1] = right
            trace[COMPARISONS_WORD] = index + 1
        return getattr(operator, name)(left, right)

    blank = b"".join(place.to_bytes(8, sys.byteorder) + bytes(8) for place in places)

    def start_counting() -> None:
        shared[8 * FIRST_COUNT:8 * FIRST_COUNT + len(blank)] = blank
        trace[COUNTS_WORD] = len(places)
        wanted[:] = [COMPARISONS_FOR_EACH_PLACE] * instrumenter.comparisons

    vars(builtins).update(__trace__=trace, __count__=count, __note__=note, __wanted__=wanted)
    return code, start_counting


def print_lines(path: str) -> None:
    instrumenter = Instrumenter()
    with open(path, "rb") as file:
        instrumenter.visit(ast.parse(file.read()))
    print(*sorted({place % (1 << LINE_BITS) for place in instrumenter.places} - {0}))


if __name__ == "__main__":
    print_lines(sys.argv[1])
