"""Solving many mazes at once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mazeway import _arrays, _cells, _native

if TYPE_CHECKING:
    from numpy.typing import ArrayLike
    from typing_extensions import Unpack

    from mazeway._options import Rules
    from mazeway._types import CellsLike


def solve_stack(
    walls: ArrayLike,
    starts: CellsLike,
    goals: CellsLike,
    *,
    threads: int | None = None,
    **rules: Unpack[Rules],
) -> list[_native.Route | None]:
    """The canonical route through each maze of an (n, rows, cols) array, on all cores.

    `starts` and `goals` are each n cells, or one cell for all. The rules are those of `Maze`.
    Ctrl-C stops it.

    >>> walls = np.array([[[0, 0], [0, 0]], [[0, 0], [1, 0]], [[0, 1], [1, 0]]])
    >>> [route and str(route) for route in mazeway.solve_stack(walls, (0, 0), (1, 1))]
    ['dr', 'rd', None]
    """
    stack = _arrays.walls(walls, ("n", "rows", "cols"))
    queries = _cells.queries(starts, goals, len(stack))
    return _native.solve_stack(stack, queries, _cells.threads(threads), rules)
