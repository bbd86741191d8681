"""Help that lists a function's options."""

import inspect
import textwrap
from collections.abc import Callable
from typing import TypeVar

from mazeway import _native

Documented = TypeVar("Documented")


def lists(options: type) -> Callable[[Documented], Documented]:
    """Adds the library's own help for each of the `options`."""

    def add(owner: Documented) -> Documented:
        lines = [inspect.getdoc(owner) or "", "", "Keywords:"]
        for name, annotation, text in dict(_native.describe_options())[options.__name__]:
            lines.append(f"    {name}: {annotation.removesuffix(' | None')}")
            lines += textwrap.wrap(text, 96, initial_indent=" " * 8, subsequent_indent=" " * 8)
        owner.__doc__ = "\n".join(lines)
        return owner

    return add
