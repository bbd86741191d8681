"""Help that lists a function's options."""

import inspect
from collections.abc import Callable
from typing import TypeVar

Documented = TypeVar("Documented")


def lists(options: type) -> Callable[[Documented], Documented]:
    """Adds the docstring of `options`, less its first paragraph."""

    def add(owner: Documented) -> Documented:
        listing = (inspect.getdoc(options) or "").partition("\n\n")[2]
        owner.__doc__ = f"{inspect.getdoc(owner)}\n\n{listing}"
        return owner

    return add
