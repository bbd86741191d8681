r"""Canonical routes through grid mazes: the cheapest, and of those the first in the order dlru.

>>> import mazeway
>>> maze = mazeway.Maze(walls=[[0, 0, 1], [0, 0, 0], [1, 0, 0]])
>>> route = maze.solve((0, 0), (2, 2))
>>> str(route), route.cost, route.cells().shape
('drdr', 4, (5, 2))

A cell is (row, col), counted from 0 at the top left. No route is None, and bad input raises
MazeError. `help(mazeway.Maze)` lists the rules: rolling, diagonals, exact length and tie orders.
"""

import typing as _typing

from mazeway import _native

__version__: str = _native.VERSION
__all__ = [
    "Analysis",
    "Check",
    "Grades",
    "Maze",
    "MazeError",
    "Picture",
    "Route",
    "Rules",
    "Stack",
    "generate",
    "generate_stack",
    "grade",
    "parse",
    "read",
    "solve_stack",
]

if _typing.TYPE_CHECKING:
    from mazeway._errors import MazeError
    from mazeway._maze import Maze
    from mazeway._native import Picture, Route
    from mazeway._options import Rules
    from mazeway._results import Analysis, Check
    from mazeway._sets import Grades, grade
    from mazeway._sources import generate, parse, read
    from mazeway._stack import Stack, generate_stack, solve_stack
else:
    # The command needs none of them, and importing NumPy takes longer than most of its answers.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'mazeway' has no attribute {name!r}")
        from mazeway import _forking, _maze, _sets, _sources, _stack

        _forking.initialise_lazy_values()
        defined = vars(_maze) | vars(_sets) | vars(_sources) | vars(_stack)
        for public in __all__:
            # Pickles and tracebacks use the public names, which leaves the modules free to move.
            if public not in ("Picture", "Route", "Rules"):
                defined[public].__module__ = __name__
            globals()[public] = defined[public]
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
