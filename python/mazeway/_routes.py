"""Routes as people and models give them, as text for the native module."""

from collections.abc import Iterable

import numpy as np

from mazeway import _arrays, _cells
from mazeway._errors import MazeError, reports_memory
from mazeway._native import Route


@reports_memory
def text(route: object) -> str:
    if route is None:
        return "impossible"
    if isinstance(route, Route):
        return route.compact()
    if isinstance(route, str):
        return route
    if isinstance(route, np.ndarray) and route.ndim == 0:
        return text(route.item())
    if not isinstance(route, Iterable) or isinstance(route, bytes | set | frozenset | dict):
        raise MazeError(
            "the route must be a Route, a string of moves such as 'ddrr', or a list of words or "
            "of cells"
        )
    parts = route if isinstance(route, np.ndarray) else list(route)
    if all(isinstance(part, str) for part in parts):
        return ", ".join(parts)
    if any(isinstance(part, str) for part in parts):
        raise MazeError("the route mixes words with other values: give only words, or only cells")
    cells = _cells.shaped(parts, "the route")
    if cells.ndim != 2:
        raise MazeError("the route must be a list of cells, each (row, col), or a list of words")
    is_bad = (cells != np.floor(cells)) | (np.abs(cells.astype(np.float64)) >= _cells.FAR)
    _arrays.refuse(cells, is_bad, "the route", "cells are whole numbers, and under 2**31")
    return "".join(f"({row}, {col})" for row, col in cells.astype(np.int64).tolist())
