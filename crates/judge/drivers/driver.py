"""Calls a submitted function: arguments come one JSON value a line, and each answer is a line.

Usage: driver.py SOLUTION FUNCTION ARGUMENT_COUNT method|function
"""

import json
import os
import sys
import threading
import traceback
from collections.abc import Callable
from types import CodeType, ModuleType
from typing import Any, TextIO

# What LeetCode imports for a solution. The last keeps `math` from replacing `pow`.
IMPLICIT = (
    "string re collections heapq bisect copy math random itertools functools operator sys typing"
    " builtins"
)


def implicit_names() -> dict[str, Any]:
    names: dict[str, Any] = {}
    for module in IMPLICIT.split():
        exec(f"from {module} import *\nimport {module}", names)
    return names


def load(code: CodeType, names: dict[str, Any], name: str, is_method: bool) -> Callable[..., Any]:
    """Runs the file afresh, so that no global carries over from one case to the next."""
    module = sys.modules["solution"] = ModuleType("solution")
    scope = vars(module)
    scope.update(names)
    exec(code, scope)
    if is_method and "Solution" not in scope:
        sys.exit("the solution has no class `Solution`")
    function = getattr(scope["Solution"](), name, None) if is_method else scope.get(name)
    if not callable(function):
        sys.exit(f"the solution has no {'method' if is_method else 'function'} `{name}`")
    found: Callable[..., Any] = function
    return found


def serve(
    cases: TextIO, answers: TextIO, path: str, name: str, count: int, is_method: bool
) -> None:
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec")
    names = implicit_names() if is_method else {}
    load(code, names, name, is_method)
    print("ready", file=answers, flush=True)
    while all(lines := [cases.readline() for _ in range(count)]):
        answer = load(code, names, name, is_method)(*map(json.loads, lines))
        sys.stdout.flush()
        print(json.dumps(answer, default=repr), file=answers, flush=True)


def main() -> None:
    path, name, count, kind = sys.argv[1:]
    # Debug prints go to standard error.
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    # A leftover `input()` fails at once, instead of taking a case or waiting for one.
    cases = os.fdopen(os.dup(0))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    if kind == "method":
        sys.setrecursionlimit(200_000)
    try:
        serve(cases, answers, path, name, int(count), kind == "method")
    except BaseException as error:
        sys.stdout.flush()
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename != path:
            frames = frames.tb_next
        if isinstance(error, SystemExit):
            print(error.code or "the solution called exit()", file=sys.stderr)
        else:
            traceback.print_exception(type(error), error, frames)
        sys.stderr.flush()
        os._exit(1)


# Only a new thread can be given the stack that deep recursion needs.
threading.stack_size(256 << 20)
threading.Thread(target=main).start()
