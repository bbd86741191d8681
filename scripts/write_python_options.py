"""Prints python/mazeway/_options.py from the options that the installed package knows."""

import sys

from mazeway import _native

HEADER = """\
\"""The keywords, for type checkers. Written by scripts/write_python_options.py.\"""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, SupportsIndex, TypedDict

from mazeway._types import CellsLike"""

SUMMARIES = {
    "Rules": "The keywords that every question takes. `help(mazeway.Maze)` explains them.",
    "ReadOptions": "The keywords of `read` and `parse`.",
    "GenerateOptions": "The keywords of `generate`.",
}


def typed_dict(name: str, options: list[tuple[str, str, str]]) -> str:
    lines = [f"class {name}(TypedDict, total=False):", f'    """{SUMMARIES[name]}"""', ""]
    return "\n".join(lines + [f"    {option}: {annotation}" for option, annotation, _ in options])


if __name__ == "__main__":
    parts = [HEADER, *(typed_dict(*table) for table in _native.describe_options())]
    sys.stdout.buffer.write(("\n\n\n".join(parts) + "\n").encode())
